"""The board and the posts in a game's channel."""

from discord import ButtonStyle

from bot.survival.rules import progress
from bot.survival.rules.progress import Ending, Phase
from bot.survival.views import public
from cogs.framework import text
from cogs.framework.feature import Routes
from cogs.framework.page import Item, Page, Upload
from cogs.survival.controls import Act, Join, OpenMe, ShowRules
from cogs.survival.desk_controls import OpenDesk
from cogs.survival.render import wording
from cogs.survival.render.frame import BLOOD, DUSK, FOREST, GOLD, as_pages, embeds

routes = Routes()

ENDINGS = {
    Ending.WINNER: "Last one standing",
    Ending.NO_SURVIVORS: "Nobody wins",
    Ending.EVERYONE_LOSES: "Everyone loses",
    Ending.CANCELLED: "Cancelled",
}


def board(view: public.GameBoard) -> Page:
    """Show a game at a glance. With 25 of Discord's longest names it is still one page."""
    game = view.game
    title = f"🌲 {text.escape(game.name)}"
    blocks = _lobby(view) if view.phase is Phase.LOBBY else _under_way(view)
    embed = embeds(None, title, [*blocks, f"GM: {text.escape(view.gm_name)}"])[0]
    buttons: list[Item] = []
    if view.phase is Phase.LOBBY:
        buttons += [Join(game.game_id).button("Join", ButtonStyle.success), ShowRules().button("Rules")]
    if view.phase is Phase.ACTING:
        buttons.append(Act(game.game_id, game.turn).button("Act", ButtonStyle.primary))
    if view.phase is not Phase.LOBBY:
        buttons.append(OpenMe(game.game_id).button("My character"))
    return Page(embeds=[embed], rows=[[*buttons, OpenDesk(game.game_id).button("GM desk")]])


@routes.renders(public.Started)
def started(notice: public.Started) -> list[Page]:
    """Open the game, with the commitments in a file for anyone who will want to check the dice."""
    opening = (
        f"{len(notice.commitments)} strangers wake in a forest, with no memory of how they came there. "
        f"They have three days, and only one can walk out."
    )
    small_print = "-# The file commits to everyone's dice, so that each reveal can be checked."
    lines = "".join(f"{commitment}  {text.clip(player, 60)}\n" for player, commitment in notice.commitments)
    pages = embeds(notice.game, "🌲 The game begins", [opening, small_print])
    return as_pages(pages, uploads=[Upload("commitments.txt", lines.encode())])


@routes.renders(public.TurnOpened)
def turn_opened(notice: public.TurnOpened) -> list[Page]:
    """Ask for actions."""
    game = notice.game
    last = "This is the last turn. If more than one is alive after it, everyone loses."
    blocks = [
        f"{notice.alive} are alive. Press **Act**, or DM me `Action:` and what you do. Only your first action counts.",
        last if game.turn == progress.LAST_TURN else "",
        wording.due(notice.deadline),
    ]
    buttons = [
        Act(game.game_id, game.turn).button("Act", ButtonStyle.primary),
        OpenMe(game.game_id).button("My character"),
    ]
    return as_pages(embeds(game, wording.clock(game.turn), blocks), [buttons])


@routes.renders(public.TurnClosed)
def turn_closed(notice: public.TurnClosed) -> list[Page]:
    """Tell the scene, and who died."""
    deaths = "\n".join(f"💀 {text.bold(player)} has died." for player in notice.dead)
    title = f"Turn {notice.game.turn} ends"
    return as_pages(embeds(notice.game, title, [text.escape(notice.scene), deaths], BLOOD if deaths else FOREST))


@routes.renders(public.GameOver)
def game_over(notice: public.GameOver) -> list[Page]:
    """Tell the ending."""
    survivors = ", ".join(map(text.bold, notice.survivors))
    story = {
        Ending.WINNER: f"🏆 {survivors} wins, on turn {notice.game.turn}.",
        Ending.NO_SURVIVORS: "The last of them fell together, and the forest is quiet. There is no winner.",
        Ending.EVERYONE_LOSES: f"The third day is over, and more than one is still alive: {survivors}. "
        "Their rolls stay hidden unless the GM reveals them.",
        Ending.CANCELLED: "An admin has cancelled this game. There is no winner, and no living character is revealed.",
    }[notice.ending]
    return as_pages(
        embeds(notice.game, ENDINGS[notice.ending], [story], GOLD if notice.ending is Ending.WINNER else DUSK)
    )


@routes.renders(public.Announcement)
def announcement(notice: public.Announcement) -> list[Page]:
    """Post the GM's words."""
    return as_pages(embeds(notice.game, "📣 From the GM", [text.escape(notice.text)], DUSK))


@routes.renders(public.News)
def news(notice: public.News) -> list[Page]:
    """Post a line about the running of the game."""
    return [Page(f"{text.bold(notice.game.name)}: {text.escape(notice.text)} {wording.due(notice.deadline)}".strip())]


def _lobby(view: public.GameBoard) -> list[str]:
    pace = f"Turns last {text.count(view.turn_hours, 'hour')}." if view.turn_hours else "Turns have no deadline."
    seats = [f"**Players: {len(view.players)} of {view.max_players}**", *(_name(player) for player in view.players)]
    return [
        f"You wake in a forest, and the last one alive wins. {pace}",
        "Press **Join**, then send your character in private. **A character that you post here cannot be used.**",
        "\n".join(seats),
    ]


def _under_way(view: public.GameBoard) -> list[str]:
    if view.ending:
        state = f"**{ENDINGS[view.ending]}**"
    elif view.phase is Phase.ROLLED:
        state = "The dice are rolled, and the GM is writing."
    else:
        state = f"Actions in: **{view.actions_in} of {view.actions_due}**. {wording.due(view.deadline)}"
    alive = [_name(player) for player in view.players if player.died_turn is None]
    dead = [f"{_name(player)} (turn {player.died_turn})" for player in view.players if player.died_turn]
    return [
        f"**{wording.clock(view.game.turn)}**" if view.game.turn else "",
        state + ("\n⏸️ Paused by the GM." if view.paused else ""),
        "\n".join([f"**Alive: {len(alive)}**", *alive]),
        "\n".join([f"**Dead: {len(dead)}**", *dead]) if dead else "",
    ]


def _name(player: public.Player) -> str:
    return f"• {text.excerpt(player.name, 80)}"
