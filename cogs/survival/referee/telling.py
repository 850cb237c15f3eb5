"""Words a turn's events, for someone who was there or for the chronicle."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

from bot.language import Listed, Text, _
from bot.survival.rules.referee.events import EventKind, RefereeEvent
from bot.survival.rules.referee.forest import PLACES, CharacterNumber
from bot.survival.rules.referee.moves import Choice, Move, rule_for
from bot.survival.views.referee import TurnStory
from cogs.framework import text
from cogs.survival.referee import lines
from cogs.survival.referee.lines import Lines
from cogs.survival.referee.nouns import name_of

WOUND, HEALED, DEATH = "🩸", "💚", "💀"
MOST_ABOUT_OTHERS = 3
"""How many paragraphs of a result may be about other characters only. Any further deaths share one line."""
NAME = 40
"""As much of a name as a line or a button shows, so that 24 others fit in one message."""

DEATHS = {EventKind.KILLED, EventKind.DIED, EventKind.GAVE_UP}
FOLLOWING = {EventKind.KILLED, EventKind.DIED, EventKind.BACKFIRED, EventKind.TRAPPED, EventKind.SPOTTED_TRAP}
"""The events that go in the same paragraph as the event before."""
UNEVENTFUL = {
    *(EventKind.IDLED, EventKind.STAYED_HIDDEN, EventKind.FOUND_NOTHING, EventKind.SEARCHED_BADLY),
    *(EventKind.TRAP_SPRUNG, EventKind.TOO_LATE, EventKind.FOUND_TRACKS),
}


def in_markdown(story: TurnStory) -> str:
    """Write a turn in Markdown: what concerns its viewer or, if it has none, all that mattered, place by place."""
    teller = _StoryWriter(story, lambda name: f"**{text.excerpt(name, NAME)}**")
    if story.viewer is not None:
        return teller.to_viewer()
    places = (f"📍 *{place}.* {' '.join(told)}" for place, told in teller.by_place())
    return "\n\n".join(places) or str(lines.UNEVENTFUL)


def in_plain_text(story: TurnStory) -> str:
    """Write all that mattered in a turn, place by place, for a text file."""
    places = (
        "\n  ".join([_("At the {place}", place=place), *told]) for place, told in _StoryWriter(story, str).by_place()
    )
    return "\n\n".join(places) or str(lines.UNEVENTFUL)


def in_turn(choices: Lines, number: int) -> Text:
    """Return the line for this number, starting again after the last line."""
    return choices[number % len(choices)]


class _StoryWriter:
    def __init__(self, story: TurnStory, show_name: Callable[[str], str]) -> None:
        self.story, self.show_name = story, show_name
        self.used: set[Text] = set()

    def by_place(self) -> list[tuple[Text, list[str]]]:
        told = [event for event in self.story.events if event.what not in UNEVENTFUL and not _left_unseen(event)]
        places = dict.fromkeys(event.place for event in told)
        return [(PLACES[place], self.paragraphs([event for event in told if event.place == place])) for place in places]

    def to_viewer(self) -> str:
        you = self.story.viewer
        # The viewer's arrival already tells that they left.
        dull = {(EventKind.LEFT, True), (EventKind.TOO_LATE, False)}
        events = [event for event in self.story.events if (event.what, event.who == you) not in dull]
        passages = _passages(events)
        about_others = [
            passage
            for passage in passages
            if not any(you in (event.who, event.whom) for event in passage)
            and [event.what for event in passage] != [EventKind.ARRIVED]
        ]
        cut = sorted(about_others, key=lambda passage: not _dead_in(passage))[MOST_ABOUT_OTHERS:]
        told = self.paragraphs([event for passage in passages if passage not in cut for event in passage])
        if not any(event.who == you for event in self.story.events):
            told.append(str(lines.NO_TIME))
        if also_dead := [self.name(who) for passage in cut for who in _dead_in(passage)]:
            told.append(f"{self.pick(lines.ALSO_DEAD).format(a=Listed(also_dead))} {DEATH}")
        elif cut:
            told.append(str(self.pick(lines.ALL_AROUND)))
        return "\n".join(told)

    def paragraphs(self, events: Sequence[RefereeEvent]) -> list[str]:
        passages = _passages(events)
        arrivals = [
            passage
            for passage in passages
            if [event.what for event in passage] == [EventKind.ARRIVED] and passage[0].who != self.story.viewer
        ]
        told = []
        for passage in passages:
            if len(arrivals) < 2 or passage not in arrivals:
                told.append(" ".join(map(self.sentence, passage)))
            elif passage == arrivals[-1]:
                names = Listed(self.name(arrival.who) for (arrival,) in arrivals)
                told.append(self.pick(lines.ALL_ARRIVED).format(A=names))
        return told

    def sentence(self, event: RefereeEvent) -> str:
        if (event.what, event.who) == (EventKind.ARRIVED, self.story.viewer):
            place = PLACES[event.place]
            return f"{self.pick(lines.REACHING, event).format(place=place)} {self.pick(lines.SCENERY[place])}"
        line = self.pick(_lines_for(event), event).format(**self.people(event), **self.nouns(event))
        return f"{line} {_marks(event)}".strip()

    def pick(self, choices: Lines, event: RefereeEvent | None = None) -> Text:
        """Pick a line for an event from `choices`, preferring one that this story has not used yet."""
        first = self.story.seed + (event.who * 3 + event.nth if event else self.story.turn)
        in_order = [in_turn(choices, first + later) for later in range(len(choices))]
        self.used.add(line := next((line for line in in_order if line not in self.used), in_order[0]))
        return line

    def people(self, event: RefereeEvent) -> Mapping[str, object]:
        """Return the values for a line's placeholders that stand for characters."""
        you, other = self.story.viewer, event.who if event.whom is None else event.whom
        people = {"a": self.name(event.who), "b": self.name(other)}
        people |= {"a_s": self.possessive(event.who), "b_s": self.possessive(other)}
        their = lines.YOUR if event.who == you else lines.THEIR
        return {
            **people,
            **{slot.capitalize(): words[0].upper() + words[1:] for slot, words in people.items()},
            "their": their,
            "them": lines.YOU if event.who == you else lines.THEM,
            "b_them": lines.YOU if other == you else lines.THEM,
            "whose": their if event.whom is None else people["b_s"],
        }

    def nouns(self, event: RefereeEvent) -> Mapping[str, object]:
        """Return the values for a line's placeholders that stand for places and things."""
        picked_up = (each.noun for each in self.story.events if (each.what, each.who) == (event.what, event.who))
        things = dict.fromkeys(picked_up) if event.what is EventKind.PICKED_UP else [event.noun]
        return {
            "place": PLACES[event.place],
            "goal": PLACES.get(event.noun),
            "thing": Listed(name_of(noun).bare for noun in things),
            "a_thing": name_of(event.noun).with_article,
        }

    def name(self, who: CharacterNumber) -> str:
        return str(lines.YOU) if who == self.story.viewer else self.show_name(self.story.names[who])

    def possessive(self, who: CharacterNumber) -> str:
        return str(lines.YOUR) if who == self.story.viewer else lines.POSSESSIVE.format(name=self.name(who))


