"""Opening an event, moving its deadline, closing it, and reading its rules."""

from discord import app_commands

from bot import times
from bot.app.client import Interaction
from bot.endurance.rules import names
from bot.endurance.usecases import hosting, queries
from bot.endurance.views.event import MOST_KIN_PER_PLAYER, Event, Options
from bot.endurance.views.notices import ClosingSoon, Extended
from bot.language import _
from bot.storage.runtime import Runtime
from cogs.endurance import asking, wording
from cogs.endurance.asking import NewName
from cogs.endurance.commands import ADMIN, ENDURANCE
from cogs.endurance.hosting import pages
from cogs.endurance.hosting.pages import ConfirmClose
from cogs.framework import permissions, respond, text
from cogs.framework.feature import Routes
from cogs.framework.page import Page

DEFAULTS = Options()
TRIBE_LIST = 2000
Time = app_commands.Range[str, 1, times.MOST_CHARACTERS]
routes = Routes()
routes.renders(Extended)(pages.extended)


@ADMIN.command(name="open")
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
    permissions.require_may_write(interaction)
    host, options = asking.caller(interaction), Options(full_legs, rp_required, kin_per_player, hints)
    event = await hosting.open_event(
        interaction.client.runtime,
        host,
        name,
        options,
        new_tribes=tribes,
        closes_in=closes_in,
        role_names=asking.role_names(interaction),
    )
    _event, entered = await queries.event_and_tribes(interaction.client.runtime, host.guild_id)
    await respond.public(interaction, pages.opening(event, entered))
    if (last := names.listed(tribes)[-1:]) and names.may_be_several(last[0]):
        await respond.private(interaction, Page(wording.taken_as_one(last[0].strip())))
    await permissions.warn_of_missing(interaction)


@ADMIN.command()
@app_commands.describe(by="How much longer, such as 3 days or 12h")
async def extend(interaction: Interaction, by: Time) -> None:
    """Move the deadline later, or set one."""
    await _confirm_deadline(
        interaction, await hosting.extend(interaction.client.runtime, asking.server(interaction), by)
    )


@ADMIN.command()
@app_commands.describe(at="When it closes, such as 2027-01-15 20:00 UTC, or 2 weeks from now")
async def deadline(interaction: Interaction, at: Time) -> None:
    """Set the deadline, earlier or later."""
    await _confirm_deadline(
        interaction, await hosting.set_deadline(interaction.client.runtime, asking.server(interaction), at)
    )


@ADMIN.command()
async def close(interaction: Interaction) -> None:
    """Close the event, after asking: every run stops where it stands, and the results are posted."""
    closing = await hosting.before_closing(interaction.client.runtime, asking.server(interaction))
    await respond.private(interaction, pages.confirm_close(closing))


@routes.on(ConfirmClose)
async def confirm_close(interaction: Interaction, control: ConfirmClose) -> None:
    event = await hosting.close(interaction.client.runtime, asking.caller(interaction), control.event)
    done = _(
        "{event} is closed. The results go to {channel}.", event=text.bold(event.name), channel=f"<#{event.channel_id}>"
    )
    await respond.screen(interaction, Page(done))


@ENDURANCE.command()
async def rules(interaction: Interaction) -> None:
    """Read the rules, and this event's options."""
    event, _tribes = await queries.event_and_tribes(interaction.client.runtime, asking.server(interaction))
    await respond.private(interaction, pages.rulebook(event))


@routes.prepares(ClosingSoon)
async def warn(runtime: Runtime, notice: ClosingSoon) -> list[Page]:
    """Warn those who are still running. If nobody is, nothing is sent."""
    return pages.warning(*await queries.still_running(runtime, notice.guild_id, notice.event_id, notice.channel_id))


async def _confirm_deadline(interaction: Interaction, event: Event) -> None:
    assert event.closes_at is not None
    done = _("{event} closes {time}.", event=text.bold(event.name), time=text.when(event.closes_at))
    await respond.private(interaction, Page(f"{done} {wording.announced_in(event.channel_id)}"))
