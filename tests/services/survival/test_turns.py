import asyncio

import pytest

from bot.errors import Refusal
from bot.survival.rules import record
from bot.survival.rules.checks import Outcome
from bot.survival.rules.progress import Ending, Phase, Status
from bot.survival.usecases import endings, messages
from bot.survival.usecases.seats import departures
from bot.survival.usecases.story import characters
from bot.survival.usecases.turns import drafts, rulings
from bot.survival.views.player import LockedIn, Result
from bot.survival.views.public import Reveal
from tests.flows.survival.table import sheet
from tests.services.outbox import queued
from tests.services.survival.forest import ANN, BOB, CAT


async def together(*requests):
    """Run requests at once, and return those that were not refused."""
    answers = await asyncio.gather(*requests, return_exceptions=True)
    assert all(isinstance(answer, Refusal) for answer in answers if isinstance(answer, Exception))
    return [answer for answer in answers if not isinstance(answer, Refusal)]


async def test_of_simultaneous_first_actions_exactly_one_counts(game):
    (locked,) = await together(*(game.act(ANN, f"Plan {number}") for number in range(6)))
    assert (await game.me(ANN)).action == locked.action


async def test_an_action_racing_the_roll_either_stops_it_or_is_refused(game, runtime):
    for _ in range(5):
        answers = await together(game.act(ANN), rulings.roll(runtime, game.gm, skip_late=True))
        desk = await game.desk()
        assert len(answers) == 1
        assert (desk.phase is Phase.ROLLED) == (desk.characters[0].now.action is None)
        if desk.phase is Phase.ACTING:
            await game.rule("Wren")
            await game.roll()
        await game.publish()


async def test_simultaneous_rolls_and_publishes_act_once(game, runtime):
    await game.act(ANN)
    await game.rule("Wren")
    assert len(await together(*(rulings.roll(runtime, game.gm, skip_late=True) for _ in range(4)))) == 1
    assert await together(*(game.publish() for _ in range(4))) == [1]
    assert len(await queued(runtime, Result, to=ANN)) == 1


async def test_a_dm_handed_in_twice_is_acted_on_once(game, runtime):
    await asyncio.gather(*(game.dm(ANN, "Action: I climb", message_id=1 << 61) for _ in range(3)))
    assert len(await queued(runtime, LockedIn)) == 1


async def test_the_roll_needs_every_action_ruled_and_in(game, runtime):
    await game.act(ANN)
    with pytest.raises(Refusal, match="Still to rule: Wren"):
        await rulings.roll(runtime, game.gm, skip_late=True)
    await game.rule("Wren")
    with pytest.raises(Refusal, match="Still waiting for Boris, Cleo"):
        await rulings.roll(runtime, game.gm)
    with pytest.raises(Refusal, match="has not acted yet"):
        await game.rule("Boris")
    with pytest.raises(Refusal, match="Roll first"):
        await game.publish()


async def test_the_roll_freezes_rulings_and_lunacy(game, runtime, loaded_dice):
    loaded_dice.append(2)
    await game.roll(ANN)
    with pytest.raises(Refusal, match="freezes"):
        await game.rule("Wren", difficulty=10)
    with pytest.raises(Refusal, match="rolled already"):
        await game.act(BOB)
    await characters.adjust_lunacy(runtime, game.gm, "Wren", +2, "A vision")
    assert [check.total for check in (await game.character("Wren")).now.checks] == [3]


async def test_one_die_serves_every_part(game, loaded_dice):
    await game.act(ANN)
    with pytest.raises(Refusal, match="part 1 before part 2"):
        await game.rule("Wren", number=2)
    for number, difficulty in enumerate((-10, 0, 10), start=1):
        await game.rule("Wren", (), difficulty, number)
    await game.rule("Wren", ("charisma",), 0, 2)
    loaded_dice.extend([8, 1])
    await game.roll()
    await game.publish()
    (result,) = await game.results(ANN)
    assert [part.outcome for part in result.outcomes] == [Outcome.FAILURE, Outcome.MODERATE, Outcome.COMPLETE]
    assert list(loaded_dice) == [1]


