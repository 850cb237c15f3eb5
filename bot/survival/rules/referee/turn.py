"""A turn while it is being played out: where everyone is, what has happened so far, and who saw it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from bot.survival.rules.checks import Outcome
from bot.survival.rules.referee import things
from bot.survival.rules.referee.events import Casualty, EventKind, RefereeEvent
from bot.survival.rules.referee.forest import FATAL_WOUNDS, Forest
from bot.survival.rules.referee.moves import CharacterNumber, Choice


@dataclass(frozen=True, slots=True)
class RolledChoice:
    """A choice with its die, and the outcome of each part of its ruling."""

    choice: Choice
    die: int
    outcomes: tuple[Outcome, ...]

    @property
    def failed(self) -> bool:
        return self.outcomes[0] is Outcome.FAILURE

    @property
    def complete(self) -> bool:
        return self.outcomes[0] is Outcome.COMPLETE

    @property
    def amount(self) -> int:
        """The wounds that it deals or heals."""
        return self.choice.rule.amount(self.outcomes[0])


class Turn:
    def __init__(self, forest: Forest, rolls: Mapping[CharacterNumber, RolledChoice], key: bytes) -> None:
        self.before, self.rolls, self.key = forest, rolls, key
        self.bodies = list(forest.bodies)
        self.tally = Counter(forest.tally)
        self.places = {place.name: place for place in forest.places}
        self.on_the_way: set[CharacterNumber] = set()
        self.have_fought: set[CharacterNumber] = set()
        self.events: list[RefereeEvent] = []
        self.deaths: list[Casualty] = []
        for who in forest.living:
            choice = rolls[who].choice if who in rolls else None
            self.change(who, tracks_to=None, last_choice=choice, idled=choice is None)

    def change(self, who: CharacterNumber, **changes: Any) -> None:
        self.bodies[who] = replace(self.bodies[who], **changes)

    def change_place(self, name: str, **changes: Any) -> None:
        self.places[name] = replace(self.places[name], **changes)

    def present(self, place: str) -> list[CharacterNumber]:
        here = (who for who, body in enumerate(self.bodies) if body.alive and body.place == place)
        return [who for who in here if who not in self.on_the_way]

    def record(self, what: EventKind, who: CharacterNumber, *, privately: bool = False, **details: Any) -> None:
        """Record an event, by default at its doer's place. All who are there see it, unless its doer is hidden."""
        body = self.bodies[who]
        known_to = (who,) if privately or body.hidden else tuple(self.present(body.place))
        event = RefereeEvent(what, who, details.pop("place", body.place), known_to, **details)
        self.events.append(replace(event, nth=self.tally[event.lines]))
        self.tally[event.lines] += 1

    def come_out(self, who: CharacterNumber) -> None:
        """End a character's hiding, and tell any who are there."""
        if self.bodies[who].hidden:
            self.change(who, hidden=False)
            if self.present(self.bodies[who].place) != [who]:
                self.record(EventKind.CAME_OUT, who)

    def can_reach(self, who: CharacterNumber, target: CharacterNumber) -> bool:
        """Tell whether a target is still alive and in sight. If not, record that the move came to nothing."""
        body = self.bodies[target]
        if who == target or (body.alive and not body.hidden):
            return True
        self.come_out(who)
        self.record(EventKind.LOST_SIGHT if body.alive else EventKind.TOO_LATE, who, whom=target)
        return False

    def noun_used(self, who: CharacterNumber) -> str:
        """Return the id of the thing that a character's move uses, or nothing if they have none."""
        kind = self.rolls[who].choice.rule.uses
        thing = kind and things.of_kind(self.bodies[who].carried, kind)
        return thing.noun if thing else ""

    def use_up(self, who: CharacterNumber) -> None:
        """Spend a shot or a dose on a character's move, and tell of it if that was the last."""
        choice = self.rolls[who].choice
        if choice.rule.uses and (noun := self.noun_used(who)):
            self.change(who, carried=things.with_one_used(self.bodies[who].carried, choice.rule.uses))
            if not self.noun_used(who):
                self.record(EventKind.RAN_OUT, who, move=choice.move, noun=noun)

    def would_kill(self, who: CharacterNumber, wounds: int) -> bool:
        return self.bodies[who].wounds + wounds >= FATAL_WOUNDS

    def wound(
        self, who: CharacterNumber, wounds: int, by: CharacterNumber | None = None, *, unseen: bool = False
    ) -> None:
        if not self.would_kill(who, wounds):
            self.change(who, wounds=self.bodies[who].wounds + wounds)
            return
        if by is None or unseen:
            self.record(EventKind.DIED, who)
        else:
            self.record(EventKind.KILLED, by, whom=who)
        self.fall(who, by)

    def fall(self, who: CharacterNumber, killer: CharacterNumber | None) -> None:
        body = self.bodies[who]
        dropped = (replace(thing, is_gift=False) for thing in body.carried)
        self.change_place(body.place, lying=(*self.places[body.place].lying, *dropped))
        self.change(who, wounds=FATAL_WOUNDS, carried=(), hidden=False)
        self.deaths.append(Casualty(who, killer))

    def heal_killer(self, killer: CharacterNumber, *, unseen: bool = False) -> None:
        if wounds := self.bodies[killer].wounds:
            self.record(EventKind.RECOVERED, killer, privately=unseen, amount=wounds)
            self.change(killer, wounds=0)
