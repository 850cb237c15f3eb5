"""Shows a held DM back to its writer, with what it could be used for."""

from discord import ButtonStyle

from bot.survival.views import dms
from cogs.framework import text
from cogs.framework.feature import Routes
from cogs.framework.page import Page
from cogs.survival.controls import AskGm, LockIn
from cogs.survival.render import wording
from cogs.survival.render.frame import DUSK, as_pages, embeds

routes = Routes()


@routes.renders(dms.Echo)
def echo(notice: dms.Echo) -> list[Page]:
    """Show a DM back, and ask what it is for."""
    several = len(notice.choices) > 1
    rows = []
    for choice in notice.choices[:5]:
        game, which = choice.game, f": {wording.game_name(choice.game)}" if several else ""
        lock = LockIn(game.game_id, game.turn, notice.message_id).button(f"Lock in{which}", ButtonStyle.success)
        ask = AskGm(game.game_id, notice.message_id).button(f"Ask the GM{which}")
        rows.append([lock, ask] if choice.can_act else [ask])
    if any(choice.can_act for choice in notice.choices):
        title, hint = "Is this your action?", "**Lock in** spends your turn on it. Until then nobody sees it."
    else:
        title, hint = "Is this for the GM?", "" if notice.why else "You cannot act again until the next turn opens."
    elsewhere = "For any other game, use `/survival act` in its channel." if len(notice.choices) > 5 else ""
    only_game = None if several else notice.choices[0].game
    return as_pages(embeds(only_game, title, [text.quote(notice.text), notice.why, hint, elsewhere], DUSK), rows)