async def test_magic_needs_lunacy_and_is_lost_with_it(lobby, runtime):
    game = await lobby.start("Wren", sheet("Boris", lunacy=0))
    await game.act(ANN)
    await game.act(BOB)
    with pytest.raises(Refusal, match="no magic"):
        await game.rule("Boris", ("magic",))
    await game.rule("Wren", ("magic",))
    await characters.adjust_lunacy(runtime, game.gm, "Wren", -1, "A good night's sleep")
    assert (await game.character("Wren")).unruled
    with pytest.raises(Refusal, match="between 0 and"):
        await characters.adjust_lunacy(runtime, game.gm, "Wren", -1, "Another")


async def test_a_late_player_gets_no_die_and_their_record_still_verifies(game, runtime):
    for players in ([ANN], [], [], [ANN]):
        await game.roll(*players)
        missed = (await game.character("Wren")).missed
        await game.publish()
    assert (missed, (await game.character("Boris")).missed) == (0, 4)
    await game.roll()
    await drafts.kill(runtime, game.gm, "Wren")
    await game.publish()
    reveal = (await endings.revealed_lives(runtime, game.by(BOB), ANN))[-1]
    assert [turn.turn for turn in reveal.record.turns] == [1, 4]
    assert record.verify(reveal.record).startswith("Verified (2 rolls)")


async def test_each_kill_credits_one_killer_from_the_next_turn(lobby, runtime):
    game = await lobby.start("Wren", "Boris", "Cleo", "Dara", "Eli", "Fay")
    await game.roll()
    for victim, killer in (("Boris", "Wren"), ("Cleo", "Wren"), ("Dara", "Dara"), ("Eli", None)):
        await drafts.kill(runtime, game.gm, victim, killer)
    assert (await game.me(ANN)).lunacy == 1
    await game.publish()
    assert [character.stats.lunacy for character in (await game.desk()).characters] == [3, 1, 1, 1, 1, 1]
    with pytest.raises(Refusal, match="dead already"):
        await drafts.kill(runtime, game.gm, "Boris", "Fay")


async def test_leaving_is_a_death_at_the_next_publish_and_a_drafted_kill_keeps_its_credit(game, runtime):
    await game.roll(ANN, BOB)
    await drafts.kill(runtime, game.gm, "Boris", "Wren")
    await departures.leave(runtime, game.by(BOB))
    assert (await game.me(BOB)).status is Status.ALIVE
    assert await queued(runtime, Reveal) == []
    await game.publish()
    assert ((await game.me(BOB)).status, (await game.me(ANN)).lunacy) == (Status.DEAD, 2)


async def test_a_leaver_is_not_awaited_and_their_unruled_action_holds_nothing_up(game, runtime):
    await game.act(BOB)
    for player in (BOB, CAT):
        await departures.leave(runtime, game.by(player))
    await game.act(ANN)
    await game.rule("Wren")
    await rulings.roll(runtime, game.gm)
    await game.publish()
    assert ((await game.desk()).ending, (await game.me(ANN)).lunacy) == (Ending.WINNER, 1)


@pytest.mark.slow
async def test_one_survivor_wins_on_turn_72_too(game, runtime):
    for _ in range(71):
        await game.roll()
        await game.publish()
    await game.roll(ANN)
    for victim in ("Boris", "Cleo"):
        await drafts.kill(runtime, game.gm, victim)
    assert await game.publish() == 72
    assert (await game.desk()).ending is Ending.WINNER
    assert len(await game.results(ANN)) == 72
    with pytest.raises(Refusal, match="only after everyone has lost"):
        await endings.reveal_survivors(runtime, game.gm)


async def test_two_characters_of_one_name_are_told_apart(lobby, runtime):
    game = await lobby.start("Wren", "wren")
    with pytest.raises(Refusal, match="More than one"):
        await characters.note(runtime, game.gm, "WREN", "x")
    await characters.note(runtime, game.gm, f"@user{BOB}", "the second")
    assert [character.note for character in (await game.desk()).characters] == ["", "the second"]


async def test_a_name_shared_by_one_character_and_another_player_is_asked_about(lobby, runtime):
    game = await lobby.start(f"user{BOB}", "Boris")
    with pytest.raises(Refusal, match="More than one"):
        await messages.whisper(runtime, game.gm, [f"user{BOB}"], "A secret")
