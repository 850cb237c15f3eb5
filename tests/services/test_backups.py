import sqlite3
import stat
import sys
from contextlib import closing

import pytest
from sqlalchemy import delete, insert

from bot.storage import backups, schema
from bot.storage.database import Database, UnusableDatabase, sqlite_url
from bot.storage.tables import QueuedNotice
from tests import releases
from tests.services import stored


@pytest.fixture
def games(tmp_path):
    return releases.unpack(tmp_path)


async def rows_in(url):
    async with Database(url) as db:
        await schema.migrate(db)
        return await stored.rows(db)


async def test_every_row_comes_through_a_restore_a_backup_and_another_restore(games, database_url, blank_url, tmp_path):
    await backups.restore(games, database_url)
    await backups.back_up(database_url, tmp_path / "copy.db")
    await backups.restore(tmp_path / "copy.db", blank_url)

    original = await rows_in(sqlite_url(games))
    assert all(original[table] for table in ("endurance_runs", "survival_actions", "outbox", "boards"))
    assert await rows_in(blank_url) == original


async def test_no_id_is_given_out_again_after_a_backup_and_restore(games, db, database_url, blank_url, tmp_path):
    await backups.restore(games, database_url)
    *_, last = (await stored.rows(db))["outbox"]
    async with db.writer.begin() as connection:
        await connection.execute(delete(QueuedNotice))

    await backups.back_up(database_url, tmp_path / "copy.db")
    await backups.restore(tmp_path / "copy.db", blank_url)

    fields = {name: value for name, value in last._asdict().items() if name != "id"}
    async with Database(blank_url) as restored, restored.writer.begin() as connection:
        assert await connection.scalar(insert(QueuedNotice).values(fields).returning(QueuedNotice.id)) > last.id


async def test_a_backup_neither_waits_for_a_unfinished_change_nor_holds_it(games, db, database_url, tmp_path):
    await backups.restore(games, database_url)
    before = await stored.rows(db)

    async with db.writer.begin() as connection:
        await connection.execute(delete(QueuedNotice))
        await backups.back_up(database_url, tmp_path / "copy.db")

    assert await rows_in(sqlite_url(tmp_path / "copy.db")) == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
async def test_a_backup_is_one_file_that_only_its_owner_can_read(database_url, tmp_path):
    (folder := tmp_path / "backups").mkdir()

    await backups.back_up(database_url, folder / "monday? 100%.db")

    assert [(file.name, stat.S_IMODE(file.stat().st_mode)) for file in folder.iterdir()] == [("monday? 100%.db", 0o600)]


async def test_a_database_that_holds_data_is_never_restored_over(games, db, database_url):
    await backups.restore(games, database_url)
    before = await stored.rows(db)

    with pytest.raises(UnusableDatabase, match="holds data already"):
        await backups.restore(games, database_url)
    assert await stored.rows(db) == before


@pytest.mark.parametrize(
    ("name", "cause"),
    [("missing.db", "unable to open"), ("notes.txt", "not a database"), ("recipes.db", "not a Last Standing database")],
)
async def test_a_file_that_is_no_backup_is_refused(database_url, tmp_path, name, cause):
    (tmp_path / "notes.txt").write_text("These are my notes. " * 50)
    with closing(sqlite3.connect(tmp_path / "recipes.db")) as connection:
        connection.execute("CREATE TABLE recipes (name)")

    with pytest.raises(UnusableDatabase, match=cause):
        await backups.restore(tmp_path / name, database_url)


async def test_a_backup_that_fails_leaves_no_file(database_url, tmp_path):
    with pytest.raises(UnusableDatabase, match=r"missing\.db cannot be copied"):
        await backups.back_up(sqlite_url(tmp_path / "missing.db"), tmp_path / "copy.db")
    with pytest.raises(UnusableDatabase, match=r"copy\.db cannot be written"):
        await backups.back_up(database_url, tmp_path / "no folder" / "copy.db")

    assert not (tmp_path / "copy.db").exists()
    assert not (tmp_path / "missing.db").exists()
