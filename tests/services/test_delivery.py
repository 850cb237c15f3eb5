"""The outbox, boards and deadlines, as their workers use them."""

import asyncio
import json
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import select

from bot.delivery import boards, copies, outbox, priority
from bot.delivery.deadlines import RETRY, Deadline, DeadlineWorker
from bot.delivery.outbox import LEASE, Obstacle, Undelivered
from bot.storage.tables import BoardRow
from bot.survival.storage.tables import Inbox
from bot.survival.views.ghosts import TurnForGhosts
from bot.survival.views.player import PlainLine, Talk
from bot.survival.views.public import Heading
from tests import databases
from tests.services.outbox import queued
from tests.services.statements import recorded

HOST = 99
GAME = Heading(1, "Game", "Server", 1)


async def send(runtime, *people):
    async with runtime.transaction() as tx:
        for person in people:
            tx.dm(PlainLine(text="Hello"), guild_id=1, user_id=person, host_id=HOST)


async def lease(runtime, *returned, sending=()):
    return (await outbox.exchange(runtime, returned, {notice.id: notice for notice in sending}, room=10)).notices


async def test_a_notice_is_stored_with_its_change_or_not_at_all(runtime):
    async def fail_after_queueing():
        async with runtime.transaction() as tx:
            tx.dm(PlainLine(text="Hello"), guild_id=1, user_id=1)
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        await fail_after_queueing()
    assert await queued(runtime, PlainLine) == []


async def test_two_workers_never_hold_the_same_notice_or_address(runtime):
    await send(runtime, 1, 2, 3, 1, 2, 3)
    rounds = await asyncio.gather(*(lease(runtime) for _ in range(4)))
    assert sorted(notice.address for notices in rounds for notice in notices) == [1, 2, 3]


async def test_a_lease_lasts_while_it_is_renewed_and_ends_after_a_crash(runtime, clock):
    await send(runtime, 1)
    (notice,) = await lease(runtime)
    notice.pages_sent = 2
    for _ in range(3):
        clock.advance(seconds=10)
        await lease(runtime, sending=[notice])
        assert await lease(runtime) == []
    clock.now += LEASE
    (again,) = await lease(runtime)
    assert (again.nonce, again.pages_sent) == (notice.nonce, 2)


async def test_retries_back_off_but_stay_inside_the_nonces_window(runtime, clock):
    await send(runtime, 1)
    pauses = []
    for _ in range(8):
        next_due = (await outbox.exchange(runtime, await lease(runtime), {}, room=10)).next_due
        pauses.append((next_due - clock()).total_seconds())
        clock.now = next_due
    assert pauses == [1, 2, 4, 8, 16, 32, 60, 60]


async def test_servers_take_turns_and_what_can_wait_leaves_room_for_the_rest(runtime):
    async def take(room):
        leased = (await outbox.exchange(runtime, [], sending, room)).notices
        sending.update({notice.id: notice for notice in leased})
        return [notice.address for notice in leased]

    async def queue(notice, guild_id, addresses):
        async with runtime.transaction() as tx:
            for address in addresses:
                tx.dm(notice, guild_id=guild_id, user_id=address)

    sending, urgent = {}, PlainLine(text="Hello")
    await queue(TurnForGhosts(game=GAME), 1, range(100, 150))
    assert len(await take(100)) == priority.PLACES_IF_IT_CAN_WAIT
    await queue(urgent, 1, range(200, 250))
    await queue(urgent, 2, range(300, 303))
    await queue(urgent, None, [400, 401])
    assert await take(6) == [300, 400, 401, 301, 302, 200]
    assert await take(100) == list(range(201, 200 + priority.PLACES - priority.PLACES_IF_IT_CAN_WAIT))


async def say(runtime, *lines, game=GAME):
    async with runtime.transaction() as tx:
        for line in lines:
            tx.dm(Talk(game=game, speaker="Wren", text=line), guild_id=1, user_id=1)


async def deliver_all(runtime):
    """Return the texts in each notice, in the order in which they are sent."""
    sent, leased = [], await lease(runtime)
    while leased:
        (notice,) = leased
        notice.delivered, stored = True, json.loads(notice.payload)
        sent.append([stored["text"], *(text for _, text in stored.get("later_lines", ()))])
        leased = await lease(runtime, notice)
    return sent


async def test_talk_gives_way_to_a_result_and_the_lines_of_one_game_share_a_message(runtime):
    await say(runtime, "a", "b")
    await say(runtime, "elsewhere", game=replace(GAME, game_id=2))
    await send(runtime, 1)
    await say(runtime, *"cdefghijk")
    assert await deliver_all(runtime) == [["Hello"], [*"abcdefgh"], ["elsewhere"], [*"ijk"]]


async def test_a_line_that_may_have_arrived_takes_no_more_with_it(runtime, clock):
    await say(runtime, "a")
    await lease(runtime)
    await say(runtime, "b", "c")
    clock.now += LEASE
    assert await deliver_all(runtime) == [["a"], ["b", "c"]]


@pytest.mark.skipif(bool(databases.POSTGRES), reason="Its readers and writers share one engine")
async def test_the_writer_is_given_only_the_notices_that_were_chosen(runtime, db):
    await send(runtime, *range(50), *range(50))
    written = recorded(db.writer)
    await lease(runtime)
    await outbox.exchange(runtime, [], {}, room=0)
    assert [sql.split()[0] for sql, _ in written if "outbox" in sql] == ["UPDATE"]


