"""Endurance in Discord."""

from bot.endurance import hosting
from cogs.endurance import announcements, buttons, posts, render_run, standings
from cogs.endurance.admin import Admin
from cogs.endurance.commands import Endurance
from cogs.endurance.track import Track
from cogs.feature import Feature

FEATURE = Feature(
    cogs=[Track, Endurance, Admin],
    routes=[announcements.routes, buttons.routes, posts.routes, render_run.routes, standings.routes],
    deadlines=[hosting.DEADLINE],
)
