"""Endurance in Discord."""

from bot.endurance.usecases import hosting
from cogs.endurance.commands.admin import Admin
from cogs.endurance.commands.player import Endurance
from cogs.endurance.handlers import announcements, buttons, channel_posts, checking, illustrated, posts, standings
from cogs.endurance.handlers.move_queue import MoveQueue
from cogs.endurance.handlers.shown_cards import ShownCards
from cogs.endurance.render import run_pages
from cogs.framework.feature import Feature

FEATURE = Feature(
    cogs=[MoveQueue, ShownCards, Endurance, Admin, channel_posts.UseAsPost],
    routes=[
        announcements.routes,
        buttons.routes,
        channel_posts.routes,
        checking.routes,
        illustrated.routes,
        posts.routes,
        run_pages.routes,
        standings.routes,
    ],
    deadlines=[hosting.DEADLINE],
)
