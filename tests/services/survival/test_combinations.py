"""Features that meet: revivals, substitutes, amendments, cancels and /forget-me, and a game from release 1.0."""

import pytest

from bot.app import privacy
from bot.errors import Refusal
from bot.storage import backups
from bot.survival.rules import record
from bot.survival.rules.checks import Part
from bot.survival.rules.drafts import version
from bot.survival.rules.state import TypedState
from bot.survival.usecases import desk, endings, meetings, messages
from bot.survival.usecases.corrections import amending, before_roll, revival
from bot.survival.usecases.history import chronicle
from bot.survival.usecases.hosting import games, handover
from bot.survival.usecases.lobby import joining
from bot.survival.usecases.seats import departures, substitutes
from bot.survival.usecases.story import tracking
from bot.survival.usecases.turns import drafts, rulings
from bot.survival.views.caller import Person
from bot.survival.views.player import PlainLine
from bot.survival.views.position import DeskPosition, Screen
from bot.survival.views.public import Reveal
from cogs.survival.desk import screens
from cogs.survival.sentences import sentence
from cogs.survival.turns.controls import TypePart
from cogs.survival.turns.preview import preview
from cogs.survival.turns.ruling import part_form
from tests import releases
from tests.releases.interfaces import ROUTES
from tests.services import stored
from tests.services.outbox import queued
from tests.services.survival.forest import ADMIN, ANN, BOB, CAT, GM, Forest
from tests.services.survival.test_corrections import dies, exported
from tests.services.survival.test_seats import DAN, take_over


async def screen(game, *position):
    return "\n".join(embed.description for embed in screens.draw(await game.desk(DeskPosition(*position))).embeds)


async def kept(db):
    return str({table: rows for table, rows in (await stored.rows(db)).items() if table != "outbox"})


async def test_a_game_from_the_first_release_plays_on_with_the_story_and_its_old_dice(runtime, database_url, tmp_path):
    await backups.restore(releases.unpack(tmp_path), database_url)
    game = Forest(runtime, releases.FOREST, releases.CAMP)
    game.gm_id = releases.HOST
    await tracking.track(runtime, game.gm, "SecretAnn", TypedState("The ford", conditions="ankle: strength -2"))
    await amending.amend(runtime, game.gm, "SecretAnn", Part(("strength",), 3), "I meant +3")
    await meetings.meet(runtime, game.gm, "SecretAnn, SecretBob as a stranger")
    await take_over(game, "SecretBob", DAN)
    await meetings.say(runtime, game.by(DAN.id), "Who goes there?")
    assert [said.text for said in (await game.exchanges(DAN.id))] == ["A twig snaps.", "Who goes there?"]
    assert (await game.exchanges(releases.ANN))[-1].speaker == "a stranger"

    await game.rule("SecretAnn", ("strength",))
    await game.roll(DAN.id)
    await dies(game, "SecretBob", killer="SecretAnn")
    ann, bob = [
        (await endings.revealed_lives(runtime, game.gm, player))[-1].record for player in (releases.ANN, DAN.id)
    ]
    assert [(turn.parts[0].difficulty, len(turn.amended)) for turn in ann.turns] == [(-3, 0), (3, 1), (-5, 0)]
    for life in (ann, bob):
        assert [die.nonce.isdigit() for die in life.dice] == [True] * 3
        assert "fixed_by" not in life.model_dump_json()
        assert "as under release 1.0" in record.verify(life)
    with pytest.raises(Refusal, match="never revealed"):
        await chronicle.post(runtime, game.gm)


