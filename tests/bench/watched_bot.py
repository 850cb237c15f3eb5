"""`last-standing run`, which also notes each stop of its event loop and each refusal in the file SWEEP_NOTES."""

import asyncio
import json
import os
import time
from pathlib import Path

TICK_SECONDS, WORTH_NOTING_SECONDS = 0.005, 0.01


def note(**fields):
    with Path(os.environ["SWEEP_NOTES"]).open("a") as notes:
        print(json.dumps(fields), file=notes)


def tick(clock_before, cpu_before):
    clock, cpu = time.perf_counter(), time.process_time()
    if (stop := clock - clock_before - TICK_SECONDS) > WORTH_NOTING_SECONDS:
        note(stop=stop, cpu=min(stop, cpu - cpu_before))
    asyncio.get_running_loop().call_later(TICK_SECONDS, tick, clock, cpu)


def main():
    from bot.app import service
    from bot.cli import app
    from cogs.framework import errors

    serve, explain = service.serve, errors.explain

    async def serve_and_tick(*args):
        tick(time.perf_counter(), time.process_time())
        await serve(*args)

    async def note_and_explain(interaction, error, *args):
        note(refusal=str(error))
        await explain(interaction, error, *args)

    service.serve, errors.explain = serve_and_tick, note_and_explain
    app(["run"])


if __name__ == "__main__":  # a worker process imports this module too
    main()