def _passages(events: Sequence[RefereeEvent]) -> list[list[RefereeEvent]]:
    """Group each event with those that carry on from it, such as an ambush, its blow and the death."""
    passages: list[list[RefereeEvent]] = []
    for event in _with_one_pick_up_each(events):
        if passages and (event.what in FOLLOWING or passages[-1][-1].what is EventKind.SPRANG):
            passages[-1].append(event)
        else:
            passages.append([event])
    return passages


def _left_unseen(event: RefereeEvent) -> bool:
    return event.what is EventKind.LEFT and len(event.known_to) < 2


def _dead_in(passage: Sequence[RefereeEvent]) -> list[CharacterNumber]:
    return [event.who if event.whom is None else event.whom for event in passage if event.what in DEATHS]


def _with_one_pick_up_each(events: Sequence[RefereeEvent]) -> list[RefereeEvent]:
    """Keep only the first event in which a character picks something up, since its line lists all that they took."""
    kept: list[RefereeEvent] = []
    for (what, _who), alike in groupby(events, key=lambda event: (event.what, event.who)):
        kept += list(alike)[: 1 if what is EventKind.PICKED_UP else None]
    return kept


def _lines_for(event: RefereeEvent) -> Lines:
    match event.what, event.move:
        case EventKind.ATTACKED, Move() as move:
            strikes = lines.WITH_A_WEAPON if event.noun else lines.BARE_HANDED
            table = {Move.SHOOT: lines.SHOTS, Move.CAST: lines.SPELLS, Move.TRAP: lines.LURES}.get(move, strikes)
            rule = rule_for(Choice(move, event.whom))
            return table[bool(event.amount) + (event.amount >= rule.complete)]
        case EventKind.SET_TRAP, _:
            return lines.TRAPS[min(event.amount, 2)]
        case EventKind.TENDED, _:
            return lines.TENDING[min(event.amount, 2)]
    return lines.PLAIN[event.what]


def _marks(event: RefereeEvent) -> str:
    if event.what in DEATHS:
        return DEATH
    return (
        "" if event.what is EventKind.SET_TRAP else (HEALED if event.what is EventKind.TENDED else WOUND) * event.amount
    )
