"""`/gm story`: places, kit, conditions, meetings and the chronicle."""

from discord import app_commands
from discord.app_commands import Range

from bot import names
from bot.app.client import Interaction
from bot.survival.rules import lengths, progress
from bot.survival.rules.conditions import EXAMPLE
from bot.survival.rules.progress import Phase
from bot.survival.rules.state import TypedState
from bot.survival.usecases import meetings
from bot.survival.usecases.gm import desk, story
from bot.survival.views.gm import Desk
from bot.survival.views.position import DeskPosition, Screen
from cogs.framework.text import bold, escape
from cogs.survival.commands import options
from cogs.survival.commands.options import Name, Picked
from cogs.survival.commands.replies import reply
from cogs.survival.controls import caller_of
from cogs.survival.desk import ending, lines
from cogs.survival.desk.visit import Visit


class StoryCommands(app_commands.Group, name="story", description="Keep track of the story"):
    """All of it is optional."""

    @app_commands.command()
    @app_commands.describe(
        character=options.WHO,
        place="Where they are; - clears it",
        carrying="All that they carry; - clears it",
        conditions=f"All of them, separated by ; like {EXAMPLE}",
    )
    @app_commands.autocomplete(character=options.characters, place=options.places)
    async def track(
        self,
        interaction: Interaction,
        character: Picked,
        place: Name | None = None,
        carrying: Range[str, 1, lengths.CARRYING] | None = None,
        conditions: Range[str, 1, lengths.CONDITIONS] | None = None,
    ) -> None:
        """Set where a character is, what they carry, and their conditions."""
        runtime, caller = interaction.client.runtime, caller_of(interaction)
        before = await desk.look(runtime, caller)
        tracked = await story.track(runtime, caller, character, TypedState(place, carrying, conditions))
        await reply(
            interaction,
            bold(tracked.name),
            lines.state(tracked, tracked.next_state, before.next_roll),
            _new_place(before, tracked.next_state.place if place else ""),
            "-# This is a draft until you publish." if before.phase is Phase.ROLLED else "",
        )

    @app_commands.command()
    @app_commands.describe(
        place="Any place", text="A line to add; - clears the notes", remind_in="Remind you of it after this many turns"
    )
    @app_commands.autocomplete(place=options.places)
    async def world(
        self,
        interaction: Interaction,
        place: Name,
        text: Range[str, 1, lengths.NOTE],
        remind_in: Range[int, 1, progress.LAST_TURN] | None = None,
    ) -> None:
        """Add to your private notes on a place."""
        runtime, caller = interaction.client.runtime, caller_of(interaction)
        before = await desk.look(runtime, caller)
        name = await story.note_place(runtime, caller, place, text, remind_in)
        after = await desk.look(runtime, caller)
        notes, cleared = after.notes_on(name), before.notes_on(name)
        if notes:
            await reply(interaction, lines.place_notes(after, notes), _new_place(before, name))
        else:
            await reply(
                interaction, f"The notes on {bold(name)} are cleared.", replaced=cleared.notes if cleared else ""
            )

    @app_commands.command()
    async def situation(self, interaction: Interaction) -> None:
        """See everyone by place, with conditions, notes and reminders."""
        await Visit(interaction, caller_of(interaction)).go(DeskPosition(Screen.SITUATION))

    @app_commands.command()
    @app_commands.describe(characters="Separated by commas, like: Wren, Boris as a tall stranger")
    @app_commands.autocomplete(characters=options.several_characters)
    async def meet(self, interaction: Interaction, characters: Range[str, 1, meetings.LONGEST_LIST]) -> None:
        """Let some characters talk with each other."""
        members = await meetings.meet(interaction.client.runtime, caller_of(interaction), characters)
        await reply(
            interaction, f"💬 They can talk now: {', '.join(map(bold, members))}. Your desk shows what they say."
        )

    @app_commands.command()
    @app_commands.describe(character="Anyone in it, if more than one is open")
    @options.character
    async def part(self, interaction: Interaction, character: Picked | None = None) -> None:
        """End a meeting."""
        members = await meetings.part(interaction.client.runtime, caller_of(interaction), character)
        await reply(interaction, f"The meeting is over: {', '.join(map(bold, members))}.")

    @app_commands.command()
    @app_commands.describe(game=options.EARLIER_GAME)
    @app_commands.autocomplete(game=options.own_games)
    async def chronicle(self, interaction: Interaction, game: Picked | None = None) -> None:
        """After the end, preview the whole story, and post it if you like."""
        await ending.preview_chronicle(
            interaction, await desk.naming(interaction.client.runtime, caller_of(interaction), game)
        )


def _new_place(before: Desk, place: str) -> str:
    """Point out a new place whose name is close to a known one's, since it may be a slip of the thumb."""
    near = "" if not place or place in before.place_names else names.did_you_mean(place, before.place_names)
    return f"⚠️ That is a new place.{escape(near)}" if near else ""
