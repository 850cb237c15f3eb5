"""The desk after the roll, where everything is a draft."""

from discord import ButtonStyle

from bot.language import _
from bot.survival.rules.progress import Phase
from bot.survival.views.gm import CharacterView, Desk
from bot.survival.views.position import Screen
from cogs.framework import prose, text
from cogs.survival import wording
from cogs.survival.desk import lines, screens
from cogs.survival.desk.controls import Go, GoOn
from cogs.survival.desk.layout import Layout, back_to_previous, by_place, card_title, character_menu, go, home_buttons
from cogs.survival.pace import screens as pace
from cogs.survival.story import unclear
from cogs.survival.turns.controls import Kill, Narrate, NarrateTogether, SetScene, Spare


@screens.draws(Screen.HOME, Phase.ROLLED)
def results(desk: Desk) -> Layout:
    game = desk.game
    blocks = [
        lines.due_this_turn(desk),
        lines.clock_state(desk),
        *by_place(desk, _in_brief),
        _("**Scene:** {scene}", scene=prose.excerpt(desk.scene, 200)) if desk.scene else "",
        _("-# Players see nothing of this until you publish."),
    ]
    to_narrate = any(character.awaits_narration for character in desk.cards)
    preview = Go(game.game_id, Screen.PREVIEW).button(
        _("Preview"), ButtonStyle.secondary if to_narrate else ButtonStyle.primary
    )
    buttons = [
        *([GoOn(game.game_id).button(_("Narrate each"), ButtonStyle.primary)] if to_narrate else []),
        NarrateTogether(game.game_id, game.turn).button(_("Narrate several")),
        SetScene(game.game_id, game.turn).button(_("Scene")),
        preview,
    ]
    menu = character_menu(desk, Screen.CARD, _("Open a result"), desk.cards)
    return Layout(_("Results of turn {turn}", turn=game.turn), blocks, [buttons, menu, home_buttons(desk)])


@screens.draws_character(Screen.CARD, Phase.ROLLED)
def card(desk: Desk, character: CharacterView) -> Layout:
    assert character.sheet is not None
    now = character.now
    on = desk.game.game_id, desk.game.turn, character.id
    blocks = [
        unclear.flag(character),
        f"{lines.played_by(character)}\n{lines.action(now)}".strip(),
        lines.rolled(now),
        pace.busy_line(desk, character),
        lines.coming_death(character),
        "\n".join([_("**Narration**"), prose.quote(now.narration)]) if now.narration else "",
        f"{wording.stat_line(character.stats)}\n{lines.state(character, character.next_state, desk.next_roll)}",
        *lines.surroundings(desk, character),
        lines.notes(character),
    ]
    drafts = [
        Narrate(*on).button(_("Narrate"), ButtonStyle.primary),
        GoOn(desk.game.game_id, character.id).button(_("Next")),
        Kill(*on).button(_("Death"), ButtonStyle.danger),
        *([Spare(*on).button(_("Spare"))] if character.can_be_spared else []),
        *([go(desk, Screen.CORRECT, _("Amend"), character)] if now.die or now.no_roll else []),
    ]
    moves = [
        *back_to_previous(desk, character),
        go(desk, Screen.HOME, _("All results")),
        go(desk, Screen.CHARACTER, _("Character"), character),
        *pace.character_buttons(desk, character),
    ]
    return Layout(card_title(desk, character), blocks, [drafts, unclear.buttons(desk, character), moves])


def _in_brief(character: CharacterView) -> str:
    now = character.now
    brief = [
        " · ".join(filter(None, [text.bold(character.name), lines.action_in_brief(now)])),
        lines.rolled(now),
        f"✍️ {prose.excerpt(now.narration, 80)}" if now.narration else "",
        lines.coming_death(character),
        _("⚠️ A condition of theirs is not understood.") if character.next_state.not_understood else "",
    ]
    return "\n".join(filter(None, brief))
