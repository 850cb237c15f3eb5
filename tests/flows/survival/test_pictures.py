"""The GM's pictures are passed on as they were labelled, and nobody else can set the bot to work on one."""

import io
import random

import discord
import pytest
from PIL import Image

from bot import worker
from tests.flows.world import controls, shown


def noise():
    file = io.BytesIO()
    Image.frombytes("L", (400, 400), random.Random(1).randbytes(400 * 400)).save(file, "PNG")
    return file.getvalue()


@pytest.fixture
def with_alt_text(world, monkeypatch):
    cdn = world.env.backend.cdn
    store = cdn.store_attachment

    def described(file_id, channel_id, name, data, alt):
        return store(file_id, channel_id, name, data, "The lair" if name == "lair.png" else alt)

    monkeypatch.setattr(cdn, "store_attachment", described)


async def announce(table, name):
    desk = await table.open_desk()
    await desk.tap("More")
    await desk.fill("Announce", text="Look!", picture=[(name, noise())])
    return table.world.channel.last_message


async def test_a_spoiler_stays_covered_and_out_of_the_embed(table):
    post = await announce(table, "SPOILER_lair.png")
    assert ([file.filename for file in post.attachments], post.embeds[-1].image.url) == (["SPOILER_picture.png"], None)


async def test_alt_text_is_passed_on(table, with_alt_text):
    post = await announce(table, "lair.png")
    assert post.embeds[-1].image.url
    assert [file.description for file in post.attachments] == ["The lair"]


async def test_a_whispered_picture_is_shown_again_covered_and_after_a_deferral(table):
    await table.gm.slash(
        table.world.channel, "gm whisper", character="Wren", text="Here", picture=("SPOILER_a.png", noise())
    )
    me = await table.ann.slash(table.world.channel, "survival me")
    (menu,) = [item for item in controls(me) if isinstance(item, discord.SelectMenu)]
    again = await table.ann.select(shown(me), [menu.options[0].value], custom_id=menu.custom_id)
    *_, first_response = (request for request in table.world.env.http_requests if request.path.endswith("/callback"))
    assert first_response.json["type"] == discord.InteractionResponseType.deferred_channel_message.value
    assert [file.filename for file in shown(again).attachments] == ["SPOILER_picture.png"]


async def test_nothing_is_parsed_for_someone_who_is_not_the_gm(table, monkeypatch):
    monkeypatch.setattr(worker, "_run", None)
    assert "GM" in await table.say(table.ann, "gm deadline", extend="2 days")
    assert "GM" in await table.say(table.ann, "gm announce", text="Look!", picture=("a.png", noise()))
