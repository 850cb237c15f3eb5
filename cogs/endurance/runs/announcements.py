"""Turns a run's notices into messages."""

import asyncio

from bot.app.client import Bot
from bot.endurance.usecases import portraits, stopped_runs
from bot.endurance.views.messages import Layout, Part, ShownRun
from bot.endurance.views.notices import Finished, RiskTaken, StoppedTogether
from bot.storage.runtime import Runtime
from cogs.endurance.runs import pages, stopped_pages
from cogs.endurance.runs.live_cards import LiveCards
from cogs.framework.feature import Routes
from cogs.framework.page import Page, WatchedPage

routes = Routes()
routes.renders(RiskTaken)(pages.risk)


@routes.prepares(Finished)
async def finish(runtime: Runtime, notice: Finished) -> list[Page]:
    """Prepare the end of a run, which is kept current once it has been sent."""
    card = notice.card
    layout = Layout(part=Part.FINISH, halted=notice.halted, portrait_id=card.portrait_id)

    def keep_current(bot: Bot, channel_id: int, message_id: int) -> None:
        bot.cog(LiveCards).note(ShownRun(card.id, channel_id, message_id, layout, card))

    [page] = pages.finish(notice, await portraits.of(runtime, card))
    return [WatchedPage(page.content, page.embeds, page.rows, page.uploads, on_sent=keep_current)]


@routes.prepares(StoppedTogether)
async def list_stopped_runs(runtime: Runtime, notice: StoppedTogether) -> list[Page]:
    return await asyncio.to_thread(stopped_pages.stopped_together, await stopped_runs.cards(runtime, notice))
