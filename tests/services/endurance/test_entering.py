import asyncio

import pytest

from bot.endurance.rules.race import Move
from bot.endurance.usecases import queries, runs, suggestions
from bot.endurance.views.notices import PostWritten
from bot.errors import Refusal
from tests.services.endurance.camp import ANN, BOB, CY
from tests.services.outbox import queued


@pytest.mark.parametrize("again", ["Red Fox", " red   FOX ", "RedFox", "Ｒｅｄ\u00a0Ｆｏｘ\u200b"])
async def test_a_kin_runs_once_however_its_name_is_typed(camp, again):
    await camp.finish(ANN, "Red Fox")
    with pytest.raises(Refusal, match="runs once per event"):
        await camp.start(ANN, again, "Ember")
    assert (await camp.start(BOB, again, " r iVER")).tribe == "River"


@pytest.mark.parametrize(("kin", "reason"), [(" ", "empty"), ("\u200b\0", "empty"), ("x" * 61, "60 characters")])
async def test_a_name_must_be_visible_and_short(camp, kin, reason):
    with pytest.raises(Refusal, match=reason):
        await camp.start(kin=kin)


async def test_nobody_can_shop_for_a_d4_even_with_simultaneous_starts(camp):
    answers = await asyncio.gather(*(camp.start(ANN, kin) for kin in "ABCD"), return_exceptions=True)
    assert sum("still on the start line" in str(answer) for answer in answers) == 3


async def test_a_player_starts_no_more_kin_than_the_event_allows(camp):
    await camp.finish(ANN, "Ash")
    await camp.reopen(kin_per_player=2)
    await camp.finish(ANN, "Ash")
    await camp.finish(ANN, "Birch")
    with pytest.raises(Refusal, match="2 kin"):
        await camp.start(ANN, "Cedar")


async def test_a_full_event_takes_no_more_runs(camp, monkeypatch):
    monkeypatch.setattr(runs, "MOST_RUNS", 2)
    await camp.start(ANN)
    await camp.start(BOB)
    with pytest.raises(Refusal, match="full"):
        await camp.start(CY)


async def test_kin_defaults_to_the_only_unfinished_run_and_then_to_the_latest(runtime, camp):
    ash = await camp.set_off(ANN, "Ash")
    await camp.finish(ANN, "Birch")
    assert (await queries.card(runtime, camp.caller(ANN), None)).kin == "Ash"
    await camp.move(ANN, ash, Move.STOP)
    assert (await queries.card(runtime, camp.caller(ANN), None)).kin == "Birch"


@pytest.mark.parametrize("kin", ["#1 Fan", "#99", "100%", "a_b"])
async def test_odd_names_are_found_as_typed(runtime, camp, kin):
    await camp.finish(ANN, "axb")
    card = await camp.start(ANN, kin)
    assert await queries.card(runtime, camp.caller(ANN), kin) == card
    assert [found.value for found in await suggestions.kin(runtime, camp.guild_id, kin)] == [f"#{card.id}"]


async def test_a_post_sent_twice_at_once_is_published_once(runtime, camp):
    card = await camp.set_off()
    answers = await asyncio.gather(camp.post(ANN, card), camp.post(ANN, card), return_exceptions=True)
    assert sum(isinstance(answer, Refusal) for answer in answers) == len(await queued(runtime, PostWritten)) == 1


@pytest.mark.parametrize(
    ("who", "roll", "text", "reason"),
    [(BOB, 1, "Hi", "Only Ash's"), (ANN, 2, "Hi", "no roll 2"), (ANN, 1, " ", "empty"), (ANN, 1, "x" * 4001, "4,000")],
    ids=["someone else", "no such roll", "empty", "too long"],
)
async def test_a_bad_post_is_refused(camp, who, roll, text, reason):
    with pytest.raises(Refusal, match=reason):
        await camp.post(who, await camp.set_off(), roll, text)


async def test_a_post_written_after_the_close_can_qualify_a_tribe(camp):
    await camp.finish(ANN)
    await camp.finish(BOB)
    late = await camp.set_off(CY)
    closed = await camp.close()
    await camp.open(name="Spring Run")
    assert (await camp.table(closed.id))["River"].place is None
    await camp.post(CY, late, text="Better late.")
    assert (await camp.table(closed.id))["River"].place == 1
    assert (await camp.story(late))[1].posts == {1: "Better late."}
