"""The moves: which are possible, and the ruling on each."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.errors import Refusal
from bot.language import Text
from bot.survival.rules.checks import MAGIC, Outcome, Part
from bot.survival.rules.referee import chance, things
from bot.survival.rules.referee.forest import PLACES, Body, CharacterNumber, Forest, Trap
from bot.survival.rules.referee.things import ThingKind
from bot.survival.rules.stats import Stat, Stats


class Move(StrEnum):
    GO = "go"
    HIDE = "hide"
    SEARCH = "search"
    TRAP = "trap"
    STRIKE = "strike"
    SHOOT = "shoot"
    CAST = "cast"
    TEND = "tend"


Target = CharacterNumber | str | None
"""A character, the id of a place, or nothing."""


@dataclass(frozen=True, slots=True)
class Choice:
    move: Move
    target: Target = None

    @property
    def victim(self) -> CharacterNumber | None:
        return self.target if isinstance(self.target, int) and self.move is not Move.TEND else None


@dataclass(frozen=True, slots=True)
class MoveRule:
    stat: str
    difficulty: int
    helped_by: ThingKind | None = None
    help: int = 0
    resisted_by: Stat | None = None
    """Half of this stat of the victim's is taken off the difficulty."""
    moderate: int = 1
    complete: int = 2

    def amount(self, outcome: Outcome) -> int:
        """Return how many wounds an outcome deals, or heals."""
        return {Outcome.FAILURE: 0, Outcome.MODERATE: self.moderate, Outcome.COMPLETE: self.complete}[outcome]


RULES = {
    Move.GO: MoveRule(Stat.FINESSE, +6),
    Move.HIDE: MoveRule(Stat.FINESSE, 0),
    Move.SEARCH: MoveRule(Stat.CHARISMA, +2),
    Move.TRAP: MoveRule(Stat.INTELLECT, -1, ThingKind.TOOL, +2),
    Move.STRIKE: MoveRule(Stat.STRENGTH, -2, ThingKind.WEAPON, +3, Stat.FINESSE),
    Move.SHOOT: MoveRule(Stat.FINESSE, -2, resisted_by=Stat.CHARISMA),
    Move.CAST: MoveRule(MAGIC, -4, resisted_by=Stat.CHARISMA, complete=3),
    Move.TEND: MoveRule(Stat.INTELLECT, -4, ThingKind.MEDICINE, +6),
}
LURE = MoveRule(Stat.INTELLECT, -7, ThingKind.TOOL, +2, Stat.INTELLECT)
"""`trap`, aimed at someone in sight."""
SPOT_TRAP = Part((Stat.CHARISMA.value,), -3)
AMBUSH = +3
TURNS_ON_INSTINCT = 3
"""How many turns in a row a late character still looks after themselves."""


def rule_for(choice: Choice) -> MoveRule:
    return LURE if choice.move is Move.TRAP and choice.victim is not None else RULES[choice.move]


def possible(forest: Forest, who: CharacterNumber, stats: Stats) -> list[Choice]:
    """Return all that a character can do. It follows from what they know, and so tells them nothing more."""
    body, seen = forest.bodies[who], forest.seen_by(who)
    elsewhere = [place for place in forest.places if place.name != body.place and not place.is_burning(forest.turn)]
    has_trap = forest.place(body.place).has_trap_of(who)
    targets: dict[Move, Sequence[Target]] = {
        Move.STRIKE: seen,
        Move.SHOOT: seen if things.of_kind(body.carried, ThingKind.RANGED) else [],
        Move.CAST: seen if stats.lunacy else [],
        Move.TRAP: [*([] if has_trap or forest.refuge else [None]), *seen],
        Move.HIDE: [] if body.place == forest.refuge else [None],
        Move.SEARCH: [None],
        Move.TEND: [patient for patient in (who, *seen) if forest.bodies[patient].wounds],
        Move.GO: [place.name for place in elsewhere],
    }
    return [Choice(move, target) for move, aims in targets.items() for target in aims]


def choose(forest: Forest, who: CharacterNumber, stats: Stats, wanted: Choice, key: bytes) -> Choice:
    """Return the choice, with a target if it needs one, or refuse it and say why."""
    choices = [choice for choice in possible(forest, who, stats) if choice.move is wanted.move]
    if wanted in choices:
        return wanted
    if wanted.target is None and choices:
        if wanted.move is Move.GO:
            return _to_safety(forest, who, choices, key)
        if wanted.move is Move.TEND and Choice(Move.TEND, who) in choices:
            return Choice(Move.TEND, who)
        if wanted.move is not Move.TEND:
            return max(choices, key=lambda choice: forest.bodies[choice.victim or 0].wounds)
    raise Refusal(_why_not(forest, who, stats, wanted))


