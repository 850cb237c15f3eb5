"""Putting a turn right. Whatever is corrected, the record still verifies."""

import pytest

from bot import dice
from bot.dice import Mismatch
from bot.errors import Refusal
from bot.survival.rules import record
from bot.survival.rules.checks import Outcome, Part
from bot.survival.rules.drafts import version
from bot.survival.usecases import endings
from bot.survival.usecases.corrections import amending, before_roll, revival
from bot.survival.usecases.history import transcript as transcripts
from bot.survival.usecases.hosting import handover
from bot.survival.usecases.seats import departures
from bot.survival.usecases.story import characters
from bot.survival.usecases.turns import drafts, rulings
from bot.survival.views.caller import Person
from bot.survival.views.player import CorrectedResult, GivenBack
from bot.survival.views.public import Reveal, Revived
from cogs.survival.ending.reveal_pages import reveal
from cogs.survival.history.transcript_pages import transcript_pages
from tests.services.outbox import queued
from tests.services.survival.forest import ANN, BOB, CAT

NOBODY_CHOSE = "nobody chose or changed these dice"


async def dies(game, name, killer=None):
    await drafts.kill(game.runtime, game.gm, name, killer)
    await game.publish()


async def revealed(game, player):
    return (await endings.revealed_lives(game.runtime, game.by(CAT), player))[-1]


async def exported(game):
    return transcript_pages(await transcripts.transcript(game.runtime, game.gm))[0].uploads[0].data.decode()


def shown(notice):
    return "\n".join(embed.description for page in reveal(notice) for embed in page.embeds)


async def test_an_action_given_back_takes_its_ruling_with_it(game, runtime):
    await game.act(ANN, "I fly")
    await game.rule("Wren")
    await before_roll.give_back(runtime, game.gm, "Wren", "You have no wings")
    with pytest.raises(Refusal, match="no action to give back"):
        await before_roll.give_back(runtime, game.gm, "Wren", "Twice")
    assert [(each.action, each.reason) for each in await queued(runtime, GivenBack, ANN)] == [
        ("I fly", "You have no wings")
    ]
    await game.act(ANN, "I climb")
    assert (await game.character("Wren")).unruled
    assert "Action given back (Wren)\n  I fly\n  Because: You have no wings" in await exported(game)


async def test_no_roll_spends_the_turn_and_the_gms_roll_has_the_empty_action(game, runtime):
    await game.act(ANN, "I fire the empty gun")
    await before_roll.no_roll(runtime, game.gm, "Wren")
    await game.roll()
    await game.publish()
    (result,) = await game.results(ANN)
    assert (result.action, result.die, result.outcomes) == ("I fire the empty gun", None, ())

    for name in ("Wren", "Boris"):
        await before_roll.roll_for(runtime, game.gm, name, Part(("finesse",), -4, "the dodge"))
    await game.act(BOB)
    assert (await game.character("Boris")).unruled  # his own action replaces the GM's roll
    await game.rule("Boris")
    await game.roll()
    await dies(game, "Wren")
    notice = await revealed(game, ANN)
    assert [(die.index, die.nonce) for die in notice.record.dice] == [(0, dice.action_nonce(""))]
    assert "where the die was rolled for them" in record.verify(notice.record)
    assert "“I fire the empty gun”\nNo roll" in shown(notice)
    assert "The GM rolled for them" in shown(notice)


async def test_a_published_ruling_is_amended_on_the_same_die_until_the_next_roll(game, runtime, loaded_dice):
    await game.act(ANN)
    await game.rule("Wren", difficulty=-10, label="the walk")
    await game.roll()
    await game.publish()
    die = (await game.results(ANN))[0].die
    assert 1 < die < 10

    await amending.amend(runtime, game.gm, "Wren", Part(("finesse",), 10), "I meant +10")
    with pytest.raises(Refusal, match="ruling already"):
        await amending.amend(runtime, game.gm, "Wren", Part(("finesse",), 10), "Twice")
    (again,) = await queued(runtime, CorrectedResult, ANN)
    assert (again.result.die, again.result.corrections) == (die, ("I meant +10",))
    assert [(part.label, part.outcome) for part in again.result.outcomes] == [("the walk", Outcome.COMPLETE)]

    await game.roll(ANN)
    with pytest.raises(Refusal, match="turn 1 can no longer be corrected"):
        await amending.amend(runtime, game.gm, "Wren", Part((), 0), "Late", turn=1)
    await amending.amend(runtime, game.gm, "Wren", Part((), 5), "Before the publish")
    assert len(await queued(runtime, CorrectedResult, ANN)) == 1
    await dies(game, "Wren")
    await amending.amend(runtime, game.gm, "Wren", Part((), 6), "After the reveal")

    notice = (await queued(runtime, Reveal))[-1]
    assert notice.corrected
    assert [[r.parts[0].difficulty for r in turn.amended] for turn in notice.record.turns] == [[-10], [-3, 5]]
    assert NOBODY_CHOSE in record.verify(notice.record)
    assert shown(notice).count("Replaced ruling") == 3
    forged = notice.record.model_dump()
    forged["turns"][0]["amended"][0]["parts"][0]["total"] += 1
    with pytest.raises(Mismatch, match="Turn 1, part 1"):
        record.verify(record.Record.model_validate(forged))


