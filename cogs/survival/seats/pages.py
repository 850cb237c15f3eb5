"""What someone is sent about a seat that is offered."""

from discord import ButtonStyle

from bot.language import _
from bot.survival.views import player
from cogs.framework import text
from cogs.framework.feature import Routes
from cogs.framework.page import Page
from cogs.survival import wording
from cogs.survival.controls import InGame
from cogs.survival.frame import as_pages, embeds, headline

routes = Routes()


class TakeOver(InGame, prefix="sv.seat"):
    character: int
    accept: bool


@routes.renders(player.SeatOffered)
def seat_offered(notice: player.SeatOffered) -> list[Page]:
    game = notice.game
    blocks = [
        _(
            "The GM asks you to take over the character of {player}. If you do, it is announced, and you can "
            "read all that the character knows.",
            player=text.bold(notice.player_name),
        ),
        str(wording.CHRONICLE) if notice.has_chronicle else "",
        str(wording.GHOSTS) if game.has_ghosts else "",
    ]
    buttons = [
        TakeOver(game.game_id, notice.character_id, accept=True).button(_("Take over"), ButtonStyle.success),
        TakeOver(game.game_id, notice.character_id, accept=False).button(_("No thanks")),
    ]
    # For translators: This follows the game's name and a colon.
    line = headline(game, _("you are offered a seat."))
    return as_pages(embeds(game, _("A seat for you"), blocks), [buttons], line=line)
