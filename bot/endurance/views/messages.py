"""The messages that show a run, and are kept current: its cards and its finish."""

from enum import StrEnum
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from bot.endurance.views.run import Card

RUN_COPY = "endurance.run"
"""The kind of board that they are."""


class Part(StrEnum):
    FIRST_CARD = "first"
    LATER_CARD = "later"
    """Below a risk, or the answer to a command."""
    FOUND_CARD = "found"
    """One that the bot learnt of when it was pressed."""
    FINISH = "finish"


class Layout(BaseModel):
    """What a message holds. This is stored data: add fields only with a default."""

    model_config = ConfigDict(frozen=True)

    part: Part
    risk_nonce: int | None = None
    """Picks the risk roll that is told at its top."""
    halted: bool = False
    portrait_id: int | None = None
    """The portrait that a finish was posted with. It never takes a later one, which could be put there past a mute."""


class ShownRun(NamedTuple):
    """A message that has been posted. `card` is what it shows, unless it is known to be out of date."""

    run_id: int
    channel_id: int
    message_id: int
    layout: Layout
    card: Card | None
