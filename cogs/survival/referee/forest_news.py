"""What everyone knows of the forest as a turn opens: the sounds, the crate and the fire."""

from collections.abc import Iterable, Sequence

from bot.language import _
from bot.survival.rules.referee.forest import CRATE_EVERY
from bot.survival.rules.referee.knowledge import Landmark
from bot.survival.rules.referee.moves import Sound
from cogs.framework import text
from cogs.survival.referee import lines

MARKS = {Sound.MAGIC: "✨", Sound.SHOT: "💥", Sound.FIGHT: "⚔️", Sound.CRY: "😱"}
FIRES = ("fire_now", "fire_next", "fire_later")
"""The theme's warnings, by the turns that are left."""


def sounds(landmarks: Iterable[Landmark]) -> str:
    heard = [f"{MARKS[each.sound]} {_name(each)}" for each in landmarks if each.sound]
    return _("-# Fighting was heard: {places}", places=" · ".join(heard)) if heard else ""


def heard(landmark: Landmark) -> str:
    """Say in plain text that there was fighting at a place, if there was."""
    return f"{MARKS[landmark.sound]} {_('Someone was heard there')}" if landmark.sound else ""


def crate(landmarks: Iterable[Landmark], turn: int, seed: int, *, was_voted: bool = False) -> str:
    """Tell of the crate that has just come down, if one has."""
    places = [lines.place(landmark.name) for landmark in landmarks if landmark.crate]
    line = lines.pick("voted_crate" if was_voted else "crate", seed, turn // CRATE_EVERY)
    return f"📦 {lines.fill(line, place=places)}" if places else ""


def fires(landmarks: Sequence[Landmark], turn: int) -> str:
    """Warn of the fires that start on this turn or later, and say what is safe."""
    left = [landmark for landmark in landmarks if not landmark.is_burning(turn)]
    if len(left) == 1:
        return _fire("refuge", left)
    coming = ([each for each in landmarks if each.burns_on == turn + later] for later in range(len(FIRES)))
    safe = ", ".join(_name(landmark) for landmark in left if landmark.burns_on is None)
    warnings = [_fire(kind, places) for kind, places in zip(FIRES, coming, strict=True) if places]
    return "\n".join([*warnings, _("-# Safe for now: {places}.", places=safe)]) if warnings or turn == 1 else ""


def fire_at(here: Landmark, turn: int) -> str:
    """Warn a character of the fire at their own place, if it has come or is coming."""
    if here.is_burning(turn):
        return lines.of_the_fire(f"**{lines.fill(lines.pick('fire_here'))}**")
    return _fire(FIRES[here.burns_on - turn], [here]) if here.burns_on else ""


def fire_note(landmark: Landmark, turn: int) -> str:
    """Say in plain text when the fire comes to a place that it has not reached, if it is coming."""
    return lines.of_the_fire(lines.pick(f"{FIRES[landmark.burns_on - turn]}_note")) if landmark.burns_on else ""


def _fire(kind: str, landmarks: Iterable[Landmark]) -> str:
    return lines.of_the_fire(lines.fill(lines.pick(kind), place=[lines.place(each.name) for each in landmarks]))


def _name(landmark: Landmark) -> str:
    return text.escape(lines.place_name(landmark.name))
