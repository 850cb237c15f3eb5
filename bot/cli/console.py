"""Makes a Windows console behave as other terminals do."""

import ctypes
import io
import sys
from typing import Any

import typer

STANDARD_INPUT, ECHO = -10, 0x0004


def write_utf8() -> None:
    """Let output hold any name. Redirected on Windows, it would be in a code page that lacks most letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def ask_secret(question: str, default: str | None) -> str:
    """Read a line without showing it."""
    if sys.platform == "win32":
        return ask_without_echo(ctypes.windll.kernel32, question, default)
    return str(typer.prompt(question, default, hide_input=True, show_default=False))


def ask_without_echo(kernel32: Any, question: str, default: str | None) -> str:
    """Let the console read the line, so that Ctrl-V pastes. `getpass` reads single keys, and takes it for a letter."""
    kernel32.GetStdHandle.restype = ctypes.c_void_p
    console, mode = ctypes.c_void_p(kernel32.GetStdHandle(STANDARD_INPUT)), ctypes.c_ulong()
    kernel32.GetConsoleMode(console, ctypes.pointer(mode))
    kernel32.SetConsoleMode(console, mode.value & ~ECHO)
    try:
        return str(typer.prompt(question, default, show_default=False))
    finally:
        kernel32.SetConsoleMode(console, mode.value)
        typer.echo()
