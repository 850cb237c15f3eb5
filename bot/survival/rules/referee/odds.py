"""The ruling on a move, and what makes it easier or harder. Players get the reasons in words, and never the numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.survival.rules import checks, conditions
from bot.survival.rules.checks import Outcome, Part
from bot.survival.rules.referee import things
from bot.survival.rules.referee.forest import Body, Forest
from bot.survival.rules.referee.moves import CharacterNumber, Choice, Move
from bot.survival.rules.stats import Stat, Stats

SPOT_TRAP = Part((Stat.CHARISMA.value,), -9)
AMBUSH = +3
IN_PLAIN_VIEW = +4
"""Helps a search where something lies."""


class Influence(StrEnum):
    """Something that adds to a roll's total, or takes from it."""

    STAT = "stat"
    MOVE = "move"
    THING = "thing"
    AMBUSH = "ambush"
    PLAIN_VIEW = "plain_view"
    RIVAL = "rival"
    WOUNDS = "wounds"
    LUNACY = "lunacy"


@dataclass(frozen=True, slots=True)
class Reasons:
    """What helps a roll and what hinders it, each with the weightiest first."""

    helps: tuple[Influence, ...] = ()
    hinders: tuple[Influence, ...] = ()


@dataclass(frozen=True, slots=True)
class Attempt:
    """A choice, with all that bears on its roll. Before the roll, `rival` is a guess from their looks."""

    choice: Choice
    body: Body
    stats: Stats
    rival: Stats
    sees_things: bool

    @property
    def part(self) -> Part:
        """The ruling. Wounds are not in it, since they count as a condition."""
        return Part(self.choice.rule.stats, sum(self._difficulty().values()))

    @property
    def chances(self) -> dict[Outcome, int]:
        """How many of the twelve faces give each outcome."""
        return checks.chances(conditions.apply(self.part, self.body.conditions), self.stats)

    @property
    def reasons(self) -> Reasons:
        with_wounds = conditions.apply(self.part, self.body.conditions)
        check, amounts = checks.resolve(with_wounds, self.stats, die=1), self._difficulty()
        amounts[Influence.WOUNDS] = with_wounds.difficulty - self.part.difficulty
        amounts |= {Influence.STAT: check.bonus, Influence.LUNACY: check.relief}
        if amounts[Influence.MOVE] < 0 <= amounts[Influence.MOVE] + amounts[Influence.THING]:
            del amounts[Influence.MOVE]  # with the right thing in hand, it is not a hard move
        by_weight = sorted(amounts, key=lambda influence: -abs(amounts[influence]))
        return Reasons(
            tuple(influence for influence in by_weight if amounts[influence] > 0),
            tuple(influence for influence in by_weight if amounts[influence] < 0),
        )

    def _difficulty(self) -> dict[Influence, int]:
        rule = self.choice.rule
        return {
            Influence.MOVE: rule.difficulty,
            Influence.THING: rule.help if rule.uses and things.of_kind(self.body.carried, rule.uses) else 0,
            Influence.RIVAL: -int(self.rival[rule.resisted_by] / 2) if rule.resisted_by else 0,
            Influence.AMBUSH: AMBUSH if self.body.ambushes(self.choice) else 0,
            Influence.PLAIN_VIEW: IN_PLAIN_VIEW if self.choice.move is Move.SEARCH and self.sees_things else 0,
        }


def attempt(forest: Forest, who: CharacterNumber, choice: Choice, stats: Sequence[Stats]) -> Attempt:
    """Return a choice as the referee sees it. `stats` are everyone's."""
    rival = Stats() if choice.rival is None else stats[choice.rival]
    return Attempt(choice, forest.bodies[who], stats[who], rival, bool(forest.of_use_to(who)))


def ruling(forest: Forest, who: CharacterNumber, choice: Choice, stats: Sequence[Stats]) -> tuple[Part, ...]:
    """Rule on a choice, as a GM would before the roll. A journey to a trap has a second part, for spotting it."""
    part = attempt(forest, who, choice, stats).part
    return (part, SPOT_TRAP) if forest.trap_ahead(who, choice) else (part,)