def on_instinct(forest: Forest, who: CharacterNumber, stats: Stats, missed: int, key: bytes) -> Choice | None:
    """Choose for a late character, who has missed so many turns before this one: run from a fire, or else hide."""
    choices = possible(forest, who, stats)
    if missed >= TURNS_ON_INSTINCT:
        return None
    if forest.place(forest.bodies[who].place).is_burning(forest.turn):
        return _to_safety(forest, who, [choice for choice in choices if choice.move is Move.GO], key)
    return Choice(Move.HIDE) if Choice(Move.HIDE) in choices else None


def ruling(forest: Forest, who: CharacterNumber, choice: Choice, stats: Sequence[Stats]) -> tuple[Part, ...]:
    """Rule on a choice, as a GM would before the roll. `stats` are everyone's. Wounds count as a condition."""
    part = first_part(choice, forest.bodies[who], Stats() if choice.victim is None else stats[choice.victim])
    return (part, SPOT_TRAP) if trap_ahead(forest, who, choice) else (part,)


def first_part(choice: Choice, body: Body, victim: Stats) -> Part:
    rule = rule_for(choice)
    difficulty = rule.difficulty
    if rule.helped_by and things.of_kind(body.carried, rule.helped_by):
        difficulty += rule.help
    if rule.resisted_by:
        difficulty -= int(victim[rule.resisted_by] / 2)
    if is_ambush(choice, body):
        difficulty += AMBUSH
    return Part((str(rule.stat),), difficulty)


def is_ambush(choice: Choice, body: Body) -> bool:
    return body.hidden and choice.victim is not None


def trap_ahead(forest: Forest, who: CharacterNumber, choice: Choice) -> Trap | None:
    """Return the oldest trap of someone else's at the place that a character is going to."""
    traps = forest.place(choice.target).traps if isinstance(choice.target, str) else ()
    return next((trap for trap in traps if trap.maker != who), None)


def as_action(choice: Choice, words: str = "") -> str:
    """Write the action that is stored, and that the die's nonce is made from. It is English in every language.

    It is revealed, so it names no character.
    """
    plain = choice.move.title()
    if choice.move is Move.GO:
        plain = f"Go to the {choice.target}"
    elif choice.move is Move.TRAP:
        plain = "Set a trap" if choice.victim is None else "Lure into a trap"
    return f"{plain}: {words}" if words else plain


def has_words(action: str) -> bool:
    """Tell whether a player added their own words to the move that this action was written for."""
    return ": " in action


def _to_safety(forest: Forest, who: CharacterNumber, ways: Sequence[Choice], key: bytes) -> Choice:
    safe = [way for way in ways if forest.place(str(way.target)).burns_on is None]
    return chance.pick(key, f"way {forest.turn} {who}", safe or ways)


def _why_not(forest: Forest, who: CharacterNumber, stats: Stats, wanted: Choice) -> Text:
    body, seen = forest.bodies[who], forest.seen_by(who)
    match wanted.move, wanted.target:
        case Move.HIDE, int() | str():
            return Text("You can only hide where you are, so that takes no target. Leave the target out.")
        case Move.SEARCH, int() | str():
            return Text("You can only search where you are, so that takes no target. Leave the target out.")
        case Move.HIDE, _:
            return Text("The fire lights up every corner here, so nobody can hide. Choose another move.")
        case Move.GO, _ if body.place == forest.refuge:
            return Text("Everywhere else is burning, so there is nowhere to go. Choose another move.")
        case Move.GO, body.place:
            return Text("You are at the {place} already. Pick another place.", place=PLACES[body.place])
        case Move.GO, str(name) if any(place.name == name for place in forest.places):
            return Text("The {place} is burning. Pick another place.", place=PLACES[name])
        case Move.GO, _:
            return Text("This forest has no such place. Pick one from the list.")
        case Move.SHOOT, _ if not things.of_kind(body.carried, ThingKind.RANGED):
            return Text("You have nothing to shoot with, or no shots left. Choose another move.")
        case Move.CAST, _ if not stats.lunacy:
            return Text("With Lunacy 0 you have no magic. Choose another move.")
        case Move.TEND, patient if patient in (None, who):
            return Text("You have no wound to tend. Choose another move.")
        case Move.TEND, patient if patient in seen:
            return Text("They have no wound to tend. Choose another move.")
        case Move.TRAP, None if forest.refuge:
            return Text("With one place left, a trap needs someone in sight to lure into it. Choose another move.")
        case Move.TRAP, None:
            return Text("You have a trap here already, and see nobody to lure. Choose another move.")
    if seen:  # one answer for a hidden, absent, dead or made-up name, so that it gives none away
        return Text("You see nobody of that name here. Pick someone who is in sight.")
    return Text("You see nobody here. Search for anyone who hides, or go somewhere else.")
