"""What a player is sent."""

from discord import ButtonStyle

from bot.survival.views import player
from cogs.framework import text
from cogs.framework.feature import Routes
from cogs.framework.page import Item, Page
from cogs.framework.refusals import refusal
from cogs.survival.controls import Act, LockIn, OpenMe
from cogs.survival.render import wording
from cogs.survival.render.frame import BLOOD, DUSK, FOREST, GOLD, as_pages, embeds

routes = Routes()

HOW_TO_ACT = "Press **Act**, or write `Action:` and what you do."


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
        buttons.append(LockIn(game.game_id, game.turn, message_id).button("Lock in"))  # it may have been a question
    return as_pages(embeds(game, "⏳ Time is running out", blocks, GOLD), [buttons])


@routes.renders(player.LockedIn)
def locked_in(notice: player.LockedIn) -> list[Page]:
    """Confirm an action."""
    blocks = [text.quote(notice.action), "Your result comes by DM when the GM publishes the turn."]
    return as_pages(embeds(notice.game, f"🔒 Locked in for turn {notice.game.turn}", blocks))


@routes.renders(player.Whisper)
def whisper(notice: player.Whisper) -> list[Page]:
    """Pass on the GM's private words."""
    title = "The GM answers" if notice.question else "The GM whispers"
    return as_pages(embeds(notice.game, title, [text.quote(notice.question), text.escape(notice.text)], DUSK))


@routes.renders(player.PlainLine)
def plain_line(notice: player.PlainLine) -> list[Page]:
    """Say a plain line."""
    return [refusal(notice.text, notice.handed_back)]


def _turn_buttons(game_id: int, turn: int | None) -> list[Item]:
    me = OpenMe(game_id).button("My character")
    return [Act(game_id, turn).button("Act", ButtonStyle.primary), me] if turn else [me]
