"""Whether the dash in "Finesse - 3" is a minus sign. Only the rest of the sheet can tell."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from bot.survival.rules.stats import Stat
from bot.survival.sheet.plain import MARKUP, fold, has_words

_DASH = re.compile(r"""(?P<before>[\s\0)"']*+)(?P<dash>-{2,}+(?=\s)|-)(?P<after>\0*+(?:\s|$))?""")
_NEVER_NEGATED = re.compile(r"[\s\0]*+(?:[-+]\d|0(?!\d))")
_PLAIN_MINUS = re.compile(r"\0*+ \0*+-\d")
_SPACED_MINUS = re.compile(r"\0*+ [ \0]*+- [ \0]*+\d")
_RUN_ON = re.compile(r"[+\d]")

_SPACED = "spaced"  # "Finesse - 3"
_LIKE_A_SIGN = "like a sign"  # "Finesse -3"


class DashMeaning(Enum):
    SIGN = auto()
    SEPARATOR = auto()
    EITHER = auto()


@dataclass(frozen=True, slots=True)
class StatText:
    """What follows a stat's label, up to the next label."""

    stat: Stat
    text: str
    after_separator: bool
    """The label has a separator of its own, such as a colon."""


@dataclass(frozen=True, slots=True)
class _Dash:
    style: str
    """`_SPACED`, `_LIKE_A_SIGN`, or the dash itself: phones turn the hyphens of "Finesse--3" into one long dash."""
    end: int
    surely_separates: bool
    """It is followed by 0, or by a number with a sign of its own."""


class Dashes:
    def __init__(self, sheet: list[StatText], name: str) -> None:
        self._dashes = {written: _leading_dash(written) for written in sheet}
        self._lunacy = next((self._dashes[written] for written in sheet if written.stat is Stat.LUNACY), None)
        self._on_every_stat = all(self._dashes.values())
        # A dash that separates in "Finesse - 0" casts doubt on "Strength -2", but not on "Strength: -2".
        self._doubted = {each.after_separator for each, dash in self._dashes.items() if dash and dash.surely_separates}
        if fold(name).lstrip(MARKUP + " ").startswith("-"):  # "Name:- Wren"
            self._doubted.add(True)
        self._run_on = any(_RUN_ON.match(each.text) and not each.after_separator for each in sheet)

    def settle(self, written: StatText) -> tuple[str, DashMeaning]:
        """Return a stat's text, keeping its leading dash only if that is a sign, and what the dash means."""
        dash = self._dashes[written]
        if dash is None or (meaning := self._meaning(written, dash)) is DashMeaning.SIGN:
            return written.text, DashMeaning.SIGN
        return written.text[dash.end :], meaning

    def _meaning(self, written: StatText, dash: _Dash) -> DashMeaning:
        if written.after_separator and _PLAIN_MINUS.match(fold(written.text)):
            return DashMeaning.SIGN  # refusals tell players to write "Finesse: -3", so that must always work
        if self._on_every_stat and self._lunacy and self._lunacy.style != _LIKE_A_SIGN:
            # Lunacy is never negative, so its dash shows what this sheet's separator looks like.
            return DashMeaning.SEPARATOR if dash.style == self._lunacy.style else DashMeaning.EITHER
        if written.after_separator in self._doubted:
            return DashMeaning.EITHER
        if dash.style == _SPACED:  # a sign in "Finesse: - 3", but perhaps not in "Finesse - 3" or "Finesse:- 3"
            is_sign = written.after_separator and bool(_SPACED_MINUS.match(fold(written.text)))
        else:  # "Finesse-3" is negative only beside such as "STR+2" or "INT0"
            is_sign = dash.style == _LIKE_A_SIGN or self._run_on
        return DashMeaning.SIGN if is_sign else DashMeaning.EITHER


def _leading_dash(written: StatText) -> _Dash | None:
    plain = fold(written.text)
    found = _DASH.match(plain)
    if not found or (written.after_separator and not has_words(plain)):
        return None
    surely_separates = bool(_NEVER_NEGATED.match(plain, found.end("dash")))
    if found["after"] is not None:
        style = _SPACED
    elif written.after_separator or found["before"].strip(MARKUP):
        style = _LIKE_A_SIGN
        if plain.startswith(("-", "+"), found.end()):  # nobody can say what "Finesse: --3" means
            return None
    else:
        style = written.text[found.start("dash")]
    return _Dash(style, found.end("dash"), surely_separates)
