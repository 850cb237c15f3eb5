import asyncio
import gc
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from subprocess import PIPE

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


FLOOD = """
import logging
from bot.app import logs
with logs.to_standard_error("INFO"):
    for number in range(2000):
        logging.getLogger("bot").info("%d %s", number, "x" * 100)
    try:
        int("poi" + "son")
    except ValueError:
        logging.getLogger("bot").exception("It failed")
    print("still playing", flush=True)
"""


def test_a_log_that_nobody_reads_holds_nothing_up_and_loses_no_line():
    command = [sys.executable, "-c", FLOOD]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE, text=True) as process, ThreadPoolExecutor() as threads:
        went_on = wait([threads.submit(process.stdout.readline)], timeout=20).done
        logged = process.stderr.read()

    assert went_on
    assert logged.count("INFO bot:") == 2000
    assert "ValueError" in logged
    assert "poison" not in logged
