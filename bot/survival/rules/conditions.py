"""Conditions, such as `sprained ankle: finesse -2, 3 turns`: reading them, writing them, and what they do to a roll."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot import limits, names
from bot.errors import Refusal
from bot.survival.rules import lengths
from bot.survival.rules.checks import EASIEST, HARDEST, MAGIC, SKILLS, Part, Using
from bot.survival.rules.progress import LAST_TURN
from bot.survival.rules.stats import Stat

MOST = 10
EVERY_STAT = ""
EXAMPLE = "sprained ankle: finesse -2, 3 turns"

_STAT = "|".join(["all", *(skill[:length] for skill in SKILLS for length in range(len(skill), 2, -1))])
_SIGNED = r"[-+−–—] ?\d{1,3}\b"
_DETAIL = re.compile(
    rf"""(?: (?:for\ )?(?P<turns>\d{{1,3}})\ ?turns?(?:\ left)?
           | until\ turn\ (?P<until>\d{{1,3}})
           | (?P<secret>secret)
           | (?P<before>{_STAT}):?\ ?(?P<value>(?-x:{_SIGNED}))
           | (?P<first>(?-x:{_SIGNED})) (?:\ (?:to\ |on\ )?(?P<after>{_STAT})\b(?!\ ?(?-x:{_SIGNED})))?
         )\b[\ ,.]*(?:and\ )?""",
    re.VERBOSE,
)
_DETAIL_IN_A_NAME = re.compile(rf"(?<!\w){_SIGNED}|(?:{_STAT}){_SIGNED}|\d ?turns?\b|until turn|[,(-] ?secret\b")
_SECRET_IN_A_NAME = re.compile(r"\bsecret\W*$|\bsecretly\b")


@dataclass(frozen=True, slots=True)
class Modifier:
    """What a condition adds to the difficulty of each part that uses a stat."""

    stat: str
    value: int


@dataclass(frozen=True, slots=True)
class Condition:
    """Something that ails or helps a character. It counts up to and including `last_turn`, if it has one."""

    name: str
    modifiers: tuple[Modifier, ...] = ()
    last_turn: int | None = None
    secret: bool = False

    def turns_left(self, turn: int) -> int | None:
        """Return in how many turns it counts, from this one on."""
        return None if self.last_turn is None else self.last_turn - turn + 1

    def modifier(self, using: Using) -> int:
        """Return what it adds to a part that is rolled with these stats."""
        used = {EVERY_STAT, *(Stat.INTELLECT.value if stat == MAGIC else stat for stat in using)}
        return sum(modifier.value for modifier in self.modifiers if modifier.stat in used)


def lasting(conditions: Iterable[Condition], turn: int) -> tuple[Condition, ...]:
    """Return the conditions that have not run out before this turn."""
    return tuple(each for each in conditions if each.last_turn is None or each.last_turn >= turn)


def apply(part: Part, conditions: Iterable[Condition]) -> Part:
    """Add the conditions' modifiers to a part's difficulty. The sum stays within the range of difficulties."""
    total = part.difficulty + sum(condition.modifier(part.stats) for condition in conditions)
    return replace(part, difficulty=max(HARDEST, min(total, EASIEST)))


def read(typed: str, next_roll: int) -> tuple[Condition, ...]:
    """Read conditions separated by `;` or line ends. Their turns count from the turn `next_roll`."""
    lines = re.split(r"[;；\n]", limits.optional_text(typed, "The conditions", lengths.CONDITIONS))
    lines = [re.sub("^[-•*] ", "", " ".join(line.split())) for line in lines]
    found = tuple(_read_one(line, next_roll) for line in lines if line)
    if len(found) > MOST:
        raise Refusal(f"A character can have {MOST} conditions at most, and these are {len(found)}. Remove some.")
    if len({names.fold(condition.name) for condition in found}) < len(found):
        raise Refusal("Two of those conditions have the same name. Join them, or rename one.")
    return found


def write(condition: Condition, next_roll: int) -> str:
    """Write what `read` reads."""
    details = [f"{modifier.stat} {modifier.value:+}".strip() for modifier in condition.modifiers]
    if (left := condition.turns_left(next_roll)) is not None:
        details.append("1 turn" if left == 1 else f"{left} turns")
    if condition.secret:
        details.append("secret")
    return f"{condition.name}: {', '.join(details)}" if details else condition.name


def _read_one(line: str, next_roll: int) -> Condition:
    name, _, details = line.replace("：", ":").partition(":")
    if _DETAIL_IN_A_NAME.search(name.casefold()):  # the player would read it, and it would count for nothing
        raise Refusal(f"In “{line}”, where does the name end? Put a colon after it, like this: {EXAMPLE}")
    condition = Condition(limits.text(name, "A condition's name", lengths.CONDITION))
    rest = details.casefold().strip(" ,.")
    while rest:
        if (detail := _DETAIL.match(rest)) is None:
            raise Refusal(
                f"In “{line}”, what does “{rest}” mean? After the colon I read a modifier with its sign, "
                f"a number of turns, and the word secret, like this: {EXAMPLE}"
            )
        condition, rest = _with_detail(condition, detail, next_roll), rest[detail.end() :]
    if _SECRET_IN_A_NAME.search(name.casefold()) and not condition.secret:
        raise Refusal(
            f"Is “{line}” meant to be secret? If so, the word goes after the colon, like this: poisoned: secret, "
            "2 turns. If not, choose another name."
        )
    return condition


def _with_detail(condition: Condition, detail: re.Match[str], next_roll: int) -> Condition:
    if detail["secret"]:
        return replace(condition, secret=True)
    if detail["turns"] or detail["until"]:
        last_turn = int(detail["until"] or next_roll + int(detail["turns"]) - 1)
        if condition.last_turn is not None or not 0 <= last_turn - next_roll < LAST_TURN:
            raise Refusal(f"How long does “{condition.name}” last? Give it one length, from 1 to {LAST_TURN} turns.")
        return replace(condition, last_turn=last_turn)
    value = limits.whole_number(detail["value"] or detail["first"], "A modifier")
    named = detail["before"] or detail["after"] or "all"
    stat = next((skill for skill in SKILLS if skill.startswith(named)), EVERY_STAT)
    if not HARDEST <= value <= EASIEST or stat in [modifier.stat for modifier in condition.modifiers]:
        raise Refusal(f"Give “{condition.name}” one modifier for a stat, from {HARDEST} to +{EASIEST}.")
    return replace(condition, modifiers=(*condition.modifiers, Modifier(stat, value)))
