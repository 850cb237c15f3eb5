"""Starting a game with no GM, pausing it, and removing a player."""

from contextlib import suppress

import discord
from discord import ButtonStyle, app_commands

from bot.app.client import Interaction
from bot.errors import Refusal
from bot.language import _
from bot.survival.rules.progress import Phase
from bot.survival.usecases.referee import hosting, starting
from bot.survival.usecases.referee.starting import NotAllReady
from bot.survival.usecases.turns import actions
from cogs.framework import respond, text
from cogs.framework.feature import Routes
from cogs.framework.page import Item, Page
from cogs.survival import options
from cogs.survival.buttons import act_button
from cogs.survival.commands import ADMIN, reply
from cogs.survival.controls import caller_of
from cogs.survival.lobby.approving import started
from cogs.survival.lobby.controls import StartGame
from cogs.survival.options import WHICH_GAME, Picked
from cogs.survival.turns.public_pages import HOW_TO_CHOOSE

routes = Routes()


@ADMIN.command()
@app_commands.describe(game=WHICH_GAME)
@app_commands.autocomplete(game=options.live_games)
async def start(interaction: Interaction, game: Picked | None = None) -> None:
    """Start a game with no GM, with everyone who has a character."""
    await reply(interaction, started(await starting.start(interaction.client.runtime, caller_of(interaction), game)))


@ADMIN.command()
@app_commands.describe(game=WHICH_GAME)
@app_commands.autocomplete(game=options.live_games)
async def pause(interaction: Interaction, game: Picked | None = None) -> None:
    """Pause a game with no GM. Players can still choose, but the turn waits."""
    name = await hosting.pause(interaction.client.runtime, caller_of(interaction), game)
    await reply(interaction, _("{game} is paused until you use `/survival-admin resume`.", game=text.bold(name)))


@ADMIN.command()
@app_commands.describe(game=WHICH_GAME)
@app_commands.autocomplete(game=options.live_games)
async def resume(interaction: Interaction, game: Picked | None = None) -> None:
    """Go on with a game with no GM, with the time that was left."""
    name = await hosting.resume(interaction.client.runtime, caller_of(interaction), game)
    await reply(interaction, _("{game} is on again.", game=text.bold(name)))


@ADMIN.command()
@app_commands.describe(player="Who is to go", game=WHICH_GAME, character="Or their character, by its whole name")
@app_commands.autocomplete(game=options.live_games)
async def remove(
    interaction: Interaction,
    player: discord.User | None = None,
    game: Picked | None = None,
    character: Picked | None = None,
) -> None:
    """Take a player out of a game with no GM. Once it has started, their character dies."""
    who = player.id if player else character
    if who is None or (player and character):
        raise Refusal("Give either a player or a character's name.")
    name, phase = await hosting.remove(interaction.client.runtime, caller_of(interaction), who, game)
    fate = (
        _("They cannot join it again.") if phase is Phase.LOBBY else _("Their character dies at the end of this turn.")
    )
    await reply(interaction, _("{name} is out of the game.", name=text.bold(name)) + " " + fate)


@routes.on(StartGame)
async def press_start(interaction: Interaction, control: StartGame) -> None:
    runtime, caller = interaction.client.runtime, caller_of(interaction, control)
    if not (await hosting.is_host(runtime, caller) or interaction.permissions.administrator):
        raise Refusal("That button is for this game's host. Anyone with Manage Events can use /survival-admin start.")
    page = Page(started(await starting.start(runtime, caller, need_all=not control.confirmed)))
    with suppress(Refusal):  # a host need not play
        game = await actions.check_can_act(runtime, caller)
        act = act_button(game.game_id, game.turn, busy=False)
        page = Page(f"{page.content} {HOW_TO_CHOOSE}", rows=[[act]])
    await respond.screen(interaction, page)


@routes.way_out_of(NotAllReady)
def start_anyway(refusal: NotAllReady) -> list[list[Item]]:
    return [[StartGame(refusal.game_id, confirmed=True).button(_("Confirm start without them"), ButtonStyle.danger)]]
