"""What the GM is sent about a sheet posted in the server."""

from bot.survival.views import gm
from cogs.framework import prose, text
from cogs.framework.feature import Routes
from cogs.framework.page import Page
from cogs.survival.desk_controls import OpenDesk
from cogs.survival.render.frame import BLOOD, as_pages, embeds

routes = Routes()


@routes.renders(gm.PostedSheet)
def posted_sheet(notice: gm.PostedSheet) -> list[Page]:
    """Show a post that may give a character away."""
    blocks = [f"{text.bold(notice.author_name)} [posted]({notice.link}):", prose.quote(notice.text), notice.verdict]
    desk = OpenDesk(notice.game.game_id).button("GM desk")
    line = "A post in the server may show a character's stats."
    return as_pages(embeds(notice.game, "A posted sheet", blocks, BLOOD), [[desk]], line=line)
