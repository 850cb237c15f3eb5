"""The dead watch the story and talk among themselves, and the living hear nothing of it."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.app.retention import ServerList, purge_removed_servers
from bot.errors import Refusal
from bot.survival.usecases import ghosts
from bot.survival.views.caller import Caller
from tests.flows.scenes import scene
from tests.flows.survival.table import Table, fill, press, sheet
from tests.flows.world import labels
from tests.services.stored import rows


async def kill(table, player, **narrations):
    await table.roll(players=["ann"])
    for who, narration in narrations.items():
        await table.command("narrate", character=who, text=narration)
    await table.command("kill", character=player, killer="ann")
    await table.publish()


async def watch(table, member):
    asked = await member.slash(table.channel, "survival watch")
    return await press(member, asked, "Confirm watching")


@scene
async def haunted(world):
    """Ann has killed dan's character on turn 1."""
    table = await Table.create(world, ghosts=True)
    assert "may watch as **ghosts**" in world.text(table.board)
    await table.start_with(ann="Wren", bob="Boris", cat="Cleo", dan="Dov")
    await kill(table, "dan", ann="You strike.")
    return table


async def test_a_ghost_reads_back_to_the_start_and_gets_each_turn_as_it_is_published(haunted, world):
    table, dan = haunted, haunted.dan
    asked = await press(dan, table.last_dm(dan), "Watch as a ghost")
    assert "never come back" in world.text(asked)
    assert "Wren" not in world.dm_text(dan)
    story = await press(dan, asked, "Confirm watching")
    assert re.search(r"(?s)Wren does.*I look around.*You strike.*\*\*Dov\*\* is killed by \*\*Wren", world.text(story))
    assert "**Boris**, played by bob" in world.text(await press(dan, story, "From the start"))

    await table.command("story meet", characters="Wren, Boris as a stranger")
    await table.say(table.bob, "survival say", text="Who goes there?")
    await table.roll("I hide", players=["cat"])
    await table.command("narrate", character="cat", text="Nobody finds you.")
    assert not re.search("Who goes|I hide|Nobody finds", await table.say(dan, "survival watch") + world.dm_text(dan))
    await table.publish(scene="Rain.")
    turn = table.last_dm(dan)
    assert re.search(r"(?s)Boris, as a stranger, says.*Who goes.*I hide.*Nobody finds you.*Rain", world.text(turn))
    assert "You strike" in world.text(await press(dan, turn, "Previous"))

    await press(table.gm, await table.gm.slash(table.channel, "gm story skip", turns=3, scene="Night."), "Confirm")
    assert re.search(r"(?s)Time passes, until turn 6.*Night", world.text(table.last_dm(dan)))


async def test_only_the_dead_of_a_game_that_announced_it_can_watch(haunted, world):
    table = haunted
    assert "Only the dead can watch" in await table.say(table.ann, "survival watch")
    assert "not playing" in await table.say(world.admin, "survival watch")
    assert "Act" in labels(await table.ann.slash(table.channel, "survival me"))

    asked = await table.dan.slash(table.channel, "survival watch")
    await table.command("fix revive", character="dan", reason="A slip")
    assert "Only the dead can watch" in world.text(await press(table.dan, asked, "Confirm watching"))

    plain = await Table.create(world, channel=world.guild.create_text_channel("other"))
    await plain.start_with(ann="Wren", bob="Boris", cat="Cleo")
    await kill(plain, "cat")
    assert "Watch as a ghost" not in labels(plain.last_dm(plain.cat))
    assert "announced no ghosts" in await plain.say(plain.cat, "survival watch")


async def test_a_dead_player_cannot_read_the_story_before_becoming_a_ghost(haunted, world):
    dan = Caller(haunted.dan.id, "dan", 1, world.guild.id, haunted.channel.id)
    with pytest.raises(Refusal, match="Only a ghost can read"):
        await ghosts.read(world.runtime, dan)
    await watch(haunted, haunted.dan)
    assert "You strike" in repr(await ghosts.read(world.runtime, dan))


