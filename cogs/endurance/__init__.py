"""Endurance in Discord. Each topic has its commands and, beside them, its pages with their controls."""

from bot.endurance.usecases.hosting import CLOCK, DEADLINE
from cogs.endurance.commands import ADMIN, ENDURANCE
from cogs.endurance.posts.use_as_post import UseAsPost
from cogs.endurance.runs.live_cards import LiveCards
from cogs.endurance.runs.moving import MoveQueue
from cogs.framework.feature import Feature, routes_in

FEATURE = Feature(
    commands=[ENDURANCE, ADMIN],
    cogs=[MoveQueue, LiveCards, UseAsPost],
    routes=routes_in(__name__),
    deadlines=[DEADLINE],
    clocks=[CLOCK],
)
