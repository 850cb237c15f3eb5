from dataclasses import replace

from bot.survival.views import player, public
from cogs.framework import prose, text
from cogs.framework.feature import Routes
from cogs.framework.page import Page
from cogs.survival import wording
from cogs.survival.buttons import turn_buttons
from cogs.survival.frame import GOLD, as_pages, embeds, headline, prose_embeds
from cogs.survival.turns.player_pages import NARRATOR, roll_blocks

routes = Routes()


@routes.renders(player.CorrectedResult)
def corrected_result(notice: player.CorrectedResult) -> list[Page]:
    game, turn = notice.game, notice.result
    blocks = ["This replaces the result that you were sent for this turn.", *roll_blocks(turn)]
    pages = [
        *embeds(game, f"✏️ Corrected: {wording.present(replace(game, turn=turn.turn))}", blocks, GOLD),
        *prose_embeds(NARRATOR, turn.narration),
    ]
    line = headline(game, f"your result for turn {turn.turn} has been corrected.")
    return as_pages(pages, [turn_buttons(game.game_id, None)], line=line)


@routes.renders(player.GivenBack)
def given_back(notice: player.GivenBack) -> list[Page]:
    game = notice.game
    blocks = [
        prose.quote(notice.action),
        wording.reason(notice.reason),
        f"Send another action for turn {game.turn}. {wording.HOW_TO_ACT} {wording.due(notice.deadline)}",
    ]
    pages = embeds(game, "↩️ Your action is given back", blocks, GOLD)
    return as_pages(pages, [turn_buttons(game.game_id, game.turn)], line=headline(game, "please send another action."))


@routes.renders(player.BackToLife)
def back_to_life(notice: player.BackToLife) -> list[Page]:
    game = notice.game
    blocks = [
        wording.reason(notice.reason),
        "Your sheet is public by now, but your new rolls are hidden again.",
        f"Turn {game.turn} is open. {wording.HOW_TO_ACT}"
        if notice.can_act
        else "You can act when the next turn opens.",
    ]
    buttons = turn_buttons(game.game_id, game.turn if notice.can_act else None)
    return as_pages(embeds(game, "🌱 You are alive again", blocks), [buttons], line=headline(game, "you are back in."))


@routes.renders(public.Revived)
def revived(notice: public.Revived) -> list[Page]:
    blocks = [
        f"The GM has revived the character of {text.bold(notice.player_name)}, who is in the game again.",
        f"-# Their new dice are committed to: {notice.commitment}",
    ]
    return as_pages(
        embeds(notice.game, "🌱 Alive again", blocks), line=headline(notice.game, "a character is revived.")
    )
