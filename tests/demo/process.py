"""Starts the demo as its own process."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager

COMMAND = [sys.executable, "-m", "bot", "demo"]


@contextmanager
def running_demo(command=COMMAND, stop=signal.SIGINT, **how):
    """Yield the demo's address. The signal, by default Ctrl-C's, must then stop it without a word of complaint."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--no-browser"], **pipes, **how) as process:
        try:
            url = next((found[0] for line in process.stdout if (found := re.search(r"http://\S+", line))), None)
            assert url, process.stderr.read()
            yield url
            process.send_signal(stop)
            _, complaints = process.communicate(timeout=90)
            assert (process.returncode, complaints) == (0, "")
        finally:
            process.kill()
