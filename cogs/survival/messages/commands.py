import discord
from discord import app_commands
from discord.app_commands import Range

from bot.app.client import Interaction
from bot.language import _
from bot.survival.rules import lengths
from bot.survival.usecases import messages
from cogs.framework.text import bold
from cogs.survival import options
from cogs.survival.commands import GM, SURVIVAL, reply
from cogs.survival.controls import caller_of
from cogs.survival.desk.request import DeskRequest
from cogs.survival.messages import asking, whispering
from cogs.survival.mutes import require_may_post
from cogs.survival.options import WHO, Narration, Picked

PICTURE_HINT = "A map, for instance."


@SURVIVAL.command()
@app_commands.describe(question="What you want to know")
async def ask(interaction: Interaction, question: Range[str, 1, lengths.ACTION]) -> None:
    """Ask the GM in private, if your game has one. It does not use up your turn."""
    await asking.ask(interaction, caller_of(interaction), question)


@GM.command()
@app_commands.describe(character=WHO, text="What only they are told", picture=PICTURE_HINT)
@options.character
async def whisper(
    interaction: Interaction, character: Picked, text: Narration, picture: discord.Attachment | None = None
) -> None:
    """DM one player. The desk can whisper to several."""
    request = DeskRequest(interaction, caller_of(interaction))
    shrunk = await whispering.picture_from(request, picture)
    (name,) = await messages.whisper(interaction.client.runtime, request.caller, [character], text, shrunk)
    await reply(interaction, _("Whispered to {name}.", name=bold(name)))


@GM.command()
@app_commands.describe(text="What everyone is told", picture=PICTURE_HINT)
async def announce(interaction: Interaction, text: Narration, picture: discord.Attachment | None = None) -> None:
    """Post in the game's channel."""
    request = DeskRequest(interaction, caller_of(interaction))
    await require_may_post(interaction, request.caller)
    await messages.announce(
        interaction.client.runtime, request.caller, text, await whispering.picture_from(request, picture)
    )
    await reply(interaction, _("Announced."))
