"""What players are told of an event itself: its opening, its rules and its deadline."""

from collections.abc import Sequence

from discord import ButtonStyle, Embed

from bot.endurance.rules import race
from bot.endurance.views.event import Closing, Event, Tribe
from bot.endurance.views.notices import Extended
from cogs.endurance import wording
from cogs.endurance.owed.pages import short_tribes
from cogs.endurance.runs.controls import Enter
from cogs.framework import prose, text
from cogs.framework.controls import Control
from cogs.framework.page import Page

PINGS_PER_PAGE = 50
STORY, TRIBE_LIST = 3000, 2000
"""Room for a description and for the tribes, so that both fit in one message."""

RULES = """\
Run a kin for a tribe with **Enter** or `/endurance start`. You begin at **0/0**, distance then exhaustion.
### Rolling
Rounds alternate: **2d10** adds to distance, then **1d20** to exhaustion. The run ends when
- exhaustion is more than **120**,
- exhaustion is more than **twice the distance**, or
- you stop, or the event closes.

**Score = distance − exhaustion.** The roll that ends a run counts.
**Run on** rolls once, and goes on until the next roll could end the run. The dice are the same.
### Risks
A d4 at the start says how many you may take, at any point. Each is a d10:
{risks}
### Posts
You owe a role-play post for your first roll, each risk and your final roll. Owed posts never block a roll.
Press **Write post**, or write in the channel and pick **Apps → Use as my post** on your message.
### Tribes
A tribe qualifies once **three different people** have finished for it. Its score is the **average** of its runs."""


class ConfirmClose(Control, prefix="en.close"):
    event: int


def opening(event: Event, tribes: Sequence[Tribe]) -> Page:
    how = "Press **Enter** to run a kin, or use `/endurance start`. The rules are in `/endurance rules`."
    listed = [wording.named(tribe.name, tribe.look) for tribe in tribes]
    shown, *more = text.pack(listed, TRIBE_LIST, gap=", ") or ["none yet. Add them with `/endurance-admin tribe add`."]
    description = "\n".join([how, "", f"Tribes: {shown}{' and more' if more else ''}", *_options(event)])
    embed = Embed(title=f"{text.escape(event.name)} is open", description=description, colour=wording.GOLD)
    embed.set_footer(text=wording.event_dice(event))
    enter = Enter(event.id).button("Enter", ButtonStyle.primary)
    return Page(f"🏁 {text.bold(event.name)} has begun.", embeds=[embed, *_story(event)], rows=[[enter]])


def rulebook(event: Event | None) -> Page:
    """Give the rules, and the open event's options."""
    risks = "\n".join(f"`{face:>2}` {wording.effect(face)}" for face in race.RISKS)
    embed = Embed(title="Endurance", description=RULES.format(risks=risks), colour=wording.BLUE)
    if event:
        embed.add_field(name=f"In {text.escape(event.name)}", value="\n".join(_options(event)))
    else:
        embed.set_footer(text="No event is open here just now.")
    return Page("The rules of Endurance", embeds=[embed, *(_story(event) if event else [])])


def extended(notice: Extended) -> list[Page]:
    assert notice.event.closes_at is not None
    why = "I was offline, and that time does not count. " if notice.after_outage else ""
    return [Page(f"⏳ {why}{text.bold(notice.event.name)} now closes {text.when(notice.event.closes_at)}.")]


def warning(event: Event, players: Sequence[int]) -> list[Page]:
    """Mention the unfinished runners, as many in each message as fit."""
    assert event.closes_at is not None
    call = (
        f"⏳ {text.bold(event.name)} closes {text.when(event.closes_at)}, and unfinished runs then stop where they "
        "stand. Find yours with `/endurance card`."
    )
    groups = [players[first : first + PINGS_PER_PAGE] for first in range(0, len(players), PINGS_PER_PAGE)]
    return [Page(f"{call}\n{wording.mentions(group)}", pings=group) for group in groups]


def confirm_close(closing: Closing) -> Page:
    lines = [f"Close {text.bold(closing.event.name)} now? **This cannot be undone.**"]
    if closing.running:
        lines.append(f"- It stops {text.count(closing.running, 'run')} still under way.")
    if closing.season:
        lines.append(f"- Its places earn points in the season {text.bold(closing.season)}.")
    lines.append("- The results are posted. Posts can still be written afterwards, but nobody can run.")
    confirm = ConfirmClose(closing.event.id).button("Confirm close", ButtonStyle.danger)
    return Page("\n".join(lines), embeds=[short_tribes(closing.short)] if closing.short else [], rows=[[confirm]])


def _story(event: Event) -> list[Embed]:
    return prose.embeds(event.description, STORY)[:1]


def _options(event: Event) -> list[str]:
    options = event.options
    stopping = "Full legs: no stopping while an exhaustion roll is due" if options.full_legs else "Stop after any roll"
    counting = "once one of your runs has all its posts" if options.rp_required else "with or without your posts"
    return [
        f"- Closes {text.when(event.closes_at)}" if event.closes_at else "- Open until a host closes it",
        f"- {stopping}",
        f"- You count toward a tribe's three {counting}",
        f"- Up to {options.kin_per_player} kin each",
        f"- `/endurance odds` is {'on' if options.hints else 'off'}",
    ]
