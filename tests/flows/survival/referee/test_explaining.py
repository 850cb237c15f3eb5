"""A result explains itself, and the moves fit on a phone."""

import re
from dataclasses import replace

import pytest

from bot.survival import themes
from bot.survival.rules.referee import things
from bot.survival.rules.referee.things import ThingKind
from cogs.survival.referee import lines
from tests.flows.survival.referee.staging import loaded, play_turn, result, stage
from tests.flows.survival.table import press, sheet
from tests.flows.world import controls, labels

OUTCOME = re.compile("Failure|Success")


def about_the_die(party, player):
    return "\n".join(line for line in result(party, player).partition("📍")[0].splitlines() if line.startswith("-#"))


@pytest.mark.parametrize(
    ("ann", "bob", "why"),
    [
        ("strike", "guard", "Guard beats Strike, so the die did not count."),
        ("guard", "search", "That rival did not aim at you, so the die did not count."),
        ("search", "strike", "You fell before your move, so the die did not count."),
    ],
)
async def test_a_die_that_did_not_count_has_no_outcome_and_says_why(four, ann, bob, why):
    await stage(four, ann={"wounds": 3 * (bob == "strike")})
    with loaded({"Strike": 11, "Guard": 11, "Search": 11}):
        await play_turn(four, ann=ann, bob=bob)
    assert about_the_die(four, "ann") == f"-# {ann.title()} · 🎲 You rolled **11**\n-# {why}"
    assert why in await four.say(four.ann, "survival me")
    await four.host("remove", player=four.ann)
    await play_turn(four, without=["ann"])
    assert re.search(rf"` 1` {ann.title()} 🎲 11\S+ . \(did not count\)", four.public_text)


async def test_what_helps_and_hinders_is_said_before_the_choice_and_after_it(four, world):
    await stage(four, ann={"wounds": 2})
    await play_turn(four)
    explained = world.text(await press(four.ann, four.moves(four.ann), "Explain"))
    assert "**Strike** attacks at close range.\n-# Helps: your weapon. Hinders: your wounds." in explained
    with loaded({"Strike": 3, "Set a trap": 4}):
        await play_turn(four, ann="strike", cat="trap")
    assert about_the_die(four, "ann").endswith("Failure\n-# Helped: your weapon. Hindered: your wounds.")
    assert about_the_die(four, "cat").endswith("Failure\n-# Hindered: a hard move.")


async def test_a_guard_that_fails_its_roll_says_that_it_held(four):
    with loaded({"Guard": 2, "Strike": 12}):
        await play_turn(four, ann="guard", bob="strike", cat="guard", dan="guard")
    assert result(four, "cat").count("(both guarded)") == 2
    assert "A guard holds whatever the die" in about_the_die(four, "ann")
    assert "❤️❤️❤️❤️" in result(four, "ann")


async def test_a_blow_says_why_it_dealt_more_or_less(four):
    with loaded({"Strike": 12}):
        await play_turn(four, ann="strike")
    assert "🩸 (groggy, so just one)" in result(four, "ann")
    await play_turn(four)
    await play_turn(four)
    await stage(four, bob={"wounds": 0})
    with loaded({"Strike": 5, "Guard": 5}):
        await play_turn(four, ann="strike", cat="strike", dan="guard")
    assert all("🩸🩸 (+1: caught not fighting)" in result(four, each) for each in ("ann", "bob"))
    assert all("🩸🩸 (Guard beats Strike: +1)" in result(four, each) for each in ("cat", "dan"))


async def test_a_sprung_trap_shows_the_check_that_missed_it(four):
    here = (await four.situation(four.ann)).body.place
    with loaded({"Set a trap": 6, f"Go to the {here}": 6}):
        await play_turn(four, ann="trap", dan=f"go {here}")
        await play_turn(four, cat=f"go {here}")
    assert OUTCOME.findall(about_the_die(four, "cat")) == ["Success", "Failure"]
    assert "to spot the trap with Charisma" in about_the_die(four, "cat")


async def test_the_last_shot_is_told(four):
    await stage(four, ann={"carried": (replace(things.new(ThingKind.RANGED, "rifle"), uses=1),)})
    with loaded({"Shoot": 1}):
        await play_turn(four, ann="shoot")
    values = {"a": "**Wren**", "thing": [lines.thing("rifle")]}
    assert any(lines.fill(line, **values) in result(four, "ann") for line in themes.in_use().lines["shoot_ran_out"])
    assert "🎒 nothing" in result(four, "ann")


async def test_a_rival_in_sight_shows_their_last_move(four):
    await play_turn(four, ann="lure", cat="trap")
    assert "Last turn: **Lure**, aimed at you" in result(four, "bob")
    assert "Last turn: **Set trap**\n" in result(four, "dan")


async def test_the_legend_shows_twice_and_then_only_behind_its_button(four, world):
    screens = [world.text(four.moves(four.ann))]
    for _ in range(2):
        await play_turn(four)
        screens.append(result(four, "ann"))
    assert ["**Strike** attacks at close range" in screen for screen in screens] == [True, True, False]
    assert ["first choice of a move is final" in screen for screen in screens] == [True, False, False]
    assert "**Strike** attacks at close range" in world.text(await press(four.ann, four.moves(four.ann), "Explain"))


async def test_a_move_that_can_hardly_succeed_is_marked_but_never_a_guard(lobby):
    await lobby.seat("ann", sheet("Wren", strength=-6, finesse=6, intellect=6, charisma=-6, lunacy=0))
    await lobby.seat("bob", sheet("Boris"))
    await lobby.start()
    assert [each.label for each in controls(lobby.moves(lobby.ann)) if getattr(each, "emoji", None)] == ["Strike"]


async def test_with_two_in_sight_a_move_asks_whom(four, world):
    await stage(four, cat={"place": (await four.situation(four.ann)).body.place})
    await play_turn(four, bob="guard Cleo")
    assert "Last turn: **Guard**, aimed at Cleo" in result(four, "ann")
    assert "4 are alive" in result(four, "ann")
    targets = await press(four.ann, four.moves(four.ann), "Guard…")
    assert sorted(labels(targets)) == ["Back", "Guard against Boris", "Guard against Cleo"]
    assert "🔒 **Guard against Cleo**" in world.text(await press(four.ann, targets, "Guard against Cleo"))


async def test_a_guard_with_nobody_in_sight_is_refused_alike_whoever_hides_and_costs_no_turn(four):
    await stage(four, bob={"hidden": True}, dan={"place": (await four.situation(four.ann)).body.place, "hidden": True})
    answers = {await four.choose(each, "guard", target="Boris") for each in (four.ann, four.cat)}
    assert answers == {"You see nobody here, so there is nobody to guard against. Choose another move."}
    assert "Locked in" in await four.choose(four.ann, "search")
