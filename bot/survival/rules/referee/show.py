"""What the channel is told: of each turn, every death and a few blows; at the end, the placings and awards."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum

from bot.survival.rules.referee.events import EventKind, RefereeEvent, passages
from bot.survival.rules.referee.forest import Forest
from bot.survival.rules.referee.moves import CharacterNumber

OTHER_BLOWS = 3
FEWEST_FOR_AN_AWARD = 2

_PUBLIC = (
    *(EventKind.SPRANG, EventKind.BEATEN, EventKind.ATTACKED, EventKind.BACKFIRED),
    *(EventKind.ARRIVED, EventKind.TRAPPED, EventKind.BURNED, EventKind.KILLED, EventKind.DIED, EventKind.GAVE_UP),
)
_BLOWS = (EventKind.ATTACKED, EventKind.TRAPPED)
_WOUNDS = (*_BLOWS, EventKind.BURNED, EventKind.BACKFIRED)


class AwardKind(StrEnum):
    FIRST_BLOOD = "first_blood"
    BEST_READER = "best_reader"
    MOST_AMBUSHES = "most_ambushes"
    MOST_WOUNDS_TAKEN = "most_wounds_taken"
    MOST_FINDS = "most_finds"


def for_the_channel(events: Iterable[RefereeEvent], after: Forest) -> tuple[RefereeEvent, ...]:
    """Return the events of every death, and of the best other blows that place nobody who is now hidden.

    When two trade blows, both are told or neither.
    """
    every = passages(event for event in events if event.what in _PUBLIC)
    deaths = [passage for passage in every if passage[-1].dead is not None]
    fights = defaultdict(list)
    for passage in every:
        fighters = frozenset(who for event in passage for who in event.characters)
        is_a_blow = passage not in deaths and any(event.what in _BLOWS for event in passage)
        if is_a_blow and not any(after.bodies[who].hidden for who in fighters):
            fights[fighters].append(passage)
    told = list(deaths)
    for fight in sorted(fights.values(), key=lambda fight: sum(map(_interest, fight)), reverse=True):
        told += fight if len(told) < len(deaths) + OTHER_BLOWS else []
    return tuple(replace(event, known_to=(), edge=None) for passage in every if passage in told for event in passage)


def last_blow(events: Sequence[RefereeEvent], dead: CharacterNumber) -> RefereeEvent:
    """Return what a character died of, from the events of that turn: a blow, a trap, the fire, or their leaving."""
    harms = (event for event in reversed(events) if event.what in (*_WOUNDS, EventKind.GAVE_UP))
    return next(event for event in harms if event.target == dead)


def placings(last_turns: Mapping[CharacterNumber, int]) -> dict[CharacterNumber, int]:
    """Place the characters by how long they lasted. Those who lasted equally long share a placing."""
    return {who: 1 + sum(other > last for other in last_turns.values()) for who, last in last_turns.items()}


def awards(events: Sequence[RefereeEvent], first_killer: CharacterNumber | None) -> dict[AwardKind, tuple[int, int]]:
    """Return who earned each award in a whole game, and with what count. One that would be shared is not given."""
    counts = {kind: Counter[CharacterNumber]() for kind in AwardKind}
    for event in events:
        if event.what in _WOUNDS:
            counts[AwardKind.MOST_WOUNDS_TAKEN][event.target] += event.amount
        elif event.what is EventKind.BEATEN:
            counts[AwardKind.BEST_READER][event.target] += 1
        elif event.what is EventKind.SPRANG:
            counts[AwardKind.MOST_AMBUSHES][event.who] += 1
        elif event.what in (EventKind.FOUND, EventKind.PICKED_UP):
            counts[AwardKind.MOST_FINDS][event.who] += 1
    earned = {} if first_killer is None else {AwardKind.FIRST_BLOOD: (first_killer, 1)}
    for kind, count in counts.items():
        best = max(count.values(), default=0)
        leaders = [who for who in count if count[who] == best]
        if best >= FEWEST_FOR_AN_AWARD and len(leaders) == 1:
            earned[kind] = (leaders[0], best)
    return earned


def _interest(passage: Sequence[RefereeEvent]) -> int:
    """Score a passage by its wounds and its length, which is greater for an ambush, a beaten move or a trap."""
    return len(passage) + 2 * sum(event.amount for event in passage)
