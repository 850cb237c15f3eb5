"""Survival on Discord."""

from bot.survival.usecases import handover
from bot.survival.usecases.gm import clock
from bot.survival.usecases.player import inboxes
from cogs.framework.feature import Feature
from cogs.survival.commands.admin import SurvivalAdmin
from cogs.survival.commands.gm import GmCommands
from cogs.survival.commands.player import SurvivalCommands
from cogs.survival.desk import lobby, navigation, results, rulings, tools
from cogs.survival.handlers import play
from cogs.survival.handlers.inbox import Inbox
from cogs.survival.handlers.watch import Watch
from cogs.survival.render import gm as render_gm
from cogs.survival.render import player, public, reveal

FEATURE = Feature(
    cogs=[SurvivalCommands, SurvivalAdmin, GmCommands, Inbox, Watch],
    routes=[
        module.routes
        for module in (play, public, reveal, player, render_gm, navigation, lobby, rulings, results, tools)
    ],
    deadlines=[clock.TURN_DEADLINE, handover.TRANSFER_DEADLINE, inboxes.INBOX_EXPIRY],
)