async def test_each_life_is_credited_to_those_who_played_it_and_each_kill_to_its_killer(game, runtime):
    await game.roll(BOB)
    await dies(game, "Boris", killer="Wren")
    await revival.revive(runtime, game.gm, "Boris", "A slip")
    await take_over(game, "Boris", DAN)
    await amending.amend(runtime, game.gm, "Boris", Part((), 5), "And another")
    first = (await queued(runtime, Reveal))[-1]
    assert (first.corrected, first.earlier_players, first.player_name) == (True, (), f"user{BOB}")
    await game.roll()
    await dies(game, "Boris")
    second = (await endings.revealed_lives(runtime, game.gm, DAN.id))[-1]
    assert (second.earlier_players, second.player_name) == ((f"user{BOB}",), DAN.name)
    assert "Lunacy: +1 for killing Boris" in await exported(game)


async def test_the_desk_has_nothing_to_say_of_a_turn_that_a_character_spent_dead(game, runtime):
    await tracking.track(runtime, game.gm, "Boris", TypedState(conditions="poisoned: 1 turn"))
    await game.roll()
    await dies(game, "Boris")
    assert (await game.desk()).ran_out == ()
    await game.roll()
    await game.publish()
    await revival.revive(runtime, game.gm, "Boris", "A slip")
    assert (await game.desk()).correctable(await game.character("Boris")) is None


async def test_a_former_players_erasure_takes_what_was_theirs_and_lets_the_substitute_act(lobby, runtime, db):
    await lobby.seat("Wren")
    refused_form = dict.fromkeys(("name", "age", "description", "gift", "stats"), "OfAnn")
    await joining.submit_form(runtime, lobby.by(ANN), refused_form)
    game = await lobby.start("Boris")
    await game.roll(ANN)
    await drafts.narrate(runtime, game.gm, "Wren", "NarrationOfAnn")
    await game.publish()
    await game.act(ANN, "ActionOfAnn")
    await game.rule("Wren")
    await take_over(game, "Wren", DAN)
    await amending.amend_narration(runtime, game.gm, "Wren", "AmendedOfAnn", "A slip")
    await privacy.forget(runtime, ANN)
    assert "OfAnn" not in await kept(db)
    assert (await game.me(DAN.id)).can_act
    for reader in (DAN.id, GM):
        assert "asked to be forgotten" in sentence((await queued(runtime, PlainLine, reader))[-1].text)


async def test_a_former_players_erasure_leaves_the_drafts_for_their_substitute(game, runtime, db):
    await game.act(ANN, "ActionOfAnn")
    await game.rule("Wren")
    await game.roll()
    await take_over(game, "Wren", DAN)
    await drafts.narrate(runtime, game.gm, "Wren", "NarrationOfDan", TypedState("The ford"))
    await privacy.forget(runtime, ANN)
    await game.publish()
    me = await game.me(DAN.id)
    assert ((await game.results(DAN.id))[0].narration, me.state.place) == ("NarrationOfDan", "The ford")
    await departures.leave(runtime, game.by(DAN.id))
    await privacy.forget(runtime, DAN.id)
    assert "OfAnn" not in await kept(db)
    assert "OfDan" not in await kept(db)


async def test_being_forgotten_during_a_cancel_opens_no_seat_and_does_not_stop_the_undo(game, runtime):
    await game.roll()
    await dies(game, "Cleo")
    await departures.remove(runtime, game.gm, "Boris")
    await games.cancel(runtime, game.by(ADMIN))
    for player in (BOB, CAT):
        await privacy.forget(runtime, player)
    await games.reopen(runtime, game.by(ADMIN))
    with pytest.raises(Refusal, match="knows too much"):
        await substitutes.offer(runtime, game.gm, "Wren", Person(CAT, "cat"))
    with pytest.raises(Refusal, match="nothing was sent"):
        await messages.whisper(runtime, game.gm, [(await game.desk()).characters[2].id], "Are you there?")
    assert "or was removed" in await exported(game)


