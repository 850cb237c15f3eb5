from bot.language import _
from bot.survival.rules.progress import Ending
from bot.survival.views import player, public
from cogs.framework import text
from cogs.framework.feature import Routes
from cogs.framework.page import Page
from cogs.survival.buttons import OpenMe, again_buttons
from cogs.survival.frame import DUSK, GOLD, as_pages, embeds, headline
from cogs.survival.ghosts.pages import one_after_another
from cogs.survival.referee import show
from cogs.survival.sentences import sentence
from cogs.survival.standings.pages import rating_change
from cogs.survival.wording import ENDINGS, how_it_ended, where_it_ended

routes = Routes()


@routes.renders(public.GameOver)
def game_over(notice: public.GameOver) -> list[Page]:
    survivors = ", ".join(map(text.bold, notice.survivors))
    story = {
        Ending.WINNER: _("🏆 {name} wins, on turn {turn}.", name=survivors, turn=notice.game.turn),
        Ending.NO_SURVIVORS: _("The last of them fell together, and all is quiet. There is no winner."),
        Ending.EVERYONE_LOSES: _(
            "Time has run out, and more than one is still alive: {survivors}. Their rolls stay hidden unless the GM "
            "reveals them.",
            survivors=survivors,
        ),
        Ending.CANCELLED: _(
            "An admin has cancelled this game. There is no winner, and no living character is revealed."
        ),
    }[notice.ending]
    if notice.ending is Ending.EVERYONE_LOSES and not notice.game.has_gm:
        story = _("Time has run out, and more than one is still alive: {survivors}.", survivors=survivors)
    if notice.ending is Ending.WINNER and notice.placings:
        story = show.winner(notice.placings[0], notice.game.turn)
    if notice.why:
        story = text.escape(sentence(notice.why))
    keys = _("-# The game key was {keys}", keys=one_after_another(notice.game_keys)) if notice.game_keys else ""
    blocks = [story, show.placings(notice.placings), show.awards(notice.awards), keys]
    pages = embeds(notice.game, str(ENDINGS[notice.ending]), blocks, GOLD if notice.ending is Ending.WINNER else DUSK)
    return as_pages(pages, [again_buttons(notice.game)], line=headline(notice.game, _("the game is over.")))


@routes.renders(player.Ended)
def ended(notice: player.Ended) -> list[Page]:
    game, ending = notice.game, notice.end.ending
    blocks = [how_it_ended(game, notice.end), rating_change(notice.rating), where_it_ended(game)]
    pages = embeds(game, str(ENDINGS[ending]), blocks, GOLD if ending is Ending.WINNER else DUSK)
    return as_pages(
        pages, [[OpenMe(game.game_id).button(_("My character"))]], line=headline(game, _("the game is over."))
    )
