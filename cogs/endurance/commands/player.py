"""/endurance: what players type."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Bot, Interaction
from bot.endurance.charts import chart_process
from bot.endurance.rules.race import Move
from bot.endurance.usecases import portraits, queries, results, runs
from cogs.endurance.handlers import asking, cards, move_queue, posts, uploads
from cogs.endurance.handlers.asking import KnownName, NewName
from cogs.endurance.render import event_pages, run_pages, table_pages
from cogs.framework import permissions, respond, text
from cogs.framework.page import Page

WHICH_KIN = "Which of your kin, if you have more than one"


@app_commands.guild_only()
class Endurance(commands.GroupCog, group_name="endurance", group_description="Race a kin for your tribe"):
    """The players' commands."""

    def __init__(self, bot: Bot) -> None:
        self._runtime = bot.runtime

    @app_commands.command()
    @app_commands.describe(
        kin="Your character's name", tribe="The tribe they run for", portrait="A picture for their posts and finish"
    )
    @app_commands.autocomplete(tribe=asking.tribes)
    async def start(
        self, interaction: Interaction, kin: NewName, tribe: KnownName, portrait: discord.Attachment | None = None
    ) -> None:
        """Start a run: roll the d4 and get your card."""
        user = interaction.user
        roles = [role.id for role in user.roles] if isinstance(user, discord.Member) else []
        card = await runs.start(
            self._runtime,
            asking.caller(interaction),
            kin,
            tribe,
            player=user.display_name,
            roles=roles,
            role_names=asking.role_names(interaction),
            portrait=await uploads.portrait(portrait),
        )
        await cards.post(interaction, card)
        await permissions.warn_of_missing(interaction)

    @app_commands.command()
    @app_commands.describe(kin=WHICH_KIN)
    @app_commands.autocomplete(kin=asking.own_kin)
    async def roll(self, interaction: Interaction, kin: KnownName | None = None) -> None:
        """Roll distance or exhaustion, whichever is due."""
        await self._move(interaction, kin, Move.ROLL)

    @app_commands.command()
    @app_commands.describe(kin=WHICH_KIN)
    @app_commands.autocomplete(kin=asking.own_kin)
    async def risk(self, interaction: Interaction, kin: KnownName | None = None) -> None:
        """Take a risk roll."""
        await self._move(interaction, kin, Move.RISK)

    @app_commands.command()
    @app_commands.describe(kin=WHICH_KIN)
    @app_commands.autocomplete(kin=asking.own_kin)
    async def stop(self, interaction: Interaction, kin: KnownName | None = None) -> None:
        """End your run now and take its score."""
        await self._move(interaction, kin, Move.STOP)

    @app_commands.command()
    @app_commands.describe(kin=WHICH_KIN)
    @app_commands.autocomplete(kin=asking.own_kin)
    async def post(self, interaction: Interaction, kin: KnownName | None = None) -> None:
        """Write a role-play post about one of your rolls."""
        await posts.open_form(interaction, kin, on_card=False)

    @app_commands.command()
    @app_commands.describe(kin=WHICH_KIN, picture="The new portrait; leave it out to remove the present one")
    @app_commands.autocomplete(kin=asking.own_kin)
    async def portrait(
        self, interaction: Interaction, kin: KnownName | None = None, picture: discord.Attachment | None = None
    ) -> None:
        """Change or remove your kin's portrait."""
        name = await portraits.change(self._runtime, asking.caller(interaction), kin, await uploads.portrait(picture))
        shown = "this portrait" if picture else "no portrait"
        await respond.private(interaction, Page(f"From now on, {text.bold(name)}'s posts and finish show {shown}."))

    @app_commands.command()
    @app_commands.describe(kin=WHICH_KIN)
    @app_commands.autocomplete(kin=asking.own_kin)
    async def card(self, interaction: Interaction, kin: KnownName | None = None) -> None:
        """Post your card again, here."""
        card = await queries.card(self._runtime, asking.caller(interaction), kin)
        await cards.post(interaction, card)

    @app_commands.command()
    @app_commands.describe(kin=WHICH_KIN)
    @app_commands.autocomplete(kin=asking.own_kin)
    async def odds(self, interaction: Interaction, kin: KnownName | None = None) -> None:
        """See privately what each move is worth."""
        card, prospects = await queries.prospects(self._runtime, asking.caller(interaction), kin)
        await respond.private(interaction, run_pages.odds(card, prospects))

    @app_commands.command()
    @app_commands.describe(kin="Anyone's kin; your own if left out")
    @app_commands.autocomplete(kin=asking.any_kin)
    async def record(self, interaction: Interaction, kin: KnownName | None = None) -> None:
        """Show a run's rolls, with a chart and a file that proves its dice."""
        details, record = await queries.details_and_record(self._runtime, asking.caller(interaction), kin)
        await respond.think(interaction, privately=False)
        chart = await chart_process.of_run(details.log.rolls) if details.log.rolls else None
        await respond.public(interaction, run_pages.record(details, record, chart))

    @app_commands.command()
    @app_commands.describe(event="A past event; the latest if left out")
    @app_commands.autocomplete(event=asking.events)
    async def leaderboard(self, interaction: Interaction, event: KnownName | None = None) -> None:
        """Show the tribes and the best runners."""
        board = await results.leaderboard(self._runtime, asking.server(interaction), event)
        await respond.public(interaction, table_pages.leaderboard(board, self._runtime.clock()))

    @app_commands.command()
    async def history(self, interaction: Interaction) -> None:
        """Show past events and each tribe's wins."""
        history = await results.history(self._runtime, asking.server(interaction))
        await respond.public(interaction, table_pages.history(history, 0))

    @app_commands.command()
    async def rules(self, interaction: Interaction) -> None:
        """Read the rules, and this event's options."""
        event, _ = await queries.event_and_tribes(self._runtime, asking.server(interaction))
        await respond.private(interaction, event_pages.rulebook(event))

    async def _move(self, interaction: Interaction, kin: str | None, move: Move) -> None:
        meant = await queries.card(self._runtime, asking.caller(interaction), kin)
        await cards.show_move(interaction, move, await move_queue.move(interaction, meant.id, move))
