"""The worker processes: their limits, and whose turn it is."""

import asyncio
import configparser
import os
import re
import subprocess
import sys
import time
from multiprocessing.connection import Connection
from pathlib import Path

import psutil
import pytest

from bot import worker
from bot.errors import BugInWorker, Refusal
from bot.survival.rules import lengths
from bot.worker import processes
from bot.worker.processes import Limits

LARGER_THAN_A_PIPE = 5 << 20
LEAVE_ONE_HANGING = """
import asyncio, os, psutil
from bot import worker

hung = psutil.Process(asyncio.run(worker.read(os.getpid)))
while hung.status() != psutil.STATUS_STOPPED:
    hung.suspend()
print(hung.pid)
"""


@pytest.fixture
def tight(monkeypatch):
    monkeypatch.setattr(worker, "READING", Limits(seconds=0.2, megabytes=30))


def hang():
    psutil.Process().suspend()


def hang_before_reading_the_next_job():
    """Leave this process able to say that it is awake, and no more."""
    send = Connection.send
    Connection.send = lambda *message: (send(*message), hang())


def hang_in_the_middle_of_the_next_answer():
    Connection.send_bytes = lambda pipe, _: (os.write(pipe.fileno(), b"\0"), hang())


async def for_person(user_id, run, *job):
    worker.working_for(user_id)
    return await run(*job)


async def test_one_other_process_does_job_after_job():
    assert await worker.read(os.getpid) == await worker.build(worker.ImportedLater("os:getpid")) != os.getpid()


async def test_a_refusal_comes_back_as_it_was_raised():
    with pytest.raises(Refusal, match="A name cannot be empty"):
        await worker.read(worker.ImportedLater("bot.limits:line"), "", lengths.A_NAME)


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


@pytest.mark.parametrize("size", [1, LARGER_THAN_A_PIPE])
async def test_a_process_that_hangs_while_idle_costs_nobody_their_job(monkeypatch, size):
    hung = psutil.Process(await worker.read(os.getpid))
    hung.suspend()
    monkeypatch.setattr(processes, "GRACE_SECONDS", 3600)  # it is not given the time of a whole job
    assert await asyncio.wait_for(worker.read(len, bytes(size)), 60) == size
    assert not hung.is_running()


@pytest.mark.skipif(sys.platform == "win32", reason="a pipe there is of another class")
async def test_a_process_that_hangs_while_it_is_sent_a_job_is_replaced(monkeypatch):
    hung = psutil.Process(await worker.read(os.getpid))
    await worker.read(hang_before_reading_the_next_job)
    monkeypatch.setattr(processes, "GRACE_SECONDS", 2)
    assert await asyncio.wait_for(worker.read(len, bytes(LARGER_THAN_A_PIPE)), 60) == LARGER_THAN_A_PIPE
    assert not hung.is_running()


@pytest.mark.skipif(sys.platform == "win32", reason="a pipe there is of another class")
async def test_a_process_that_hangs_in_the_middle_of_its_answer_is_stopped(tight, monkeypatch):
    await worker.read(hang_in_the_middle_of_the_next_answer)
    monkeypatch.setattr(processes, "GRACE_SECONDS", 0)
    with pytest.raises(worker.TooHeavy):
        await asyncio.wait_for(worker.read(len, "next"), 60)


def test_a_process_that_hangs_while_idle_does_not_keep_the_bot_from_ending():
    ended = subprocess.run([sys.executable, "-c", LEAVE_ONE_HANGING], capture_output=True, check=True, timeout=60)
    assert not psutil.pid_exists(int(ended.stdout))


def test_under_systemd_the_bot_outlives_a_process_that_is_killed_for_memory():
    unit = configparser.ConfigParser(interpolation=None)
    unit.read(Path(__file__).parents[1] / "deploy" / "last-standing.service", encoding="utf-8")
    assert (unit["Service"]["OOMPolicy"], unit["Service"]["Restart"]) == ("continue", "always")


async def test_heavy_jobs_keep_only_their_sender_waiting():
    flood = [asyncio.create_task(for_person(1, worker.read, time.sleep, 20)) for _ in range(worker.MOST_JOBS_EACH)]
    exports = [asyncio.create_task(for_person(user_id, worker.build, time.sleep, 20)) for user_id in (2, 3)]

    with pytest.raises(Refusal, match="still working"):
        await asyncio.create_task(for_person(1, worker.read, len, "one more"))
    assert await asyncio.create_task(for_person(4, worker.read, len, "mine")) == 4

    assert all(task.cancel() for task in (*flood, *exports))
