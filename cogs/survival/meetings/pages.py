from discord import ButtonStyle

from bot.survival.views import player
from bot.survival.views.public import Heading
from cogs.framework import text
from cogs.framework.feature import Routes
from cogs.framework.page import Item, Page
from cogs.survival.buttons import Act, Say
from cogs.survival.frame import DUSK, GOLD, as_pages, embeds, headline, prose_embeds

routes = Routes()


@routes.renders(player.MeetingOpened)
def meeting_opened(notice: player.MeetingOpened) -> list[Page]:
    game = notice.game
    blocks = [meeting_line(notice.meeting), "Press **Say** to talk. It does not use up your turn, and the GM reads it."]
    say = Say(game.game_id).button("Say", ButtonStyle.primary)
    return as_pages(embeds(game, "💬 You meet", blocks, DUSK), [[say]], line=headline(game, "you have company."))


@routes.renders(player.Talk)
def talk(notice: player.Talk) -> list[Page]:
    among_the_living = "💬 In your meeting" if notice.game.has_gm else "💬 Nearby"
    where = "👻 Among the ghosts" if notice.among_ghosts else among_the_living
    lines, colour = [(notice.speaker, notice.text), *notice.later_lines], DUSK if notice.among_ghosts else GOLD
    pages = [page for speaker, said in lines for page in prose_embeds(f"{where}, {speaker} says", said, colour)]
    buttons = talk_buttons(notice.game, among_ghosts=notice.among_ghosts)
    return as_pages(pages, [buttons], line=headline(notice.game, "someone speaks."))


def talk_buttons(game: Heading, *, among_ghosts: bool) -> list[Item]:
    """With no GM, talk pushes the moves out of view, so it offers them again to the living."""
    act = [] if game.has_gm or among_ghosts else [Act(game.game_id, game.turn).button("Act")]
    return [Say(game.game_id).button("Say", ButtonStyle.primary), *act]


def meeting_line(meeting: player.OwnMeeting) -> str:
    if meeting.among_ghosts:
        others = ", ".join(map(text.bold, meeting.others))
        return f"You can talk with the other ghosts: {others}." if others else "Later ghosts can read what you say."
    known_as = f" They know you as {text.bold(meeting.known_as)}." if meeting.known_as else ""
    return f"You can talk with {', '.join(map(text.bold, meeting.others))}.{known_as}"
