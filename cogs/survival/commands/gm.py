"""`/gm`: the desk, and a command for everything that it does."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot import limits
from bot.app.client import Bot, Interaction
from bot.errors import Refusal
from bot.survival.rules import checks
from bot.survival.rules.checks import Part
from bot.survival.rules.progress import Status
from bot.survival.usecases import departures, handover
from bot.survival.usecases.gm import characters, clock, desk, drafts, lobby, messages, publishing, rulings
from cogs.framework import respond, text
from cogs.framework.page import MENU_OPTIONS, Page
from cogs.framework.text import bold, count
from cogs.survival.controls import caller_of, person
from cogs.survival.desk import lines
from cogs.survival.desk.tools import export
from cogs.survival.desk.visit import Visit
from cogs.survival.render import wording

WHO = "The character, or their player's name"


async def _characters(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Offer the characters to their GM. Discord runs no command check for this, so the use case is the guard."""
    try:
        view = await desk.look(interaction.client.runtime, caller_of(interaction))
    except Refusal:
        return []
    living_first = sorted(view.characters, key=lambda character: character.status is Status.DEAD)
    choices = [Choice(name=text.clip(lines.plain_name(c), 100), value=f"#{c.id}") for c in living_first]
    return [choice for choice in choices if typed.casefold() in choice.name.casefold()][:MENU_OPTIONS]


async def _stats(_: Interaction, typed: str) -> list[Choice[str]]:
    written = map(checks.write_stats, checks.USES)
    return [Choice(name=stats, value=stats) for stats in written if typed.casefold().replace(" ", "") in stats]


async def _say(interaction: Interaction, line: str) -> None:
    await respond.private(interaction, Page(line))


_character = app_commands.autocomplete(character=_characters)


