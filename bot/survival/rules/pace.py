"""The rules of long actions, and of turns that the GM lets pass."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot import limits
from bot.errors import Refusal
from bot.limits import NUMBER_WORDS

LONGEST_ACTION = 24

_NUMBER = rf"(?P<turns>\d{{1,9}}|(?a:{'|'.join(NUMBER_WORDS)}))"
_UNIT = r"[ -]?(?:turns?|hours?|hrs?|h)"
LENGTH = rf"(?:for |lasts )?{_NUMBER}{_UNIT}"
_AT_THE_END = re.compile(rf"[(\[]{LENGTH}[)\]]\.?\Z|\nturns ?: ?(?P<labelled>\d{{1,9}})\Z", re.IGNORECASE)
_IN_PASSING = re.compile(rf"(?<![\w-])(?<!\d[.,])(?<!twenty ){_NUMBER}{_UNIT}\b", re.IGNORECASE)
_IN_A_BOX = re.compile(rf"(?:for )?{_NUMBER}(?:{_UNIT})?\.?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Skip:
    """The turns from `first` on were let pass, and turn `opened` was opened."""

    first: int
    opened: int

    @property
    def turns(self) -> range:
        return range(self.first, self.opened)


def split_length(action: str) -> tuple[str, int]:
    """Read `I sleep (8 turns)` as an action and how long it lasts. Without such an ending, it lasts one turn."""
    action = action.strip()
    if (ending := _AT_THE_END.search(action)) is None:
        return action, 1
    return action[: ending.start()].strip(), number(ending["turns"] or ending["labelled"])


def number(written: str) -> int:
    """Read the number of a `LENGTH`, in digits or as a word."""
    return NUMBER_WORDS.get(written.casefold()) or int(written)


def read_turns(typed: str) -> int:
    """Read `8`, `eight` or `8 hours` from a form's box."""
    if (length := _IN_A_BOX.fullmatch(typed.strip())) is None:
        raise Refusal("Write the number of turns as one whole number, such as 8. A turn is an hour of the story.")
    return number(length["turns"])


def read_optional_turns(typed: str) -> int | None:
    """Like `read_turns`, for a box that may be left empty."""
    return None if limits.is_blank(typed) else read_turns(typed)


def with_length(action: str, turns: int | None) -> str:
    """Write an action and its length as one text, which `split_length` reads."""
    return action if turns is None else f"{action} ({turns} turns)"


def length_mentioned(action: str) -> int | None:
    """Find the 8 of `I sleep for 8 hours`. The hours may be about something else, so the player is asked."""
    lengths = map(number, _IN_PASSING.findall(action))
    return next((turns for turns in lengths if 1 < turns <= LONGEST_ACTION), None)


def require_length(turns: int) -> None:
    if not 1 <= turns <= LONGEST_ACTION:
        raise Refusal(
            "An action lasts from 1 to {most} turns, so that is not locked in. Send it again.",
            most=LONGEST_ACTION,
        )


def last_rolled(next_roll: int, skips: Sequence[Skip]) -> int:
    """Return the latest turn whose dice were rolled, or 0."""
    for skip in reversed(skips):
        if skip.opened == next_roll:
            next_roll = skip.first
    return next_roll - 1


def next_stop(turn: int, last_turn: int, stops: Iterable[int]) -> int | None:
    """Return the first of `stops` after this turn, but at most the last turn. Return None if there is none.

    A stop is a turn in which a busy character is free again or a reminder is due.
    """
    first = min((stop for stop in stops if stop > turn), default=None)
    return min(first, last_turn) if first and turn < last_turn else None


def skip(turn: int, last_turn: int, turns: int | None, stops: Iterable[int]) -> Skip:
    """Return the skip of so many turns, or by default up to `next_stop`. Refuse to skip the last turn."""
    if turn == last_turn:
        raise Refusal("This is the last turn, which is always played. Roll it and publish it.")
    if turns is None:
        if (opened := next_stop(turn, last_turn, stops)) is None:
            raise Refusal("Nobody is busy and no reminder is waiting, so say how many turns are to pass.")
        return Skip(turn, opened)
    if not 1 <= turns <= last_turn - turn:
        raise Refusal(
            "This is turn {turn} of {last}, and the last turn is always played. Give a number of turns from 1 to "
            "{most}.",
            turn=turn,
            last=last_turn,
            most=last_turn - turn,
        )
    return Skip(turn, turn + turns)
