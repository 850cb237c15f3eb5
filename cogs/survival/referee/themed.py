"""Has every notice about a game worded in that game's theme."""

from dataclasses import replace
from functools import partial

from bot.notices import Notice
from bot.storage.runtime import Runtime
from bot.survival.usecases.referee import theming
from bot.survival.views.public import Heading
from cogs.framework.feature import Preparer, Routes
from cogs.framework.page import Page


def themed(routes: Routes) -> Routes:
    notices = {kind: (notice, partial(_in_its_theme, prepare)) for kind, (notice, prepare) in routes.notices.items()}
    return replace(routes, notices=dict(notices))


async def _in_its_theme(prepare: Preparer[Notice], runtime: Runtime, notice: Notice) -> list[Page]:
    if isinstance(game := getattr(notice, "game", None), Heading):
        await theming.use_theme_of(runtime, game)
    return await prepare(runtime, notice)
