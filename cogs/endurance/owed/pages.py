"""What is owed, as the host reads it and as the players are reminded of it."""

from collections.abc import Sequence
from math import ceil

from discord import ButtonStyle, Embed

from bot.endurance.rules.standings import Standing
from bot.endurance.views.event import Event
from bot.endurance.views.owed import Owed, OwingRun
from cogs.endurance import wording
from cogs.endurance.results.pages import lacking
from cogs.framework import paging, text
from cogs.framework.controls import Control
from cogs.framework.page import Page

RUNS_PER_PAGE = 15
TRIBES_ROOM = 3000


class OwedPage(Control, prefix="en.owed"):
    event: int
    page: int


class Remind(Control, prefix="en.remind"):
    event: int


def overview(owed: Owed, page: int = 0) -> Page:
    """List the short tribes, and a page of the runs that owe posts."""
    event = owed.event
    if not (owed.short or owed.runs):
        return Page(f"Nobody owes a post in {wording.event_name(event)}, and no tribe is waiting to qualify.")
    pages = max(ceil(len(owed.runs) / RUNS_PER_PAGE), 1)
    page = paging.within(page, pages)
    runs = "\n".join(map(_run, owed.runs[page * RUNS_PER_PAGE : (page + 1) * RUNS_PER_PAGE]))
    posts = Embed(title="Posts owed", description=runs or "Nobody owes a post.", colour=wording.BLUE)
    posts.set_footer(text=f"Page {page + 1} of {pages}" if pages > 1 else None)
    return Page(
        f"What {wording.event_name(event)} still waits for",
        embeds=[short_tribes(owed.short), posts] if owed.short and not page else [posts],
        rows=[
            [Remind(event.id).button("Remind", ButtonStyle.primary)],
            paging.pager(page, pages, lambda page: OwedPage(event.id, page)),
        ],
    )


def reminded(owed: Owed) -> Page:
    players = text.count(len({run.player_id for run in owed.runs}), "player")
    done = [f"I am reminding {players}, where they last played."] if owed.runs else []
    done += [f"What the tribes still need goes to <#{owed.event.channel_id}>."] if owed.short else []
    return Page(" ".join(done))


def tribes_warning(owed: Owed) -> list[Page]:
    event, tribes = owed.event, text.count(len(owed.short), "tribe has", "tribes have")
    deadline = f" It closes {text.when(event.closes_at)}." if event.closes_at and not event.closed_at else ""
    headline = f"⏳ {tribes} not yet qualified in {wording.event_name(event)}.{deadline}"
    return [Page(headline, embeds=[short_tribes(owed.short)])] if owed.short else []


def reminder(event: Event, runs: Sequence[OwingRun]) -> list[Page]:
    if not runs:
        return []
    players = list(dict.fromkeys(run.player_id for run in runs))
    call = f"📝 Posts are owed in {wording.event_name(event)}. Write yours with `/endurance post`."
    embed = Embed(description="\n".join(map(_run, runs)), colour=wording.BLUE)
    return [Page(f"{call}\n{wording.mentions(players)}", embeds=[embed], pings=players)]


def short_tribes(tribes: Sequence[Standing]) -> Embed:
    shown, *more = text.pack(
        (f"{wording.named(line.tribe, line.look)}\n└ {lacking(line)}" for line in tribes), TRIBES_ROOM
    )
    embed = Embed(title="Tribes that are short", description=shown, colour=wording.GOLD)
    return embed.set_footer(text="The others are in /endurance leaderboard." if more else None)


def _run(run: OwingRun) -> str:
    kin, tribe, player = (text.excerpt(name, 40) for name in (run.kin, run.tribe, run.player))
    owes = f"owes {text.count(run.posts, 'post')}{'' if run.finished else ', still running'}"
    return f"**{kin}** ({tribe}) · {player} · {owes}"
