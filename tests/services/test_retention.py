from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import update

from bot.app.retention import ServerList, expire_refused_notices, expire_upgrade_copies, purge_removed_servers
from bot.delivery.outbox import Obstacle
from bot.storage import backups, schema
from bot.storage.database import Database, sqlite_url
from bot.storage.runtime import Runtime
from bot.storage.tables import QueuedNotice
from tests import releases
from tests.releases import ANN, CAMP, OTHER_CAMP
from tests.services import stored

BELONG_TO_NO_SERVER = {"dm_channels", "survival_inboxes"}


@pytest.fixture
async def before(db, database_url, tmp_path):
    """The rows of two servers with games in progress."""
    await backups.restore(releases.unpack(tmp_path), database_url)
    return await stored.rows(db)


async def test_a_server_is_purged_30_days_after_it_removes_the_bot(runtime, clock, db, before):
    servers, removed_at = ServerList({OTHER_CAMP}), clock.now
    assert await purge_removed_servers(runtime, servers) == removed_at + timedelta(days=30)
    clock.advance(days=29, hours=23)
    assert await purge_removed_servers(runtime, servers) == removed_at + timedelta(days=30)
    assert await stored.rows(db) | {"removals": []} == before

    clock.advance(hours=1)
    assert await purge_removed_servers(runtime, servers) is None

    left = await stored.rows(db)
    assert str(CAMP) not in str(left)
    assert [run.kin for run in left["endurance_runs"]] == ["Hazel"]


async def test_a_purge_reaches_every_table(runtime, clock, db, before):
    await purge_removed_servers(runtime, ServerList(set()))
    clock.advance(days=30)
    await purge_removed_servers(runtime, ServerList(set()))

    assert {table for table, rows in (await stored.rows(db)).items() if rows} == BELONG_TO_NO_SERVER


async def test_adding_the_bot_again_cancels_the_purge(runtime, clock, db, before):
    await purge_removed_servers(runtime, ServerList(set()))
    clock.advance(days=31)

    assert await purge_removed_servers(runtime, ServerList({CAMP, OTHER_CAMP})) is None
    assert await stored.rows(db) == before


async def test_another_shards_servers_are_left_to_it(runtime, clock, db, before):
    theirs = (CAMP >> 22) % 2
    await purge_removed_servers(runtime, ServerList(set(), 2, [1 - theirs]))
    assert await stored.rows(db) == before

    await purge_removed_servers(runtime, ServerList(set(), 2, [theirs]))
    clock.advance(days=31)
    await purge_removed_servers(runtime, ServerList(set(), 2, [1 - theirs]))
    after = await stored.rows(db)
    assert len(after["removals"]) == 2
    assert after | {"removals": []} == before


async def test_refused_notices_expire_after_30_days_and_waiting_ones_never(runtime, clock, db, before):
    async with runtime.transaction() as tx:
        await tx.execute(update(QueuedNotice).values(queued_at=clock.now))
        await tx.execute(update(QueuedNotice).where(QueuedNotice.address == ANN).values(due_at=None))
    addresses = [notice.address for notice in before["outbox"]]
    assert ANN in addresses

    clock.advance(days=29)
    await expire_refused_notices(runtime)
    assert len((await stored.rows(db))["outbox"]) == len(addresses)

    clock.advance(days=1)
    await expire_refused_notices(runtime)
    assert [notice.address for notice in (await stored.rows(db))["outbox"]] == [to for to in addresses if to != ANN]


@pytest.mark.parametrize(("days", "is_kept"), [(29, True), (31, False)])
async def test_the_copy_from_before_an_upgrade_is_kept_for_30_days(tmp_path, days, is_kept):
    async with Database(sqlite_url(releases.unpack(tmp_path))) as db:
        await schema.migrate(db)

        expire_upgrade_copies(Runtime(db, lambda: datetime.now(UTC) + timedelta(days=days)))

        assert (db.path.exists(), schema.copy_before_upgrade(db, "0001").exists()) == (True, is_kept)


async def test_dms_that_discord_has_stopped_for_30_days_expire(runtime, clock, db, before):
    async with runtime.transaction() as tx:
        await tx.execute(update(QueuedNotice).values(queued_at=clock.now))
        await tx.execute(update(QueuedNotice).filter_by(address=ANN).values(obstacle=Obstacle.DMS_STOPPED))
    clock.advance(days=30)
    await expire_refused_notices(runtime)
    left = {notice.address for notice in (await stored.rows(db))["outbox"]}
    assert left == {notice.address for notice in before["outbox"]} - {ANN}
