"""Substitutes, the waiting list, and whose words are whose."""

import pytest

from bot import erased
from bot.app import privacy
from bot.errors import Refusal
from bot.survival.rules import record
from bot.survival.rules.state import TypedState
from bot.survival.usecases import endings, meetings, messages
from bot.survival.usecases.corrections import revival
from bot.survival.usecases.hosting import games, handover
from bot.survival.usecases.lobby import joining
from bot.survival.usecases.seats import departures, substitutes, waiting_list
from bot.survival.usecases.story import places
from bot.survival.usecases.turns import drafts
from bot.survival.views.caller import NoSeat, Person
from bot.survival.views.player import PlainLine, SeatOffered
from bot.survival.views.public import News
from cogs.survival.sentences import sentence
from tests.services import stored
from tests.services.outbox import queued
from tests.services.survival.forest import ANN, BOB, CAT, GM, Forest, Sender

DAN, EVE = Person(201, "user201"), Person(202, "user202")


async def take_over(game, name, person):
    await substitutes.offer(game.runtime, game.gm, name, person)
    await substitutes.answer(game.runtime, game.by(person.id), (await game.character(name)).id, accept=True)


async def test_a_substitute_learns_nothing_until_they_accept_and_then_all_that_the_character_knew(game, runtime):
    await messages.whisper(runtime, game.gm, ["Wren"], "A twig snaps")
    await substitutes.offer(runtime, game.gm, "Wren", DAN)
    (offer,) = await queued(runtime, SeatOffered, DAN.id)
    assert "Wren" not in repr(offer)
    with pytest.raises(Refusal, match="not playing"):
        await game.me(DAN.id)
    with pytest.raises(Refusal, match="no longer open"):
        await substitutes.answer(runtime, game.by(EVE.id), offer.character_id, accept=True)

    await substitutes.answer(runtime, game.by(DAN.id), offer.character_id, accept=True)
    assert [said.text for said in (await game.exchanges(DAN.id))] == ["A twig snaps"]
    assert sentence((await queued(runtime, News))[-1].text) == "user201 takes over from user101."
    for former_tries in (game.me, game.act):
        with pytest.raises(Refusal, match="has changed hands"):
            await former_tries(ANN)
    await game.act(DAN.id)


async def test_nobody_who_has_had_a_part_can_be_a_substitute(game, runtime):
    await take_over(game, "Wren", DAN)
    await game.roll()
    await drafts.kill(runtime, game.gm, "Cleo")
    await game.publish()
    await privacy.forget(runtime, CAT)
    await handover.hand_over(runtime, game.gm, Person(7, "heir"))
    game.gm_id = 7
    for user_id in (ANN, BOB, CAT, DAN.id, GM, 7):
        with pytest.raises(Refusal, match="is or was part of this game"):
            await substitutes.offer(runtime, game.gm, "Boris", Person(user_id, "someone"))


async def test_an_offer_that_is_withdrawn_or_replaced_cannot_be_accepted(game, runtime):
    wren = (await game.character("Wren")).id
    await substitutes.offer(runtime, game.gm, wren, DAN)
    await substitutes.offer(runtime, game.gm, wren, EVE)
    await substitutes.withdraw(runtime, game.gm, wren)
    for person in (DAN, EVE):
        with pytest.raises(Refusal, match="no longer open"):
            await substitutes.answer(runtime, game.by(person.id), wren, accept=True)
        assert "withdrawn" in sentence((await queued(runtime, PlainLine, person.id))[0].text)


@pytest.mark.parametrize(("forgotten", "kept"), [(ANN, DAN.id), (DAN.id, ANN)])
async def test_each_persons_words_stay_their_own(game, runtime, db, forgotten, kept):
    await meetings.meet(runtime, game.gm, "Wren, Boris")
    for player in (ANN, DAN.id):
        await game.act(player, f"ActionOf{player}")
        await meetings.say(runtime, game.by(player), f"TalkOf{player}")
        await messages.ask_question(runtime, game.by(player), f"QuestionOf{player}")
        await game.rule("Wren")
        await game.roll()
        await drafts.narrate(runtime, game.gm, "Wren", f"NarrationOf{player}", TypedState(carrying=f"KitOf{player}"))
        if player == ANN:
            await game.publish()
            await take_over(game, "Wren", DAN)
    await drafts.kill(runtime, game.gm, "Wren")
    await game.publish()

    await privacy.forget(runtime, forgotten)  # while the game goes on
    rows = await stored.rows(db)
    del rows["outbox"]
    assert f"Of{forgotten}" not in str(rows)
    assert f"user{forgotten}" not in str(rows)
    assert all(f"{words}Of{kept}" in str(rows) for words in ("Action", "Talk", "Question", "Narration", "Kit"))
    life = await endings.revealed_life(runtime, game.by(CAT), (await game.desk()).characters[0].id, 2)
    assert "which the record says was erased" in record.verify(life.record)
    are_erased = [turn.action == erased.WORDS for turn in life.record.turns]
    assert [die.nonce == erased.WORDS for die in life.record.dice] == are_erased
    assert (life.record.sheet.name == "Wren") == (forgotten != ANN)


