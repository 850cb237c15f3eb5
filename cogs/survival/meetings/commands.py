from discord import app_commands
from discord.app_commands import Range

from bot.app.client import Interaction
from bot.survival.rules import lengths
from bot.survival.usecases import meetings
from cogs.framework.text import bold
from cogs.survival import options
from cogs.survival.commands import STORY, SURVIVAL, reply
from cogs.survival.controls import caller_of
from cogs.survival.meetings import talking
from cogs.survival.options import Picked


@SURVIVAL.command()
@app_commands.describe(text="What your character says")
async def say(interaction: Interaction, text: Range[str, 1, lengths.TALK]) -> None:
    """Talk to the others in your meeting. It does not use up your turn."""
    await talking.say(interaction, caller_of(interaction), text)


@STORY.command()
@app_commands.describe(characters="Separated by commas, like: Wren, Boris as a tall stranger")
@app_commands.autocomplete(characters=options.several_characters)
async def meet(interaction: Interaction, characters: Range[str, 1, meetings.LONGEST_LIST]) -> None:
    """Let some characters talk with each other."""
    members = await meetings.meet(interaction.client.runtime, caller_of(interaction), characters)
    await reply(interaction, f"💬 They can talk now: {', '.join(map(bold, members))}. Your desk shows what they say.")


@STORY.command()
@app_commands.describe(character="Anyone in it, if more than one is open")
@options.character
async def part(interaction: Interaction, character: Picked | None = None) -> None:
    """End a meeting."""
    members = await meetings.part(interaction.client.runtime, caller_of(interaction), character)
    await reply(interaction, f"The meeting is over: {', '.join(map(bold, members))}.")
