from dataclasses import replace

from bot.language import Text, _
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
    blocks = [_("This replaces the result that you were sent for this turn."), *roll_blocks(turn)]
    title = _("✏️ Corrected: {turn_and_hour}", turn_and_hour=wording.present(replace(game, turn=turn.turn)))
    pages = [*embeds(game, title, blocks, GOLD), *prose_embeds(str(NARRATOR), turn.narration)]
    line = headline(game, _("your result for turn {turn} has been corrected.", turn=turn.turn))
    return as_pages(pages, [turn_buttons(game.game_id, None)], line=line)


@routes.renders(player.GivenBack)
def given_back(notice: player.GivenBack) -> list[Page]:
    game = notice.game
    send_another = _("Send another action for turn {turn}.", turn=game.turn)
    blocks = [
        prose.quote(notice.action),
        wording.reason(notice.reason),
        " ".join([send_another, str(wording.HOW_TO_ACT), wording.due(notice.deadline)]),
    ]
    pages = embeds(game, _("↩️ Your action is given back"), blocks, GOLD)
    return as_pages(
        pages, [turn_buttons(game.game_id, game.turn)], line=headline(game, _("please send another action."))
    )


@routes.renders(player.BackToLife)
def back_to_life(notice: player.BackToLife) -> list[Page]:
    game = notice.game
    blocks = [
        wording.reason(notice.reason),
        _("Your sheet is public by now, but your new rolls are hidden again."),
        str(Text("Turn {turn} is open.", turn=game.turn).then(wording.HOW_TO_ACT))
        if notice.can_act
        else _("You can act when the next turn opens."),
    ]
    buttons = turn_buttons(game.game_id, game.turn if notice.can_act else None)
    return as_pages(
        embeds(game, _("🌱 You are alive again"), blocks), [buttons], line=headline(game, _("you are back in."))
    )


@routes.renders(public.Revived)
def revived(notice: public.Revived) -> list[Page]:
    blocks = [
        _(
            "The GM has revived the character of {player}, who is in the game again.",
            player=text.bold(notice.player_name),
        ),
        _("-# Their new dice are committed to: {commitment}", commitment=notice.commitment),
    ]
    return as_pages(
        embeds(notice.game, _("🌱 Alive again"), blocks), line=headline(notice.game, _("a character is revived."))
    )
