"""Starts the demo as its own process."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager

COMMAND = [sys.executable, "-m", "bot", "demo"]


@contextmanager
def running_demo():
    """Yield the demo's address. Ctrl-C must then stop it without a word of complaint."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "--no-browser"], **pipes) as process:
        try:
            url = next((found[0] for line in process.stdout if (found := re.search(r"http://\S+", line))), None)
            assert url, process.stderr.read()
            yield url
            process.send_signal(signal.SIGINT)
            _, complaints = process.communicate(timeout=90)
            assert (process.returncode, complaints) == (0, "")
        finally:
            process.kill()
