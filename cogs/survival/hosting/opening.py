"""Opening the lobby of a game with no GM: `/play`, the admins' `auto`, and Again."""

from datetime import timedelta

from discord import ButtonStyle, app_commands
from discord.app_commands import Range

from bot import times
from bot.app.client import Interaction
from bot.errors import Refusal
from bot.language import Text, _
from bot.storage.runtime import Runtime
from bot.survival.rules import progress
from bot.survival.rules.referee import forest
from bot.survival.usecases.hosting import games
from bot.survival.usecases.hosting.taken_channels import GameInTheWay
from bot.survival.usecases.referee import opening
from bot.survival.usecases.referee.opening import GameOptions
from bot.survival.views.public import GameBoard, PlayingAgain
from cogs.framework import command_access, respond, text
from cogs.framework.feature import Routes
from cogs.framework.page import Item, Page
from cogs.framework.permissions import require_bot_in_server, require_may_write
from cogs.survival.board.posting import post_in_new_channel
from cogs.survival.buttons import Again
from cogs.survival.commands import ADMIN
from cogs.survival.controls import InGame, caller_of, guild_name
from cogs.survival.frame import headline, mentioning
from cogs.survival.hosting.themes import suggest_themes
from cogs.survival.lobby.controls import Join
from cogs.survival.options import Name, Picked

routes = Routes()

DEFAULT_NAME = Text("Game night")

Time = Range[str, 1, times.MOST_CHARACTERS]
Turns = Range[int, progress.FEWEST_TURNS, progress.LAST_TURN]
Seats = Range[int, progress.FEWEST_PLAYERS, progress.MOST_PLAYERS]
Computers = Range[int, 0, progress.MOST_PLAYERS - 1]

described = app_commands.describe(
    name="What the game is called",
    turn_length="The longest that a turn waits, like 2m or 1 hour (3 minutes, if left out)",
    turns="How many turns it can last (24, if left out)",
    max_players="How many seats there are (25, if left out)",
    starts="When it starts by itself, like 10m or 8pm ET",
    theme="Where it is set (this server's own theme or the forest, if left out)",
)


class MakeRoom(InGame, prefix="sv.room"):
    """Cancels a member's game that is in the way of another."""

    as_admin: bool


@app_commands.command()
@app_commands.guild_only()
@described
@app_commands.autocomplete(theme=suggest_themes)
@app_commands.describe(computer_players="How many seats I play (enough to make six players, if left out)")
async def play(
    interaction: Interaction,
    name: Name | None = None,
    turn_length: Time | None = None,
    turns: Turns = forest.TURNS,
    max_players: Seats = progress.MOST_PLAYERS,
    starts: Time | None = None,
    computer_players: Computers | None = None,
    theme: Picked | None = None,
) -> None:
    """Start a game of Survival here, alone or with friends. The last one alive wins."""
    _require_may_open(interaction)
    length, start = await _length(interaction, turn_length), await _start(interaction, starts)
    options = GameOptions(
        name or str(DEFAULT_NAME), length, turns, max_players, computer_players, start, theme, starts_when_full=True
    )
    await _open(interaction, options, by_member=not interaction.permissions.manage_events)


@ADMIN.command()
@described
@app_commands.autocomplete(theme=suggest_themes)
@app_commands.describe(computer_players="How many seats I play (none, if left out)")
async def auto(
    interaction: Interaction,
    name: Name,
    turn_length: Time | None = None,
    turns: Turns = forest.TURNS,
    max_players: Seats = progress.MOST_PLAYERS,
    starts: Time | None = None,
    computer_players: Computers = 0,
    theme: Picked | None = None,
) -> None:
    """Open a lobby in this channel for a game with no GM. The bot referees, and you can play."""
    _require_may_open(interaction)
    length, start = await _length(interaction, turn_length), await _start(interaction, starts)
    options = GameOptions(
        name, length, turns, max_players, computer_players, start, theme, starts_when_full=computer_players > 0
    )
    await _open(interaction, options, by_member=False)


async def play_by_button(interaction: Interaction) -> GameBoard:
    """Do what `/play` does with no options, for someone who may use it."""
    _require_may_open(interaction)
    await _require_may_play(interaction)
    options = GameOptions(str(DEFAULT_NAME), computer_players=None, starts_when_full=True)
    return await _open(interaction, options, by_member=not interaction.permissions.manage_events)


@routes.on(Again)
async def again(interaction: Interaction, control: Again) -> None:
    _require_may_open(interaction)
    is_admin = interaction.permissions.manage_events or await command_access.may_use(interaction, auto.qualified_name)
    if not is_admin:
        await _require_may_play(interaction)
    runtime, caller = interaction.client.runtime, caller_of(interaction, control)
    ended_at = (interaction.message or interaction).created_at
    lobby = await opening.again(runtime, caller, guild_name(interaction), ended_at, by_member=not is_admin)
    await post_in_new_channel(interaction, lobby)


@routes.prepares(PlayingAgain)
async def playing_again(runtime: Runtime, notice: PlayingAgain) -> list[Page]:
    people = await opening.players_in(runtime, notice.mentioned)
    # For translators: This follows the game's name and a colon.
    line = headline(notice.game, _("{name} has opened another game.", name=text.escape(notice.opened_by)))
    return [mentioning(people, Page(line, rows=[[_join_button(notice.game.game_id)]]))] if people else []


@routes.way_out_of(GameInTheWay)
def join_or_cancel(refusal: GameInTheWay) -> list[list[Item]]:
    cancel = MakeRoom(refusal.game_id, refusal.as_admin).button(_("Confirm cancel that game"), ButtonStyle.danger)
    return [[_join_button(refusal.game_id)] if refusal.can_join else [], [cancel] if refusal.can_cancel else []]


@routes.on(MakeRoom)
async def make_room(interaction: Interaction, control: MakeRoom) -> None:
    if control.as_admin:
        await command_access.require_still_allowed(interaction, "survival-admin cancel")
    name = await games.make_room(interaction.client.runtime, caller_of(interaction, control), as_admin=control.as_admin)
    await respond.screen(interaction, Page(_("{game} is cancelled. Now try again.", game=text.bold(name))))


def _require_may_open(interaction: Interaction) -> None:
    require_bot_in_server(interaction)
    require_may_write(interaction)


async def _require_may_play(interaction: Interaction) -> None:
    if not await command_access.may_use(interaction, play.name):
        raise Refusal("That is for those who may use /play here, and an admin has limited it.")


async def _open(interaction: Interaction, options: GameOptions, *, by_member: bool) -> GameBoard:
    runtime, caller = interaction.client.runtime, caller_of(interaction)
    lobby = await opening.create(runtime, caller, options, guild_name(interaction), by_member=by_member)
    await post_in_new_channel(interaction, lobby)
    return lobby


def _join_button(game_id: int) -> Item:
    return Join(game_id).button(_("Join"), ButtonStyle.success)


async def _length(interaction: Interaction, typed: str | None) -> timedelta:
    try:
        length = await times.read(typed, interaction.client.runtime.clock()) if typed else opening.TURN_LENGTH
    except Refusal:  # that refusal suggests dates, which suit a deadline but not a turn's length
        length = None
    if not isinstance(length, timedelta):
        raise Refusal("For a turn's length, write a minute or more, with its unit: like 3m or 1 hour.")
    return length


async def _start(interaction: Interaction, typed: str | None) -> times.When | None:
    return await times.read(typed, interaction.client.runtime.clock()) if typed else None
