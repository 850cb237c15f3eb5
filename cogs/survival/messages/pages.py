from discord import ButtonStyle

from bot.language import _
from bot.storage.runtime import Runtime
from bot.survival.usecases import messages
from bot.survival.views import player, public
from bot.survival.views.player import Whisper
from bot.survival.views.public import Announcement
from cogs.framework import text
from cogs.framework.feature import Routes
from cogs.framework.page import Page
from cogs.framework.refusals import refusal
from cogs.survival import wording
from cogs.survival.frame import FOREST, as_pages, headline, prose_embeds, with_picture
from cogs.survival.messages.asking import Ask
from cogs.survival.sentences import sentence

routes = Routes()


@routes.prepares(Whisper)
async def whisper_with_picture(runtime: Runtime, notice: Whisper) -> list[Page]:
    """Fetch a whisper's picture, which is stored once rather than in the queue."""
    has_picture = notice.entry_id and notice.has_picture
    return whisper(notice, await messages.picture_of(runtime, notice.entry_id or 0) if has_picture else None)


@routes.prepares(Announcement)
async def announcement_with_picture(runtime: Runtime, notice: Announcement) -> list[Page]:
    return announcement(notice, await messages.picture_of(runtime, notice.picture_id) if notice.picture_id else None)


def whisper(notice: player.Whisper, picture: bytes | None = None) -> list[Page]:
    game = notice.game
    by = _("The GM answers") if notice.question else _("The GM whispers")
    line = _("the GM answers.") if notice.question else _("the GM whispers.")
    pages = [*prose_embeds(_("You asked"), notice.question, FOREST), *prose_embeds(by, notice.text)]
    reply = Ask(game.game_id, notice.entry_id or 0).button(_("Reply"), ButtonStyle.primary)
    return as_pages(pages, [[reply]], with_picture(pages[-1], picture), line=headline(game, line))


@routes.renders(player.PlainLine)
def plain_line(notice: player.PlainLine) -> list[Page]:
    return [refusal(sentence(notice.text), notice.handed_back)]


def announcement(notice: public.Announcement, picture: bytes | None = None) -> list[Page]:
    pages = prose_embeds(_("📣 From the GM"), notice.text)
    return as_pages(pages, uploads=with_picture(pages[-1], picture), line=headline(notice.game, _("an announcement.")))


@routes.renders(public.News)
def news(notice: public.News) -> list[Page]:
    told = text.escape(sentence(notice.text))
    return [Page(f"{text.bold(notice.game.name)}: {told} {wording.due(notice.deadline)}".strip())]
