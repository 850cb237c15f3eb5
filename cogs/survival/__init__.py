"""Survival on Discord."""

from bot.survival.usecases import handover
from bot.survival.usecases.admin import hosting
from bot.survival.usecases.gm import clock
from bot.survival.usecases.player import inboxes
from cogs.framework.feature import Feature
from cogs.survival.commands.admin import SurvivalAdmin
from cogs.survival.commands.gm import GmCommands
from cogs.survival.commands.player import SurvivalCommands
from cogs.survival.desk import corrections, ending, lobby, navigation, results, rulings, story, tools
from cogs.survival.handlers import held_dms, play, seats, sheets, talk
from cogs.survival.handlers.inbox import Inbox
from cogs.survival.handlers.watch import Watch
from cogs.survival.render import dms, player, posted, public, reveal
from cogs.survival.render import gm as render_gm
from cogs.survival.render import sheets as render_sheets

HANDLERS = (held_dms, play, seats, sheets, talk)
RENDERERS = (dms, player, posted, public, render_gm, render_sheets, reveal)
DESK = (corrections, ending, lobby, navigation, results, rulings, story, tools)

FEATURE = Feature(
    cogs=[SurvivalCommands, SurvivalAdmin, GmCommands, Inbox, Watch],
    routes=[module.routes for module in (*HANDLERS, *RENDERERS, *DESK)],
    deadlines=[clock.TURN_DEADLINE, handover.TRANSFER_DEADLINE, hosting.UNDO_DEADLINE, inboxes.INBOX_EXPIRY],
)
