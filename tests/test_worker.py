"""The worker processes: their limits, and whose turn it is."""

import asyncio
import os
import re
import time

import psutil
import pytest

from bot import worker
from bot.errors import BugInWorker, Refusal
from bot.worker import processes
from bot.worker.processes import Limits


@pytest.fixture
def tight(monkeypatch):
    monkeypatch.setattr(worker, "READING", Limits(seconds=0.2, megabytes=30))


async def for_person(user_id, run, *job):
    worker.working_for(user_id)
    return await run(*job)


async def test_one_other_process_does_job_after_job():
    assert await worker.read(os.getpid) == await worker.build(worker.Named("os:getpid")) != os.getpid()


async def test_a_refusal_comes_back_as_it_was_raised():
    with pytest.raises(Refusal, match="A name cannot be empty"):
        await worker.read(worker.Named("bot.limits:name"), "", "A name")


async def test_a_bug_is_named_without_its_values():
    with pytest.raises(BugInWorker, match="ValueError") as bug:
        await worker.read(int, "a secret")
    assert "secret" not in str(bug.value)


@pytest.mark.parametrize(
    "job",
    [(re.fullmatch, "(a+)+b", "a" * 60), (exec, "import time; kept = b'x' * (200 << 20); time.sleep(20)")],
    ids=["time", "memory"],
)
async def test_a_process_whose_job_passes_a_limit_is_replaced(tight, job):
    first = await worker.read(os.getpid)
    with pytest.raises(worker.TooHeavy):
        await worker.read(*job)
    assert not psutil.pid_exists(first)
    assert await worker.read(len, "next") == 4


async def test_a_job_that_hangs_without_working_is_stopped(tight, monkeypatch):
    monkeypatch.setattr(processes, "GRACE_SECONDS", 0)
    with pytest.raises(worker.TooHeavy):
        await worker.read(time.sleep, 20)


async def test_a_job_that_brings_its_process_down_is_refused():
    with pytest.raises(worker.TooHeavy):
        await worker.read(os._exit, 1)


async def test_a_process_that_died_while_idle_costs_nobody_their_job():
    psutil.Process(await worker.read(os.getpid)).kill()
    assert await worker.read(len, "next") == 4


async def test_heavy_jobs_keep_only_their_sender_waiting():
    flood = [asyncio.create_task(for_person(1, worker.read, time.sleep, 20)) for _ in range(worker.MOST_JOBS_EACH)]
    exports = [asyncio.create_task(for_person(user_id, worker.build, time.sleep, 20)) for user_id in (2, 3)]

    with pytest.raises(Refusal, match="still working"):
        await asyncio.create_task(for_person(1, worker.read, len, "one more"))
    assert await asyncio.create_task(for_person(4, worker.read, len, "mine")) == 4

    assert all(task.cancel() for task in (*flood, *exports))
