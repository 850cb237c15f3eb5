"""PostgreSQL as hosting services offer it: their URLs, their poolers and their networks."""

import asyncio
import contextlib

import pytest
from sqlalchemy import func, make_url, select, text

from bot.errors import NotSaved, Unconfirmed
from bot.storage import backups, database, instance_lock, schema
from bot.storage.database import Database, UnusableDatabase
from bot.storage.instance_lock import AlreadyRunning
from bot.storage.runtime import Runtime
from bot.storage.shards import Shards
from bot.storage.tables import DmChannel
from tests import databases, releases
from tests.databases import needs_pgbouncer, needs_postgres, pooled
from tests.services import stored


class Cable:
    """Carries connections to the test's server, and can leave those that are open without any answer."""

    def __init__(self, url):
        self._target = make_url(url)
        self._ends = []
        self._dead = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        here = self._target.set(host="127.0.0.1", port=self._server.sockets[0].getsockname()[1])
        self.url = here.render_as_string(hide_password=False)
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for end in self._ends:
            end.transport.abort()

    def go_silent(self):
        self._dead.update(self._ends)

    async def _connect(self, from_bot, to_bot):
        from_server, to_server = await asyncio.open_connection(self._target.host, self._target.port)
        self._ends += [to_bot, to_server]
        await asyncio.gather(self._carry(from_bot, to_server), self._carry(from_server, to_bot))

    async def _carry(self, reader, writer):
        with contextlib.suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                if writer not in self._dead:
                    writer.write(data)
        if writer not in self._dead:
            writer.close()


@pytest.fixture
def certificate():
    return make_url(databases.PGBOUNCER).query["sslrootcert"]


async def migrate(url):
    async with Database(url) as db:
        await schema.migrate(db)


async def add_row(runtime, number):
    async with runtime.transaction() as tx:
        tx.add(DmChannel(user_id=number, channel_id=number))


@pytest.mark.parametrize(
    "option", ["connect_timeout=soon", "channel_binding=yes", "sslrootcert=missing.crt&channel_binding=require"]
)
def test_an_option_that_cannot_be_followed_is_named(option):
    with pytest.raises(UnusableDatabase, match=option.partition("=")[0]):
        Database(f"postgres://127.0.0.1/games?{option}")


@needs_postgres
async def test_an_option_that_nobody_knows_is_named(database_url):
    with pytest.raises(UnusableDatabase, match="connection_limit"):
        await migrate(f"{database_url}?connection_limit=1")


@needs_pgbouncer
async def test_the_options_of_hosting_services_work(database_url, certificate, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", certificate)
    for options in (
        {"sslmode": "require", "channel_binding": "require"},
        {"sslmode": "verify-full", "sslrootcert": "system"},
        {"pgbouncer": "true", "connect_timeout": "15", "ssl": "true"},
    ):
        async with Database(pooled(database_url, **options)) as db, db.reader.connect() as connection:
            assert await schema.revision(connection) == schema.latest()
            driver = (await connection.get_raw_connection()).driver_connection
            assert driver._transport.get_extra_info("ssl_object")


@needs_pgbouncer
@pytest.mark.parametrize("option", [{"channel_binding": "require"}, {"sslrootcert": "system"}])
async def test_options_that_ask_for_proof_of_the_server_refuse_a_stranger(database_url, option):
    with pytest.raises(UnusableDatabase, match="is not trusted"):
        await migrate(pooled(database_url, **option))


@needs_pgbouncer
async def test_migrating_restoring_and_backing_up_work_through_pgbouncer(blank_url, tmp_path):
    games = releases.unpack(tmp_path)

    await backups.restore(games, pooled(blank_url))
    await backups.back_up(pooled(blank_url), tmp_path / "copy.db")

    await migrate(database.sqlite_url(games))
    async with Database(database.sqlite_url(games)) as old, Database(f"sqlite:///{tmp_path}/copy.db") as new:
        assert await stored.rows(new) == await stored.rows(old)


@needs_pgbouncer
async def test_more_transactions_than_pgbouncer_has_connections_all_keep_their_settings(database_url, clock):
    async with Database(pooled(database_url)) as db:
        runtime = Runtime(db, clock)
        await asyncio.gather(*(add_row(runtime, number) for number in range(50)))

        async with runtime.reading() as tx:
            assert await tx.scalar(select(func.count()).select_from(DmChannel)) == 50
            assert await tx.scalar(text("SHOW lock_timeout")) == "2s"
            assert await tx.scalar(text("SHOW transaction_isolation")) == "repeatable read"


@needs_postgres
async def test_connections_that_die_silently_cost_one_refusal(database_url, clock, monkeypatch):
    monkeypatch.setattr(database, "ANSWER_SECONDS", 2)
    async with Cable(database_url) as cable, Database(cable.url) as db:
        runtime = Runtime(db, clock)
        await asyncio.gather(add_row(runtime, 1), add_row(runtime, 2))

        cable.go_silent()
        with pytest.raises(NotSaved, match="was not saved"):
            await add_row(runtime, 3)
        await add_row(runtime, 3)


@needs_postgres
async def test_a_commit_that_gets_no_answer_is_not_called_unsaved(database_url, clock, monkeypatch):
    monkeypatch.setattr(database, "ANSWER_SECONDS", 2)

    async def lose_the_commit(cable, runtime):
        async with runtime.transaction() as tx:
            await tx.execute(text("DELETE FROM dm_channels"))
            cable.go_silent()

    async with Cable(database_url) as cable, Database(cable.url) as db:
        with pytest.raises(Unconfirmed, match="may not be saved"):
            await lose_the_commit(cable, Runtime(db, clock))


@needs_postgres
async def test_a_lock_is_taken_again_after_an_outage_unless_another_process_has_it(db, monkeypatch):
    monkeypatch.setattr(instance_lock, "CHECK_SECONDS", 0.01)
    here = "(SELECT oid FROM pg_database WHERE datname = current_database())"
    holders = f"FROM pg_locks WHERE locktype = 'advisory' AND database = {here}"

    async with instance_lock.held(db, Shards()) as lost, db.writer.connect() as connection:
        first = await connection.scalar(text(f"SELECT pid {holders}"))
        await connection.execute(text(f"SELECT pg_terminate_backend({first}, 60000)"))
        async with asyncio.timeout(60):
            while not (second := await connection.scalar(text(f"SELECT pid {holders}"))):  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        assert not lost.done()

        take_over = f"pg_advisory_xact_lock({instance_lock.POSTGRES_CLASS}, {1 << 16})"
        await connection.execute(text(f"SELECT pg_terminate_backend({second}), {take_over}"))
        with pytest.raises(AlreadyRunning):
            await asyncio.wait_for(lost, 60)


@needs_postgres
async def test_nothing_is_kept_on_the_server_between_transactions(runtime, db):
    await add_row(runtime, 1)

    async with runtime.reading() as tx:
        assert await tx.scalar(text("SELECT count(*) FROM pg_prepared_statements")) == 0
        assert await tx.scalar(text("SHOW idle_in_transaction_session_timeout")) == "1min"
    async with db.writer.connect() as connection:
        outside = (await connection.get_raw_connection()).driver_connection
        assert await outside.fetchval("SHOW lock_timeout") == "0"
