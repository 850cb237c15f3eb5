"""The answer to "Check the dice" in both games: the account that `last-standing verify` gives, and the record."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from discord import Embed
from pydantic import BaseModel

from bot import proof
from bot.dice import Mismatch
from cogs.framework import text
from cogs.framework.page import CONTENT, Page, Upload

LABEL = "Check the dice"
OWN_WORK = "This is the bot checking its own work. To check without it, run: last-standing verify record.json"

R = TypeVar("R", bound=BaseModel)


def page(name: str, record: R, verify: Callable[[R], str]) -> Page:
    try:
        lines = verify(record).split("\n")
    except Mismatch as mismatch:
        lines = [f"The record does NOT hold. {mismatch}"]
    embed = Embed(description="\n".join(map(_shown, lines))).set_footer(text=OWN_WORK)
    return Page(f"The dice of {text.bold(name)}", embeds=[embed], uploads=[record_file(record)])


def record_file(record: BaseModel) -> Upload:
    return Upload("record.json", record.model_dump_json(indent=1).encode())


def commitments_file(commitments: Iterable[tuple[str, str]]) -> list[Upload]:
    """Return the file of these commitments, each given after whose it is. With none, there is no file."""
    lines = [f"{commitment}  {text.clip(whose, 60)}" for whose, commitment in commitments]
    as_posts = [Page(post) for post in text.pack(["The commitments:", *map(text.escape, lines)], CONTENT)]
    return [Upload("commitments.txt", "\n".join([*lines, ""]).encode(), instead=as_posts)] if lines else []


def _shown(line: str) -> str:
    if line in proof.HEADINGS:
        return text.bold(line)
    return f"- {text.escape(line.removeprefix('- '))}" if line.startswith("- ") else text.escape(line)
