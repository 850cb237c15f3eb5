"""Measures how fair the game is, by playing it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from random import Random
from statistics import median

from bot.survival.rules.referee import players, ready, simulation, things
from bot.survival.rules.referee.players import Strategy
from bot.survival.rules.referee.ready import ReadyKind
from bot.survival.rules.referee.simulation import Entrant
from bot.survival.rules.referee.things import ThingKind
from bot.survival.rules.stats import LUNACY_PRICE, POINTS, Stats

SIZES = (2, 4, 8, 16, 25)
TABLE = 8
"""The number of players in every measure but that of the sizes."""
MORE_FOR_A_SHARE = 5
"""One player's share of the wins is a noisy figure, so it is measured over this many times as many games."""


@dataclass(frozen=True, slots=True)
class GameLength:
    with_winner: float
    median_turns: float


def length(size: int, games: int, luck: Random) -> GameLength:
    results = [simulation.result(_ready_entrants(size, luck), luck) for _ in range(games)]
    return GameLength(sum(winner is not None for winner, _ in results) / games, median(turns for _, turns in results))


def shares(games: int, luck: Random) -> dict[ReadyKind, float]:
    """Return each ready character's wins, where 1 is a fair share."""
    seats: Counter[ReadyKind] = Counter()
    wins: Counter[ReadyKind] = Counter()
    for _ in range(games * MORE_FOR_A_SHARE):
        callings = luck.choices(list(ReadyKind), k=TABLE)
        seats.update(callings)
        winner, _ = simulation.result([entrant(calling, luck) for calling in callings], luck)
        wins.update([] if winner is None else [callings[winner]])
    return {calling: wins[calling] * TABLE / max(seats[calling], 1) for calling in ReadyKind}


def wins_against(player: Strategy, others: Strategy, games: int, luck: Random) -> float:
    """Return the share of games won by `player`'s strategy, when half of the seats play it and half play `others`."""
    won = 0
    for _ in range(games):
        table = [
            replace(each, player=(player, others)[seat % 2]) for seat, each in enumerate(_ready_entrants(TABLE, luck))
        ]
        winner, _ = simulation.result(table, luck)
        won += winner is not None and winner % 2 == 0
    return won / games


def best_sheet(games: int, luck: Random) -> tuple[Entrant, float]:
    """Search some of the sheets that spend every point, and return the best with its share against ready characters.

    Each round keeps the best third. The share is measured on new games, so that luck in the search does not inflate it.
    """
    every = [Entrant(stats, things.from_gift("", kind)) for stats in _full_sheets() for kind in ThingKind]
    wins = dict.fromkeys(luck.sample(every, min(len(every), games)), 0)
    while len(wins) > 1:
        for sheet in wins:
            wins[sheet] += _wins(sheet, max(games * 2 // len(wins), 1), luck)
        wins = dict(Counter(wins).most_common(max(len(wins) // 3, 1)))
    (best,) = wins
    fresh = games * MORE_FOR_A_SHARE
    return best, _wins(best, fresh, luck) * TABLE / fresh


def entrant(calling: ReadyKind, luck: Random) -> Entrant:
    """Return a ready character who is played sensibly."""
    sheet, gift_kind = ready.build(calling, "", luck)
    return Entrant(sheet.stats, things.from_gift(sheet.gift, gift_kind), players.sensible)


def _ready_entrants(size: int, luck: Random) -> list[Entrant]:
    return [entrant(calling, luck) for calling in luck.choices(list(ReadyKind), k=size)]


def _wins(sheet: Entrant, games: int, luck: Random) -> int:
    return sum(simulation.result([sheet, *_ready_entrants(TABLE - 1, luck)], luck)[0] == 0 for _ in range(games))


def _full_sheets() -> Iterator[Stats]:
    """Yield the valid sheets with a stat at its highest and no point left over."""
    for skills in product(POINTS, repeat=4):
        left = Stats(*skills).points_left
        if left >= 0 and left % LUNACY_PRICE == 0 and max(skills) == max(POINTS):
            yield replace(Stats(*skills), lunacy=left // LUNACY_PRICE)
