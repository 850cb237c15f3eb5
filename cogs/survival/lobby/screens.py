from discord import ButtonStyle

from bot.language import Text, _
from bot.survival.rules import progress
from bot.survival.rules.progress import Phase, Status
from bot.survival.views.gm import CharacterView, Desk
from bot.survival.views.position import Screen
from cogs.survival import wording
from cogs.survival.desk import lines, screens
from cogs.survival.desk.controls import GoOn
from cogs.survival.desk.layout import Layout, card_title, character_menu, go, home_buttons
from cogs.survival.lobby.controls import Approve, SendBack, Start, Void

STANDING = {
    Status.SEATED: ("⏳", Text("no usable sheet yet")),
    Status.SUBMITTED: ("📝", Text("waiting for you")),
    Status.APPROVED: ("✅", Text("approved")),
}
# For translators: Said of a sheet, after the name of its player.
SET_ASIDE = Text("returned or void. If that was your slip, **Approve** undoes it")
NOT_WATCHING = Text(
    "-# Watching for posted sheets is off, because this bot lacks the Message Content intent. I see only posts that "
    "mention me, and those that someone sends you with **Report posted sheet**. You can void a sheet from its card."
)


@screens.draws(Screen.HOME, Phase.LOBBY)
def seats(desk: Desk) -> Layout:
    statuses = [character.status for character in desk.characters]
    listed = [f"{STANDING[c.status][0]} {lines.name(c)} · {STANDING[c.status][1]}" for c in desk.characters]
    waiting, approved = statuses.count(Status.SUBMITTED), statuses.count(Status.APPROVED)
    can_start = approved >= progress.FEWEST_PLAYERS
    review = [GoOn(desk.game.game_id).button(_("Review sheets"), ButtonStyle.primary)] if waiting else []
    start = Start(desk.game.game_id, 0).button(_("Start game"), ButtonStyle.success, enabled=can_start)
    blocks = [
        "\n".join(listed) or _("Nobody has joined yet. I will send you each sheet as it comes in."),
        "" if can_start else _("You can start once two characters are approved."),
        "" if desk.watching else str(NOT_WATCHING),
    ]
    menu = character_menu(desk, Screen.CARD, _("Open a sheet"), desk.cards)
    return Layout(_("The lobby"), blocks, [[*review, start, *home_buttons(desk)], menu])


@screens.draws_character(Screen.CARD, Phase.LOBBY)
def sheet(desk: Desk, character: CharacterView) -> Layout:
    assert character.sheet is not None
    on = desk.game.game_id, 0, character.id, character.sheet_version
    mark, standing = STANDING[character.status]
    blocks = [
        f"{mark} {lines.played_by(character)} · {SET_ASIDE if character.status is Status.SEATED else standing}",
        *wording.sheet_texts(character.sheet),
        wording.costs(character.sheet.stats),
        lines.notes(character),
        _("-# The points add up. The gift is yours to judge: one thing that anyone could go and buy today."),
    ]
    verdicts = [
        Approve(*on).button(_("Approve"), ButtonStyle.success, enabled=character.status is not Status.APPROVED),
        # For translators: Sends the sheet back to its player.
        SendBack(*on).button(_("Return"), enabled=character.status is not Status.SEATED),
        # For translators: A verb. It makes the sheet invalid.
        Void(*on).button(_("Void"), enabled=character.status is not Status.SEATED),
    ]
    moves = [go(desk, Screen.HOME, _("Lobby")), go(desk, Screen.CHARACTER, _("Character"), character)]
    return Layout(card_title(desk, character), blocks, [verdicts, moves])
