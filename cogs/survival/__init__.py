"""Survival on Discord."""

from bot.survival.usecases import handover
from bot.survival.usecases.gm import clock
from bot.survival.usecases.player import inboxes
from cogs.framework.feature import Feature
from cogs.survival.commands.admin import SurvivalAdmin
from cogs.survival.commands.gm import GmCommands
from cogs.survival.commands.player import SurvivalCommands
from cogs.survival.desk import lobby, navigation, results, rulings, tools
from cogs.survival.handlers import held_dms, play, sheets
from cogs.survival.handlers.inbox import Inbox
from cogs.survival.handlers.watch import Watch
from cogs.survival.render import dms, player, posted, public, reveal
from cogs.survival.render import gm as render_gm
from cogs.survival.render import sheets as render_sheets

HANDLERS = (held_dms, play, sheets)
RENDERERS = (dms, player, posted, public, render_gm, render_sheets, reveal)
DESK = (lobby, navigation, results, rulings, tools)

FEATURE = Feature(
    cogs=[SurvivalCommands, SurvivalAdmin, GmCommands, Inbox, Watch],
    routes=[module.routes for module in (*HANDLERS, *RENDERERS, *DESK)],
    deadlines=[clock.TURN_DEADLINE, handover.TRANSFER_DEADLINE, inboxes.INBOX_EXPIRY],
)
