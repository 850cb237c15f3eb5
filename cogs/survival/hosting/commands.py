"""Creating, moving, handing over and cancelling games. Being an admin shows no secrets."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.app.client import Interaction
from bot.language import _
from bot.survival.rules import lengths, progress
from bot.survival.usecases.hosting import games, handover
from cogs.framework import respond, text
from cogs.framework.page import Page
from cogs.framework.permissions import require_bot_in_server, require_may_write
from cogs.framework.text import bold
from cogs.survival import options
from cogs.survival.board.posting import post_in_new_channel
from cogs.survival.commands import ADMIN, GM, reply
from cogs.survival.controls import caller_of, guild_name, person
from cogs.survival.options import WHICH_GAME, Name, Picked


@ADMIN.command()
@app_commands.describe(
    name="What the game is called",
    gm="Who judges it (you, if left out)",
    turn_hours="How long players have for each turn (no deadline, if left out)",
    max_players="How many seats there are (25, if left out)",
    premise="The game's own opening and house rules (a forest, if left out)",
    chronicle="Whether the GM may post the whole story after the end (no, if left out)",
    turns="How many turns the game has, from 6 (72, if left out)",
    ghosts="Whether dead players may read everyone's story as it happens (no, if left out)",
)
async def create(
    interaction: Interaction,
    name: Name,
    gm: discord.Member | None = None,
    turn_hours: Range[int, 1, progress.LONGEST_TURN_HOURS] | None = None,
    max_players: Range[int, progress.FEWEST_PLAYERS, progress.MOST_PLAYERS] = progress.MOST_PLAYERS,
    premise: Range[str, 1, lengths.PREMISE] | None = None,
    chronicle: bool = False,
    turns: Range[int, progress.FEWEST_TURNS, progress.LAST_TURN] = progress.LAST_TURN,
    ghosts: bool = False,
) -> None:
    """Open a lobby in this channel."""
    require_bot_in_server(interaction)
    require_may_write(interaction)
    view = await games.create(
        interaction.client.runtime,
        caller_of(interaction),
        name,
        guild_name=guild_name(interaction),
        gm=person(gm) if gm else None,
        turn_hours=turn_hours,
        max_players=max_players,
        premise=premise,
        chronicle=chronicle,
        turns=turns,
        ghosts=ghosts,
    )
    await post_in_new_channel(interaction, view)


@ADMIN.command()
@app_commands.describe(gm="The new GM", game=WHICH_GAME)
@app_commands.autocomplete(game=options.live_games)
async def transfer(interaction: Interaction, gm: discord.Member, game: Picked | None = None) -> None:
    """Give the game another GM. It takes the GM's consent, or three days without their answer."""
    done = await handover.transfer(interaction.client.runtime, caller_of(interaction), person(gm), game)
    waiting = _(
        "I have asked the GM. If they do not answer within three days, it happens anyway. Until then, "
        "`/survival-admin withdraw` takes it back."
    )
    await respond.private(
        interaction,
        Page(_("{name} is now the GM.", name=text.bold(gm.display_name)) if done else waiting),
    )


@ADMIN.command()
@app_commands.describe(game=WHICH_GAME)
@app_commands.autocomplete(game=options.live_games)
async def withdraw(interaction: Interaction, game: Picked | None = None) -> None:
    """Take back a request to transfer the game."""
    name = await handover.withdraw_transfer(interaction.client.runtime, caller_of(interaction), game)
    await respond.private(
        interaction, Page(_("The request is withdrawn, and {game} keeps its GM.", game=text.bold(name)))
    )


@ADMIN.command()
@app_commands.describe(game="The game to bring here")
@app_commands.autocomplete(game=options.movable_games)
async def move(interaction: Interaction, game: Picked) -> None:
    """Move a game to this channel, if its own was deleted for instance."""
    require_may_write(interaction)
    await post_in_new_channel(interaction, await games.move(interaction.client.runtime, caller_of(interaction), game))


@ADMIN.command()
@app_commands.describe(game=WHICH_GAME)
@app_commands.autocomplete(game=options.live_games)
async def cancel(interaction: Interaction, game: Picked | None = None) -> None:
    """End the game at once, with no winner and no reveals. You can undo it for a day."""
    name = await games.cancel(interaction.client.runtime, caller_of(interaction), game)
    done = _(
        "{game} is cancelled. For a day, `/survival-admin reopen` undoes that, unless its channel has a new game.",
        game=text.bold(name),
    )
    await respond.private(interaction, Page(done))


@ADMIN.command()
@app_commands.describe(game=WHICH_GAME)
@app_commands.autocomplete(game=options.cancelled_games)
async def reopen(interaction: Interaction, game: Picked | None = None) -> None:
    """Undo a cancel, within a day. The game goes on from where it stood."""
    name = await games.reopen(interaction.client.runtime, caller_of(interaction), game)
    await respond.private(interaction, Page(_("{game} goes on from where it stood.", game=text.bold(name))))


@GM.command(name="handover")
@app_commands.describe(gm="The new GM, who will see every secret")
async def hand_over(interaction: Interaction, gm: discord.Member) -> None:
    """Hand the game to another GM."""
    await handover.hand_over(interaction.client.runtime, caller_of(interaction), person(gm))
    await reply(interaction, _("{name} is now the GM.", name=bold(gm.display_name)))