async def test_a_lobbys_forgotten_gm_cannot_join_it_and_is_not_remembered_after_it(lobby, runtime, db, clock):
    former = 7_654_321
    await handover.hand_over(runtime, lobby.gm, Person(former, "former"))
    await handover.hand_over(runtime, lobby.by(former), Person(GM, "gm"))
    await games.cancel(runtime, lobby.by(ADMIN))
    await privacy.forget(runtime, former)
    await games.reopen(runtime, lobby.by(ADMIN))
    with pytest.raises(Refusal, match="GM"):
        await joining.join(runtime, lobby.by(former))
    game = await lobby.start("Wren", "Boris")
    await game.roll()
    await dies(game, "Boris")
    assert str(former) not in await kept(db)


async def test_a_roll_skips_only_those_whom_its_screen_named(game, runtime):
    await game.act(ANN)
    await game.rule("Wren")
    await before_roll.roll_for(runtime, game.gm, "Boris", Part((), 0))
    assert "Boris" not in (await screen(game, Screen.RULINGS)).partition("Not in yet")[2]
    named = version(*(character.id for character in (await game.desk()).skipped))
    await before_roll.give_back(runtime, game.gm, "Wren", "Too long")
    with pytest.raises(Refusal, match="Nothing was rolled"):
        await rulings.roll(runtime, game.gm, skip_late=True, skipping=named)


async def test_an_older_form_does_not_overwrite_a_newer_ruling(game, runtime):
    await game.act(ANN)
    form = part_form(TypePart(1, 1, 1, 1), await game.character("Wren")).custom_id.split(":")[1:]
    await rulings.rule(runtime, game.gm, "Wren", Part((), 1), form=TypePart.parse(form).version)
    with pytest.raises(Refusal, match="has changed"):
        await rulings.rule(runtime, game.gm, "Wren", Part((), 2), form=TypePart.parse(form).version)
    await game.roll()
    opened_on = version((await game.character("Wren")).now.parts)
    await amending.amend(runtime, game.gm, "Wren", Part((), 3), "A slip", form=opened_on)
    with pytest.raises(Refusal, match="has changed"):
        await amending.amend(runtime, game.gm, "Wren", Part((), 4), "Another", form=opened_on)


async def test_an_offer_of_a_seat_ends_when_its_reader_becomes_the_gm(game, runtime):
    await substitutes.offer(runtime, game.gm, "Wren", DAN)
    await handover.hand_over(runtime, game.gm, DAN)
    game.gm_id = DAN.id
    assert (await game.character("Wren")).offered_to is None


async def test_a_condition_that_was_not_understood_is_flagged_and_holds_nothing_up(game, runtime):
    await game.act(ANN)
    await game.rule("Wren")
    await tracking.track(runtime, game.gm, "Wren", TypedState(conditions="ankle -2 when running"))
    assert "not understood" in await screen(game, Screen.CARD, (await game.character("Wren")).id)
    await game.roll()
    assert (await game.character("Wren")).now.checks[0].part.difficulty == -3
    await game.publish()
    assert (await game.me(ANN)).state is None


async def test_a_condition_left_out_of_the_gms_roll_counts_in_the_action_that_replaces_it(game, runtime):
    await tracking.track(runtime, game.gm, "Wren", TypedState(conditions="ankle: -2"))
    await before_roll.roll_for(runtime, game.gm, "Wren", Part((), 0))
    await rulings.count_condition(runtime, game.gm, "Wren", "ankle", counts=False)
    await game.roll(ANN)
    assert (await game.character("Wren")).now.checks[0].part.difficulty == -5


async def test_the_preview_shows_that_a_meeting_ends_and_a_leaver_is_not_asked_to_speak(game, runtime):
    await meetings.meet(runtime, game.gm, "Wren, Boris")
    await departures.leave(runtime, game.by(BOB))
    assert (await game.me(BOB)).meeting is None
    await game.roll()
    view = await desk.preview(runtime, game.gm)
    notices = view.notices[(await game.character("Wren")).id]
    messages = [page for notice in notices for page in await ROUTES.notices[notice.kind][1](runtime, notice)]
    assert "is over" in "".join(embed.description for embed in preview(view, messages).embeds)
