"""Lines about a character or a game that several of the GM's screens share."""

from collections.abc import Sequence

from bot.survival.rules import checks
from bot.survival.rules.checks import Outcome, Part
from bot.survival.rules.progress import Status
from bot.survival.rules.stats import Stats
from bot.survival.views.gm import CharacterView, Desk, Turn
from cogs.framework import text
from cogs.survival.render import wording


def plain_name(character: CharacterView) -> str:
    """Name a character and their player, for a menu."""
    return f"{character.name} ({character.player_name})" if character.sheet else character.player_name


def name(character: CharacterView) -> str:
    """Name a character and their player, with anything that the GM should know about that player."""
    player = [text.escape(character.player_name)] if character.sheet else []
    return " · ".join([text.bold(character.name), *player, *_flags(character)])


def played_by(character: CharacterView) -> str:
    """Like `name`, under a title that has named the character already."""
    return " · ".join([f"Played by {text.escape(character.player_name)}", *_flags(character)])


def names(characters: Sequence[CharacterView]) -> str:
    """List characters briefly, so that 25 of them fit in a message's text."""
    return ", ".join(f"**{text.excerpt(character.name, 40)}**" for character in characters)


def chances(part: Part, stats: Stats) -> str:
    """Write the exact chance of each outcome, in plain text."""
    faces = checks.chances(part, stats)
    short = {Outcome.FAILURE: "Fail", Outcome.MODERATE: "Moderate", Outcome.COMPLETE: "Complete"}
    return " · ".join(f"{short[outcome]} {faces[outcome]}/{checks.SIDES}" for outcome in Outcome)


def ruling(character: CharacterView) -> str:
    """Write each part of this turn's ruling with its chances."""
    return "\n".join(
        f"⚖️ {_label(part)}{wording.using(part.stats)}, difficulty {text.signed(part.difficulty)}\n"
        f"-# {chances(part, character.stats)}"
        for part in character.now.parts
    )


def rolled(turn: Turn) -> str:
    """Write a turn's die and the arithmetic of each part."""
    if turn.die is None:
        return "Did nothing, and had no die."
    return "\n".join(
        f"{wording.outcome(check.outcome, check.part.label)}\n-# 🎲 {wording.arithmetic(turn.die, check)}"
        for check in turn.checks
    )


def fate(character: CharacterView) -> str:
    """Say whether a character dies at the next publish, and how."""
    death = character.death
    if death is None:
        return "💀 They have left, so they die when you publish." if character.leaving else ""
    killer = f"killed by {text.bold(death.killer_name)}" if death.killer_name else "with no killer"
    return "\n".join(filter(None, [f"💀 Dies when you publish, {killer}.", text.quote(death.epitaph)]))


def notes(character: CharacterView) -> str:
    """Write the GM's notes on a character, if there are any."""
    return f"📝 {text.escape(character.note)}" if character.note else ""


def clock_state(desk: Desk) -> str:
    """Say how the deadline stands."""
    if desk.paused:
        return "⏸️ The game is paused."
    return (
        f"⏰ Time ran out {text.when(desk.deadline)}."
        if desk.deadline and desk.time_is_up
        else wording.due(desk.deadline)
    )


def _label(part: Part) -> str:
    return f"{text.escape(part.label)}: " if part.label else ""


def _flags(character: CharacterView) -> list[str]:
    flags = [
        f"missed {text.count(character.missed, 'turn')} in a row" if character.missed else "",
        "DMs closed" if character.dms_closed else "",
        "has left" if character.leaving and character.status is Status.ALIVE else "",
    ]
    return [f"⚠️ {flag}" for flag in flags if flag]
