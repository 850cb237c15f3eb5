"""How a game changes its people's ratings, by the Plackett-Luce model of Weng and Lin."""

from collections.abc import Sequence
from dataclasses import dataclass

from openskill.models import PlackettLuce

FEWEST_PEOPLE = 3
"""A game with fewer is not rated."""
FIRST_RATING, POINTS_PER_MU = 1000, 40

_MODEL = PlackettLuce()


@dataclass(frozen=True, slots=True)
class Skill:
    """The model's estimate of how well someone plays, and its uncertainty. The default is a newcomer's."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """The number that people see. It is a low estimate, so that one lucky game does not lead the table."""
        return round(FIRST_RATING + POINTS_PER_MU * (self.mu - 3 * self.sigma))


@dataclass(frozen=True, slots=True)
class Finish:
    """How one person came out of a game, with the skill that they took into it."""

    skill: Skill
    placing: int
    dropped_out: bool = False
    """They left, were removed, or were away at their death or the end."""


def skills_after(people: Sequence[Finish]) -> list[Skill]:
    """Return each person's new skill. It stays as it was for one who had no rival.

    Someone who dropped out is a rival only to those whom they outlasted. So nobody gains from beating them, and they
    lose just what a death on that turn would have cost.
    """
    return [_skill_after(person, [*people[:index], *people[index + 1 :]]) for index, person in enumerate(people)]


def _skill_after(person: Finish, others: Sequence[Finish]) -> Skill:
    rivals = [other for other in others if not other.dropped_out or other.placing < person.placing]
    if not rivals:
        return person.skill
    field = [person, *rivals]
    teams = [[_MODEL.rating(each.skill.mu, each.skill.sigma)] for each in field]
    (after,), *_ = _MODEL.rate(teams, ranks=[each.placing for each in field])
    return Skill(after.mu, after.sigma)
