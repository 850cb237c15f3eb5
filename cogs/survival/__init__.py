"""Survival on Discord."""

from bot.survival import clock, hosting, inboxes
from cogs.feature import Feature
from cogs.survival import play
from cogs.survival.admin import SurvivalAdmin
from cogs.survival.commands import SurvivalCommands
from cogs.survival.desk import lobby, moving, results, rulings, tools
from cogs.survival.gm import GmCommands
from cogs.survival.inbox import Inbox
from cogs.survival.render import gm as render_gm
from cogs.survival.render import player, public, reveal
from cogs.survival.watch import Watch

FEATURE = Feature(
    cogs=[SurvivalCommands, SurvivalAdmin, GmCommands, Inbox, Watch],
    routes=[
        module.routes for module in (play, public, reveal, player, render_gm, moving, lobby, rulings, results, tools)
    ],
    deadlines=[clock.TURN_DEADLINE, hosting.TRANSFER_DEADLINE, inboxes.INBOX_EXPIRY],
)
