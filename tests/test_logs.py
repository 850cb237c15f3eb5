import asyncio
import gc

import pytest

from bot.app import logs


@pytest.mark.logs_errors
async def test_an_exception_that_no_task_caught_is_logged_without_its_values(caplog):
    async def stumble(action):
        int(action)

    asyncio.get_running_loop().set_exception_handler(logs.report_uncaught)
    await asyncio.wait([asyncio.create_task(stumble("I poison the well"))])
    await asyncio.sleep(0)
    gc.collect()

    [record] = caplog.records
    logged = record.getMessage() + logs.SecretFreeFormatter().formatException(record.exc_info)
    assert "ValueError" in logged
    assert "int(action)" in logged
    assert "poison" not in logged
