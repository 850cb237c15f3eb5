from datetime import timedelta

import pytest
from sqlalchemy import update

from bot import backups
from bot.retention import Roster, expire_refused_letters, purge_removed_servers
from bot.tables import Letter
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
    roster, removed_at = Roster({OTHER_CAMP}), clock.now
    assert await purge_removed_servers(runtime, roster) == removed_at + timedelta(days=30)
    clock.advance(days=29, hours=23)
    assert await purge_removed_servers(runtime, roster) == removed_at + timedelta(days=30)
    assert await stored.rows(db) | {"removals": []} == before

    clock.advance(hours=1)
    assert await purge_removed_servers(runtime, roster) is None

    left = await stored.rows(db)
    assert str(CAMP) not in str(left)
    assert [run.kin for run in left["endurance_runs"]] == ["Hazel"]


async def test_a_purge_reaches_every_table(runtime, clock, db, before):
    await purge_removed_servers(runtime, Roster(set()))
    clock.advance(days=30)
    await purge_removed_servers(runtime, Roster(set()))

    assert {table for table, rows in (await stored.rows(db)).items() if rows} == BELONG_TO_NO_SERVER


async def test_adding_the_bot_again_cancels_the_purge(runtime, clock, db, before):
    await purge_removed_servers(runtime, Roster(set()))
    clock.advance(days=31)

    assert await purge_removed_servers(runtime, Roster({CAMP, OTHER_CAMP})) is None
    assert await stored.rows(db) == before


async def test_another_shards_servers_are_left_to_it(runtime, clock, db, before):
    theirs = (CAMP >> 22) % 2
    await purge_removed_servers(runtime, Roster(set(), 2, [1 - theirs]))
    assert await stored.rows(db) == before

    await purge_removed_servers(runtime, Roster(set(), 2, [theirs]))
    clock.advance(days=31)
    await purge_removed_servers(runtime, Roster(set(), 2, [1 - theirs]))
    after = await stored.rows(db)
    assert len(after["removals"]) == 2
    assert after | {"removals": []} == before


async def test_refused_letters_expire_after_30_days_and_waiting_ones_never(runtime, clock, db, before):
    async with runtime.transaction() as tx:
        await tx.execute(update(Letter).values(queued_at=clock.now))
        await tx.execute(update(Letter).where(Letter.address == ANN).values(due_at=None))
    addresses = [letter.address for letter in before["outbox"]]
    assert ANN in addresses

    clock.advance(days=29)
    await expire_refused_letters(runtime)
    assert len((await stored.rows(db))["outbox"]) == len(addresses)

    clock.advance(days=1)
    await expire_refused_letters(runtime)
    assert [letter.address for letter in (await stored.rows(db))["outbox"]] == [to for to in addresses if to != ANN]
