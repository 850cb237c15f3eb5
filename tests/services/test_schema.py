import asyncio
import shutil
import socket
import sqlite3
import stat
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect, make_url, text

from bot.storage import schema
from bot.storage.database import Database, UnusableDatabase, sqlite_url
from bot.storage.tables import Base
from tests import databases
from tests.databases import needs_postgres

NEXT_RELEASE = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9998", "{latest}"

def upgrade():
    with op.batch_alter_table("parents", recreate="always") as table:
        table.add_column(sa.Column("motto", sa.Text))
    {last_step}
"""


async def migrate(url):
    async with Database(url) as db:
        await schema.migrate(db)


async def refusal(url):
    with pytest.raises(UnusableDatabase) as refused:
        await migrate(url)
    assert "\n" not in str(refused.value)
    return str(refused.value)


def query(file, sql):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute(sql).fetchall()


def describe(connection):
    """What Alembic's comparison leaves out: primary keys, the conditions of indexes, and ids never reused."""
    inspector = inspect(connection)
    found = {}
    for table in schema.all_tables():
        indexes = {
            index["name"]: {option: str(value) for option, value in index.get("dialect_options", {}).items()}
            for index in inspector.get_indexes(table.name)
        }
        found[table.name] = inspector.get_pk_constraint(table.name), indexes
    if connection.dialect.name == "sqlite":
        counted = text("SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'")
        found["never reuse ids"] = set(connection.scalars(counted))
    return found


@pytest.fixture
async def old_file(tmp_path):
    """A SQLite database of this release, with a row that refers to another."""
    file = tmp_path / "games.db"
    await migrate(sqlite_url(file))
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript("""
            CREATE TABLE parents (id INTEGER PRIMARY KEY);
            CREATE TABLE children (parent INTEGER REFERENCES parents (id) ON DELETE CASCADE);
            INSERT INTO parents VALUES (1);
            INSERT INTO children VALUES (1);
        """)
    return file


@pytest.fixture
def upgrade_release(tmp_path, monkeypatch):
    def add_migration(last_step=""):
        scripts = shutil.copytree(schema.SCRIPTS, tmp_path / "migrations")
        (scripts / "versions" / "9998_next.py").write_text(
            NEXT_RELEASE.format(latest=schema.latest(), last_step=last_step)
        )
        monkeypatch.setattr(schema, "SCRIPTS", str(scripts))

    return add_migration


async def test_the_migrations_produce_exactly_the_models_schema(db, blank_url):
    def differences(connection):
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        return compare_metadata(context, Base.metadata)

    assert {"outbox", "endurance_runs", "survival_games"} <= {table.name for table in schema.all_tables()}
    async with Database(blank_url) as from_models, from_models.writer.begin() as connection:
        await connection.run_sync(Base.metadata.create_all)
        expected = await connection.run_sync(describe)
    async with db.reader.connect() as migrated:
        assert await migrated.run_sync(differences) == []
        assert await migrated.run_sync(describe) == expected


def test_each_migrations_file_name_starts_with_its_revision():
    newest_first = [script.revision for script in ScriptDirectory(schema.SCRIPTS).walk_revisions()]
    assert schema.revisions() == newest_first[::-1]


async def test_processes_that_migrate_at_once_take_turns(blank_url):
    await asyncio.gather(*(migrate(blank_url) for _ in range(4)))

    async with Database(blank_url) as db, db.reader.connect() as connection:
        assert (await connection.scalars(text("SELECT * FROM alembic_version"))).all() == [schema.latest()]


async def test_a_database_from_a_newer_release_is_refused(db, database_url):
    async with db.writer.begin() as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))

    assert "newer release" in await refusal(database_url)


async def test_sqlite_is_copied_before_a_migration_and_only_then(old_file, upgrade_release):
    old_revision = schema.latest()
    await migrate(sqlite_url(old_file))
    assert not list(old_file.parent.glob("*schema*"))

    upgrade_release()
    await migrate(sqlite_url(old_file))

    assert query(old_file.with_name(f"games.schema-{old_revision}.db"), "SELECT * FROM parents") == [(1,)]
    assert query(old_file, "SELECT * FROM parents") == [(1, None)]


async def test_rebuilding_a_table_keeps_the_rows_that_refer_to_it(old_file, upgrade_release):
    upgrade_release()

    async with Database(sqlite_url(old_file)) as db:
        await schema.migrate(db)
        async with db.writer.connect() as connection:
            assert await connection.scalar(text("PRAGMA foreign_keys")) == 1

    assert query(old_file, "SELECT * FROM children") == [(1,)]


async def test_a_migration_that_fails_changes_nothing(old_file, upgrade_release):
    old_revision = schema.latest()
    upgrade_release(last_step='op.execute("DROP TABLE missing")')

    assert "no such table" in await refusal(sqlite_url(old_file))
    assert query(old_file, "SELECT * FROM parents") == [(1,)]
    assert query(old_file, "SELECT * FROM alembic_version") == [(old_revision,)]


async def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    file = tmp_path / "notes? 100%.db"
    file.write_text("These are my notes. " * 50)

    assert "not a database" in await refusal(sqlite_url(file))
    assert file.read_text() == "These are my notes. " * 50


async def test_a_read_only_database_is_refused(db, database_url):
    async with databases.read_only(database_url):
        assert "read" in await refusal(database_url)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("sqlite:///{folder}", "unable to open"),
        ("sqlite:///{folder}/file/games.db", "exists"),
        ("sqlite://", "must name a file"),
        ("games.db", "not a URL"),
        ("mysql://127.0.0.1/games", "only SQLite and PostgreSQL"),
        ("postgres://me:hunter2@127.0.0.1:{closed_port}/games", "games on PostgreSQL cannot be used"),
        ("postgres://me:hunter2@127.0.0.1:{closed_port}/games?sslmode=perhaps", "sslmode"),
    ],
)
async def test_an_unusable_address_gets_one_line_with_the_cause(tmp_path, url, cause):
    (tmp_path / "file").touch()
    with socket.socket() as never_listening:
        never_listening.bind(("127.0.0.1", 0))
        line = await refusal(url.format(folder=tmp_path, closed_port=never_listening.getsockname()[1]))

    assert cause in line
    assert "hunter2" not in line


@needs_postgres
@pytest.mark.parametrize("wrong", [{"database": "no_such_name"}, {"username": "no_such_name", "password": "hunter2"}])
async def test_a_wrong_postgres_name_or_login_gets_one_line_without_the_password(database_url, wrong):
    line = await refusal(make_url(database_url).set(**wrong).render_as_string(hide_password=False))

    assert "no_such_name" in line
    assert "hunter2" not in line


@needs_postgres
@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg", "postgresql+psycopg2"])
async def test_the_usual_postgres_spellings_work(database_url, scheme):
    url = make_url(database_url).set(drivername=scheme, query={"sslmode": "prefer", "application_name": "games"})

    async with Database(url.render_as_string(hide_password=False)) as db, db.reader.connect() as connection:
        assert await connection.scalar(text("SHOW application_name")) == "games"


@pytest.mark.parametrize(("copied_as", "left_as"), [(0o644, 0o600), (0o640, 0o640)])
def test_a_database_that_anyone_may_read_is_made_private(tmp_path, copied_as, left_as):
    files = [tmp_path / "copied.db", tmp_path / "copied.db-wal"]
    for file in files:
        file.touch()
        file.chmod(copied_as)
    schema.create_file(files[0])
    assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [left_as, left_as]
