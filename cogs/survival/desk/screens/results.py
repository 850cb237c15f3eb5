"""The desk after the roll, where everything is a draft."""

from discord import ButtonStyle

from bot.survival.views.gm import CharacterView, Desk
from bot.survival.views.position import Screen
from cogs.framework import text
from cogs.survival.desk import lines
from cogs.survival.desk.screens.layout import Layout, back_to_previous, card_title, character_menu, extras, go
from cogs.survival.desk_controls import Go, GoOn, Kill, Narrate, Scene, Spare
from cogs.survival.render import wording


def results(desk: Desk) -> Layout:
    """Show every result with its arithmetic."""
    game = desk.game
    blocks = [
        *map(_in_brief, desk.cards),
        f"**Scene:** {text.excerpt(desk.scene, 200)}" if desk.scene else "",
        "-# Players see nothing of this until you publish.",
    ]
    to_narrate = any(not character.now.narration for character in desk.cards)
    preview = Go(game.game_id, Screen.PREVIEW).button(
        "Preview", ButtonStyle.secondary if to_narrate else ButtonStyle.primary
    )
    buttons = [
        *([GoOn(game.game_id).button("Narrate each", ButtonStyle.primary)] if to_narrate else []),
        Scene(game.game_id, game.turn).button("Scene"),
        preview,
    ]
    menu = character_menu(desk, Screen.CARD, "Open a result", desk.cards)
    return Layout(f"Results of turn {game.turn}", blocks, [[*buttons, *extras(desk)], menu])


def card(desk: Desk, character: CharacterView) -> Layout:
    """Show one result, with what has been drafted for it."""
    assert character.sheet is not None
    now = character.now
    on = desk.game.game_id, desk.game.turn, character.id
    blocks = [
        f"{lines.played_by(character)}\n{text.quote(now.action or '')}".strip(),
        lines.rolled(now),
        lines.fate(character),
        f"**Narration**\n{text.escape(now.narration)}" if now.narration else "",
        f"{wording.stat_line(character.stats)}\n**Gift:** {text.escape(character.sheet.gift)}",
        lines.notes(character),
    ]
    drafts = [
        Narrate(*on).button("Narrate", ButtonStyle.primary),
        GoOn(desk.game.game_id, character.id).button("Next"),
        Kill(*on).button("Death", ButtonStyle.danger),
        *([Spare(*on).button("Spare")] if character.death else []),
    ]
    moves = [
        *back_to_previous(desk, character),
        go(desk, Screen.HOME, "All results"),
        go(desk, Screen.CHARACTER, "Character", character),
    ]
    return Layout(card_title(desk, character), blocks, [drafts, moves])


def _in_brief(character: CharacterView) -> str:
    now = character.now
    brief = [
        " · ".join(filter(None, [text.bold(character.name), text.excerpt(now.action or "", 80)])),
        lines.rolled(now),
        f"✍️ {text.excerpt(now.narration, 80)}" if now.narration else "",
        lines.fate(character),
    ]
    return "\n".join(filter(None, brief))
