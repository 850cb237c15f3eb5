"""What a game's channel is told in the course of a turn."""

from discord import ButtonStyle

from bot.survival.usecases.turns import outages
from bot.survival.views import public
from cogs.framework import text
from cogs.framework.dice_check import commitments_file
from cogs.framework.feature import Routes
from cogs.framework.page import Page
from cogs.survival import wording
from cogs.survival.board.pages import premise
from cogs.survival.buttons import Act, OpenMe
from cogs.survival.frame import BLOOD, as_pages, embeds, headline, prose_embeds
from cogs.survival.referee import forest_news

routes = Routes()
routes.delayed(public.TurnOpened)(outages.start_turn_late)

HOW_TO_ACT = "Press **Act**, or DM me `Action:` and what you do. Only your first action counts."
HOW_TO_CHOOSE = "Pick a move in your DMs, or press **Act**."


@routes.renders(public.Started)
def started(notice: public.Started) -> list[Page]:
    """Open the game, with the commitments in a file for anyone who will want to check the dice."""
    time = wording.time_in_all(notice.game)
    opening = (
        f"{len(notice.commitments)} strangers wake in a forest, with no memory of how they came there. "
        f"They have {time}, and only one can walk out."
    )
    scheme = " Each die follows from that and from the player's action." if notice.fixed_by_action else ""
    small_print = f"-# The file commits to everyone's key, so that each reveal can be checked.{scheme}"
    if notice.game_key:
        opening = f"{len(notice.commitments)} strangers wake in a forest, and smell smoke. Only one can walk out."
        small_print += f" The map, the fire, finds and ties follow from the game key, committed to: {notice.game_key}"
    if notice.premise:
        opening = f"{len(notice.commitments)} are playing. They have {time}, and only one can win."
    if notice.game.has_gm:
        opening += " Each turn is one hour of the story."
    pages = [*embeds(notice.game, "🌲 The game begins", [opening, small_print]), *premise(notice.premise)]
    uploads = commitments_file(notice.commitments)
    return as_pages(pages, uploads=uploads, line=headline(notice.game, "the game has started."))


@routes.renders(public.TurnOpened)
def turn_opened(notice: public.TurnOpened) -> list[Page]:
    game = notice.game
    blocks = [
        forest_news.for_everyone(notice.landmarks, game.turn) if notice.landmarks else "",
        f"{notice.alive} are alive. {HOW_TO_ACT if game.has_gm else HOW_TO_CHOOSE}",
        wording.warning_of_the_end(game.turn, game.last_turn, notice.passed),
        wording.due(notice.deadline),
    ]
    buttons = [
        Act(game.game_id, game.turn).button("Act", ButtonStyle.primary),
        OpenMe(game.game_id).button("My character"),
    ]
    return as_pages(
        embeds(game, wording.present(game), blocks), [buttons], line=headline(game, f"turn {game.turn} is open.")
    )


@routes.renders(public.TurnClosed)
def turn_closed(notice: public.TurnClosed) -> list[Page]:
    deaths = "\n".join(f"💀 {text.bold(player)} has died." for player in notice.dead)
    pages = [
        *prose_embeds("The GM sets the scene", notice.scene),
        *(embeds(None, "", [deaths], BLOOD) if deaths else []),
    ]
    return as_pages(pages, line=headline(notice.game, f"turn {notice.game.turn} of {notice.game.last_turn} ends."))
