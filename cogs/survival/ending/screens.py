"""The desk after the end, and revealing the survivors after everyone has lost."""

from dataclasses import replace

from discord import ButtonStyle, app_commands

from bot.app.client import Interaction
from bot.language import _, plural
from bot.survival.rules.progress import Ending, Phase
from bot.survival.usecases import desk, endings
from bot.survival.views.caller import Caller
from bot.survival.views.gm import Desk
from bot.survival.views.position import Screen
from cogs.framework.page import Item
from cogs.survival import options
from cogs.survival.commands import GM, reply
from cogs.survival.controls import InGame, caller_of
from cogs.survival.desk import lines, screens
from cogs.survival.desk.layout import Layout, home_buttons
from cogs.survival.desk.lines import everyone
from cogs.survival.desk.request import DeskRequest, DeskRoutes
from cogs.survival.history.exporting import ExportGame, PreviewChronicle
from cogs.survival.mutes import require_may_post
from cogs.survival.options import Picked
from cogs.survival.wording import ENDINGS

routes = DeskRoutes()


class RevealSurvivors(InGame, prefix="gm.reveal"):
    confirmed: bool = False


@screens.draws(Screen.HOME, Phase.ENDED)
def ended(desk: Desk) -> Layout:
    assert desk.ending is not None
    buttons: list[Item] = [ExportGame(desk.game.game_id).button(_("Export"), ButtonStyle.primary)]
    if desk.has_chronicle and desk.ending is not Ending.CANCELLED:
        buttons.insert(0, PreviewChronicle(desk.game.game_id).button(_("Chronicle"), ButtonStyle.primary))
    if desk.can_reveal:
        buttons.append(RevealSurvivors(desk.game.game_id).button(_("Reveal survivors")))
    return Layout(
        str(ENDINGS[desk.ending]), [_("The game is over."), everyone(desk)], [[*buttons, *home_buttons(desk)]]
    )


@GM.command(name="reveal")
@app_commands.describe(game=options.EARLIER_GAME)
@app_commands.autocomplete(game=options.own_games)
async def reveal_command(interaction: Interaction, game: Picked | None = None) -> None:
    """After everyone has lost, post the survivors' rolls."""
    caller = await desk.with_game_named(interaction.client.runtime, caller_of(interaction), game)
    await reply(interaction, await reveal(interaction, caller))


@routes.tap(RevealSurvivors)
async def reveal_survivors(request: DeskRequest, control: RevealSurvivors) -> None:
    if control.confirmed:
        await request.stay(await reveal(request.interaction, request.caller))
    else:
        survivors = lines.names((await request.look(finished=True)).living)
        question = _("Post the sheets and rolls of {survivors}? It cannot be taken back.", survivors=survivors)
        await request.ask_first(question, replace(control, confirmed=True), _("Confirm reveal"))


async def reveal(interaction: Interaction, caller: Caller) -> str:
    await require_may_post(interaction, caller)
    revealed = await endings.reveal_survivors(interaction.client.runtime, caller)
    return plural("Revealed {count} survivor.", "Revealed {count} survivors.", revealed)
