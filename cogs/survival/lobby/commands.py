from discord import app_commands

from bot.app.client import Interaction
from bot.language import _
from bot.survival.rules.progress import FEWEST_PLAYERS, Status
from bot.survival.usecases.lobby import judging
from cogs.framework.text import bold
from cogs.survival import options
from cogs.survival.commands import GM, SURVIVAL, reply
from cogs.survival.controls import caller_of
from cogs.survival.desk.request import DeskRequest
from cogs.survival.lobby import approving, seating
from cogs.survival.options import WHO, Picked, Reason


@SURVIVAL.command()
async def join(interaction: Interaction) -> None:
    """Take a seat in this channel's game."""
    await seating.take_seat(interaction, caller_of(interaction))


@GM.command()
@app_commands.describe(character=WHO)
@options.character
async def approve(interaction: Interaction, character: Picked) -> None:
    """Accept a character's sheet, even one that you returned or voided by mistake."""
    name = await judging.approve(interaction.client.runtime, caller_of(interaction), character)
    await reply(interaction, _("{name} is approved.", name=bold(name)))


@GM.command(name="return")
@app_commands.describe(character=WHO, reason="What the player should change")
@options.character
async def send_back(interaction: Interaction, character: Picked, reason: Reason) -> None:
    """Send a sheet back to its player."""
    name = await judging.send_back(interaction.client.runtime, caller_of(interaction), character, reason)
    await reply(interaction, _("{name} has gone back to their player. `/gm approve` undoes it.", name=bold(name)))


@GM.command()
@app_commands.describe(character=WHO)
@options.character
async def void(interaction: Interaction, character: Picked) -> None:
    """Void a sheet that its player has posted in the server."""
    name = await judging.void(interaction.client.runtime, caller_of(interaction), character)
    await reply(
        interaction,
        _(
            "{name} is void. Their player gets the reason by DM and in `/survival me`. `/gm approve` undoes it.",
            name=bold(name),
        ),
    )


@GM.command()
async def start(interaction: Interaction) -> None:
    """Start the game with the approved characters."""
    request = DeskRequest(interaction, caller_of(interaction))
    view = await request.look()
    statuses = [character.status for character in view.characters]
    if Status.SUBMITTED in statuses and statuses.count(Status.APPROVED) >= FEWEST_PLAYERS:
        # A submitted sheet awaits the GM, and its player would lose their seat.
        await approving.ask_to_start(request, view)
        return
    left_out = await judging.start(request.runtime, request.caller)
    await reply(interaction, f"{approving.started(left_out)} {approving.DESK_FOLLOWS}")
