"""The screen for correcting a mistake about one character."""

from discord import ButtonStyle

from bot.language import _
from bot.survival.rules import checks
from bot.survival.rules.progress import Phase, Status
from bot.survival.views.gm import CharacterView, Desk
from bot.survival.views.position import Screen
from cogs.framework import prose, text
from cogs.framework.page import Item
from cogs.survival.controls import OnCharacter
from cogs.survival.desk import lines, screens
from cogs.survival.desk.layout import Layout, go
from cogs.survival.turns.controls import GiveBack


class RollFor(OnCharacter, prefix="gm.rollfor"):
    """The GM's roll for a character who sent nothing, as a form."""


class Amend(OnCharacter, prefix="gm.amend"):
    """A part of the ruling of the turn `rolled`, as a form that says which version of the ruling it shows."""

    rolled: int
    part: int
    version: int = 0


class AmendNarration(OnCharacter, prefix="gm.amend.text"):
    """The last published narration, as a form that says which version it shows."""

    version: int = 0


class Revive(OnCharacter, prefix="gm.revive"):
    """Revives a character, with a reason."""


@screens.draws_character(Screen.CORRECT)
def correct(desk: Desk, character: CharacterView) -> Layout:
    """Show the turn that can still be amended, and every correction that applies now."""
    on = desk.game.game_id, desk.game.turn, character.id
    blocks = [_("💀 Died on turn {turn}.", turn=character.died_turn) if character.died_turn else ""]
    parts: list[Item] = []
    others: list[Item] = []
    if turn := desk.correctable(character):
        title = _("**Turn {turn}**", turn=turn.number)
        blocks += [f"{title}\n{lines.action(turn)}", lines.rolled(turn), prose.quote(turn.narration)]
        for number in range(1, min(len(turn.checks) + 1, checks.MOST_PARTS) + 1 if turn.checks else 0):
            label = _("Amend ruling") if len(turn.checks) == 1 else _("Amend part {number}", number=number)
            parts.append(Amend(*on, turn.number, number).button(_("Add part") if number > len(turn.checks) else label))
        if turn.no_roll:
            parts.append(Amend(*on, turn.number, 1).button(_("Roll it after all")))
        if desk.phase is Phase.ACTING:
            others.append(AmendNarration(*on).button(_("Amend narration")))
    if desk.phase is Phase.ACTING and character.now.action is not None and not character.leaving:
        others.append(GiveBack(*on).button(_("Give back this turn's action")))
    if character.is_ghost:
        blocks.append(_("👻 Their player watches as a ghost, so they cannot be revived."))
    elif character.status is Status.DEAD:
        others.append(Revive(*on).button(_("Revive"), ButtonStyle.success))
    hint = _("-# A correction needs a reason, which the player reads. It never changes a die.")
    blocks.append(hint if parts or others else _("There is nothing to correct yet."))
    back = go(desk, Screen.CARD if character in desk.cards else Screen.CHARACTER, _("Back"), character)
    # For translators: The title of the screen on which the GM corrects a mistake about this character.
    return Layout(_("Correct {name}", name=text.escape(character.name)), blocks, [parts, others, [back]])
