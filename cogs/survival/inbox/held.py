"""A DM that is shown back to its writer, who says what it is for."""

from discord import ButtonStyle

from bot.app.client import Interaction
from bot.survival.rules.journal import AMONG_GHOSTS
from bot.survival.usecases.inbox import held_dms
from bot.survival.views import dms
from cogs.framework import prose, respond, text
from cogs.framework.feature import Routes
from cogs.framework.page import Item, Page
from cogs.framework.refusals import as_markdown
from cogs.survival import wording
from cogs.survival.controls import InGame, InTurn, caller_of
from cogs.survival.frame import DUSK, as_pages, embeds
from cogs.survival.sentences import sentence

routes = Routes()


class LockIn(InTurn, prefix="sv.lock"):
    message: int


class AskGm(InGame, prefix="sv.ask"):
    message: int
    under_sheet: bool = False


class SayHeld(InGame, prefix="sv.say.dm"):
    message: int
    meeting: int


@routes.on(AskGm)
async def ask_gm(interaction: Interaction, control: AskGm) -> None:
    """Pass a held DM to the GM. Its echo gives way to the answer, but what was said about a sheet stays."""
    game = await held_dms.ask(interaction.client.runtime, caller_of(interaction, control), control.message)
    sent = Page(f"Sent to the GM of {text.bold(game.name)}. It does not use up your turn.")
    await (respond.private if control.under_sheet else respond.screen)(interaction, sent)


@routes.renders(dms.Echo)
def echo(notice: dms.Echo) -> list[Page]:
    several = len(notice.choices) > 1
    rows = [_buttons(notice, choice, named=several) for choice in notice.choices[:5]]
    if any(choice.meeting for choice in notice.choices):
        spends = " **Lock in** would spend your turn on it." if any(choice.can_act for choice in notice.choices) else ""
        hearers = "the other ghosts" if {c.meeting for c in notice.choices} == {AMONG_GHOSTS} else "those with you"
        title, hint = "Do you say this?", f"**Say** tells {hearers}, and costs nothing.{spends}"
    elif not any(choice.can_act for choice in notice.choices):
        title, hint = "Is this for the GM?", "" if notice.why else "You cannot act again until the next turn opens."
    elif notice.seems_for_gm:
        title, hint = "Is this for the GM?", "**Ask the GM** costs nothing. **Lock in** would spend your turn on it."
    else:
        title, hint = "Is this your action?", "**Lock in** spends your turn on it. Until then nobody sees it."
    elsewhere = "For any other game, use `/survival act` in its channel." if len(notice.choices) > 5 else ""
    only_game = None if several else notice.choices[0].game
    pages = embeds(
        only_game, title, [prose.quote(notice.text), as_markdown(sentence(notice.why)), hint, elsewhere], DUSK
    )
    return as_pages(pages, rows, line="Nobody has seen this yet. Choose what it is for.")


def _buttons(notice: dms.Echo, choice: dms.Choice, *, named: bool) -> list[Item]:
    game, which = choice.game, f": {wording.game_name(choice.game)}" if named else ""
    lock, ask = LockIn(game.game_id, game.turn, notice.message_id), AskGm(game.game_id, notice.message_id)
    if choice.meeting:
        say = SayHeld(game.game_id, notice.message_id, choice.meeting).button(f"Say{which}", ButtonStyle.primary)
        to_gm = [ask.button(f"Ask the GM{which}")] if game.has_gm else []
        return [say, *to_gm, *([lock.button(f"Lock in{which}")] if choice.can_act else [])]
    if choice.can_act and not notice.seems_for_gm:
        return [lock.button(f"Lock in{which}", ButtonStyle.success), ask.button(f"Ask the GM{which}")]
    first = ask.button(f"Ask the GM{which}", ButtonStyle.primary)
    return [first, lock.button(f"Lock in{which}")] if choice.can_act else [first]
