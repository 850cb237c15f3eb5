"""What players are told of an event itself: its opening, its rules, its deadline and its stewards' decisions."""

from collections.abc import Sequence

from discord import Embed

from bot.endurance.rules import race
from bot.endurance.views.event import Event, ThemeChange, Tribe
from bot.endurance.views.notices import Decided, Extended, RoleDeleted
from cogs.endurance.render import wording
from cogs.framework import prose, text
from cogs.framework.page import Page, Upload

PINGS_PER_PAGE = 50
STORY, TRIBE_LIST = 3000, 2000
"""Room for a description and for the tribes, so that both fit in one message."""

RULES = """\
Run a kin for a tribe with `/endurance start`. You begin at **0/0**, distance then exhaustion.
### Rolling
Rounds alternate: **2d10** adds to distance, then **1d20** to exhaustion. The run ends when
- exhaustion is more than **120**,
- exhaustion is more than **twice the distance**, or
- you stop, or the event closes.

**Score = distance − exhaustion.** The roll that ends a run counts.
### Risks
A d4 at the start says how many you may take, at any point. Each is a d10:
{risks}
### Posts
You owe a role-play post for your first roll, each risk and your final roll. Owed posts never block a roll.
Press **Write post**, or write in the channel and pick **Apps → Use as my post** on your message.
### Tribes
A tribe qualifies once **three different people** have finished for it. Its score is the **average** of its runs."""


def opening(event: Event, tribes: Sequence[Tribe]) -> Page:
    """Announce an event."""
    how = "Enter a kin with `/endurance start`. The rules are in `/endurance rules`."
    listed = [wording.named(tribe.name, tribe.look) for tribe in tribes]
    shown, *more = text.pack(listed, TRIBE_LIST, gap=", ") or ["none yet. Add them with `/endurance-admin tribe add`."]
    description = "\n".join([how, "", f"Tribes: {shown}{' and more' if more else ''}", *_options(event)])
    embed = Embed(title=f"{text.escape(event.name)} is open", description=description, colour=wording.GOLD)
    embed.set_footer(text=wording.event_dice(event))
    return Page(f"🏁 {text.bold(event.name)} has begun.", embeds=[embed, *_story(event)])


def rulebook(event: Event | None) -> Page:
    """Give the rules, and the open event's options."""
    risks = "\n".join(f"`{face:>2}` {wording.effect(face)}" for face in race.RISKS)
    embed = Embed(title="Endurance", description=RULES.format(risks=risks), colour=wording.BLUE)
    if event:
        embed.add_field(name=f"In {text.escape(event.name)}", value="\n".join(_options(event)))
        embed.set_footer(text=wording.event_dice(event))
    else:
        embed.set_footer(text="No event is open here just now.")
    return Page("The rules of Endurance", embeds=[embed, *(_story(event) if event else [])])


def extended(notice: Extended) -> list[Page]:
    """Announce a new deadline."""
    assert notice.event.closes_at is not None
    return [Page(f"⏳ {text.bold(notice.event.name)} now closes {text.when(notice.event.closes_at)}.")]


def warning(event: Event, players: Sequence[int]) -> list[Page]:
    """Mention the unfinished runners, as many in each message as fit."""
    assert event.closes_at is not None
    call = (
        f"⏳ {text.bold(event.name)} closes {text.when(event.closes_at)}, and unfinished runs then stop where they "
        "stand. Find yours with `/endurance card`."
    )
    groups = [players[first : first + PINGS_PER_PAGE] for first in range(0, len(players), PINGS_PER_PAGE)]
    return [Page(f"{call}\n{_mentions(group)}", pings=group) for group in groups]


def decision(notice: Decided) -> list[Page]:
    """Announce what a steward did and why, and mention the run's player."""
    card, decided = notice.card, notice.decision
    change = f" from {text.bold(decided.before)} to {text.bold(decided.after)}" if decided.after else ""
    where = f" in {event_name(notice.event)}" if notice.event else ""
    description = (
        f"{text.bold(card.kin)} (#{card.id}) is {decided.action}{change}{where}.\n{prose.quote(decided.reason)}"
    )
    embed = Embed(title="From the stewards", description=description, colour=wording.GREY)
    pings = [notice.player_id] if notice.player_id else []
    headline = f"The stewards have ruled on {text.bold(card.kin)}. {_mentions(pings)}".strip()
    return [Page(headline, embeds=[embed], pings=pings)]


def event_name(event: Event) -> str:
    """Name an event, and say so if it is over."""
    return f"{text.bold(event.name)}{' (closed)' if event.closed_at else ''}"


def role_deleted(notice: RoleDeleted) -> list[Page]:
    """Tell the host, where the players can read it too, that a tribe has lost its role."""
    pings = [notice.host_id] if notice.host_id else []
    news = (
        f"⚠️ The role of {text.bold(notice.tribe)} was deleted, so anyone can now run for it. "
        f"A host can give it another with `/endurance-admin tribe add`. {_mentions(pings)}"
    )
    return [Page(news.strip(), pings=pings)]


def theme_to_edit(file: bytes) -> Page:
    """Hand out the present theme."""
    how = "Here is this server's theme. Edit it, and send it back with `/endurance-admin theme` and its file option."
    return Page(how, uploads=[Upload("theme.toml", file)])


def theme_changed(change: ThemeChange) -> Page:
    """Say where a new theme applies, and hand back the old one, which undoes the change."""
    if change.before is None:
        lines = ["That is the theme that this server has already."]
    else:
        where = f"{text.bold(change.event_name)} and later events" if change.event_name else "the events to come"
        lines = [f"The theme is set for {where}. To undo that, send back this file, which is the theme you had."]
    lines += [f"{text.count(len(change.new_tribes), 'tribe')} added from the file."] if change.new_tribes else []
    return Page(" ".join(lines), uploads=[Upload("previous-theme.toml", change.before)] if change.before else [])


def _story(event: Event) -> list[Embed]:
    return prose.embeds(event.description, STORY)[:1]


def _mentions(people: Sequence[int]) -> str:
    return " ".join(f"<@{person}>" for person in people)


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
