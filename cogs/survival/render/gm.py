"""What a GM is sent, besides the desk."""

from discord import ButtonStyle

from bot.survival.views import gm
from cogs.framework import prose, text
from cogs.framework.feature import Routes
from cogs.framework.page import Page
from cogs.survival.desk_controls import Answer, AnswerHandover
from cogs.survival.render.frame import DUSK, as_pages, embeds, headline

routes = Routes()


@routes.renders(gm.Question)
def question(notice: gm.Question) -> list[Page]:
    """Pass on a player's question."""
    asked = notice.question
    title = f"{text.escape(asked.character_name or '')} {'replies' if asked.replies_to else 'asks'}"
    blocks = [f"To {prose.excerpt(asked.replies_to, 150)}" if asked.replies_to else "", prose.quote(asked.text)]
    answer = Answer(notice.game.game_id, asked.id).button("Answer", ButtonStyle.primary)
    return as_pages(
        embeds(notice.game, title, blocks, DUSK), [[answer]], line=headline(notice.game, "a player has a question.")
    )


@routes.renders(gm.HandoverAsked)
def handover_asked(notice: gm.HandoverAsked) -> list[Page]:
    """Ask for the GM's consent to a transfer."""
    blocks = [
        f"An admin asks you to hand this game to {text.bold(notice.heir_name)}, who would then see every secret.",
        f"If you do not answer, it happens {text.when(notice.happens_at)}, or later by any time that I am offline.",
    ]
    buttons = [
        AnswerHandover(notice.game.game_id, notice.heir_id, agree=True).button("Hand it over", ButtonStyle.danger),
        AnswerHandover(notice.game.game_id, notice.heir_id, agree=False).button("Stay as GM"),
    ]
    return as_pages(
        embeds(notice.game, "Hand over?", blocks, DUSK),
        [buttons],
        line=headline(notice.game, "an admin has a request."),
    )
