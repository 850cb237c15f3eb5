"""What a player is sent."""

from discord import ButtonStyle

from bot.survival.views import player
from cogs.framework import prose, text
from cogs.framework.feature import Routes
from cogs.framework.page import Item, Page
from cogs.framework.refusals import refusal
from cogs.survival.controls import Act, Ask, LockIn, OpenMe, Say, ShowPremise, TakeOver
from cogs.survival.render import wording
from cogs.survival.render.frame import BLOOD, DUSK, FOREST, GOLD, as_pages, embeds, headline, told, with_picture

routes = Routes()

HOW_TO_ACT = "Press **Act**, or write `Action:` and what you do."
NARRATOR = "The GM narrates"


@routes.renders(player.FirstTurn)
def first_turn(notice: player.FirstTurn) -> list[Page]:
    """Open the first turn."""
    game, name = notice.game, text.bold(notice.character_name)
    blocks = [
        f"The story begins. What does {name} do?"
        if notice.has_premise
        else f"{name} wakes among the trees. What do you do?",
        state_lines(notice.state),
        f"{HOW_TO_ACT} Only your first action of each turn counts. {wording.due(notice.deadline)}",
        f"-# Your dice are committed to: {notice.commitment}",
    ]
    premise = [ShowPremise(game.game_id).button("Premise")] if notice.has_premise else []
    buttons = [*_turn_buttons(game.game_id, 1), *premise]
    return as_pages(embeds(game, wording.clock(1), blocks), [buttons], line=headline(game, "the game has started."))


@routes.renders(player.Result)
def result(notice: player.Result) -> list[Page]:
    """Tell a turn's result and the character's state, and ask for the next action."""
    game, turn = notice.game, notice.result
    after = [state_lines(notice.state)]
    if notice.new_lunacy is not None:
        after.append(f"🌙 You have killed. Your Lunacy is now **{notice.new_lunacy}**.")
    if notice.next_turn:
        after.append(f"**Turn {notice.next_turn} is open.** {HOW_TO_ACT} {wording.due(notice.deadline)}")
    elif notice.died:
        after.append("💀 **You have died.** Your sheet and rolls are posted in the game's channel.")
    else:
        after.append("🏆 **You are the last one standing.**" if notice.won else "**Time has run out. Everyone loses.**")
    colour = BLOOD if notice.died else GOLD if notice.won else FOREST
    pages = embeds(game, wording.clock(turn.turn), [*_roll_blocks(turn), *([] if turn.narration else after)], colour)
    if turn.narration:
        pages += [*told(NARRATOR, turn.narration), *embeds(None, "", after, colour)]
    buttons = _turn_buttons(game.game_id, notice.next_turn, in_meeting=notice.in_meeting)
    return as_pages(pages, [buttons], line=headline(game, f"your result for turn {turn.turn}."))


@routes.renders(player.CorrectedResult)
def corrected_result(notice: player.CorrectedResult) -> list[Page]:
    """Tell a result again, as it now stands."""
    game, turn = notice.game, notice.result
    blocks = ["This replaces the result that you were sent for this turn.", *_roll_blocks(turn)]
    pages = [*embeds(game, f"✏️ Corrected: {wording.clock(turn.turn)}", blocks, GOLD), *told(NARRATOR, turn.narration)]
    line = headline(game, f"your result for turn {turn.turn} has been corrected.")
    return as_pages(pages, [_turn_buttons(game.game_id, None)], line=line)


def result_blocks(turn: player.TurnResult) -> list[str]:
    """Write a result among other lines: the action, the die, each part's outcome and the narration."""
    return [*_roll_blocks(turn), f"**{NARRATOR}:**\n{prose.quote(turn.narration)}" if turn.narration else ""]


def state_lines(state: player.OwnState | None) -> str:
    """Write where a character is, what they carry and how they are."""
    if state is None:
        return ""
    conditions = [
        text.escape(each.name) + (f" ({text.count(each.turns_left, 'turn')} left)" if each.turns_left else "")
        for each in state.conditions
    ]
    return wording.state(state.place, state.carrying, conditions)


@routes.renders(player.GivenBack)
def given_back(notice: player.GivenBack) -> list[Page]:
    """Give an action back, and ask for another."""
    game = notice.game
    blocks = [
        prose.quote(notice.action),
        wording.reason(notice.reason),
        f"Send another action for turn {game.turn}. {HOW_TO_ACT} {wording.due(notice.deadline)}",
    ]
    pages = embeds(game, "↩️ Your action is given back", blocks, GOLD)
    return as_pages(pages, [_turn_buttons(game.game_id, game.turn)], line=headline(game, "please send another action."))


@routes.renders(player.BackToLife)
def back_to_life(notice: player.BackToLife) -> list[Page]:
    """Tell a player that they are in the game again."""
    game = notice.game
    blocks = [
        wording.reason(notice.reason),
        "Your sheet is public by now, but your new rolls are hidden again.",
        f"Turn {game.turn} is open. {HOW_TO_ACT}" if notice.can_act else "You can act when the next turn opens.",
    ]
    buttons = _turn_buttons(game.game_id, game.turn if notice.can_act else None)
    return as_pages(embeds(game, "🌱 You are alive again", blocks), [buttons], line=headline(game, "you are back in."))


