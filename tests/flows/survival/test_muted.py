"""The bot publishes no words of a GM's or an admin's in a channel where they may not write."""

from datetime import timedelta

import discord
import pytest

from tests.flows.endurance.test_muted import deny
from tests.flows.survival.table import Table

REFUSED = "You cannot send messages in"


@pytest.mark.parametrize("mute", ["channel", "thread", "timeout", "another process"])
async def test_a_mute_holds_in_the_channel_in_another_and_in_a_dm(world, mute, monkeypatch):
    parent, bot = world.channel, world.env.bot
    if mute == "thread":
        await bot.get_channel(parent.id).create_thread(name="Game", type=discord.ChannelType.public_thread)
        await world.env.settle()
    table = await Table.create(world, channel=parent.threads[0] if mute == "thread" else parent)
    gm, elsewhere = table.gm, world.guild.create_text_channel("elsewhere")

    channels = [] if mute == "timeout" else [table.channel, elsewhere]  # a timeout leaves only the DM

    async def announce(text):
        sent = [await gm.slash(channel, "gm announce", text=text) for channel in channels]
        with monkeypatch.context() as patch:
            if mute == "another process":
                patch.setattr(bot, "get_guild", lambda _: None)
            return [world.text(each) for each in (*sent, await gm.user.slash("gm announce", text=text))]

    assert set(await announce("Rain")) == {"Announced."}
    if mute == "timeout":
        await (await bot.get_guild(world.guild.id).fetch_member(gm.id)).timeout(world.env.now() + timedelta(hours=1))
        await world.env.settle()
    else:
        await deny(world, parent, gm, **{"send_messages_in_threads" if mute == "thread" else "send_messages": False})
    assert all(REFUSED in answer and "Snow" in answer for answer in await announce("Snow"))
    assert "Snow" not in table.public_text


async def test_a_form_that_was_opened_before_the_mute_posts_nothing(table, world):
    desk = await table.open_desk()
    await desk.tap("More")
    opened = await desk.tap("Announce")
    await deny(world, table.channel, table.gm, send_messages=False)
    assert REFUSED in world.text(await desk.submit(opened, text="Snow"))
    assert (await desk.tap("Announce")).modal is None
    assert "Snow" not in table.public_text


async def test_a_muted_host_can_neither_open_a_game_there_nor_bring_one(lobby, world):
    quiet = world.guild.create_text_channel("quiet")
    hosts = world.guild.create_role("Hosts", permissions=discord.Permissions(manage_events=True))
    host = world.member("host", roles=[hosts])
    await deny(world, quiet, host, send_messages=False)
    for command, options in {"create": {"name": "Rude", "premise": "Words"}, "move": {"game": "The Pines"}}.items():
        assert REFUSED in world.text(await host.slash(quiet, f"survival-admin {command}", **options))
    assert not world.public_text(quiet)
