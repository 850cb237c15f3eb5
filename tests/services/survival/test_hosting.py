from datetime import timedelta

import pytest
from sqlalchemy import select

from bot.app import privacy
from bot.delivery.deadlines import DeadlineWorker
from bot.errors import Refusal
from bot.storage.tables import Base
from bot.survival.rules import record
from bot.survival.storage.tables import Inbox
from bot.survival.usecases import endings, messages
from bot.survival.usecases.hosting import games, handover
from bot.survival.usecases.inbox import inboxes
from bot.survival.usecases.lobby import joining
from bot.survival.usecases.lobby import judging as lobbies
from bot.survival.usecases.seats import departures
from bot.survival.usecases.story import characters
from bot.survival.usecases.turns import clock as turn_clock
from bot.survival.usecases.turns import drafts
from bot.survival.views.caller import Person
from bot.survival.views.gm import DeskCall
from bot.survival.views.player import Reminder
from bot.survival.views.public import News
from cogs.survival.sentences import sentence
from tests.flows.survival.table import sheet
from tests.services.outbox import queued
from tests.services.survival.forest import ADMIN, ANN, BOB, CAT, GM, Forest, pass_hours, take_posts
from tests.services.survival.test_turns import together


async def test_a_channel_holds_one_game_and_a_server_several(runtime):
    assert len(await together(*(Forest.create(runtime) for _ in range(3)))) == 1
    await Forest.create(runtime, "The Marsh", channel=9)
    assert list((await games.game_names(runtime, 1)).values()) == ["The Pines", "The Marsh"]


async def test_a_rush_for_the_last_seats_fills_no_more_than_there_are(runtime):
    forest = await Forest.create(runtime, max_players=2)
    assert len(await together(*(joining.join(runtime, forest.by(player)) for player in range(101, 107)))) == 2


async def test_who_may_not_join(lobby, runtime):
    await lobby.seat("Wren")
    for person, why in ((GM, "has been this game's GM"), (ANN, "a seat already")):
        with pytest.raises(Refusal, match=why):
            await joining.join(runtime, lobby.by(person))
    await lobby.start("Boris")
    with pytest.raises(Refusal, match="no longer taking players"):
        await joining.join(runtime, lobby.by(CAT))


async def test_a_game_needs_two_approved_characters(lobby, runtime):
    await lobby.seat("Wren")
    await lobby.seat("Boris")
    await lobbies.approve(runtime, lobby.gm, "Wren")
    with pytest.raises(Refusal, match="this one has 1"):
        await lobbies.start(runtime, lobby.gm)


async def test_leaving_the_lobby_frees_the_seat_but_not_voided_stats(lobby, runtime):
    await lobby.seat("Wren")
    await messages.whisper(runtime, lobby.gm, ["Wren"], "Hello")
    await lobbies.void(runtime, lobby.gm, "Wren")
    await departures.leave(runtime, lobby.by(ANN))
    assert (await games.board(runtime, lobby.gm)).players == ()
    await joining.join(runtime, lobby.by(ANN))
    await lobby.dm(ANN, sheet())
    assert (await lobby.me(ANN)).sheet is None


async def test_a_game_is_out_of_sight_from_other_channels_for_those_with_no_part_in_it(game, runtime):
    with pytest.raises(Refusal, match="no game here"):
        await games.board(runtime, game.by(ADMIN, channel_id=9))
    assert (await games.board(runtime, game.by(ANN, channel_id=9))).game.turn == 1


async def test_a_control_from_one_server_does_nothing_in_another(game, runtime):
    game_id = (await game.desk()).game.game_id
    with pytest.raises(Refusal, match="not the GM of a game here"):
        await messages.announce(runtime, game.by(GM, guild_id=8, channel_id=9, game_id=game_id), "Hello")