@routes.renders(player.SeatOffered)
def seat_offered(notice: player.SeatOffered) -> list[Page]:
    """Ask someone to take a seat over."""
    game = notice.game
    blocks = [
        f"The GM asks you to take over the character of {text.bold(notice.player_name)}. "
        "If you do, it is announced, and you can read all that the character knows.",
        wording.CHRONICLE if notice.has_chronicle else "",
    ]
    buttons = [
        TakeOver(game.game_id, notice.character_id, accept=True).button("Take over", ButtonStyle.success),
        TakeOver(game.game_id, notice.character_id, accept=False).button("No thanks"),
    ]
    return as_pages(embeds(game, "A seat for you", blocks), [buttons], line=headline(game, "you are offered a seat."))


@routes.renders(player.Reminder)
def reminder(notice: player.Reminder) -> list[Page]:
    """Remind a late player, of a DM that they never locked in too."""
    game = notice.game
    blocks = [f"You have not acted on turn {game.turn}. {wording.due(notice.deadline)}"]
    buttons = [Act(game.game_id, game.turn).button("Act", ButtonStyle.primary)]
    if notice.draft:
        message_id, draft = notice.draft
        blocks += ["You sent this, but it is **not locked in**:", prose.quote(draft)]
        buttons.append(LockIn(game.game_id, game.turn, message_id).button("Lock in"))  # it may have been a question
    pages = embeds(game, "⏳ Time is running out", blocks, GOLD)
    return as_pages(pages, [buttons], line=headline(game, "your action is due soon."))


@routes.renders(player.LockedIn)
def locked_in(notice: player.LockedIn) -> list[Page]:
    """Confirm an action."""
    blocks = [prose.quote(notice.action), "Your result comes by DM when the GM publishes the turn."]
    pages = embeds(notice.game, f"🔒 Locked in for turn {notice.game.turn}", blocks)
    return as_pages(pages, line=headline(notice.game, "your action is in."))


def whisper(notice: player.Whisper, picture: bytes | None = None) -> list[Page]:
    """Pass on the GM's private words."""
    game, does = notice.game, "answers" if notice.question else "whispers"
    pages = [*told("You asked", notice.question, FOREST), *told(f"The GM {does}", notice.text)]
    reply = Ask(game.game_id, notice.entry_id or 0).button("Reply", ButtonStyle.primary)
    return as_pages(pages, [[reply]], with_picture(pages[-1], picture), line=headline(game, f"the GM {does}."))


@routes.renders(player.MeetingOpened)
def meeting_opened(notice: player.MeetingOpened) -> list[Page]:
    """Say who can hear the character now."""
    game = notice.game
    blocks = [meeting_line(notice.meeting), "Press **Say** to talk. It does not use up your turn, and the GM reads it."]
    say = Say(game.game_id).button("Say", ButtonStyle.primary)
    return as_pages(embeds(game, "💬 You meet", blocks, DUSK), [[say]], line=headline(game, "you have company."))


@routes.renders(player.Talk)
def talk(notice: player.Talk) -> list[Page]:
    """Pass on a line of talk."""
    say = Say(notice.game.game_id).button("Say", ButtonStyle.primary)
    pages = told(f"💬 In your meeting, {notice.speaker} says", notice.text, GOLD)
    return as_pages(pages, [[say]], line=headline(notice.game, "someone speaks."))


def meeting_line(meeting: player.OwnMeeting) -> str:
    """Say who the character can talk with."""
    known_as = f" They know you as {text.bold(meeting.known_as)}." if meeting.known_as else ""
    return f"You can talk with {', '.join(map(text.bold, meeting.others))}.{known_as}"


@routes.renders(player.PlainLine)
def plain_line(notice: player.PlainLine) -> list[Page]:
    """Say a plain line."""
    return [refusal(notice.text, notice.handed_back)]


def _roll_blocks(turn: player.TurnResult) -> list[str]:
    corrections = [f"✏️ Corrected. {wording.reason(reason)}" for reason in turn.corrections]
    if turn.die is None:
        return [
            prose.quote(turn.action or ""),
            "No die was rolled for this." if turn.action else "You did nothing this turn.",
            *corrections,
        ]
    numbered = len(turn.outcomes) > 1
    outcomes = [
        wording.outcome(part.outcome, part.label or (f"Part {number}" if numbered else ""))
        for number, part in enumerate(turn.outcomes, start=1)
    ]
    die = (
        f"🎲 You rolled **{turn.die}**."
        if turn.action
        else f"🎲 You sent no action, and the GM rolled **{turn.die}** for you."
    )
    return [prose.quote(turn.action or ""), "\n".join([die, *outcomes]), *corrections]


def _turn_buttons(game_id: int, turn: int | None, *, in_meeting: bool = False) -> list[Item]:
    act = [Act(game_id, turn).button("Act", ButtonStyle.primary)] if turn else []
    say = [Say(game_id).button("Say")] if in_meeting else []
    return [*act, *say, OpenMe(game_id).button("My character")]
