"""Words a turn's events, for someone who was there or for the chronicle."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from bot.survival.rules.referee.events import Event, Happened
from bot.survival.rules.referee.forest import Who
from bot.survival.rules.referee.moves import Choice, Move, rule_for
from bot.survival.views.referee import Tale
from cogs.framework import text
from cogs.survival.referee import lines
from cogs.survival.referee.lines import Lines

WOUND, HEALED, DEATH = "🩸", "💚", "💀"
MOST_ABOUT_OTHERS = 3
"""How much a result tells of what the others did among themselves. Any other deaths get one line."""
NAME = 40
"""As much of a name as a line or a button shows, so that 24 others fit in one message."""

DEATHS = {Happened.KILLED, Happened.DIED, Happened.GAVE_UP}
FOLLOWING = {Happened.KILLED, Happened.DIED, Happened.BACKFIRED, Happened.TRAPPED, Happened.SPOTTED_TRAP}
"""What carries on from the event before, in the same paragraph."""
UNEVENTFUL = {
    *(Happened.IDLED, Happened.STAYED_HIDDEN, Happened.FOUND_NOTHING, Happened.SEARCHED_BADLY),
    *(Happened.TRAP_SPRUNG, Happened.TOO_LATE, Happened.FOUND_TRACKS),
}


def tell(tale: Tale) -> str:
    """Tell a turn: to a character, what concerns them; to a reader, all that mattered, place by place."""
    teller = _Teller(tale, lambda name: f"**{text.excerpt(name, NAME)}**")
    if tale.viewer is not None:
        return teller.to_viewer()
    return "\n\n".join(f"📍 *{place}.* {' '.join(told)}" for place, told in teller.by_place()) or lines.UNEVENTFUL


def in_plain_text(tale: Tale) -> str:
    places = ("\n  ".join([f"At the {place}", *told]) for place, told in _Teller(tale, str).by_place())
    return "\n\n".join(places) or lines.UNEVENTFUL


def listed(things: Sequence[str]) -> str:
    """Write `a, b and c`."""
    return " and ".join(filter(None, [", ".join(things[:-1]), *things[-1:]]))


def with_article(noun: str) -> str:
    """Write `an axe` or `a rope`."""
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def in_turn(choices: Lines, number: int) -> str:
    """Take lines in turn, so that none comes again before the others have."""
    return choices[number % len(choices)]


class _Teller:
    def __init__(self, tale: Tale, show_name: Callable[[str], str]) -> None:
        self.tale, self.show_name = tale, show_name
        self.used: set[str] = set()

    def by_place(self) -> list[tuple[str, list[str]]]:
        told = [event for event in self.tale.events if event.what not in UNEVENTFUL and not _left_unseen(event)]
        places = dict.fromkeys(event.place for event in told)
        return [(place, self.paragraphs([event for event in told if event.place == place])) for place in places]

    def to_viewer(self) -> str:
        you = self.tale.viewer
        dull = {(Happened.LEFT, True), (Happened.TOO_LATE, False)}  # their own arrival tells that they left
        events = [event for event in self.tale.events if (event.what, event.who == you) not in dull]
        passages = _passages(events)
        about_others = [
            passage
            for passage in passages
            if not any(you in (event.who, event.whom) for event in passage)
            and [event.what for event in passage] != [Happened.ARRIVED]
        ]
        cut = sorted(about_others, key=lambda passage: not _dead_in(passage))[MOST_ABOUT_OTHERS:]
        told = self.paragraphs([event for passage in passages if passage not in cut for event in passage])
        if not any(event.who == you for event in self.tale.events):
            told.append(lines.NO_TIME)
        if also_dead := [self.name(who) for passage in cut for who in _dead_in(passage)]:
            told.append(f"{self.pick(lines.ALSO_DEAD).format(a=listed(also_dead))} {DEATH}")
        elif cut:
            told.append(self.pick(lines.ALL_AROUND))
        return "\n".join(told)

    def paragraphs(self, events: Sequence[Event]) -> list[str]:
        passages = _passages(events)
        arrivals = [
            passage
            for passage in passages
            if [event.what for event in passage] == [Happened.ARRIVED] and passage[0].who != self.tale.viewer
        ]
        told = []
        for passage in passages:
            if len(arrivals) < 2 or passage not in arrivals:
                told.append(" ".join(map(self.sentence, passage)))
            elif passage == arrivals[-1]:
                names = listed([self.name(arrival.who) for (arrival,) in arrivals])
                told.append(self.pick(lines.ALL_ARRIVED).format(A=names))
        return told

    def sentence(self, event: Event) -> str:
        if (event.what, event.who) == (Happened.ARRIVED, self.tale.viewer):
            reaching = self.pick(lines.REACHING, event).format(place=event.place)
            return f"{reaching} {self.pick(lines.SCENERY[event.place])}"
        return f"{self.pick(_lines_for(event), event).format_map(self.slots(event))} {_marks(event)}".strip()

    def pick(self, choices: Lines, event: Event | None = None) -> str:
        """Go through the lines in turn for each doer, and use none twice in one tale while there are others."""
        first = self.tale.seed + (event.who * 3 + event.nth if event else self.tale.turn)
        in_order = [in_turn(choices, first + later) for later in range(len(choices))]
        self.used.add(line := next((line for line in in_order if line not in self.used), in_order[0]))
        return line

    def slots(self, event: Event) -> Mapping[str, str]:
        is_you, other = event.who == self.tale.viewer, event.who if event.whom is None else event.whom
        people = {"a": self.name(event.who), "b": self.name(other)}
        people |= {f"{slot}_s": "your" if name == "you" else f"{name}'s" for slot, name in people.items()}
        their = "your" if is_you else "their"
        return {
            **people,
            **{slot.capitalize(): words[0].upper() + words[1:] for slot, words in people.items()},
            "their": their,
            "them": "you" if is_you else "them",
            "b_them": "you" if other == self.tale.viewer else "them",
            "whose": their if event.whom is None else people["b_s"],
            "thing": event.noun,
            "a_thing": event.noun and with_article(event.noun),
            "place": event.place,
            "goal": event.noun,
        }

    def name(self, who: Who) -> str:
        return "you" if who == self.tale.viewer else self.show_name(self.tale.names[who])


def _passages(events: Sequence[Event]) -> list[list[Event]]:
    """Group each event with those that carry on from it, such as an ambush, its blow and the death."""
    passages: list[list[Event]] = []
    for event in _with_pickings_joined(events):
        if passages and (event.what in FOLLOWING or passages[-1][-1].what is Happened.SPRANG):
            passages[-1].append(event)
        else:
            passages.append([event])
    return passages


def _left_unseen(event: Event) -> bool:
    return event.what is Happened.LEFT and len(event.known_to) < 2


def _dead_in(passage: Sequence[Event]) -> list[Who]:
    return [event.who if event.whom is None else event.whom for event in passage if event.what in DEATHS]


def _with_pickings_joined(events: Sequence[Event]) -> list[Event]:
    """Make one event of all that a character picked up."""
    joined: list[Event] = []
    for (what, _), run in groupby(events, key=lambda event: (event.what, event.who)):
        alike = list(run)
        nouns = listed(list(dict.fromkeys(event.noun for event in alike)))
        joined += [replace(alike[0], noun=nouns)] if what is Happened.PICKED_UP else alike
    return joined


def _lines_for(event: Event) -> Lines:
    match event.what, event.move:
        case Happened.ATTACKED, Move() as move:
            strikes = lines.WITH_A_WEAPON if event.noun else lines.BARE_HANDED
            table = {Move.SHOOT: lines.SHOTS, Move.CAST: lines.SPELLS, Move.TRAP: lines.LURES}.get(move, strikes)
            rule = rule_for(Choice(move, event.whom))
            return table[bool(event.amount) + (event.amount >= rule.complete)]
        case Happened.SET_TRAP, _:
            return lines.TRAPS[min(event.amount, 2)]
        case Happened.TENDED, _:
            return lines.TENDING[min(event.amount, 2)]
    return lines.PLAIN[event.what]


def _marks(event: Event) -> str:
    if event.what in DEATHS:
        return DEATH
    return (
        "" if event.what is Happened.SET_TRAP else (HEALED if event.what is Happened.TENDED else WOUND) * event.amount
    )
