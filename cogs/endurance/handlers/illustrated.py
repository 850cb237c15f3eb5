"""Prepares the messages that show a kin's portrait."""

from bot.endurance.usecases import portraits
from bot.endurance.views.notices import Finished, PostWritten
from bot.storage.runtime import Runtime
from cogs.endurance.render import post_pages, run_pages
from cogs.framework.feature import Routes
from cogs.framework.page import Page

routes = Routes()


@routes.prepares(Finished)
async def finish(runtime: Runtime, notice: Finished) -> list[Page]:
    """Prepare the end of a run."""
    return run_pages.finish(notice, await portraits.of(runtime, notice.card))


@routes.prepares(PostWritten)
async def post(runtime: Runtime, notice: PostWritten) -> list[Page]:
    """Prepare a role-play post."""
    return post_pages.post(notice, await portraits.of(runtime, notice.card))
