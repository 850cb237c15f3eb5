from discord import app_commands

from bot.app.client import Interaction
from bot.survival.usecases import desk
from cogs.framework import respond
from cogs.survival import options
from cogs.survival.commands import GM, STORY, SURVIVAL
from cogs.survival.controls import caller_of
from cogs.survival.history import exporting, my_character
from cogs.survival.options import Picked


@SURVIVAL.command()
async def me(interaction: Interaction) -> None:
    """See your sheet, state, results and whispers, in private."""
    await respond.private(interaction, await my_character.my_page(interaction, caller_of(interaction)))


@GM.command()
@app_commands.describe(game=options.EARLIER_GAME)
@app_commands.autocomplete(game=options.own_games)
async def export(interaction: Interaction, game: Picked | None = None) -> None:
    """Get the whole game as a text file."""
    await exporting.export(interaction, await desk.naming(interaction.client.runtime, caller_of(interaction), game))


@STORY.command(name="chronicle")
@app_commands.describe(game=options.EARLIER_GAME)
@app_commands.autocomplete(game=options.own_games)
async def tell_story(interaction: Interaction, game: Picked | None = None) -> None:
    """After the end, preview the whole story, and post it if you like."""
    await exporting.preview_chronicle(
        interaction, await desk.naming(interaction.client.runtime, caller_of(interaction), game)
    )
