"""Shorter games, the warnings that everyone will lose, and how everyone hears of the end."""

from tests.flows.scenes import scene
from tests.flows.survival.table import Table


@scene
async def short(world):
    lobby = await Table.create(world, turns=6)
    assert "ends after **6 turns**" in world.text(lobby.board)
    return await lobby.start_with(ann="Wren", bob="Boris", cat="Cleo")


async def kill(table, *characters):
    await table.command("roll", skip_late=True)
    for character in characters:
        await table.command("kill", character=character)
    await table.publish()


async def test_a_short_game_counts_its_turns_warns_three_times_and_tells_everyone_that_they_lost(short, world):
    assert "They have 6 hours" in short.public_text
    await kill(short, "Cleo")
    warned = []
    for turn in range(2, 7):
        post = next(text for text in map(world.text, short.channel.history()) if f"Turn {turn} of 6 ·" in text)
        result = world.text(short.last_dm(short.ann))
        assert f"Turn {turn - 1} of 6 ·" in result
        assert ("everyone loses" in post) == ("everyone loses" in result)
        warned += [turn] if "everyone loses" in post else []
        await short.pass_turns(1)
    assert warned == [4, 5, 6]
    assert "Everyone loses" in world.text(short.last_dm(short.ann))
    assert "everyone loses. Time ran out with more than one still alive: **ann**, **bob**" in world.dm_text(short.cat)


async def test_the_dead_are_told_who_won_and_the_board_marks_the_winner(short, world):
    await kill(short, "Cleo")
    await kill(short, "Boris")
    for dead in (short.bob, short.cat):
        assert "**ann** is the last one standing, and wins on turn 2" in world.text(short.last_dm(dead))
    await world.wait(20)
    assert "🏆 **Winner**\n• ann" in world.text(short.board)


async def test_the_dead_are_told_when_nobody_wins(short, world):
    await kill(short, "Cleo")
    await kill(short, "Boris", "Wren")
    assert all("nobody wins" in world.text(short.last_dm(player)) for player in short.players.values())


async def test_the_dead_are_told_of_a_cancel(short, world):
    await kill(short, "Cleo")
    await short.say(world.admin, "survival-admin cancel")
    assert "has been cancelled" in world.text(short.last_dm(short.cat))
