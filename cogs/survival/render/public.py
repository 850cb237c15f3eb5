"""The board and the posts in a game's channel."""

from discord import ButtonStyle, Embed

from bot.survival.rules import progress
from bot.survival.rules.progress import Ending, Phase
from bot.survival.views import public
from cogs.framework import text
from cogs.framework.feature import Routes
from cogs.framework.page import Item, Page, Upload
from cogs.survival.controls import Act, Join, OpenMe, OpenWaitingList, ShowPremise, ShowRules
from cogs.survival.desk_controls import OpenDesk
from cogs.survival.render import wording
from cogs.survival.render.frame import (
    BLOOD,
    DUSK,
    GOLD,
    as_pages,
    embeds,
    grouped,
    headline,
    told,
    with_picture,
)

routes = Routes()

ENDINGS = {
    Ending.WINNER: "Last one standing",
    Ending.NO_SURVIVORS: "Nobody wins",
    Ending.EVERYONE_LOSES: "Everyone loses",
    Ending.CANCELLED: "Cancelled",
}


def board(view: public.GameBoard) -> Page:
    """Show a game at a glance, on one page even with 25 of Discord's longest names."""
    game, in_lobby = view.game, view.phase is Phase.LOBBY
    blocks = _lobby(view) if in_lobby else _under_way(view)
    waiting = f"Waiting for a seat: {view.waiting}" if view.waiting and not view.ending else ""
    pages = embeds(None, f"🌲 {text.escape(game.name)}", [*blocks, waiting, f"GM: {text.escape(view.gm_name)}"])[:1]
    if in_lobby:
        pages = grouped([*pages, *premise(view.premise)])[0]
    buttons: list[Item] = []
    if in_lobby:
        buttons += [Join(game.game_id).button("Join", ButtonStyle.success), ShowRules().button("Rules")]
    if view.phase is Phase.ACTING:
        buttons.append(Act(game.game_id, game.turn).button("Act", ButtonStyle.primary))
    if not in_lobby:
        buttons.append(OpenMe(game.game_id).button("My character"))
    more = [ShowPremise(game.game_id).button("Premise")] if view.premise else []
    if view.phase.running or (in_lobby and len(view.players) >= view.max_players):
        more.append(OpenWaitingList(game.game_id).button("Waiting list"))
    return Page(
        headline(game, "a game of Survival."), pages, [[*buttons, OpenDesk(game.game_id).button("GM desk")], more]
    )


def premise(written: str) -> list[Embed]:
    """Show a game's own opening and house rules."""
    return told("The premise", written)


@routes.renders(public.Started)
def started(notice: public.Started) -> list[Page]:
    """Open the game, with the commitments in a file for anyone who will want to check the dice."""
    opening = (
        f"{len(notice.commitments)} strangers wake in a forest, with no memory of how they came there. "
        f"They have three days, and only one can walk out."
    )
    scheme = " Each die follows from that and from the player's action." if notice.fixed_by_action else ""
    small_print = f"-# The file commits to everyone's key, so that each reveal can be checked.{scheme}"
    lines = "".join(f"{commitment}  {text.clip(player, 60)}\n" for player, commitment in notice.commitments)
    if notice.premise:
        opening = f"{len(notice.commitments)} are playing. They have three days, and only one can win."
    pages = [*embeds(notice.game, "🌲 The game begins", [opening, small_print]), *premise(notice.premise)]
    file = Upload("commitments.txt", lines.encode())
    return as_pages(pages, uploads=[file], line=headline(notice.game, "the game has started."))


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
    return as_pages(
        embeds(game, wording.clock(game.turn), blocks), [buttons], line=headline(game, f"turn {game.turn} is open.")
    )


@routes.renders(public.TurnClosed)
def turn_closed(notice: public.TurnClosed) -> list[Page]:
    """Tell the scene, and who died."""
    deaths = "\n".join(f"💀 {text.bold(player)} has died." for player in notice.dead)
    pages = [*told("The GM sets the scene", notice.scene), *(embeds(None, "", [deaths], BLOOD) if deaths else [])]
    return as_pages(pages, line=headline(notice.game, f"turn {notice.game.turn} ends."))


@routes.renders(public.GameOver)
def game_over(notice: public.GameOver) -> list[Page]:
    """Tell the ending."""
    survivors = ", ".join(map(text.bold, notice.survivors))
    story = {
        Ending.WINNER: f"🏆 {survivors} wins, on turn {notice.game.turn}.",
        Ending.NO_SURVIVORS: "The last of them fell together, and all is quiet. There is no winner.",
        Ending.EVERYONE_LOSES: f"The third day is over, and more than one is still alive: {survivors}. "
        "Their rolls stay hidden unless the GM reveals them.",
        Ending.CANCELLED: "An admin has cancelled this game. There is no winner, and no living character is revealed.",
    }[notice.ending]
    pages = embeds(notice.game, ENDINGS[notice.ending], [story], GOLD if notice.ending is Ending.WINNER else DUSK)
    return as_pages(pages, line=headline(notice.game, "the game is over."))


def announcement(notice: public.Announcement, picture: bytes | None = None) -> list[Page]:
    """Post the GM's words."""
    pages = told("📣 From the GM", notice.text)
    return as_pages(pages, uploads=with_picture(pages[-1], picture), line=headline(notice.game, "an announcement."))


@routes.renders(public.Revived)
def revived(notice: public.Revived) -> list[Page]:
    """Announce a revival, and commit to the new dice."""
    blocks = [
        f"The GM has revived the character of {text.bold(notice.player_name)}, who is in the game again.",
        f"-# Their new dice are committed to: {notice.commitment}",
    ]
    return as_pages(
        embeds(notice.game, "🌱 Alive again", blocks), line=headline(notice.game, "a character is revived.")
    )


@routes.renders(public.News)
def news(notice: public.News) -> list[Page]:
    """Post a line about the running of the game."""
    return [Page(f"{text.bold(notice.game.name)}: {text.escape(notice.text)} {wording.due(notice.deadline)}".strip())]


def _lobby(view: public.GameBoard) -> list[str]:
    pace = f"Turns last {text.count(view.turn_hours, 'hour')}." if view.turn_hours else "Turns have no deadline."
    seats = [f"**Players: {len(view.players)} of {view.max_players}**", *(_name(player) for player in view.players)]
    return [
        f"{'The' if view.premise else 'You wake in a forest, and the'} last one alive wins. {pace}",
        wording.CHRONICLE if view.has_chronicle else "",
        "Press **Join**, then send your character in private. **A character that you post here cannot be used.**",
        "\n".join(seats),
    ]


def _under_way(view: public.GameBoard) -> list[str]:
    if view.ending:
        state = f"**{ENDINGS[view.ending]}**"
    elif view.phase is Phase.ROLLED:
        state = "The dice are rolled, and the GM is writing."
    elif view.actions_in == view.actions_due:
        state = f"Actions in: **{view.actions_in} of {view.actions_due}**. Waiting for the GM."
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