async def test_someone_who_has_left_an_abandoned_game_can_be_forgotten_and_is_not_brought_back(game, runtime):
    await departures.remove(runtime, game.gm, "Wren")
    wren = (await game.character("Wren")).id
    await privacy.forget(runtime, ANN)
    with pytest.raises(Refusal, match="nothing to take back"):
        await drafts.spare(runtime, game.gm, wren)
    await game.roll()
    await game.publish()
    with pytest.raises(Refusal, match="asked to be forgotten"):
        await revival.revive(runtime, game.gm, wren, "Come back")


async def test_a_forgotten_gm_takes_their_premise_notes_and_pictures_with_them(runtime, db):
    game = await (await Forest.create(runtime, premise="OfTheGm")).start("Wren", "Boris")
    await places.note_place(runtime, game.gm, "PlaceOfTheGm", "OfTheGm", 3)
    await messages.announce(runtime, game.gm, "OfTheGm", b"OfTheGm")
    await game.roll()
    await drafts.kill(runtime, game.gm, "Boris")
    await game.publish()
    await privacy.forget(runtime, GM)
    rows = await stored.rows(db)
    del rows["outbox"]
    assert "OfTheGm" not in str(rows)


async def test_a_full_lobby_has_a_waiting_list_that_hears_of_a_free_seat(runtime):
    game = await Forest.create(runtime, max_players=2)
    with pytest.raises(Refusal, match="A seat is free"):
        await waiting_list.set_waiting(runtime, game.by(DAN.id), waiting=True)
    for name in ("Wren", "Boris"):
        await game.seat(name)
    with pytest.raises(NoSeat):
        await joining.join(runtime, game.by(DAN.id))
    for person in (DAN, DAN, EVE):
        standing = await waiting_list.set_waiting(runtime, game.by(person.id), waiting=True)
    assert (standing.position, standing.length) == (2, 2)
    with pytest.raises(Refusal, match="no part in this game"):
        await waiting_list.set_waiting(runtime, game.by(ANN), waiting=True)

    await departures.leave(runtime, game.by(BOB))
    assert "A seat is free" in sentence((await queued(runtime, PlainLine, DAN.id))[0].text)
    await joining.join(runtime, game.by(DAN.id))
    assert (await game.desk()).waiting == (EVE,)


async def test_the_dead_can_ask_the_gm_and_an_answer_stands_with_its_own_question(game, runtime):
    await game.roll()
    await drafts.kill(runtime, game.gm, "Boris")
    await game.publish()
    for question in ("Was that fair?", "Who did it?"):
        await messages.ask_question(runtime, game.by(BOB), question)
    await messages.answer(runtime, game.gm, (await game.desk()).questions[0].id, "Yes.")
    answer = (await game.exchanges(BOB))[-1]
    assert (answer.question, answer.text) == ("Was that fair?", "Yes.")


async def test_a_late_sheet_is_offered_the_games_of_its_writers_servers_however_many_others_there_are(runtime):
    async def offered(*servers):
        games = await waiting_list.open_to(runtime, DAN.id, (sender := Sender(*servers)).is_in_server)
        return [game.name for game in games], len(sender.asked_about)

    async def run_a_game(server):
        await (game := Forest(runtime, 100 + server, server)).open(f"Game {server}")
        await game.start("Wren", "Boris")

    await (earlier := Forest(runtime, 99, 1)).open()
    await joining.join(runtime, earlier.by(DAN.id))
    await games.cancel(runtime, earlier.by(GM))
    for server in range(1, 6):
        await run_a_game(server)
    assert await offered(1, 4) == (["Game 4", "Game 1"], 5)
    await run_a_game(6)
    assert await offered(1, 4) == (["Game 1"], 1)
