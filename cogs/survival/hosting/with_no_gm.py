"""The host's commands and buttons for a game with no GM."""

from datetime import timedelta

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Range

from bot import times
from bot.app.client import Interaction
from bot.errors import Refusal
from bot.language import _
from bot.survival.rules import progress
from bot.survival.rules.progress import Phase
from bot.survival.rules.referee import forest
from bot.survival.usecases.referee import hosting
from bot.survival.usecases.referee.hosting import GameOptions, NotAllReady
from cogs.framework import command_access, respond, text
from cogs.framework.feature import Routes
from cogs.framework.page import Item, Page
from cogs.framework.permissions import require_bot_in_server, require_may_write, warn_of_missing
from cogs.survival import options
from cogs.survival.board.pages import StartGame
from cogs.survival.board.posting import post_board
from cogs.survival.commands import ADMIN, reply
from cogs.survival.controls import InGame, caller_of
from cogs.survival.lobby.approving import started
from cogs.survival.options import WHICH_GAME, Name, Picked

routes = Routes()


class Again(InGame, prefix="sv.again"):
    """Opens a lobby like this game's."""


@ADMIN.command()
@app_commands.describe(
    name="What the game is called",
    turn_length="The longest that a turn waits, like 3m or 1 day (3 minutes, if left out)",
    turns="How many turns it can last (24, if left out)",
    max_players="How many seats there are (25, if left out)",
)
async def auto(
    interaction: Interaction,
    name: Name,
    turn_length: Range[str, 1, times.MOST_CHARACTERS] | None = None,
    turns: Range[int, progress.FEWEST_TURNS, progress.LAST_TURN] = forest.TURNS,
    max_players: Range[int, progress.FEWEST_PLAYERS, progress.MOST_PLAYERS] = progress.MOST_PLAYERS,
) -> None:
    """Open a lobby in this channel for a game with no GM. The bot referees, and you can play."""
    length = await _length(interaction, turn_length) if turn_length else hosting.TURN_LENGTH
    await _open_lobby(interaction, GameOptions(name, length, turns, max_players))


@ADMIN.command()
@app_commands.describe(game=WHICH_GAME)
@app_commands.autocomplete(game=options.live_games)
async def start(interaction: Interaction, game: Picked | None = None) -> None:
    """Start a game with no GM, with everyone who has a character."""
    await reply(interaction, started(await hosting.start(interaction.client.runtime, caller_of(interaction), game)))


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
@app_commands.describe(player="Who is to go", game=WHICH_GAME)
@app_commands.autocomplete(game=options.live_games)
async def remove(interaction: Interaction, player: discord.User, game: Picked | None = None) -> None:
    """Take a player out of a game with no GM. Once it has started, their character dies."""
    phase = await hosting.remove(interaction.client.runtime, caller_of(interaction), player.id, game)
    fate = _("They can join again.") if phase is Phase.LOBBY else _("Their character dies at the end of this turn.")
    await reply(interaction, _("{name} is out of the game.", name=text.bold(player.display_name)) + " " + fate)


@routes.on(StartGame)
async def press_start(interaction: Interaction, control: StartGame) -> None:
    await _require_host(interaction, control, start.qualified_name)
    caller = caller_of(interaction, control)
    left_out = await hosting.start(interaction.client.runtime, caller, need_all=not control.confirmed)
    await respond.screen(interaction, Page(started(left_out)))


@routes.way_out_of(NotAllReady)
def start_anyway(refusal: NotAllReady) -> list[list[Item]]:
    return [[StartGame(refusal.game_id, confirmed=True).button(_("Confirm start without them"), ButtonStyle.danger)]]


@routes.on(Again)
async def again(interaction: Interaction, control: Again) -> None:
    settings = await _require_host(interaction, control, auto.qualified_name)
    await command_access.require_still_allowed(interaction, auto.qualified_name)
    await _open_lobby(interaction, settings)


async def _require_host(interaction: Interaction, control: InGame, command: str) -> GameOptions:
    """Refuse anyone but the game's host or an administrator, and return its settings."""
    settings, is_host = await hosting.settings_of(interaction.client.runtime, caller_of(interaction, control))
    if not (is_host or interaction.permissions.administrator):
        raise Refusal(
            "That button is for this game's host. Anyone with Manage Events can use {command}.", command=f"/{command}"
        )
    return settings


async def _open_lobby(interaction: Interaction, settings: GameOptions) -> None:
    require_bot_in_server(interaction)
    require_may_write(interaction)
    guild_name = interaction.guild.name if interaction.guild else ""
    await post_board(
        interaction, await hosting.create(interaction.client.runtime, caller_of(interaction), settings, guild_name)
    )
    await warn_of_missing(interaction)


async def _length(interaction: Interaction, typed: str) -> timedelta:
    try:
        length = await times.read(typed, interaction.client.runtime.clock())
    except Refusal:  # that refusal suggests dates, which suit a deadline but not a turn's length
        length = None
    if not isinstance(length, timedelta):
        raise Refusal("For a turn's length, write from a minute to 30 days, with its unit: like 3m, 2 hours or 1 day.")
    return length