@app_commands.allowed_contexts(guilds=True, dms=True)
class GmCommands(commands.GroupCog, name="gm", description="Run a game of Survival"):
    """Each use case answers that game's GM alone, and every reply is private."""

    def __init__(self, bot: Bot) -> None:
        self._runtime = bot.runtime

    @app_commands.command()
    async def desk(self, interaction: Interaction) -> None:
        """Open your desk: the whole job on one private screen."""
        await Visit(interaction, caller_of(interaction)).stay()

    @app_commands.command()
    @app_commands.describe(character=WHO)
    @_character
    async def approve(self, interaction: Interaction, character: str) -> None:
        """Accept a character's sheet."""
        name = await lobby.approve(self._runtime, caller_of(interaction), character)
        await _say(interaction, f"{bold(name)} is approved.")

    @app_commands.command(name="return")
    @app_commands.describe(character=WHO, reason="What the player should change")
    @_character
    async def send_back(self, interaction: Interaction, character: str, reason: str) -> None:
        """Send a sheet back to its player."""
        name = await lobby.send_back(self._runtime, caller_of(interaction), character, reason)
        await _say(interaction, f"{bold(name)} has gone back to their player.")

    @app_commands.command()
    @app_commands.describe(character=WHO)
    @_character
    async def void(self, interaction: Interaction, character: str) -> None:
        """Void a sheet that its player has posted in the server."""
        name = await lobby.void(self._runtime, caller_of(interaction), character)
        await _say(interaction, f"{bold(name)} is void. Their player gets the reason by DM and in `/survival me`.")

    @app_commands.command()
    async def start(self, interaction: Interaction) -> None:
        """Start the game with the approved characters."""
        left_out = await lobby.start(self._runtime, caller_of(interaction))
        without = f", without {', '.join(map(bold, left_out))}" if left_out else ""
        await _say(interaction, f"The game has started{without}. I will send your desk when the actions are in.")

    @app_commands.command()
    @app_commands.describe(
        character=WHO,
        stats="none, magic, a stat such as finesse, or a pair such as strength+finesse",
        difficulty="A canyon −10, a barbed-wire fence −3, from behind +3, walking +10",
        part="Which part of the action (the first, if left out)",
        label="What the player is told this part was",
    )
    @app_commands.autocomplete(character=_characters, stats=_stats)
    async def rule(
        self,
        interaction: Interaction,
        character: str,
        stats: str,
        difficulty: Range[int, checks.HARDEST, checks.EASIEST],
        part: Range[int, 1, checks.MOST_PARTS] = 1,
        label: str = "",
    ) -> None:
        """Fix the stats and the difficulty of an action, before the roll."""
        ruling = Part(checks.read_stats(stats), difficulty, label)
        ruled = await rulings.rule(self._runtime, caller_of(interaction), character, ruling, part)
        await _say(interaction, f"{bold(ruled.name)}\n{lines.ruling(ruled)}")

    @app_commands.command()
    @app_commands.describe(skip_late="Roll without the players who have not acted")
    async def roll(self, interaction: Interaction, skip_late: bool = False) -> None:
        """Roll a d12 for every action. Only you see the results."""
        caller = caller_of(interaction)
        await rulings.roll(self._runtime, caller, skip_late=skip_late)
        await Visit(interaction, caller).stay()

    @app_commands.command()
    @app_commands.describe(character=WHO, text="What happens to them")
    @_character
    async def narrate(self, interaction: Interaction, character: str, text: str) -> None:
        """Draft what a player is told of this turn."""
        name = await drafts.narrate(self._runtime, caller_of(interaction), character, text)
        await _say(interaction, f"The narration for {bold(name)} is drafted. They get it when you publish.")

    @app_commands.command()
    @app_commands.describe(character=WHO, killer="Who gains a point of Lunacy", epitaph="Public words for the reveal")
    @app_commands.autocomplete(character=_characters, killer=_characters)
    async def kill(
        self, interaction: Interaction, character: str, killer: str | None = None, epitaph: str | None = None
    ) -> None:
        """Draft a death. It happens when you publish."""
        doomed = await drafts.kill(self._runtime, caller_of(interaction), character, killer, epitaph)
        await _say(interaction, f"{bold(doomed.name)}\n{lines.fate(doomed)}")

    @app_commands.command()
    @app_commands.describe(character=WHO)
    @_character
    async def spare(self, interaction: Interaction, character: str) -> None:
        """Take back a drafted death."""
        spared = await drafts.spare(self._runtime, caller_of(interaction), character)
        await _say(interaction, f"The death of {bold(spared.name)} is taken back.\n{lines.fate(spared)}")

    @app_commands.command()
    @app_commands.describe(scene="What everyone is told of this turn")
    async def publish(self, interaction: Interaction, scene: str | None = None) -> None:
        """Send the results, post the deaths and open the next turn. This cannot be taken back."""
        turn = await publishing.publish(self._runtime, caller_of(interaction), scene)
        await _say(interaction, f"Published: {wording.clock(turn)}.")

    @app_commands.command()
    @app_commands.describe(character=WHO, text="What only they are told")
    @_character
    async def whisper(self, interaction: Interaction, character: str, text: str) -> None:
        """DM one player. The desk can whisper to several."""
        (name,) = await messages.whisper(self._runtime, caller_of(interaction), [character], text)
        await _say(interaction, f"Whispered to {bold(name)}.")

    @app_commands.command()
    @app_commands.describe(text="What everyone is told")
    async def announce(self, interaction: Interaction, text: str) -> None:
        """Post in the game's channel."""
        await messages.announce(self._runtime, caller_of(interaction), text)
        await _say(interaction, "Announced.")

    @app_commands.command()
    @app_commands.describe(character=WHO, text="A line to add")
    @_character
    async def note(self, interaction: Interaction, character: str, text: str) -> None:
        """Add to your private notes on a character."""
        name = await characters.note(self._runtime, caller_of(interaction), character, text)
        await _say(interaction, f"Noted on {bold(name)}.")

    @app_commands.command()
    @app_commands.describe(character=WHO, change="How much to add, or take away", reason="What the player is told")
    @_character
    async def lunacy(self, interaction: Interaction, character: str, change: int, reason: str) -> None:
        """Adjust a character's Lunacy, for a shared kill for instance."""
        name, lunacy = await characters.adjust_lunacy(self._runtime, caller_of(interaction), character, change, reason)
        await _say(interaction, f"{bold(name)} now has Lunacy {lunacy}.")

    @app_commands.command()
    @app_commands.describe(
        extend="How much longer, like 12h or 2 days", pause="True stops the clock, False restarts it"
    )
    async def deadline(self, interaction: Interaction, extend: str | None = None, pause: bool | None = None) -> None:
        """Extend this turn, or pause the clock."""
        caller = caller_of(interaction)
        if (extend is None) == (pause is None):
            raise Refusal("Give either extend, with a length of time, or pause.")
        if extend is not None:
            await clock.extend(self._runtime, caller, limits.duration(extend))
        else:
            await (clock.pause if pause else clock.resume)(self._runtime, caller)
        await _say(interaction, lines.clock_state(await desk.look(self._runtime, caller)) or "The game is on again.")

    @app_commands.command()
    @app_commands.describe(character=WHO)
    @_character
    async def remove(self, interaction: Interaction, character: str) -> None:
        """Take a player out. In a running game that is a death at the next publish."""
        name = await departures.remove(self._runtime, caller_of(interaction), character)
        await _say(interaction, f"{bold(name)} is out of the game.")

    @app_commands.command()
    @app_commands.describe(gm="The new GM, who will see every secret")
    async def handover(self, interaction: Interaction, gm: discord.Member) -> None:
        """Hand the game to another GM."""
        await handover.hand_over(self._runtime, caller_of(interaction), person(gm))
        await _say(interaction, f"{bold(gm.display_name)} is now the GM.")

    @app_commands.command()
    async def reveal(self, interaction: Interaction) -> None:
        """After everyone has lost, post the survivors' rolls."""
        survivors = await publishing.reveal_survivors(self._runtime, caller_of(interaction))
        await _say(interaction, f"Revealed {count(survivors, 'survivor')}.")

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        """Get the whole game as a text file."""
        await export(interaction, caller_of(interaction))
