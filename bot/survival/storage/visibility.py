"""Turns rows into each audience's views, field by field. For a reveal, see `reveals`."""

from collections.abc import Collection
from dataclasses import replace

from bot.errors import Refusal
from bot.survival.rules import checks, conditions
from bot.survival.rules.checks import Check, Part
from bot.survival.rules.conditions import Condition
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Action, Character, JournalRow
from bot.survival.views import gm, player, public


def board(play: GameInPlay, waiting: int = 0) -> public.GameBoard:
    """Show a game to anyone."""
    game = play.game
    actions_in = sum(play.declared(character) is not None for character in play.living)
    return public.GameBoard(
        game=play.heading,
        guild_id=game.guild_id,
        channel_id=game.channel_id,
        gm_name=game.gm_name,
        phase=game.phase,
        ending=game.ending,
        players=tuple(public.Player(character.player_name, character.died_turn) for character in play.characters),
        max_players=game.max_players,
        actions_in=actions_in,
        actions_due=actions_in + len(play.late),
        turn_hours=game.turn_hours,
        deadline=play.deadline,
        paused=game.paused_at is not None and game.phase.running,
        premise=game.premise,
        has_chronicle=game.has_chronicle,
        waiting=waiting,
    )


def result(character: Character, turn: int, action: Action | None) -> player.TurnResult:
    """Show a published turn to its player."""
    if action is None:
        return player.TurnResult(turn, None, None, (), "")
    outcomes = tuple(player.PartOutcome(check.part.label, check.outcome) for check in worked_out(character, action))
    return player.TurnResult(turn, action.text, action.die, outcomes, action.narration, action.corrections)


def own_state(character: Character, turn: int) -> player.OwnState | None:
    """Show a player their state on a turn. With nothing but secrets in it there is none, as if the GM kept none."""
    state = character.state.on_turn(turn)
    seen = tuple(player.OwnCondition(each.name, each.turns_left(turn)) for each in state.conditions if not each.secret)
    if not (state.place or seen or state.carrying is not None):
        return None
    return player.OwnState(state.place, character.gift if state.carrying is None else state.carrying, seen)


def own_meeting(play: GameInPlay, character: Character) -> player.OwnMeeting | None:
    """Show a player the meeting that their character is in."""
    others = [
        other.meeting_name or other.name for other in play.in_meeting(character.meeting) if other is not character
    ]
    return player.OwnMeeting(character.meeting, tuple(others), character.meeting_name) if character.meeting else None


def sheet_as_typed(character: Character) -> str:
    """Give a player who loses their seat what they last wrote, since a form leaves them no copy."""
    fields = character.form or (character.sheet.as_json() if character.sheet else {})
    return "\n".join(str(value) if name == "stats" else f"{name.title()}: {value}" for name, value in fields.items())


def turn_for_gm(character: Character, action: Action) -> gm.Turn:
    """Show a turn to the GM."""
    return gm.Turn(
        number=action.turn,
        action=action.text,
        parts=action.parts,
        picked_stats=action.picked_stats,
        picked_difficulty=action.picked_difficulty,
        die=action.die,
        checks=worked_out(character, action),
        narration=action.narration,
        no_roll=action.no_roll,
        conditions=counting(character, action.turn, action.left_out) if action.die is None else action.conditions,
        state=action.state,
        amended=tuple(worked_out(character, action, replaced) for replaced in action.amended),
        corrections=action.corrections,
    )


def character_for_gm(
    play: GameInPlay,
    character: Character,
    last: Action | None = None,
    unreachable: Collection[int] = (),
    previous: Action | None = None,
) -> gm.CharacterView:
    """Show a character to the GM."""
    now, turn = play.actions.get(character.id), play.game.turn
    return gm.CharacterView(
        id=character.id,
        name=play.name_of(character),
        player_name=character.player_name,
        status=character.status,
        sheet=character.sheet,
        sheet_version=character.sheet_version,
        stats=character.stats,
        note=character.note,
        note_version=character.note_version,
        missed=character.missed,
        leaving=character.leaving,
        dms_closed=character.player_id in unreachable,
        death=death(play, character.killer_id, character.epitaph) if character.doomed else None,
        died_turn=character.died_turn,
        now=turn_for_gm(character, now) if now else gm.Turn(turn, conditions=counting(character, turn)),
        last=turn_for_gm(character, last) if last else None,
        previous=turn_for_gm(character, previous) if previous else None,
        state=character.state,
        next_state=play.state_of(character),
        unread_conditions=character.unread_conditions,
        conditions_question=_question_about(character.unread_conditions, play.next_roll),
        removed=character.removed,
        meeting=character.meeting,
        meeting_name=character.meeting_name,
        offered_to=character.offered_to_name,
        revived_turn=character.revived_turn,
    )


def death(play: GameInPlay, killer_id: int | None, epitaph: str) -> gm.Death:
    """Show a death to the GM."""
    return gm.Death(killer_id, play.name_of(play.find(killer_id)) if killer_id else None, epitaph)


def journal_entry(play: GameInPlay, entry: JournalRow, replies_to: str = "") -> gm.JournalEntry:
    """Show an entry of the journal to the GM."""
    name = play.name_of(play.find(entry.character_id)) if entry.character_id else None
    heard_by = tuple(play.name_of(play.find(listener)) for listener in entry.heard_by)
    return gm.JournalEntry(
        entry.id, entry.turn, entry.kind, name, entry.text, heard_by, entry.spoken_as, entry.has_picture, replies_to
    )


def counting(character: Character, turn: int, left_out: Collection[str] = ()) -> tuple[Condition, ...]:
    """Return the conditions whose modifiers count if the character is rolled for on this turn."""
    lasting = conditions.lasting(character.state.conditions, turn)
    return tuple(condition for condition in lasting if condition.modifiers and condition.name not in left_out)


def worked_out(character: Character, action: Action, ruling: tuple[Part, ...] | None = None) -> tuple[Check, ...]:
    """Work out a rolled turn's ruling, or one that it replaced, with the Lunacy and conditions of that roll."""
    if action.die is None or action.lunacy is None:
        return ()
    stats = replace(character.stats, lunacy=action.lunacy)
    counted = (conditions.apply(part, action.conditions) for part in ruling or action.parts)
    return tuple(checks.resolve(part, stats, action.die) for part in counted)


def _question_about(unread_conditions: str, next_roll: int) -> str:
    try:
        conditions.read(unread_conditions, next_roll)
    except Refusal as refusal:
        return str(refusal)
    return ""
