"""Nobody holds the others up."""

import re

from bot.survival.storage.store import QUICK_TURN
from bot.survival.views.public import GameWentBack
from tests.flows.survival.referee.staging import forest, play_turn, result, turn_post
from tests.flows.survival.table import press
from tests.services.restores import restore

TURN, HOUR = 181, 3601


async def turn(party):
    return (await forest(party)).turn


async def lose_dan(party):
    for _ in range(2):
        await play_turn(party, without=["dan"])
        await party.world.wait(TURN)


async def test_with_one_player_gone_the_third_turn_waits_for_nobody(four, world):
    await lose_dan(four)
    assert "Late, so on instinct: Guard" in result(four, "dan")
    await world.wait(QUICK_TURN.total_seconds())
    await world.rest_boards()
    assert "**1 of 4**" in world.text(four.board)
    told = len(world.dms(four.dan))

    await play_turn(four, without=["dan"])
    assert await turn(four) == 4
    assert "Last turn: no move" in result(four, "cat")
    await play_turn(four, without=["cat", "dan"])
    await world.wait(150)

    assert "due soon" in world.text(four.last_dm(four.cat))
    assert len(world.dms(four.dan)) == told
    assert world.dm_text(four.dan).count("you are away") == 1
    assert not re.search(r"\baway\b|\blate\b|no move", four.public_text.replace("ran away", ""))


async def test_an_away_player_hears_of_a_blow_and_any_move_brings_them_back(four, world):
    await lose_dan(four)
    await play_turn(four, without=["dan"], cat="strike")
    assert re.search(r"(?s)result for turn 3.*You made no move", result(four, "dan"))
    assert world.dm_text(four.dan).count("you are away") == 1

    await play_turn(four, without=["ann"])
    await four.choose(four.ann, "search")
    await play_turn(four, without=["dan"])
    assert await turn(four) == 5


async def test_a_move_for_a_turn_that_has_passed_them_by_brings_them_back_too(four, world):
    await lose_dan(four)
    await play_turn(four, without=["dan"])
    assert "a move for turn 3" in world.text(await press(four.dan, four.moves(four.dan), "Search"))
    await play_turn(four, without=["dan"])
    assert await turn(four) == 4
    await four.choose(four.dan, "search")
    assert await turn(four) == 5


async def test_when_nobody_chooses_the_game_waits_once_and_a_move_gives_the_others_a_turn(four, world):
    await world.wait(TURN)
    assert all("Any move ends the wait" in world.text(four.last_dm(each)) for each in four.players.values())
    await world.restart()
    await world.wait(HOUR - 600)
    await four.choose(four.ann, "search")
    assert "on again" in world.text(four.last_dm(four.bob))
    await world.wait(TURN - 20)
    assert await turn(four) == 1
    await world.wait(20)
    assert await turn(four) == 2

    await world.wait(TURN)
    assert await turn(four) == 3
    assert four.public_text.count("ends the wait") == 1


async def test_if_nobody_returns_the_game_plays_on_to_its_end_with_all_away(four, world):
    await world.wait(TURN)
    await world.wait(HOUR)
    assert await turn(four) == 2
    assert "deadline" not in world.text(turn_post(four))
    for _ in range(24):
        await world.wait(6)
    assert four.is_over
    assert [world.dm_text(each).count("you are away") for each in four.players.values()] == [1] * 4
    assert [len(each["turns"]) for each in four.records()] == [1] * 4


async def test_the_last_one_left_is_not_waited_for_twice(four, world):
    for player in ("bob", "cat", "dan"):
        await four.host("remove", player=four.players[player])
    await world.wait(TURN)
    assert four.is_over


async def test_a_pause_reaches_the_dms_and_no_move_ends_it(four, world):
    await world.wait(TURN)
    await four.host("pause")
    assert "admin has paused the game" in world.text(four.last_dm(four.bob))
    await play_turn(four)
    assert await turn(four) == 1
    await four.host("resume")
    assert "on again" in world.dm_text(four.bob)
    assert await turn(four) == 2


async def test_a_move_ends_the_pause_after_a_restore(four, world):
    await four.choose(four.ann, "search")
    async with world.gateway_away():
        await world.wait(TURN)
        assert (await restore(world.runtime, GameWentBack)).paused
    await world.wait(HOUR)
    assert await turn(four) == 1
    await four.choose(four.bob, "search")
    await world.wait(TURN)
    assert await turn(four) == 2
