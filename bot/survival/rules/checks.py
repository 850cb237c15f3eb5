"""Works out a d12's result: stat bonuses, Lunacy, magic and the three outcomes."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import combinations

from bot.errors import Refusal
from bot.survival.rules.stats import Stat, Stats

SIDES = 12
HARDEST, EASIEST = -20, 20
MOST_PARTS = 4
MAGIC = "magic"
SKILLS = (Stat.STRENGTH.value, Stat.FINESSE.value, Stat.INTELLECT.value, Stat.CHARISMA.value)
SKILL_WORDS = {skill[:length]: skill for skill in SKILLS for length in range(3, len(skill) + 1)}
"""What a GM may write for each skill: its first three letters or more, or its name in other games."""
SKILL_WORDS |= {"dex": "finesse", "dexterity": "finesse", "agility": "finesse", "intelligence": "intellect"}

StatsUsed = tuple[str, ...]
"""What a part is rolled with: nothing, magic, one stat or two."""

USES: tuple[StatsUsed, ...] = ((), *((skill,) for skill in SKILLS), (MAGIC,), *combinations(SKILLS, 2))


class Outcome(StrEnum):
    FAILURE = "failure"
    MODERATE = "moderate"
    COMPLETE = "complete"


@dataclass(frozen=True, slots=True)
class Part:
    stats: StatsUsed
    difficulty: int
    label: str = ""


@dataclass(frozen=True, slots=True)
class Check:
    """A part with its arithmetic: total = die + bonus + difficulty + relief."""

    part: Part
    bonus: int
    relief: int
    """How much of a negative difficulty Lunacy cancels."""
    total: int
    outcome: Outcome


def read_stats(typed: str) -> StatsUsed:
    """Read `none`, `magic`, a stat or a pair, in any case and order, and by any of the `SKILL_WORDS`."""
    words = [word for word in re.split(r"[\s+,/&]+", typed.casefold()) if word not in ("", "and")]
    if words == ["none"]:
        return ()
    named = {MAGIC if len(word) >= 3 and MAGIC.startswith(word) else SKILL_WORDS.get(word) for word in words}
    for using in USES[1:]:
        if set(using) == named:
            return using
    raise Refusal("For stats, write none, magic, one stat such as finesse, or a pair such as strength+finesse.")


def write_stats(using: StatsUsed) -> str:
    return "+".join(using) or "none"


def can_use(using: StatsUsed, stats: Stats) -> bool:
    """Tell whether a character can roll with this. Without Lunacy there is no magic."""
    return MAGIC not in using or stats.lunacy > 0


def require_valid(part: Part, stats: Stats) -> None:
    """Refuse a ruling that the rules do not allow for this character."""
    if not HARDEST <= part.difficulty <= EASIEST:
        raise Refusal(
            "Difficulty runs from {hardest} to +{easiest}. Choose a value in that range.",
            hardest=HARDEST,
            easiest=EASIEST,
        )
    if not can_use(part.stats, stats):
        raise Refusal("A character with Lunacy 0 has no magic. Rule on what they physically do instead.")


def bonus(using: StatsUsed, stats: Stats) -> int:
    """Return the stat bonus. Magic is Intellect capped at Lunacy, and a pair is averaged, rounding down."""
    if MAGIC in using:
        return min(stats.intellect, stats.lunacy)
    return sum(stats[Stat(name)] for name in using) // len(using) if using else 0


def resolve(part: Part, stats: Stats, die: int) -> Check:
    require_valid(part, stats)
    stat_bonus = bonus(part.stats, stats)
    relief = min(stats.lunacy, max(-part.difficulty, 0))
    total = die + stat_bonus + part.difficulty + relief
    return Check(part, stat_bonus, relief, total, _outcome(die, total))


def chances(part: Part, stats: Stats) -> dict[Outcome, int]:
    """Return how many of the twelve faces give each outcome."""
    return dict(_faces(resolve(part, stats, die=0).total))


@cache
def _faces(added: int) -> dict[Outcome, int]:
    faces = [_outcome(die, die + added) for die in range(1, SIDES + 1)]
    return {outcome: faces.count(outcome) for outcome in Outcome}


def _outcome(die: int, total: int) -> Outcome:
    if die == 1:
        return Outcome.FAILURE
    if die == SIDES or total >= 10:
        return Outcome.COMPLETE
    return Outcome.MODERATE if total >= 4 else Outcome.FAILURE