async def test_a_clock_that_goes_back_an_hour_stalls_no_post_or_board(runtime, clock):
    await send(runtime, 1)
    await lease(runtime, *await lease(runtime))  # it failed, and is to be tried again in a second
    await send(runtime, 2)
    await boards.keep_current(runtime, boards.PostedBoard("test", 7, 1, 2, 3))
    clock.advance(hours=-1)
    assert [notice.address for notice in await lease(runtime)] == [1, 2]
    assert len((await boards.lease(runtime))[0]) == 1
    assert await lease(runtime) == (await boards.lease(runtime))[0] == []


async def test_a_board_keeps_its_lease_while_it_is_being_drawn(runtime, clock):
    await boards.keep_current(runtime, boards.PostedBoard("test", 7, 1, 2, 3))
    (board,), _ = await boards.lease(runtime)
    for _ in range(3):
        clock.advance(seconds=10)
        assert await boards.lease(runtime, drawing=[board.id]) == ([], None)
        assert (await boards.lease(runtime))[0] == []


async def test_a_replaced_board_is_drawn_once_more_even_if_it_was_being_drawn(runtime, clock):
    await boards.keep_current(runtime, boards.PostedBoard("test", 7, 1, 2, 3))
    being_drawn, _ = await boards.lease(runtime)
    for _ in range(2):
        await boards.keep_current(runtime, newer := boards.PostedBoard("test", 7, 1, 2, 4))
    await boards.redrawn(runtime, being_drawn)
    clock.now += runtime.board_rest
    both, _ = await boards.lease(runtime)
    assert {board.posted for board in both} == {newer, boards.PostedBoard(boards.REPLACED, 4, 1, 2, 3)}
    await boards.redrawn(runtime, both)
    async with runtime.reading() as tx:
        assert list(await tx.scalars(select(BoardRow.message_id))) == [4]


async def keep_copies(runtime, *posted):
    async with runtime.transaction() as tx:
        await copies.keep_current(tx, "copy", posted, outdated=[copy.message_id for copy in posted])


async def test_copies_wait_behind_boards_and_go_one_at_a_time_in_a_channel(runtime):
    await keep_copies(runtime, *(boards.PostedBoard("copy", n, 1, 2 + n % 2, 100 + n, "card") for n in range(30)))
    await boards.keep_current(runtime, boards.PostedBoard("test", 7, 1, 9, 3))
    [board], _ = await boards.lease(runtime, with_copies=False)
    assert board.posted.kind == "test"
    first, second = (await boards.lease(runtime))[0]
    assert {first.posted.channel_id, second.posted.channel_id} == {2, 3}
    await boards.redrawn(runtime, [first])
    [third], _ = await boards.lease(runtime, drawing=[second.id])
    assert (third.posted.channel_id, third.id != first.id) == (first.posted.channel_id, True)


async def test_a_rush_is_watched_for_its_end_only_while_copies_wait_for_it(runtime, clock):
    assert await boards.lease(runtime, with_copies=False) == ([], None)
    await keep_copies(runtime, boards.PostedBoard("copy", 1, 1, 2, 100, "card"))
    assert await boards.lease(runtime, with_copies=False) == ([], clock())


async def test_a_copy_retires_older_ones_of_its_layout_and_is_stored_once(runtime):
    def copy(message_id, layout="again"):
        return boards.PostedBoard("copy", 7, 1, 2, message_id, layout)

    await keep_copies(runtime, copy(1, "first"), copy(2))
    await keep_copies(runtime, copy(3), copy(4), copy(4), copy(1, "found"))
    async with runtime.reading() as tx:
        kinds = dict((await tx.execute(select(BoardRow.message_id, BoardRow.kind))).all())
    assert kinds == {1: "copy", 2: boards.RETIRED, 3: boards.RETIRED, 4: "copy"}


async def test_the_host_hears_of_closed_dms_once_and_again_only_after_they_have_reopened(runtime):
    for closed in (True, True, False, True):
        await send(runtime, 1)
        (notice,) = [notice for notice in await lease(runtime) if notice.address == 1]
        notice.delivered, notice.obstacle = not closed, Obstacle.DMS_CLOSED if closed else None
        await lease(runtime, notice)
    assert len(await queued(runtime, Undelivered, to=HOST)) == 2


async def test_changes_during_a_redraw_get_one_more_after_the_rest(runtime, clock):
    await boards.keep_current(runtime, boards.PostedBoard("test", 7, 1, 2, 3))
    (board,), _ = await boards.lease(runtime)
    for _ in range(5):
        async with runtime.transaction() as tx:
            await boards.touch(tx, "test", [7])
    await boards.redrawn(runtime, [board])
    assert await boards.lease(runtime) == ([], clock() + runtime.board_rest)
    clock.now += runtime.board_rest
    (board,), _ = await boards.lease(runtime)
    await boards.redrawn(runtime, [board])
    assert await boards.lease(runtime) == ([], None)


@pytest.mark.logs_errors
async def test_a_deadline_that_fails_holds_up_no_other_and_is_tried_again_later(runtime, clock):
    fired = []

    async def fire(runtime, user_id):
        fired.append(user_id)
        if user_id == 1:
            raise ZeroDivisionError
        async with runtime.transaction() as tx:
            (await tx.get(Inbox, user_id)).expires_at = None

    async with runtime.transaction() as tx:
        for user_id in (1, 2):
            tx.add(Inbox(user_id=user_id, read_up_to=0, recent=(), expires_at=clock() - timedelta(hours=3 - user_id)))
    keeper = DeadlineWorker(runtime, [Deadline(Inbox.user_id, Inbox.expires_at, fire)])
    await keeper.fire_due()
    assert await keeper.fire_due() == clock() + RETRY
    clock.now += RETRY
    await keeper.fire_due()
    assert fired == [1, 2, 1]
