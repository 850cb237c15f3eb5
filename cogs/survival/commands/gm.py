"""`/gm`: the desk, and a command for everything that it does."""

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot import times
from bot.app.client import Bot, Interaction
from bot.errors import Refusal
from bot.survival.rules import checks, lengths
from bot.survival.rules.checks import Part
from bot.survival.usecases import departures, handover
from bot.survival.usecases.gm import characters, clock, desk, drafts, lobby, messages, rulings
from cogs.framework.text import bold
from cogs.survival.commands import options
from cogs.survival.commands.fix import FixCommands
from cogs.survival.commands.options import WHO, Difficulty, Name, Narration, PartNumber, Picked, Reason
from cogs.survival.commands.replies import reply
from cogs.survival.commands.story import StoryCommands
from cogs.survival.controls import caller_of, person
from cogs.survival.desk import ending, lines, tools
from cogs.survival.desk.visit import Visit
from cogs.survival.render import wording


@app_commands.allowed_contexts(guilds=True, dms=True)
class GmCommands(commands.GroupCog, name="gm", description="Run a game of Survival"):
    """Each use case answers that game's GM alone, and every reply is private."""

    def __init__(self, bot: Bot) -> None:
        self._runtime = bot.runtime
        assert self.app_command is not None
        self.app_command.add_command(StoryCommands())
        self.app_command.add_command(FixCommands())

    @app_commands.command()
    async def desk(self, interaction: Interaction) -> None:
        """Open your desk: the whole job on one private screen."""
        await Visit(interaction, caller_of(interaction)).stay()

    @app_commands.command()
    @app_commands.describe(character=WHO)
    @options.character
    async def approve(self, interaction: Interaction, character: Picked) -> None:
        """Accept a character's sheet, even one that you returned or voided by mistake."""
        name = await lobby.approve(self._runtime, caller_of(interaction), character)
        await reply(interaction, f"{bold(name)} is approved.")

    @app_commands.command(name="return")
    @app_commands.describe(character=WHO, reason="What the player should change")
    @options.character
    async def send_back(self, interaction: Interaction, character: Picked, reason: Reason) -> None:
        """Send a sheet back to its player."""
        name = await lobby.send_back(self._runtime, caller_of(interaction), character, reason)
        await reply(interaction, f"{bold(name)} has gone back to their player. `/gm approve` undoes it.")

    @app_commands.command()
    @app_commands.describe(character=WHO)
    @options.character
    async def void(self, interaction: Interaction, character: Picked) -> None:
        """Void a sheet that its player has posted in the server."""
        name = await lobby.void(self._runtime, caller_of(interaction), character)
        await reply(
            interaction,
            f"{bold(name)} is void. Their player gets the reason by DM and in `/survival me`. `/gm approve` undoes it.",
        )

    @app_commands.command()
    async def start(self, interaction: Interaction) -> None:
        """Start the game with the approved characters."""
        left_out = await lobby.start(self._runtime, caller_of(interaction))
        without = f", without {', '.join(map(bold, left_out))}" if left_out else ""
        await reply(interaction, f"The game has started{without}. I will send your desk when the actions are in.")

    @app_commands.command()
    @app_commands.describe(
        character=WHO,
        stats=options.STATS,
        difficulty=options.DIFFICULTY,
        part="Which part of the action (the first, if left out)",
        label="What the player is told this part was; - clears it",
    )
    @app_commands.autocomplete(character=options.characters, stats=options.stats)
    async def rule(
        self,
        interaction: Interaction,
        character: Picked,
        stats: Picked,
        difficulty: Difficulty,
        part: PartNumber = 1,
        label: Name = "",
    ) -> None:
        """Fix the stats and the difficulty of an action, before the roll."""
        ruling = Part(checks.read_stats(stats), difficulty, label)
        ruled = await rulings.rule(self._runtime, caller_of(interaction), character, ruling, part, keep_label=not label)
        await reply(interaction, f"{bold(ruled.name)}\n{lines.ruling(ruled)}")

    @app_commands.command()
    @app_commands.describe(skip_late="Roll without the players who have not acted")
    async def roll(self, interaction: Interaction, skip_late: bool = False) -> None:
        """Roll a d12 for every action. Only you see the results."""
        caller = caller_of(interaction)
        await rulings.roll(self._runtime, caller, skip_late=skip_late)
        await Visit(interaction, caller).stay()

    @app_commands.command()
    @app_commands.describe(character=WHO, text="What happens to them")
    @options.character
    async def narrate(self, interaction: Interaction, character: Picked, text: Narration) -> None:
        """Draft what a player is told of this turn."""
        before = await desk.look(self._runtime, caller_of(interaction))
        name = await drafts.narrate(self._runtime, caller_of(interaction), character, text)
        earlier = next((each.now.narration for each in before.living if each.name == name), "")
        done = f"The narration for {bold(name)} is drafted. They get it when you publish."
        await reply(interaction, done, replaced=_unless_same(earlier, text))

    @app_commands.command()
    @app_commands.describe(character=WHO, killer="Who gains a point of Lunacy", epitaph="Public words for the reveal")
    @app_commands.autocomplete(character=options.characters, killer=options.characters)
    async def kill(
        self, interaction: Interaction, character: Picked, killer: Picked | None = None, epitaph: Reason | None = None
    ) -> None:
        """Draft a death. It happens when you publish."""
        doomed = await drafts.kill(self._runtime, caller_of(interaction), character, killer, epitaph)
        await reply(interaction, f"{bold(doomed.name)}\n{lines.fate(doomed)}")

    @app_commands.command()
    @app_commands.describe(character=WHO)
    @options.character
    async def spare(self, interaction: Interaction, character: Picked) -> None:
        """Take back a drafted death or a removal, before you publish."""
        spared = await drafts.spare(self._runtime, caller_of(interaction), character)
        await reply(interaction, f"The death of {bold(spared.name)} is taken back.\n{lines.fate(spared)}")

    @app_commands.command()
    @app_commands.describe(scene="What everyone is told of this turn")
    async def publish(self, interaction: Interaction, scene: Narration | None = None) -> None:
        """Send the results, post the deaths and open the next turn."""
        published = await desk.publish(self._runtime, caller_of(interaction), scene)
        due = "" if published.desk.ending else lines.due_this_turn(published.desk)
        replaced = _unless_same(published.drafted_scene, scene) if scene else ""
        await reply(interaction, f"Published: {wording.clock(published.turn)}.", due, replaced=replaced)

    @app_commands.command()
    @app_commands.describe(character=WHO, text="What only they are told", picture=tools.PICTURE_HINT)
    @options.character
    async def whisper(
        self, interaction: Interaction, character: Picked, text: Narration, picture: discord.Attachment | None = None
    ) -> None:
        """DM one player. The desk can whisper to several."""
        visit = Visit(interaction, caller_of(interaction))
        shrunk = await tools.picture_from(visit, picture)
        (name,) = await messages.whisper(self._runtime, visit.caller, [character], text, shrunk)
        await reply(interaction, f"Whispered to {bold(name)}.")

    @app_commands.command()
    @app_commands.describe(text="What everyone is told", picture=tools.PICTURE_HINT)
    async def announce(
        self, interaction: Interaction, text: Narration, picture: discord.Attachment | None = None
    ) -> None:
        """Post in the game's channel."""
        visit = Visit(interaction, caller_of(interaction))
        await messages.announce(self._runtime, visit.caller, text, await tools.picture_from(visit, picture))
        await reply(interaction, "Announced.")

    @app_commands.command()
    @app_commands.describe(character=WHO, text="A line to add")
    @options.character
    async def note(self, interaction: Interaction, character: Picked, text: Range[str, 1, lengths.NOTE]) -> None:
        """Add to your private notes on a character."""
        name = await characters.note(self._runtime, caller_of(interaction), character, text)
        await reply(interaction, f"Noted on {bold(name)}.")

    @app_commands.command()
    @app_commands.describe(character=WHO, change="How much to add, or take away", reason="What the player is told")
    @options.character
    async def lunacy(self, interaction: Interaction, character: Picked, change: int, reason: Reason) -> None:
        """Adjust a character's Lunacy, for a shared kill for instance."""
        name, lunacy = await characters.adjust_lunacy(self._runtime, caller_of(interaction), character, change, reason)
        await reply(interaction, await tools.lunacy_changed(Visit(interaction, caller_of(interaction)), name, lunacy))

    @app_commands.command()
    @app_commands.describe(
        extend="How much longer, like 12h, or until when, like 2027-01-15 20:00 UTC",
        pause="True stops the clock, False restarts it",
    )
    async def deadline(
        self,
        interaction: Interaction,
        extend: Range[str, 1, times.MOST_CHARACTERS] | None = None,
        pause: bool | None = None,
    ) -> None:
        """Extend this turn, or pause the clock."""
        caller = caller_of(interaction)
        if (extend is None) == (pause is None):
            raise Refusal("Give either extend, with a length of time, or pause.")
        if extend is not None:
            await clock.extend(self._runtime, caller, await times.read(extend, self._runtime.clock()))
        else:
            await (clock.pause if pause else clock.resume)(self._runtime, caller)
        await reply(interaction, lines.clock_state(await desk.look(self._runtime, caller)) or "The game is on again.")

    @app_commands.command()
    @app_commands.describe(character=WHO)
    @options.character
    async def remove(self, interaction: Interaction, character: Picked) -> None:
        """Take a player out. In a running game that is a death at the next publish."""
        name = await departures.remove(self._runtime, caller_of(interaction), character)
        running = (await desk.look(self._runtime, caller_of(interaction))).phase.running
        undo = "Until you publish, `/gm spare` takes that back." if running else "They can join again."
        await reply(interaction, f"{bold(name)} is out of the game. {undo}")

    @app_commands.command()
    @app_commands.describe(gm="The new GM, who will see every secret")
    async def handover(self, interaction: Interaction, gm: discord.Member) -> None:
        """Hand the game to another GM."""
        await handover.hand_over(self._runtime, caller_of(interaction), person(gm))
        await reply(interaction, f"{bold(gm.display_name)} is now the GM.")

    @app_commands.command()
    @app_commands.describe(game=options.EARLIER_GAME)
    @app_commands.autocomplete(game=options.own_games)
    async def reveal(self, interaction: Interaction, game: Picked | None = None) -> None:
        """After everyone has lost, post the survivors' rolls."""
        caller = await desk.naming(self._runtime, caller_of(interaction), game)
        await reply(interaction, await ending.reveal(interaction, caller))

    @app_commands.command()
    @app_commands.describe(game=options.EARLIER_GAME)
    @app_commands.autocomplete(game=options.own_games)
    async def export(self, interaction: Interaction, game: Picked | None = None) -> None:
        """Get the whole game as a text file."""
        await ending.export(interaction, await desk.naming(self._runtime, caller_of(interaction), game))


def _unless_same(earlier: str, now: str) -> str:
    return "" if earlier == now.strip() else earlier
