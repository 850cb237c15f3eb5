"""What a player is sent."""

from discord import ButtonStyle

from bot.survival.sheet import BLANK
from bot.survival.views import player
from bot.survival.views.public import Heading
from cogs.framework import text
from cogs.framework.feature import Routes
from cogs.framework.page import Item, Page
from cogs.framework.refusals import refusal
from cogs.survival.controls import Act, AskGm, FillSheet, LockIn, OpenMe, UseSheet
from cogs.survival.render import wording
from cogs.survival.render.frame import BLOOD, DUSK, FOREST, GOLD, as_pages, embeds, rows_of
from cogs.survival.render.rulebook import COSTS

routes = Routes()

HOW_TO_ACT = "Press **Act**, or write `Action:` and what you do."


@routes.renders(player.Welcome)
def welcome(notice: player.Welcome) -> list[Page]:
    """Ask for a sheet. The blank is a message of its own, so that a phone copies just that."""
    blocks = [
        "Press **Fill in sheet**, or copy the blank below, fill it in and send it here. "
        "**Keep it private: a character that you post in the server cannot be used.**",
        "Your gift is one thing that anyone could go and buy today.",
        COSTS,
    ]
    return [*as_pages(embeds(notice.game, "You have a seat", blocks), [[fill_in(notice.game)]]), Page(BLANK)]


@routes.renders(player.SheetReceipt)
def sheet_receipt(notice: player.SheetReceipt) -> list[Page]:
    """Show what was understood, and what happens to it now."""
    if notice.game:
        fate, buttons = "It has gone to the GM. Until the start, a new sheet replaces it.", [fill_in(notice.game)]
    elif notice.lobbies:
        fate = "You have a seat in more than one game. Which is it for?"
        buttons = [
            UseSheet(game.game_id, notice.message_id).button(wording.game_name(game), ButtonStyle.primary)
            for game in notice.lobbies
        ]
    else:
        fate, buttons = "I will keep it for 30 days. Press **Join** on a game's lobby, and it goes to that GM.", []
    blocks = [*wording.sheet_texts(notice.sheet), wording.costs(notice.sheet.stats), fate]
    return as_pages(embeds(notice.game, "Your sheet, as I read it", blocks), rows_of(buttons))


@routes.renders(player.SheetWanted)
def sheet_wanted(notice: player.SheetWanted) -> list[Page]:
    """Say why a sheet cannot be used, and how to enter another."""
    blocks = [text.escape(notice.why), "Press **Fill in sheet** to change it, or DM me a whole new sheet."]
    return as_pages(embeds(notice.game, "Your sheet needs changing", blocks, BLOOD), [[fill_in(notice.game)]])


@routes.renders(player.FirstTurn)
def first_turn(notice: player.FirstTurn) -> list[Page]:
    """Open the first turn."""
    blocks = [
        f"{text.bold(notice.character_name)} wakes among the trees. What do you do?",
        f"{HOW_TO_ACT} Only your first action of each turn counts. {wording.due(notice.deadline)}",
        f"-# Your dice are committed to: {notice.commitment}",
    ]
    return as_pages(embeds(notice.game, wording.clock(1), blocks), [_turn_buttons(notice.game.game_id, 1)])


@routes.renders(player.Result)
def result(notice: player.Result) -> list[Page]:
    """Tell a turn's result, and ask for the next action."""
    blocks = result_blocks(notice.result)
    if notice.new_lunacy is not None:
        blocks.append(f"🌙 You have killed. Your Lunacy is now **{notice.new_lunacy}**.")
    if notice.next_turn:
        blocks.append(f"**Turn {notice.next_turn} is open.** {HOW_TO_ACT} {wording.due(notice.deadline)}")
    elif notice.died:
        blocks.append("💀 **You have died.** Your sheet and rolls are posted in the game's channel.")
    else:
        blocks.append(
            "🏆 **You are the last one standing.**" if notice.won else "**Time has run out. Everyone loses.**"
        )
    colour = BLOOD if notice.died else GOLD if notice.won else FOREST
    pages = embeds(notice.game, wording.clock(notice.result.turn), blocks, colour)
    return as_pages(pages, [_turn_buttons(notice.game.game_id, notice.next_turn)])


def result_blocks(turn: player.TurnResult) -> list[str]:
    """Write a result: the action, the die, each part's outcome and the narration."""
    if turn.die is None:
        return ["You did nothing this turn.", text.escape(turn.narration)]
    numbered = len(turn.outcomes) > 1
    outcomes = [
        wording.outcome(part.outcome, part.label or (f"Part {number}" if numbered else ""))
        for number, part in enumerate(turn.outcomes, start=1)
    ]
    rolled = "\n".join([f"🎲 You rolled **{turn.die}**.", *outcomes])
    return [text.quote(turn.action or ""), rolled, text.escape(turn.narration)]


@routes.renders(player.Reminder)
def reminder(notice: player.Reminder) -> list[Page]:
    """Remind a late player, of a DM that they never locked in too."""
    game = notice.game
    blocks = [f"You have not acted on turn {game.turn}. {wording.due(notice.deadline)}"]
    buttons = [Act(game.game_id, game.turn).button("Act", ButtonStyle.primary)]
    if notice.draft:
        message_id, draft = notice.draft
        blocks += ["You sent this, but it is **not locked in**:", text.quote(draft)]
        buttons.insert(0, LockIn(game.game_id, game.turn, message_id).button("Lock in", ButtonStyle.success))
    return as_pages(embeds(game, "⏳ Time is running out", blocks, GOLD), [buttons])


@routes.renders(player.LockedIn)
def locked_in(notice: player.LockedIn) -> list[Page]:
    """Confirm an action."""
    blocks = [text.quote(notice.action), "Your result comes by DM when the GM publishes the turn."]
    return as_pages(embeds(notice.game, f"🔒 Locked in for turn {notice.game.turn}", blocks))


@routes.renders(player.Echo)
def echo(notice: player.Echo) -> list[Page]:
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


@routes.renders(player.Whisper)
def whisper(notice: player.Whisper) -> list[Page]:
    """Pass on the GM's private words."""
    title = "The GM answers" if notice.question else "The GM whispers"
    return as_pages(embeds(notice.game, title, [text.quote(notice.question), text.escape(notice.text)], DUSK))


@routes.renders(player.PlainLine)
def plain_line(notice: player.PlainLine) -> list[Page]:
    """Say a plain line."""
    return [refusal(notice.text, notice.handed_back)]


def fill_in(game: Heading) -> Item:
    """Offer the sheet form."""
    return FillSheet(game.game_id).button("Fill in sheet", ButtonStyle.primary)


def _turn_buttons(game_id: int, turn: int | None) -> list[Item]:
    me = OpenMe(game_id).button("My character")
    return [Act(game_id, turn).button("Act", ButtonStyle.primary), me] if turn else [me]
