"""The bot publishes nothing of a member's in a channel where they may not write."""

from datetime import timedelta

import discord
import pytest

from tests.flows.endurance.test_role_play import picture
from tests.flows.world import shown

REFUSED = "You cannot send messages in this channel"


async def deny(world, channel, person, **permission):
    channel = world.env.bot.get_channel(channel.id)
    await channel.set_permissions(await channel.guild.fetch_member(person.id), **permission)
    await world.env.settle()


@pytest.fixture(params=["Send Messages", "Send Messages in Threads", "timeout"])
async def mute(request, world, race, ann):
    """Stops Ann from writing in `world.channel`, which is a thread for the permission that concerns threads."""
    parent = world.env.bot.get_channel(world.channel.id)
    if request.param == "Send Messages in Threads":
        await parent.create_thread(name="Track", type=discord.ChannelType.public_thread)
        await world.env.settle()
        [world.channel] = world.channel.threads

    async def mute():
        if request.param == "timeout":
            await (await parent.guild.fetch_member(ann.id)).timeout(world.env.now() + timedelta(hours=1))
            await world.env.settle()
        else:
            await deny(world, parent, ann, **{request.param.lower().replace(" ", "_"): False})

    return mute


async def test_no_button_or_open_form_gets_past_a_mute(world, race, ann, mute):
    card = await race.start(ann)
    await race.roll(ann, card, 5, 6)
    await race.roll(ann, card, 3)
    await race.post(ann, card)
    post = world.channel.last_message
    forms = [await race.press(ann, card, "Write post"), await ann.click(post, label="Edit")]
    await mute()
    before = world.public_text()

    for form in forms:
        refused = world.text(await ann.submit_modal(form, {"text": "Rude words"}))
        assert REFUSED in refused
        assert "Rude words" in refused
    for message, label in [(post, "Edit"), *((shown(card), label) for label in ("Write post", "Risk", "Run on"))]:
        assert REFUSED in world.text(await ann.click(message, label=label))
    assert world.public_text() == before


async def test_no_name_post_or_portrait_is_carried_in_from_another_channel(world, race, ann):
    opening, muted, elsewhere = world.channel.last_message, world.channel, world.guild.create_text_channel("elsewhere")
    running = await race.start(ann, "Ash")
    await race.roll(ann, running, 5, 6)
    finished = await race.start(ann, "Birch")
    await race.roll(ann, finished, 5, 6)
    await race.stop(ann, finished)
    await race.roll(ann, await race.start(ann, "Rude name", channel=elsewhere), 5, 6)
    await deny(world, muted, ann, send_messages=False)

    assert REFUSED in world.text(await ann.click(opening, label="Enter"))
    assert REFUSED in await race.says(ann, "start", kin="Ruder name", tribe="River")
    assert REFUSED in await race.says(ann, "portrait", kin="Ash", picture=("rude.jpg", picture()))
    for command in ("card", "roll", "run-on", "risk", "stop", "post"):
        assert REFUSED in await race.says(ann, command, kin="Rude name")
    assert (await race.type(ann, "leaderboard")).ephemeral
    assert "Record of Rude name" in await race.says(ann, "record", kin="Rude name")
    assert "Rude" not in world.public_text()

    for kin in ("Ash", "Birch"):
        await ann.slash(elsewhere, "endurance portrait", kin=kin, picture=("rude.jpg", picture()))
    await race.submit(ann, await ann.slash(elsewhere, "endurance post", kin="Birch"), "Rude words")
    await race.close()
    assert "It owes no posts" in world.text(*race.posts("Birch finishes"))  # redrawn, but with no new picture
    assert not [message for message in muted.history() if "portrait.png" in world.files(message)]
    assert "portrait.png" in world.files(*race.posts("Ash finishes", elsewhere))


async def test_a_host_opens_nothing_in_a_channel_where_they_may_not_write(world, race):
    hosts = world.guild.create_role("Hosts", permissions=discord.Permissions(manage_events=True))
    host = world.member("host", roles=[hosts])
    await deny(world, world.channel, host, send_messages=False)
    for command in ("open", "season start", "board", "season board"):
        options = {} if command.endswith("board") else {"name": "Rude name"}
        assert REFUSED in world.text(await host.slash(world.channel, f"endurance-admin {command}", **options))
    assert world.public_text() == ""


async def test_a_muted_steward_has_no_words_published(world, race, ann):
    await race.admin("season start", name="The Year")
    await race.admin("season award", tribe="River", points=1, reason="A song")
    await race.start(ann)
    hosts = world.guild.create_role("Hosts", permissions=discord.Permissions(manage_events=True))
    steward = world.member("steward", roles=[hosts])
    await deny(world, world.channel, steward, send_messages=False)
    case = {"kin": "Ash", "reason": "Rude words"}
    commands = {
        "move": case | {"tribe": "Ember"},
        "rename": case | {"name": "Rude name"},
        "disqualify": case,
        "reinstate": case,
        "adjust": case | {"points": 1},
        "enter-run": case | {"player": ann, "kin": "Rude name", "tribe": "River", "distance": 9, "exhaustion": 1},
        "season award": {"tribe": "River", "points": 1, "reason": "Rude words"},
        "season strike": {"line": 1, "reason": "Rude words"},
        "tribe add": {"name": "Rude name"},
        "tribe rename": {"tribe": "River", "name": "Rude name"},
        "theme": {"file": ("theme.toml", b'description = "Rude words"')},
    }
    for command, options in commands.items():
        assert REFUSED in world.text(await steward.slash(world.channel, f"endurance-admin {command}", **options))
    assert "Rude" not in world.public_text()

    office = world.guild.create_text_channel("office")
    await steward.slash(office, "endurance-admin disqualify", kin="Ash", reason="Took a cart")
    assert "Took a cart" in world.public_text()  # the event's channel may be read-only
