"""The table of an event: tribes by exact average, and runners by score."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from typing import NamedTuple

PLAYERS_TO_QUALIFY = 3


class Finisher(NamedTuple):
    """A counted run. `person` is the same for all of one account's kin, even once the account is forgotten."""

    run_id: int
    kin: str
    tribe_id: int
    person: str
    distance: int
    exhaustion: int
    rounds: int
    posts_owed: int

    @property
    def score(self) -> int:
        """Distance less exhaustion."""
        return self.distance - self.exhaustion


@dataclass(frozen=True, slots=True)
class Standing:
    """One tribe's line. `players` counts toward the three; `waiting` more would, if they wrote their posts."""

    tribe_id: int
    tribe: str
    total: int
    runs: int
    players: int
    waiting: int
    posts_owed: int
    place: int | None = None

    @property
    def qualified(self) -> bool:
        """Whether enough different people have completed the race for the tribe."""
        return self.players >= PLAYERS_TO_QUALIFY

    @property
    def average(self) -> Fraction:
        """The exact average, which decides places."""
        return Fraction(self.total, self.runs or 1)

    @property
    def rounded(self) -> Decimal:
        """The average as it is shown: two decimals, halves rounded away from zero, and never a minus zero."""
        return (Decimal(self.total) / (self.runs or 1)).quantize(Decimal("0.01"), ROUND_HALF_UP) + 0


def rank_tribes(tribes: Mapping[int, str], finishers: Iterable[Finisher], *, rp_required: bool) -> list[Standing]:
    """List the qualified tribes by place, then the others, unranked, with those that have no runs last."""
    by_tribe = defaultdict(list)
    for finisher in finishers:
        by_tribe[finisher.tribe_id].append(finisher)
    table = [_tally(tribe_id, name, by_tribe[tribe_id], rp_required) for tribe_id, name in tribes.items()]
    table.sort(key=lambda line: (not line.qualified, not line.runs, -line.average, line.tribe.casefold()))
    ranked = [line for line in table if line.qualified]
    placed = zip(ranked, _places([line.average for line in ranked]), strict=True)
    return [replace(line, place=place) for line, place in placed] + table[len(ranked) :]


def rank_runners(finishers: Iterable[Finisher]) -> list[tuple[int, Finisher]]:
    """List runners with their places, best score first."""
    ranked = sorted(finishers, key=lambda finisher: (-finisher.score, finisher.run_id))
    return list(zip(_places([finisher.score for finisher in ranked]), ranked, strict=True))


def leaders(finishers: Sequence[Finisher], measure: Callable[[Finisher], int]) -> list[Finisher]:
    """Return everyone who shares the highest value of a measure."""
    best = max(map(measure, finishers), default=None)
    return [finisher for finisher in finishers if measure(finisher) == best]


def _tally(tribe_id: int, name: str, finishers: Sequence[Finisher], rp_required: bool) -> Standing:
    everyone = {finisher.person for finisher in finishers}
    counted = {finisher.person for finisher in finishers if not (rp_required and finisher.posts_owed)}
    return Standing(
        tribe_id=tribe_id,
        tribe=name,
        total=sum(finisher.score for finisher in finishers),
        runs=len(finishers),
        players=len(counted),
        waiting=len(everyone - counted),
        posts_owed=sum(finisher.posts_owed for finisher in finishers),
    )


def _places(descending: Sequence[Fraction | int]) -> list[int]:
    """Give equal values the same place, and skip the places they take up: 1, 1, 3."""
    first: dict[Fraction | int, int] = {}
    return [first.setdefault(value, place) for place, value in enumerate(descending, 1)]
