"""The dead vote on where the next crate lands."""

from dataclasses import replace

import pytest
from sqlalchemy import select

from bot.survival.storage.tables import Game
from tests.flows.scenes import after, scene
from tests.flows.survival.referee.staging import forest, four_in_pairs, loaded, play_turn, stage, turn_post
from tests.flows.survival.table import actor, press
from tests.flows.world import controls, labels, shown

VOTE = "Vote on the crate"


@scene
async def bob_is_dead(world):
    party = await after(four_in_pairs, world)
    await stage(party, bob={"wounds": 3})
    with loaded({"Strike": 12}):
        await play_turn(party, ann="strike")
    return party


async def vote(party, ballot, place):
    return party.world.text(await actor(party.bob, ballot).select(shown(ballot), [place]))


@pytest.mark.parametrize("option", [0, 1])
async def test_the_crate_lands_where_the_dead_vote_and_only_the_first_vote_counts(bob_is_dead, world, option):
    party = bob_is_dead
    ballot, other = (
        await press(party.bob, party.last_dm(party.bob), VOTE),
        await press(party.bob, turn_post(party), VOTE),
    )
    places = [each.value for each in controls(ballot)[0].options]
    assert "crate of turn 3 is in" in await vote(party, ballot, places[option])
    assert "only the first vote counts" in await vote(party, other, places[1 - option])
    assert "only the first vote counts" in world.text(await press(party.bob, turn_post(party), VOTE))

    await play_turn(party)
    assert ((await forest(party)).crate, (await forest(party)).crate_was_voted) == (places[option], True)
    assert "That crate has landed" in await vote(party, other, places[option])
    assert "on turn 6" in world.text(
        await press(party.bob, await party.bob.slash(party.channel, "survival watch"), VOTE)
    )


async def test_the_living_onlookers_and_those_who_left_have_no_vote(bob_is_dead, world):
    party = bob_is_dead
    answers = {world.text(await press(each, turn_post(party), VOTE)) for each in (party.ann, world.member("eve"))}
    assert answers == {"Only players whose characters have died can vote on the crate."}
    post = turn_post(party)
    await party.host("remove", player=party.dan)
    await play_turn(party, without=["dan"])
    assert "have no vote" in world.text(await press(party.dan, post, VOTE))
    assert "No more crates" in world.text(await press(party.bob, post, VOTE))
    assert VOTE not in [*labels(turn_post(party)), *labels(party.last_dm(party.dan))]


async def test_no_vote_is_offered_while_only_those_who_left_are_dead(four, world):
    await four.host("remove", player=four.dan)
    await play_turn(four, without=["dan"])
    assert (await forest(four)).crate_places
    assert VOTE not in [*labels(turn_post(four)), *labels(four.last_dm(four.dan))]


async def test_a_vote_for_a_place_that_the_fire_turns_to_can_be_cast_again(bob_is_dead, world):
    party = bob_is_dead
    first, stale = [await press(party.bob, turn_post(party), VOTE) for _ in range(2)]
    doomed, safe = (await forest(party)).crate_places
    await vote(party, first, doomed)
    async with world.runtime.transaction() as tx:
        game = await tx.scalar(select(Game))
        places = (replace(each, burns_on=4 if each.name == doomed else None) for each in game.forest.places)
        game.forest = replace(game.forest, places=tuple(places))
    assert "no crate lands there" in await vote(party, stale, doomed)
    assert "is in" in await vote(party, stale, safe)
