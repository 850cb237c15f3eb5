"""What a game asks of Discord, which limits all but the answers to interactions."""

import json
from collections import Counter

import discord
import pytest

from bot.delivery import pacing
from tests.flows.survival.referee.staging import play_turn
from tests.flows.survival.table import press
from tests.services.statements import recorded


def limited(world):
    """Count the requests so far, by their method."""
    of_interactions = ("/interactions/", "/webhooks/")
    return Counter(each.method for each in world.env.http_requests if not each.path.startswith(of_interactions))


@pytest.fixture
def gave_way(monkeypatch):
    """For how long each message that is sent or edited from now on would give way, by its first line."""
    noted = {}

    def noting(method):
        async def call(self, *arguments, params):
            payload = params.payload or json.loads(params.multipart[0]["value"])
            noted[payload["content"]] = pacing.GIVES_WAY.get()
            return await method(self, *arguments, params=params)

        return call

    for name in ("send_message", "edit_message"):
        monkeypatch.setattr(discord.http.HTTPClient, name, noting(getattr(discord.http.HTTPClient, name)))
    return lambda words: {seconds for line, seconds in noted.items() if words in line}


async def test_a_quick_turn_costs_a_result_for_each_player_a_post_and_an_edit_of_the_board(four, world):
    async def play_in_28_seconds():
        for player in four.players.values():
            await world.wait(7)
            await four.all_search(player)

    await play_in_28_seconds()
    await play_in_28_seconds()
    before = limited(world)
    for turn in (4, 5):
        await play_in_28_seconds()
        assert f"Turn {turn}" in world.text(four.board)
        assert "Moves in" not in world.text(four.board)
    assert limited(world) - before == {"POST": 2 * (4 + 1), "PATCH": 2}


async def test_the_board_counts_the_moves_of_a_turn_that_drags_on(four, world):
    await four.all_search(four.ann)
    await world.restart()
    await world.wait(31)
    assert "Moves in: **1 of 4**" in world.text(four.board)
    await four.all_search(four.bob)
    await world.rest_boards()
    assert "Moves in: **2 of 4**" in world.text(four.board)
    await world.wait(100)
    assert "due soon" in world.text(four.last_dm(four.cat))


async def test_talk_reveals_the_chronicle_and_the_board_give_way_to_results(four, world, gave_way):
    await four.say(four.ann, "survival say", text="Truce?")
    await play_turn(four)
    for player in ("bob", "cat", "dan"):
        await four.host("remove", player=four.players[player])
    await four.all_search(four.ann)
    await world.rest_boards()

    assert gave_way("your result") == gave_way("is open") == gave_way("the game is over") == {0}
    assert (
        gave_way("someone speaks")
        == gave_way("the character of")
        == gave_way("whole story")
        == {pacing.NOTICE_GIVES_WAY}
    )
    assert gave_way("a game of Survival") == {pacing.BOARD_GIVES_WAY}


async def test_a_move_that_is_not_the_last_loads_its_game_in_two_queries_and_wakes_no_worker(four, world):
    await four.all_search(four.ann)
    seen = recorded(*{world.runtime.db.writer, world.runtime.db.reader})
    await press(four.bob, four.moves(four.bob), "Search")
    assert sum(sql.startswith("SELECT") for sql, _ in seen) == 2


async def test_explain_does_not_load_the_last_turns_story(four, world):
    await play_turn(four)
    seen = recorded(world.runtime.db.reader)
    await press(four.bob, four.moves(four.bob), "Explain")
    assert sum(sql.startswith("SELECT") for sql, _ in seen) == 2
