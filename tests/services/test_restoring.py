import sqlite3
from contextlib import closing, nullcontext
from datetime import UTC, datetime

import pytest
from discord.utils import time_snowflake
from sqlalchemy import delete

from bot.app import restoring
from bot.endurance.usecases import runs
from bot.endurance.views.caller import Caller
from bot.storage import backups, heartbeat, instance_lock
from bot.storage.database import Database, UnusableDatabase
from bot.storage.runtime import Runtime
from bot.storage.shards import Shards
from bot.storage.tables import QueuedNotice
from bot.survival.usecases.inbox import dms
from tests import releases
from tests.limits import assert_page_fits
from tests.releases import BOB, CAMP, FOREST, HOST, interfaces
from tests.services import stored
from tests.services.survival.forest import Sender


@pytest.fixture
async def backup(db, database_url, tmp_path, clock):
    """Both games in progress, an hour ago. Bob has yet to act on turn 3."""
    clock.now = datetime(2040, 1, 1, tzinfo=UTC)
    await backups.restore(releases.unpack(tmp_path), database_url)
    async with db.writer.begin() as connection:
        await connection.execute(delete(QueuedNotice))
    await heartbeat.beat(db, clock.now)
    await backups.back_up(database_url, tmp_path / "backup.db")
    clock.advance(hours=1)
    return tmp_path / "backup.db"


async def start_run(runtime):
    return await runs.start(runtime, Caller(CAMP, CAMP, 99, 1), "Late", "River", player="dee", roles=[])


async def sent(runtime):
    """Empty the outbox, and return each notice's address, kind and words."""
    async with runtime.transaction() as tx:
        queued = (await tx.scalars(delete(QueuedNotice).returning(QueuedNotice))).all()
    found = []
    for row in queued:
        notice_class, prepare = interfaces.ROUTES.notices[row.kind]
        page, *_ = await prepare(runtime, notice_class.model_validate_json(row.payload))
        assert_page_fits(page)
        found.append((row.address, notice_class.__name__, page.content))
    return found


async def test_after_a_restore_hosts_are_told_ids_are_new_and_later_dms_are_shown_back(
    backup, runtime, blank_url, clock
):
    taken_at, lost_run = datetime(2040, 1, 1, tzinfo=UTC), await start_run(runtime)
    assert await backups.restore(backup, blank_url, goes_back=True) == taken_at
    clock.advance(minutes=5)
    too_early = dms.Dm(time_snowflake(clock.now), BOB, 5, clock.now, "Action: I loot the body")
    clock.advance(minutes=5)

    async with Database(blank_url) as db:
        restored = Runtime(db, clock)
        await restoring.resume(restored)
        told = await sent(restored)
        await restoring.resume(restored)
        await dms.receive(restored, too_early, Sender())
        shown_back = await sent(restored)
        clock.advance(seconds=1)
        await dms.receive(restored, dms.Dm(time_snowflake(clock.now), BOB, 5, clock.now, "Action: I hide"), Sender())
        locked_in = await sent(restored)
        new_run = await start_run(restored)

    assert new_run.id > lost_run.id
    words = {(address, kind): content for address, kind, content in told}
    assert {(CAMP, "EventWentBack"), (HOST, "EventWentBack"), (HOST, "GameWentBack")} <= words.keys()
    assert "on turn 3" in words[FOREST, "GameWentBack"]
    assert all(f"<t:{taken_at.timestamp():.0f}:f>" in each for each in words.values())
    assert [kind for _, kind, _ in shown_back] == ["HeldDmQuestion"]
    assert [kind for address, kind, _ in locked_in if address == BOB] == ["LockedIn"]


async def test_a_backup_of_1_0_has_no_date_and_replaces_what_an_idle_bot_noted(runtime, db, database_url, tmp_path):
    await heartbeat.beat(db, runtime.clock())

    assert await backups.restore(releases.unpack(tmp_path), database_url, goes_back=True) is None

    await restoring.resume(runtime)
    assert any("the time of that backup" in (content or "") for _, _, content in await sent(runtime))


async def test_a_database_restored_by_other_means_is_dated_by_the_bot_and_not_by_doctor(db, clock):
    last_alive = clock.now
    await heartbeat.beat(db, last_alive)
    clock.advance(days=3)
    await heartbeat.beat(db, clock.now, heartbeat.DOCTOR)

    assert await backups.mark_restored(db) == last_alive


async def test_nothing_is_restored_under_a_running_bot(db, database_url, tmp_path):
    empty = await stored.rows(db)
    async with instance_lock.held(db, Shards(2, [1])):
        with pytest.raises(UnusableDatabase, match="Stop it first"):
            await backups.restore(releases.unpack(tmp_path), database_url, goes_back=True)

    assert await stored.rows(db) == empty


@pytest.mark.parametrize("is_running", [False, True])
async def test_after_restore_renews_the_keys_at_once_if_the_bot_is_running(backup, db, runtime, is_running):
    async with instance_lock.held(db, Shards()) if is_running else nullcontext():
        assert (await restoring.after_other_means(db))[1] == is_running

    assert bool((await stored.rows(db))["key_histories"]) == is_running
    await restoring.resume(runtime)
    assert [kind for address, kind, _ in await sent(runtime) if address == CAMP] == ["EventWentBack"]


async def test_a_move_changes_no_key(backup, runtime, db, blank_url):
    await backups.restore(backup, blank_url)

    async with Database(blank_url) as moved:
        await restoring.resume(Runtime(moved, runtime.clock))
        assert await stored.rows(moved) == await stored.rows(db)


async def test_the_hash_of_an_action_that_1_1_erased_does_not_outlast_the_upgrade(db, database_url, tmp_path):
    file = releases.unpack(tmp_path, "1.1.0")
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE survival_actions SET text = '(erased)' WHERE turn = 1")

    await backups.restore(file, database_url)

    rolled = [action for action in (await stored.rows(db))["survival_actions"] if action.die]
    assert {(action.turn, action.action_nonce == "(erased)") for action in rolled} == {(1, True), (2, False)}
