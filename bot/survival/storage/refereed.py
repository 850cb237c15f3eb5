"""Turns the rows of a game with no GM into the referee's values, and into what each reader may see of them."""

from collections import Counter
from collections.abc import Iterable

from bot import names
from bot.survival.rules.progress import Status
from bot.survival.rules.referee import knowledge, things
from bot.survival.rules.referee.events import RefereeEvent
from bot.survival.rules.referee.forest import CharacterNumber
from bot.survival.rules.stats import Stats
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character
from bot.survival.views.referee import Outlook, TurnStory


def cast(play: GameInPlay) -> list[Character]:
    """Return the characters, each at the index that is their number in the forest."""
    return sorted(play.characters, key=lambda character: character.number or 0)


def stats(play: GameInPlay) -> list[Stats]:
    return [character.stats for character in cast(play)]


def gift(character: Character) -> things.Thing:
    """Return a character's gift, as the kind that its player chose or else the kind that is guessed."""
    return things.from_gift(character.gift, character.gift_kind)


def outlook(play: GameInPlay, character: Character) -> Outlook | None:
    """Return what a living character sees and can do this turn, or None unless a game with no GM is running."""
    forest, who = play.game.forest, character.number
    if forest is None or who is None or character.status is not Status.ALIVE or not play.game.phase.running:
        return None
    situation, action = knowledge.situation(forest, who, stats(play)), play.actions.get(character.id)
    seen = _names(play, (figure.who for figure in situation.seen))
    return Outlook(situation, seen, character.gift, bool(character.meeting), action.choice if action else None)


def turn_story(
    play: GameInPlay, turn: int, events: tuple[RefereeEvent, ...], viewer: Character | None = None
) -> TurnStory:
    """Show a turn's events to a character, or all of them to a reader of the whole story."""
    number = viewer.number if viewer else None
    told = events if number is None else knowledge.witnessed(events, number)
    involved = {who for event in told for who in (event.who, event.whom) if who is not None}
    known_as = _names(play, involved) if viewer else {who: play.name_of(cast(play)[who]) for who in involved}
    return TurnStory(turn, told, known_as, number, play.game.id)


def _names(play: GameInPlay, wanted: Iterable[CharacterNumber]) -> dict[CharacterNumber, str]:
    """Name these characters. Namesakes are told apart by a number, since their players' names are secret."""
    namesakes: Counter[str] = Counter()
    every = []
    for character in cast(play):
        namesakes[folded := names.fold(character.name)] += 1
        every.append(character.name if namesakes[folded] == 1 else f"{character.name} ({namesakes[folded]})")
    return {who: every[who] for who in wanted}
