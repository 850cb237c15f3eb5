import asyncio
import threading

import pytest

from bot.storage.sqlite_driver import FIRST_ROWS, connect

COUNT_TO = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n LIMIT ?"


@pytest.mark.parametrize("total", [0, 3, FIRST_ROWS - 1, FIRST_ROWS, FIRST_ROWS + 1, 3 * FIRST_ROWS])
@pytest.mark.parametrize("batch", [2, FIRST_ROWS - 1, 2 * FIRST_ROWS])
async def test_every_row_comes_once_and_in_order_however_it_is_fetched(total, batch):
    async with connect(":memory:") as connection:
        cursor = await (await connection.cursor()).execute(COUNT_TO, [total])

        first, some, rest = await cursor.fetchone(), await cursor.fetchmany(batch), await cursor.fetchall()

        assert [*filter(None, [first]), *some, *rest] == [(number + 1,) for number in range(total)]
        assert len(some) == min(batch, max(total - 1, 0))
        assert await cursor.fetchall() == []


async def test_a_rollback_is_left_out_only_when_there_is_nothing_to_undo():
    async with connect(":memory:", isolation_level=None) as connection:
        cursor = await connection.cursor()
        await cursor.execute("CREATE TABLE moves (id)")
        for end in (connection.commit, connection.rollback, connection.rollback):
            await cursor.execute("BEGIN")
            await cursor.execute("INSERT INTO moves VALUES (1)")
            await end()

        assert await (await cursor.execute("SELECT count(*) FROM moves")).fetchall() == [(1,)]


async def test_a_cursor_whose_statement_was_cancelled_is_closed_only_once_that_has_ended():
    """Closing it under a running statement crashes the interpreter."""
    begun, may_end = threading.Event(), threading.Event()
    async with connect(":memory:") as connection:
        await connection.create_function("slow", 0, lambda: begun.set() or may_end.wait(10))
        cursor = await connection.cursor()
        statement = asyncio.create_task(cursor.execute("SELECT slow()"))
        await asyncio.to_thread(begun.wait)
        statement.cancel()

        closing = asyncio.create_task(cursor.close())
        await asyncio.sleep(0)
        waited = not closing.done()
        may_end.set()
        await closing

        assert waited