async def test_a_dead_player_can_become_gm_but_not_a_living_one_or_a_bot(game, runtime):
    for heir, why in ((Person(BOB, "bob"), "is playing"), (Person(7, "robot", is_bot=True), "a person")):
        with pytest.raises(Refusal, match=why):
            await handover.hand_over(runtime, game.gm, heir)
    await game.roll()
    await drafts.kill(runtime, game.gm, "Boris")
    await game.publish()
    await handover.hand_over(runtime, game.gm, Person(BOB, "bob"))
    assert (await games.board(runtime, game.by(ANN))).gm_name == "bob"


async def test_an_heir_who_has_since_joined_does_not_become_gm(lobby, runtime, clock):
    await handover.transfer(runtime, lobby.by(ADMIN), Person(ANN, "ann"))
    await lobby.seat("Wren")
    await pass_hours(runtime, clock, 72)
    assert "not handed over" in sentence((await queued(runtime, News))[-1].text)
    assert (await games.board(runtime, lobby.gm)).gm_name == f"user{GM}"


async def test_two_processes_fire_a_deadline_once(runtime, clock):
    await (await Forest.create(runtime, turn_hours=4)).start("Wren", "Boris")
    await take_posts(runtime)
    for hours in (3, 1):
        clock.advance(hours=hours)
        await together(*(DeadlineWorker(runtime, [turn_clock.TURN_DEADLINE]).fire_due() for _ in range(2)))
    assert len(await queued(runtime, Reminder, to=ANN)) == 1
    assert [sentence(call.why) for call in await queued(runtime, DeskCall)].count("Time is up.") == 1


async def test_a_pause_carries_into_the_next_turn_with_the_whole_turn_left(runtime, clock):
    game = await (await Forest.create(runtime, turn_hours=4)).start("Wren", "Boris")
    await turn_clock.pause(runtime, game.gm)
    clock.advance(hours=9)
    await game.roll()
    await game.publish()
    assert (await game.desk()).deadline is None
    clock.advance(hours=9)
    await turn_clock.resume(runtime, game.gm)
    assert (await game.desk()).deadline == clock() + timedelta(hours=4)


async def test_an_inbox_is_dropped_after_30_idle_days_unless_its_owner_is_playing(game, runtime, clock):
    await game.dm(999, sheet())
    clock.advance(days=30)
    await DeadlineWorker(runtime, [inboxes.INBOX_EXPIRY]).fire_due()
    async with runtime.reading() as tx:
        assert set(await tx.scalars(select(Inbox.user_id))) == {ANN, BOB, CAT}


async def test_forgetting_waits_for_the_end_then_erases_only_that_persons_words(lobby, runtime):
    async def stored():
        async with runtime.reading() as tx:
            tables = [table for name, table in Base.metadata.tables.items() if name.startswith("survival")]
            return repr([(await tx.execute(select(table))).all() for table in tables])

    game = await lobby.start(sheet("MINE", age="MINE", description="MINE", gift="MINE"), "Boris")
    await game.dm(ANN, "MINE, never locked in")
    await game.act(ANN, "MINE")
    await game.rule("MINE", label="MINE")
    await game.roll(BOB)
    await messages.whisper(runtime, game.gm, ["MINE"], "MINE")
    await characters.note(runtime, game.gm, "MINE", "MINE")
    await drafts.narrate(runtime, game.gm, "MINE", "MINE")
    await drafts.narrate(runtime, game.gm, "Boris", "You win")
    await drafts.kill(runtime, game.gm, "MINE", "Boris", "MINE")
    for person in (ANN, GM):
        with pytest.raises(Refusal, match="not over"):
            await privacy.forget(runtime, person)
    await game.publish()

    await privacy.forget(runtime, ANN)
    await privacy.forget(runtime, GM)
    left = await stored()
    assert not [trace for trace in ("MINE", f"user{ANN}", f" {ANN},", f"user{GM}'") if trace in left]
    assert (await game.results(BOB))[0].narration == "You win"
    assert "Verified (1 roll)" in record.verify((await endings.revealed_lives(runtime, game.by(BOB), BOB))[-1].record)