async def test_an_amended_narration_is_sent_again_and_the_old_one_is_kept(game, runtime):
    await game.roll(ANN)
    await drafts.narrate(runtime, game.gm, "Wren", "You find an axe.")
    await game.publish()
    await amending.amend_narration(runtime, game.gm, "Wren", "You find a rope.", "That was for Boris")
    assert (await queued(runtime, CorrectedResult, ANN))[0].result.narration == "You find a rope."
    assert "Narration that was replaced (Wren)\n  You find an axe." in await exported(game)


async def test_a_revived_character_has_a_new_key_and_a_record_for_each_life(game, runtime):
    await game.roll(BOB)
    await dies(game, "Boris", killer="Wren")
    await game.roll()
    await game.publish()
    assert (await game.me(ANN)).lunacy == 2

    await revival.revive(runtime, game.gm, "Boris", "I meant Cleo")
    with pytest.raises(Refusal, match="is alive"):
        await revival.revive(runtime, game.gm, "Boris", "Twice")
    assert (await game.me(ANN)).lunacy == 1
    await game.roll(BOB)
    await game.publish()
    assert [result.turn for result in (await game.results(BOB))] == [1, 3]
    assert len(await endings.revealed_lives(runtime, game.by(CAT), BOB)) == 1  # the new key is secret

    await game.roll(BOB)
    await dies(game, "Boris")
    first, second = (life.record for life in await endings.revealed_lives(runtime, game.by(CAT), BOB))
    assert ([turn.turn for turn in first.turns], [turn.turn for turn in second.turns]) == ([1], [3, 4])
    assert first.key != second.key
    assert second.commitment == (await queued(runtime, Revived))[0].commitment
    assert all(NOBODY_CHOSE in record.verify(life) for life in (first, second))
    assert "Died: killed by Wren." in await exported(game)


async def test_a_dead_player_who_has_been_the_gm_is_not_revived(game, runtime):
    await game.roll()
    await dies(game, "Boris")
    await handover.hand_over(runtime, game.gm, Person(BOB, "bob"))
    with pytest.raises(Refusal, match="has been this game's GM"):
        await revival.revive(runtime, game.by(BOB), "Boris", "Me again")


async def test_a_removal_can_be_taken_back_but_not_a_players_own_leaving(game, runtime):
    await departures.remove(runtime, game.gm, "Wren")
    await departures.leave(runtime, game.by(BOB))
    await drafts.spare(runtime, game.gm, "Wren")
    with pytest.raises(Refusal, match="nothing to take back"):
        await drafts.spare(runtime, game.gm, "Boris")
    assert (await game.me(ANN)).can_act


async def test_a_part_keeps_its_label_and_can_be_removed(game, runtime):
    await game.act(ANN)
    await game.rule("Wren", label="the leap")
    await game.rule("Wren", ("magic",), number=2, label="the spark")
    await rulings.rule(runtime, game.gm, "Wren", Part(("magic",), -1), 2, keep_label=True)
    await characters.adjust_lunacy(runtime, game.gm, "Wren", -1, "Sleep")
    assert [part.label for part in (await game.character("Wren")).now.parts] == ["the leap", "the spark"]
    with pytest.raises(Refusal, match="Still to rule: Wren"):
        await game.roll()
    await rulings.remove_part(runtime, game.gm, "Wren", 2, version((await game.character("Wren")).now.parts))
    await game.roll()
    assert len((await game.character("Wren")).now.checks) == 1


async def test_the_transcript_and_the_reveals_are_true(game, runtime):
    await departures.remove(runtime, game.gm, "Cleo")
    await game.roll(ANN)
    await drafts.narrate(runtime, game.gm, "Wren", "You strike.")
    await drafts.kill(runtime, game.gm, "Boris", "Wren")
    assert "Narration (a draft, not sent): You strike." in await exported(game)
    await handover.hand_over(runtime, game.gm, Person(7, "heir"))
    game.gm_id = 7
    await game.publish()
    written = await exported(game)
    for line in (
        "GM: user3, then user7\nLast one standing: Wren, played by user101",
        "Died: removed by the GM",
        "Lunacy: +1 for killing Boris",
        "Narration: You strike.",
    ):
        assert line in written
    assert "Lunacy 1 at the start, 2 at the end" in shown(await revealed(game, ANN))


async def test_a_reveal_does_not_show_that_its_character_killed_as_they_died(game, runtime):
    await game.roll()
    await drafts.kill(runtime, game.gm, "Wren", "Boris")
    await dies(game, "Boris", killer="Wren")
    assert (await revealed(game, ANN)).lunacy == 1
