"""What everyone knows of the forest as a turn opens: the sounds, the crate and the fire."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.language import Listed, _, plural
from bot.survival.rules.referee.forest import PLACES, Sound
from bot.survival.rules.referee.knowledge import Landmark
from cogs.survival.referee import lines
from cogs.survival.referee.telling import in_turn

MARKS = {Sound.MAGIC: "✨", Sound.SHOT: "💥", Sound.FIGHT: "⚔️", Sound.CRY: "😱"}


def for_everyone(landmarks: Sequence[Landmark], turn: int) -> str:
    heard = sounds(landmarks, turn) or ([] if turn == 1 else [str(in_turn(lines.QUIET, turn))])
    left = [landmark for landmark in landmarks if not landmark.is_burning(turn)]
    if len(left) == 1:
        refuge = _("🔥 Only the **{place}** is not burning, and nobody can hide there.", place=PLACES[left[0].name])
        return "\n".join([*heard, refuge])
    safe = ", ".join(str(PLACES[landmark.name]) for landmark in left if landmark.burns_on is None)
    safe_for_now = _("-# Safe for now: {places}.", places=safe)
    return "\n".join([*heard, *crate(landmarks, turn), *fires(landmarks, turn), safe_for_now])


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
    return [f"📦 {line.format(place=PLACES[landmark.name])}" for landmark in landmarks if landmark.crate]


def fires(landmarks: Iterable[Landmark], turn: int) -> list[str]:
    """Warn of the fires that start on this turn or later."""
    coming = sorted((each for each in landmarks if (each.burns_on or 0) >= turn), key=lambda each: each.burns_on or 0)
    return [
        _fire_warning(_places(places), (burns_on or turn) - turn)
        for burns_on, places in groupby(coming, key=lambda landmark: landmark.burns_on)
    ]


def _fire_warning(places: Listed, turns_left: int) -> str:
    if turns_left == 0:
        return _("🔥 The fire reaches {places} this turn.", places=places)
    if turns_left == 1:
        return _("🔥 The fire reaches {places} next turn.", places=places)
    return plural(
        "🔥 The fire reaches {places} in {count} turn.",
        "🔥 The fire reaches {places} in {count} turns.",
        turns_left,
        places=places,
    )


def _places(landmarks: Iterable[Landmark]) -> Listed:
    # For translators: One of the {places} in news of a fire or a sound. Leave the article out if it would vary.
    return Listed(_("the **{place}**", place=PLACES[landmark.name]) for landmark in landmarks)
