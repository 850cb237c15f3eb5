"""`/gm fix`: putting a mistake right, and handing a seat to a substitute."""

import discord
from discord import app_commands

from bot.app.client import Interaction
from bot.survival.rules import checks
from bot.survival.rules.checks import Part
from bot.survival.usecases import substitutes
from bot.survival.usecases.gm import corrections, desk, revival, rulings
from cogs.framework.text import bold
from cogs.survival.commands import options
from cogs.survival.commands.options import WHO, WHY, Difficulty, Name, Narration, PartNumber, Picked, Reason
from cogs.survival.commands.replies import reply
from cogs.survival.controls import caller_of, person
from cogs.survival.desk import lines
from cogs.survival.desk.corrections import amended


class FixCommands(app_commands.Group, name="fix", description="Put a mistake right"):
    """No correction changes a die."""

    @app_commands.command()
    @app_commands.describe(character=WHO, reason=WHY)
    @options.character
    async def action(self, interaction: Interaction, character: Picked, reason: Reason) -> None:
        """Give an action back before the roll, so that its player sends another."""
        name = await corrections.give_back(interaction.client.runtime, caller_of(interaction), character, reason)
        await reply(interaction, f"↩️ {bold(name)} has been asked for another action.")

    @app_commands.command(name="no-roll")
    @app_commands.describe(character=WHO)
    @options.character
    async def no_roll(self, interaction: Interaction, character: Picked) -> None:
        """Rule that an action gets narration but no die, such as firing an empty gun."""
        ruled = await rulings.no_roll(interaction.client.runtime, caller_of(interaction), character)
        await reply(interaction, bold(ruled.name), lines.ruling(ruled))

    @app_commands.command(name="roll-for")
    @app_commands.describe(
        character=WHO, stats=options.STATS, difficulty=options.DIFFICULTY, label="What the player is told it was for"
    )
    @app_commands.autocomplete(character=options.characters, stats=options.stats)
    async def roll_for(
        self, interaction: Interaction, character: Picked, stats: Picked, difficulty: Difficulty, label: Name = ""
    ) -> None:
        """Rule a roll for a character who sent nothing, to dodge a fireball for instance."""
        part = Part(checks.read_stats(stats), difficulty, label)
        ruled = await rulings.roll_for(interaction.client.runtime, caller_of(interaction), character, part)
        await reply(interaction, f"{bold(ruled.name)} is rolled for with the others.", lines.ruling(ruled))

    @app_commands.command()
    @app_commands.describe(
        character=WHO,
        stats=options.STATS,
        difficulty="What it should have been, before conditions",
        reason=WHY,
        part="Which part of the action (the first, if left out)",
    )
    @app_commands.autocomplete(character=options.characters, stats=options.stats)
    async def ruling(
        self,
        interaction: Interaction,
        character: Picked,
        stats: Picked,
        difficulty: Difficulty,
        reason: Reason,
        part: PartNumber = 1,
    ) -> None:
        """Amend a rolled ruling on the same die, until the next turn is rolled."""
        runtime, caller = interaction.client.runtime, caller_of(interaction)
        ruling = Part(checks.read_stats(stats), difficulty)
        name, turn = await corrections.amend(runtime, caller, character, ruling, reason, part)
        sent_again = turn.number <= (await desk.look(runtime, caller)).last_published
        await reply(
            interaction, f"{bold(name)}, turn {turn.number}", lines.rolled(turn), amended(sent_again=sent_again)
        )

    @app_commands.command()
    @app_commands.describe(character=WHO, text="What happened to them, in full", reason=WHY)
    @options.character
    async def narration(self, interaction: Interaction, character: Picked, text: Narration, reason: Reason) -> None:
        """Replace the narration that you published last, until the next turn is rolled."""
        name = await corrections.amend_narration(
            interaction.client.runtime, caller_of(interaction), character, text, reason
        )
        await reply(interaction, bold(name), amended(sent_again=True))

    @app_commands.command()
    @app_commands.describe(character=WHO, reason=WHY)
    @options.character
    async def revive(self, interaction: Interaction, character: Picked, reason: Reason) -> None:
        """Bring a dead character back. It is announced."""
        name = await revival.revive(interaction.client.runtime, caller_of(interaction), character, reason)
        await reply(interaction, f"🌱 {bold(name)} is alive again, with new dice.")

    @app_commands.command()
    @app_commands.describe(character=WHO, player="Someone who has had no part in this game")
    @options.character
    async def substitute(self, interaction: Interaction, character: Picked, player: discord.Member) -> None:
        """Offer a living character to another player."""
        name = await substitutes.offer(interaction.client.runtime, caller_of(interaction), character, person(player))
        until = "Until they press **Take over**, you can withdraw it on the character's page of your desk."
        await reply(interaction, f"I have offered {bold(name)} to {bold(player.display_name)}. {until}")
