"""A revealed character's `record.json`, and how anyone can check it."""

from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, ConfigDict

from bot import dice
from bot.dice import Die, Mismatch
from bot.errors import Refusal
from bot.survival.rules import checks, progress
from bot.survival.rules.character import Sheet
from bot.survival.rules.checks import Check, Outcome, Part, Using
from bot.survival.rules.stats import Stat, Stats, allowed


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class RecordedSheet(_Frozen):
    """The sheet as it was approved."""

    name: str = ""
    age: str = ""
    description: str = ""
    gift: str = ""
    strength: int
    finesse: int
    intellect: int
    charisma: int
    lunacy: int

    @property
    def sheet(self) -> Sheet:
        """The same, as the rules hold it."""
        stats = Stats(self.strength, self.finesse, self.intellect, self.charisma, self.lunacy)
        return Sheet(self.name, self.age, self.description, self.gift, stats)


class RecordedPart(_Frozen):
    """A ruling and its result. The GM's label is left out, since it may name a living character."""

    stats: Using
    difficulty: int
    total: int
    outcome: Outcome


class RecordedTurn(_Frozen):
    """A turn in which the character rolled, with the Lunacy they had then."""

    turn: int
    action: str
    lunacy: int
    die: int
    parts: tuple[RecordedPart, ...]

    def recompute(self, sheet: Sheet) -> list[Check]:
        """Work the parts out afresh."""
        stats = replace(sheet.stats, lunacy=self.lunacy)
        return [checks.resolve(Part(part.stats, part.difficulty), stats, self.die) for part in self.parts]


class Record(_Frozen):
    """Everything needed to recompute a character's game."""

    format: Literal[1] = 1
    game: Literal["survival"] = "survival"
    commitment: str
    key: str | None
    dice: tuple[Die, ...]
    sheet: RecordedSheet
    turns: tuple[RecordedTurn, ...]


def verify(record: Record) -> str:
    """Raise `Mismatch` at the first thing that does not add up. Otherwise say what was checked."""
    if record.key is None:
        raise Mismatch("The record has no key, so its dice cannot be checked. The key is shown at the reveal.")
    try:
        key = bytes.fromhex(record.key)
    except ValueError:
        raise Mismatch("The key is not hexadecimal.") from None
    dice.verify(key, record.commitment, record.dice)

    sheet = record.sheet.sheet
    if not all(allowed(stat, sheet.stats[stat]) for stat in Stat) or sheet.stats.points_left < 0:
        raise Mismatch("The sheet has stats that the point table does not allow.")
    if len(record.dice) != len(record.turns):
        raise Mismatch(f"The record has {len(record.dice)} dice for {len(record.turns)} turns.")
    previous = 0
    for die, turn in zip(record.dice, record.turns, strict=True):
        if not previous < turn.turn <= progress.LAST_TURN:
            raise Mismatch(f"Turn {turn.turn} cannot follow turn {previous}.")
        _verify_turn(sheet, turn, die)
        previous = turn.turn
    return f"The record holds: the key explains every die ({len(record.dice)}), and every total and outcome is right."


def _verify_turn(sheet: Sheet, turn: RecordedTurn, die: Die) -> None:
    if (die.sides, die.value) != (checks.SIDES, turn.die):
        raise Mismatch(f"Turn {turn.turn} has a {turn.die}, but die {die.index} is a {die.value} on a d{die.sides}.")
    known = [set(using) for using in checks.USES]
    if turn.lunacy < 0 or not turn.parts or any(set(part.stats) not in known for part in turn.parts):
        raise Mismatch(f"Turn {turn.turn} has a ruling that the rules do not know.")
    try:
        worked = turn.recompute(sheet)
    except Refusal as refusal:
        raise Mismatch(f"Turn {turn.turn}: {refusal}") from None
    for number, (part, check) in enumerate(zip(turn.parts, worked, strict=True), start=1):
        if (part.total, part.outcome) != (check.total, check.outcome):
            raise Mismatch(
                f"Turn {turn.turn}, part {number} is recorded as {part.total} ({part.outcome}), "
                f"but comes to {check.total} ({check.outcome})."
            )
