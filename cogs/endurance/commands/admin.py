"""/endurance-admin: what hosts and stewards type. Discord's own command permissions say who they are."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from bot import times
from bot.app.client import Bot, Interaction
from bot.delivery import boards
from bot.endurance.usecases import hosting, queries, results, stewards, theming, tribes
from bot.endurance.views import export
from bot.endurance.views.event import MOST_KIN_PER_PLAYER, Event, Options
from bot.endurance.views.notices import BOARD
from bot.errors import Refusal
from cogs.endurance.handlers import asking, uploads
from cogs.endurance.handlers.asking import KnownName, NewName
from cogs.endurance.render import event_pages, table_pages
from cogs.framework import permissions, respond, text
from cogs.framework.page import Page, Upload

KIN, REASON = "Whose run", "Why: this is announced, and kept in the record"
LARGEST_UPLOAD = 10 << 20
DEFAULTS = Options()
TRIBE_LIST = 2000

Reason = app_commands.Range[str, 1, stewards.REASON_LENGTH]
Time = app_commands.Range[str, 1, times.MOST_CHARACTERS]


@app_commands.guild_only()
@app_commands.default_permissions(manage_events=True)
class Admin(commands.GroupCog, name="EnduranceAdmin", group_name="endurance-admin", group_description="Host Endurance"):
    """The hosts' and stewards' commands."""

    tribe = app_commands.Group(name="tribe", description="The server's tribes")

    def __init__(self, bot: Bot) -> None:
        self._runtime = bot.runtime

    @app_commands.command(name="open")
    @app_commands.describe(
        name="What the event is called",
        tribes="Tribes to add: names separated by commas, or roles",
        closes_in="When it closes, such as 2 weeks or 2027-01-15 20:00 UTC",
        full_legs="Forbid stopping while an exhaustion roll is due (default: no)",
        rp_required="Count a player toward a tribe's three only once their posts are in (default: yes)",
        kin_per_player="How many runs one person may start (default: 5)",
        hints="Allow /endurance odds (default: yes)",
    )
    async def open_event(
        self,
        interaction: Interaction,
        name: NewName,
        tribes: app_commands.Range[str, None, TRIBE_LIST] = "",
        closes_in: Time | None = None,
        full_legs: bool = DEFAULTS.full_legs,
        rp_required: bool = DEFAULTS.rp_required,
        kin_per_player: app_commands.Range[int, 1, MOST_KIN_PER_PLAYER] = DEFAULTS.kin_per_player,
        hints: bool = DEFAULTS.hints,
    ) -> None:
        """Open an event, with its announcements and results in this channel."""
        permissions.require_bot_in_server(interaction)
        host, options = asking.caller(interaction), Options(full_legs, rp_required, kin_per_player, hints)
        event = await hosting.open_event(
            self._runtime,
            host,
            name,
            options,
            new_tribes=tribes,
            closes_in=closes_in,
            role_names=asking.role_names(interaction),
        )
        _, entered = await queries.event_and_tribes(self._runtime, host.guild_id)
        await respond.public(interaction, event_pages.opening(event, entered))
        await permissions.warn_of_missing(interaction)

    @app_commands.command()
    @app_commands.describe(by="How much longer, such as 3 days or 12h")
    async def extend(self, interaction: Interaction, by: Time) -> None:
        """Move the deadline later, or set one."""
        await _confirm_deadline(interaction, await hosting.extend(self._runtime, asking.server(interaction), by))

    @app_commands.command()
    @app_commands.describe(at="When it closes, such as 2027-01-15 20:00 UTC, or 2 weeks from now")
    async def deadline(self, interaction: Interaction, at: Time) -> None:
        """Set the deadline, earlier or later."""
        await _confirm_deadline(interaction, await hosting.set_deadline(self._runtime, asking.server(interaction), at))

    @app_commands.command()
    @app_commands.describe(
        file="Your edited theme; leave it out to get the present one", reset="Go back to the default"
    )
    async def theme(
        self, interaction: Interaction, file: discord.Attachment | None = None, reset: bool = False
    ) -> None:
        """Give the race your own description, waypoints, risks, endings and tribe colours."""
        server = asking.server(interaction)
        if file and reset:
            raise Refusal("Send a file or choose reset, not both. The theme was not changed.")
        if file:
            page = event_pages.theme_changed(await theming.take(self._runtime, server, await uploads.theme(file)))
        elif reset:
            page = event_pages.theme_changed(await theming.reset(self._runtime, server))
        else:
            page = event_pages.theme_to_edit(await theming.hand_out(self._runtime, server))
        await respond.private(interaction, page)

    @app_commands.command()
    async def close(self, interaction: Interaction) -> None:
        """Close the event now: every run stops where it stands, and the results are posted."""
        event = await hosting.close(self._runtime, asking.caller(interaction))
        await respond.private(
            interaction, Page(f"{text.bold(event.name)} is closed. The results go to <#{event.channel_id}>.")
        )

    @app_commands.command()
    async def board(self, interaction: Interaction) -> None:
        """Post a leaderboard that keeps itself current."""
        host = asking.caller(interaction)
        table = await results.leaderboard(self._runtime, host.guild_id)
        message_id = await respond.public(interaction, table_pages.leaderboard(table))
        await boards.keep_current(
            self._runtime, boards.PostedBoard(BOARD, table.event.id, host.guild_id, host.channel_id, message_id)
        )
        await permissions.warn_of_missing(interaction)

    @app_commands.command(name="export")
    @app_commands.describe(event="A past event; the latest if left out")
    @app_commands.autocomplete(event=asking.events)
    async def export_event(self, interaction: Interaction, event: KnownName | None = None) -> None:
        """Get an event's tribes, runs and rolls as CSV files."""
        await respond.think(interaction, privately=True)
        everything = await results.export(self._runtime, asking.server(interaction), event)
        files = await asyncio.to_thread(export.files, everything, LARGEST_UPLOAD)
        note = f"The export of {text.bold(everything.event_name)} holds {text.count(len(everything.runs), 'run')}."
        await respond.private(interaction, Page(note, uploads=[Upload(*file) for file in files.items()]))

    @tribe.command(name="add")
    @app_commands.describe(name="What the tribe is called", role="If given, only its holders can run for the tribe")
    async def add_tribe(self, interaction: Interaction, name: NewName, role: discord.Role | None = None) -> None:
        """Add a tribe, or change its role."""
        tribe = await tribes.add(
            self._runtime, asking.server(interaction), name, role.id if role else None, asking.role_names(interaction)
        )
        who = f"Holders of <@&{tribe.role_id}>" if tribe.role_id else "Anyone"
        await respond.private(interaction, Page(f"{who} can now run for {text.bold(tribe.name)}."))

    @tribe.command(name="rename")
    @app_commands.describe(tribe="Which tribe", name="Its new name")
    @app_commands.autocomplete(tribe=asking.tribes)
    async def rename_tribe(self, interaction: Interaction, tribe: KnownName, name: NewName) -> None:
        """Rename a tribe, in past events too."""
        renamed = await tribes.rename(self._runtime, asking.server(interaction), tribe, name)
        await respond.private(interaction, Page(f"That tribe is now {text.bold(renamed.name)}."))

    @tribe.command(name="remove")
    @app_commands.describe(tribe="Which tribe")
    @app_commands.autocomplete(tribe=asking.tribes)
    async def remove_tribe(self, interaction: Interaction, tribe: KnownName) -> None:
        """Take no new runs for a tribe. Its results are kept."""
        removed = await tribes.remove(self._runtime, asking.server(interaction), tribe)
        await respond.private(interaction, Page(f"{text.bold(removed.name)} takes no new runs. Its results are kept."))

    @app_commands.command()
    @app_commands.describe(kin=KIN, tribe="The tribe it should count for", reason=REASON)
    @app_commands.autocomplete(kin=asking.any_kin, tribe=asking.tribes)
    async def move(self, interaction: Interaction, kin: KnownName, tribe: KnownName, reason: Reason) -> None:
        """Count a run for another tribe."""
        await _acknowledge(
            interaction, await stewards.move(self._runtime, asking.caller(interaction), kin, tribe, reason)
        )

    @app_commands.command()
    @app_commands.describe(kin=KIN, name="The kin's new name", reason=REASON)
    @app_commands.autocomplete(kin=asking.any_kin)
    async def rename(self, interaction: Interaction, kin: KnownName, name: NewName, reason: Reason) -> None:
        """Rename a kin."""
        await _acknowledge(
            interaction, await stewards.rename(self._runtime, asking.caller(interaction), kin, name, reason)
        )

    @app_commands.command()
    @app_commands.describe(kin=KIN, reason=REASON)
    @app_commands.autocomplete(kin=asking.any_kin)
    async def disqualify(self, interaction: Interaction, kin: KnownName, reason: Reason) -> None:
        """Leave a run out of the table."""
        await _acknowledge(
            interaction, await stewards.disqualify(self._runtime, asking.caller(interaction), kin, reason)
        )

    @app_commands.command()
    @app_commands.describe(kin=KIN, reason=REASON)
    @app_commands.autocomplete(kin=asking.any_kin)
    async def reinstate(self, interaction: Interaction, kin: KnownName, reason: Reason) -> None:
        """Count a disqualified run again."""
        await _acknowledge(
            interaction, await stewards.reinstate(self._runtime, asking.caller(interaction), kin, reason)
        )


async def _acknowledge(interaction: Interaction, event: Event) -> None:
    done = f"Done, in {event_pages.event_name(event)}. It is announced in <#{event.channel_id}>."
    await respond.private(interaction, Page(done))


async def _confirm_deadline(interaction: Interaction, event: Event) -> None:
    assert event.closes_at is not None
    done = f"{text.bold(event.name)} closes {text.when(event.closes_at)}. It is announced in <#{event.channel_id}>."
    await respond.private(interaction, Page(done))
