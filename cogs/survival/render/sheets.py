"""What a player is sent about their seat and their sheet."""

from discord import ButtonStyle

from bot.survival.rules.progress import Status
from bot.survival.sheet import BLANK
from bot.survival.views import sheets
from bot.survival.views.public import Heading
from cogs.framework import prose
from cogs.framework.feature import Routes
from cogs.framework.page import Item, Page
from cogs.framework.refusals import as_markdown
from cogs.survival.controls import AskGm, FillSheet, UseSheet
from cogs.survival.render import wording
from cogs.survival.render.frame import BLOOD, as_pages, embeds, rows_of
from cogs.survival.render.rulebook import COSTS

routes = Routes()

ADDED = "**Added to the description**, which becomes public when the character dies or wins:"
UNCHANGED = "**Your living character is unchanged.** A sheet counts only for a game that has not started."
STILL_STANDS = {
    Status.SUBMITTED: "**The sheet that you sent earlier still stands**, and is waiting for the GM.",
    Status.APPROVED: "**Your approved sheet still stands.** You do not have to send another.",
}


@routes.renders(sheets.Welcome)
def welcome(notice: sheets.Welcome) -> list[Page]:
    """Ask for a sheet. The blank is a message of its own, so that a phone copies just that."""
    blocks = [
        "Press **Fill in sheet**, or copy the blank below, fill it in and send it here. "
        "**Keep it private: a character that you post in the server cannot be used.**",
        "Your gift is one thing that anyone could go and buy today.",
        COSTS,
    ]
    pages = embeds(notice.game, "You have a seat", blocks)
    return [*as_pages(pages, [[fill_in(notice.game)]], line="Now I need your character sheet."), Page(BLANK)]


@routes.renders(sheets.SheetReceipt)
def sheet_receipt(notice: sheets.SheetReceipt) -> list[Page]:
    """Show what was understood, what was not used, and what happens to the sheet now."""
    if notice.game:
        sent = "The GM has this same sheet already." if notice.is_repeat else "It has gone to the GM."
        fate, buttons = f"{sent} Until the start, a new sheet replaces it.", [fill_in(notice.game)]
    elif notice.lobbies:
        fate = "You have a seat in more than one game. Which is it for?"
        buttons = [
            UseSheet(game.game_id, notice.message_id).button(wording.game_name(game), ButtonStyle.primary)
            for game in notice.lobbies
        ]
    else:
        fate, buttons = "I will keep it for 30 days. Press **Join** on a new game's lobby, and it goes to that GM.", []
    blocks = [
        *wording.sheet_texts(notice.sheet),
        wording.costs(notice.sheet.stats),
        _listed(ADDED, notice.added),
        _listed("**Not used**, and not sent to the GM:", notice.unused),
        "To send your question, press **Ask the GM**." if notice.can_ask else "",
        UNCHANGED if notice.has_living_character else "",
        fate,
    ]
    pages = embeds(notice.game, "Your sheet, as I read it", blocks)
    return as_pages(pages, rows_of([*buttons, *_ask(notice)]), line="I have read your sheet. Please check it.")


@routes.renders(sheets.SheetWanted)
def sheet_wanted(notice: sheets.SheetWanted) -> list[Page]:
    """Say why a sheet cannot be used, what still stands, and how to enter another."""
    blocks = [
        as_markdown(notice.why),
        wording.costs(notice.stats, notice.unclear) if notice.stats else "",
        _listed("**Counted as part of the description:**", notice.added),
        STILL_STANDS.get(notice.earlier_sheet, ""),
        UNCHANGED if notice.has_living_character else "",
        "Press **Fill in sheet**, or DM me a whole new sheet." if notice.game else "Fix it, and send it all again.",
    ]
    buttons = [*([fill_in(notice.game)] if notice.game else []), *_ask(notice)]
    pages = embeds(notice.game, "That sheet cannot be used", blocks, BLOOD)
    return as_pages(pages, rows_of(buttons), line="There is a problem with a sheet of yours.")


def fill_in(game: Heading) -> Item:
    """Offer the sheet form."""
    return FillSheet(game.game_id).button("Fill in sheet", ButtonStyle.primary)


def _listed(heading: str, lines: str) -> str:
    return f"{heading}\n{prose.quote(lines)}" if lines else ""


def _ask(notice: sheets.AboutSheet) -> list[Item]:
    several = len(notice.can_ask) > 1
    return [
        AskGm(game.game_id, notice.message_id, under_sheet=True).button(
            f"Ask the GM: {wording.game_name(game)}" if several else "Ask the GM"
        )
        for game in notice.can_ask
    ]
