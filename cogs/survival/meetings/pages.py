from discord import ButtonStyle

from bot.language import Text, _
from bot.survival.views import player
from bot.survival.views.public import Heading
from cogs.framework import text
from cogs.framework.feature import Routes
from cogs.framework.page import Item, Page
from cogs.survival.buttons import Act, Say, mute_button
from cogs.survival.frame import DUSK, GOLD, as_pages, embeds, headline, prose_embeds

routes = Routes()


@routes.renders(player.MeetingOpened)
def meeting_opened(notice: player.MeetingOpened) -> list[Page]:
    game = notice.game
    blocks = [
        meeting_line(notice.meeting),
        _("Press **Say** to talk. It does not use up your turn, and the GM reads it."),
    ]
    say = Say(game.game_id).button(_("Say"), ButtonStyle.primary)
    return as_pages(embeds(game, _("💬 You meet"), blocks, DUSK), [[say]], line=headline(game, _("you have company.")))


@routes.renders(player.Talk)
def talk(notice: player.Talk) -> list[Page]:
    among_the_living = Text("💬 In your meeting, {name} says") if notice.game.has_gm else Text("💬 Nearby, {name} says")
    says = Text("👻 Among the ghosts, {name} says") if notice.among_ghosts else among_the_living
    lines, colour = [(notice.speaker, notice.text), *notice.later_lines], DUSK if notice.among_ghosts else GOLD
    pages = [page for speaker, said in lines for page in prose_embeds(says.format(name=speaker), said, colour)]
    buttons = talk_buttons(notice.game, among_ghosts=notice.among_ghosts)
    buttons += [] if notice.game.has_gm else [mute_button(notice.game.game_id)]
    return as_pages(pages, [buttons], line=headline(notice.game, _("someone speaks.")))


def talk_buttons(game: Heading, *, among_ghosts: bool) -> list[Item]:
    """Return Say and, for the living in a game with no GM, Act, since talk scrolls the buttons of moves out of view."""
    act = [] if game.has_gm or among_ghosts else [Act(game.game_id, game.turn).button(_("Act"))]
    return [Say(game.game_id).button(_("Say"), ButtonStyle.primary), *act]


def meeting_line(meeting: player.OwnMeeting) -> str:
    others = ", ".join(map(text.bold, meeting.others))
    if meeting.among_ghosts and others:
        return _("You can talk with the other ghosts: {names}.", names=others)
    if meeting.among_ghosts:
        return _("Later ghosts can read what you say.")
    known_as = [_("They know you as {known_as}.", known_as=text.bold(meeting.known_as))] if meeting.known_as else []
    return " ".join([_("You can talk with {names}.", names=others), *known_as])