async def test_a_ghost_who_talks_in_a_turn_reads_the_livings_talk_only_once_it_is_published(haunted, world):
    table, dan = haunted, haunted.dan
    await watch(table, dan)
    await table.command("story meet", characters="Wren, Boris")
    await table.say(table.bob, "survival say", text="Who goes there?")
    await table.say(dan, "survival say", text="Boo")

    story = await dan.slash(table.channel, "survival watch")
    this_turn = world.text(await press(dan, story, "Next page"))
    assert "Boo" in this_turn
    assert "Who goes there" not in this_turn
    await table.roll(players=["ann"])
    await table.publish()
    assert "Who goes there" in await table.say(dan, "survival watch")


async def test_a_ghost_never_comes_back(haunted):
    await watch(haunted, haunted.dan)
    assert "watches as a ghost" in await haunted.command("fix revive", character="dan", reason="A slip")
    assert "knows too much" in await haunted.command("fix substitute", character="bob", player=haunted.dan)


async def test_ghosts_talk_and_their_words_can_be_erased(haunted, world):
    table, dan, cat = haunted, haunted.dan, haunted.cat
    await fill(dan, await watch(table, dan), "Say", text="Alone in the dark")
    await kill(table, "cat")
    assert "not in a meeting" in await table.say(cat, "survival say", text="Too soon")
    assert "Alone in the dark" in world.text(await watch(table, cat))

    await table.say(cat, "survival say", text="By command")
    await table.dm(cat, "Say: By prefix")
    await table.dm(cat, "By button")
    await press(cat, table.last_dm(cat), "Say")
    heard = world.dm_text(dan)
    assert heard.count("Among the ghosts, Cleo says") == 3
    everything = "Alone in the dark|By command|By prefix|By button"
    assert len(re.findall(everything, await table.command("export"))) == 4
    living = world.dm_text(table.ann) + await table.say(table.ann, "survival me") + table.public_text
    assert not re.search(everything, living)

    await press(cat, await cat.slash(table.channel, "forget-me"), "Forget me")
    assert not re.search("By command|By prefix|By button", repr(await rows(world.runtime.db)))
    assert "Alone in the dark" in repr(await rows(world.runtime.db))
    await purge_removed_servers(world.runtime, ServerList(set()))
    later = replace(world.runtime, clock=lambda: world.runtime.clock() + timedelta(days=31))
    await purge_removed_servers(later, ServerList(set()))
    assert "Alone in the dark" not in repr(await rows(world.runtime.db))


async def test_a_death_is_told_before_the_meeting_that_it_ends_and_the_winner_hears_only_of_winning(haunted, world):
    await haunted.command("story meet", characters="Wren, Boris")
    await kill(haunted, "bob")
    result, parting = map(world.text, world.dms(haunted.ann)[-2:])
    assert "your result for turn 2" in result
    assert "is over. Nobody hears you now" in parting

    await haunted.command("story meet", characters="Wren, Cleo")
    await kill(haunted, "cat")
    assert "last one standing" in world.text(haunted.last_dm(haunted.ann))
    assert world.dm_text(haunted.ann).count("Nobody hears you now") == 1


async def test_say_by_dm_asks_first_when_it_may_be_meant_for_another_game(haunted, world):
    await kill(haunted, "cat")
    await watch(haunted, haunted.dan)
    await watch(haunted, haunted.cat)
    new = await Table.create(world, "Second", channel=world.guild.create_text_channel("two"), gm=world.member("gm2"))
    for member, name in ((haunted.dan, "Xan"), (haunted.cat, "Yul")):
        await new.seat(member, sheet(name))
        await new.command("approve", character=member.name)
    await new.command("start")

    asked = await new.dm(haunted.dan, "Say: We ambush Yul at the ford")

    assert "**Say** tells the other ghosts" in asked
    assert "ambush Yul" not in world.dm_text(haunted.cat)


async def test_a_ghosts_talk_does_not_push_their_own_story_off_its_first_page(haunted):
    await watch(haunted, haunted.dan)
    for _ in range(6):
        await haunted.say(haunted.dan, "survival say", text="Boo")
        await haunted.pass_turns(1)

    assert "You died" in await haunted.say(haunted.dan, "survival me")
