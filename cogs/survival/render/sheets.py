"""What a player is sent about their seat and their sheet."""

from discord import ButtonStyle

from bot.survival.sheet import BLANK
from bot.survival.views import sheets
from bot.survival.views.public import Heading
from cogs.framework import text
from cogs.framework.feature import Routes
from cogs.framework.page import Item, Page
from cogs.survival.controls import FillSheet, UseSheet
from cogs.survival.render import wording
from cogs.survival.render.frame import BLOOD, as_pages, embeds, rows_of
from cogs.survival.render.rulebook import COSTS

routes = Routes()


@routes.renders(sheets.Welcome)
def welcome(notice: sheets.Welcome) -> list[Page]:
    """Ask for a sheet. The blank is a message of its own, so that a phone copies just that."""
    blocks = [
        "Press **Fill in sheet**, or copy the blank below, fill it in and send it here. "
        "**Keep it private: a character that you post in the server cannot be used.**",
        "Your gift is one thing that anyone could go and buy today.",
        COSTS,
    ]
    return [*as_pages(embeds(notice.game, "You have a seat", blocks), [[fill_in(notice.game)]]), Page(BLANK)]


@routes.renders(sheets.SheetReceipt)
def sheet_receipt(notice: sheets.SheetReceipt) -> list[Page]:
    """Show what was understood, and what happens to it now."""
    if notice.game:
        fate, buttons = "It has gone to the GM. Until the start, a new sheet replaces it.", [fill_in(notice.game)]
    elif notice.lobbies:
        fate = "You have a seat in more than one game. Which is it for?"
        buttons = [
            UseSheet(game.game_id, notice.message_id).button(wording.game_name(game), ButtonStyle.primary)
            for game in notice.lobbies
        ]
    else:
        fate, buttons = "I will keep it for 30 days. Press **Join** on a game's lobby, and it goes to that GM.", []
    blocks = [*wording.sheet_texts(notice.sheet), wording.costs(notice.sheet.stats), fate]
    return as_pages(embeds(notice.game, "Your sheet, as I read it", blocks), rows_of(buttons))


@routes.renders(sheets.SheetWanted)
def sheet_wanted(notice: sheets.SheetWanted) -> list[Page]:
    """Say why a sheet cannot be used, and how to enter another."""
    blocks = [text.escape(notice.why), "Press **Fill in sheet** to change it, or DM me a whole new sheet."]
    return as_pages(embeds(notice.game, "Your sheet needs changing", blocks, BLOOD), [[fill_in(notice.game)]])


def fill_in(game: Heading) -> Item:
    """Offer the sheet form."""
    return FillSheet(game.game_id).button("Fill in sheet", ButtonStyle.primary)
