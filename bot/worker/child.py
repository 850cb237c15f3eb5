"""What runs in a worker process: one job after another, until the bot ends, however that ends."""

import faulthandler
import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from bot.errors import BugInWorker, Refusal, describe_error


def serve(pipe: Connection) -> None:
    """Run jobs from the pipe. Reply three times to each: on waking, once it is loaded, and with its outcome."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which may still be finishing a job
    if sys.platform != "win32":
        os.nice(5)  # a click is more urgent
    with suppress(EOFError, OSError), Path(os.devnull).open("w") as nowhere:
        while True:
            patience = pickle.loads(pipe.recv_bytes())
            pipe.send(None)
            # If the bot is killed, this timer ends an endless job, even one that holds the interpreter's lock.
            faulthandler.dump_traceback_later(patience + 1, exit=True, file=nowhere)
            pipe.send_bytes(_answer(pipe))
            faulthandler.cancel_dump_traceback_later()


def _answer(pipe: Connection) -> bytes:
    request = pipe.recv_bytes()
    try:
        try:
            job = pickle.loads(request)
        finally:
            pipe.send(None)
        return pickle.dumps(job())
    except Refusal as refusal:
        return pickle.dumps(refusal)
    except Exception as bug:
        return pickle.dumps(BugInWorker(f"{describe_error(bug)}\n{''.join(traceback.format_tb(bug.__traceback__))}"))
