"""What everyone knows of the forest as a turn opens: the sounds, the crate and the fire."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.survival.rules.referee.forest import Sound
from bot.survival.rules.referee.knowledge import Landmark
from cogs.survival.referee import lines
from cogs.survival.referee.telling import in_turn, listed

MARKS = {Sound.MAGIC: "✨", Sound.SHOT: "💥", Sound.FIGHT: "⚔️", Sound.CRY: "😱"}


def for_everyone(landmarks: Sequence[Landmark], turn: int) -> str:
    heard = sounds(landmarks, turn) or ([] if turn == 1 else [in_turn(lines.QUIET, turn)])
    left = [landmark for landmark in landmarks if not landmark.is_burning(turn)]
    if len(left) == 1:
        return "\n".join([*heard, f"🔥 Only {_places(left)} is not burning, and nobody can hide there."])
    safe = [landmark for landmark in left if landmark.burns_on is None]
    return "\n".join([*heard, *crate(landmarks, turn), *fires(landmarks, turn), f"-# Safe for now: {_names(safe)}."])


def sounds(landmarks: Iterable[Landmark], turn: int) -> list[str]:
    sources = {sound: [landmark for landmark in landmarks if landmark.sound is sound] for sound in Sound}
    return [
        f"{MARKS[sound]} {in_turn(lines.SOUNDS[sound], turn).format(places=_places(places))}"
        for sound, places in sources.items()
        if places
    ]


def crate(landmarks: Iterable[Landmark], turn: int) -> list[str]:
    """Tell of the crate that has just come down at one of these places, if one has."""
    line = in_turn(lines.CRATES, turn // 3)
    return [f"📦 {line.format(place=landmark.name)}" for landmark in landmarks if landmark.crate]


def fires(landmarks: Iterable[Landmark], turn: int) -> list[str]:
    """Warn of the fires that start on this turn or later."""
    coming = sorted((each for each in landmarks if (each.burns_on or 0) >= turn), key=lambda each: each.burns_on or 0)
    return [
        f"🔥 The fire reaches {_places(places)} {when(burns_on or turn, turn)}."
        for burns_on, places in groupby(coming, key=lambda landmark: landmark.burns_on)
    ]


def when(burns_on: int, turn: int) -> str:
    """Say when a fire starts, as seen from this turn."""
    return {0: "this turn", 1: "next turn"}.get(burns_on - turn, f"in {burns_on - turn} turns")


def _places(landmarks: Iterable[Landmark]) -> str:
    return listed([f"the **{landmark.name}**" for landmark in landmarks])


def _names(landmarks: Iterable[Landmark]) -> str:
    return ", ".join(landmark.name for landmark in landmarks)
