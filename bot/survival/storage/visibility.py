"""Turns rows into each audience's views, field by field."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot import dice
from bot.survival.rules import checks
from bot.survival.rules.checks import Check
from bot.survival.rules.progress import Ending, Status
from bot.survival.rules.record import Record, RecordedPart, RecordedSheet, RecordedTurn
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Action, Character, JournalRow
from bot.survival.views import gm, player, public


def board(play: GameInPlay) -> public.GameBoard:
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
        paused=game.paused_at is not None,
    )


def reveal(play: GameInPlay, character: Character, history: Sequence[Action]) -> public.Reveal:
    """Show a revealed character to anyone."""
    return public.Reveal(
        game=play.heading,
        player_name=character.player_name,
        died_turn=character.died_turn,
        won=play.game.ending is Ending.WINNER and character.status is Status.ALIVE,
        epitaph=character.epitaph,
        record=_record(character, history),
    )


def result(character: Character, turn: int, action: Action | None) -> player.TurnResult:
    """Show a published turn to its player."""
    if action is None:
        return player.TurnResult(turn, None, None, (), "")
    outcomes = tuple(player.PartOutcome(check.part.label, check.outcome) for check in _checks(character, action))
    return player.TurnResult(turn, action.text, action.die, outcomes, action.narration)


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
        checks=_checks(character, action),
        narration=action.narration,
    )


def character_for_gm(
    play: GameInPlay, character: Character, last: Action | None = None, unreachable: Collection[int] = ()
) -> gm.CharacterView:
    """Show a character to the GM."""
    now = play.actions.get(character.id)
    killer_name = play.find(character.killer_id).name if character.killer_id else None
    return gm.CharacterView(
        id=character.id,
        name=character.name,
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
        death=gm.Death(character.killer_id, killer_name, character.epitaph) if character.doomed else None,
        died_turn=character.died_turn,
        now=turn_for_gm(character, now) if now else gm.Turn(play.game.turn),
        last=turn_for_gm(character, last) if last else None,
    )


def journal_entry(play: GameInPlay, entry: JournalRow) -> gm.JournalEntry:
    """Show an entry of the journal to the GM."""
    name = play.find(entry.character_id).name if entry.character_id else None
    return gm.JournalEntry(entry.id, entry.turn, entry.kind, name, entry.text)


def _checks(character: Character, action: Action) -> tuple[Check, ...]:
    if action.die is None or action.lunacy is None:
        return ()
    stats = replace(character.stats, lunacy=action.lunacy)
    return tuple(checks.resolve(part, stats, action.die) for part in action.parts)


def _record(character: Character, history: Sequence[Action]) -> Record:
    assert character.revealed, "the key and the sheet are secret until the reveal"
    assert character.sheet is not None
    rolled: list[dice.Die] = []
    turns = []
    for action in history:
        if action.die is None or action.lunacy is None:
            continue
        rolled.append(dice.Die(len(rolled), str(action.nonce), checks.SIDES, action.die))
        parts = tuple(
            RecordedPart(stats=c.part.stats, difficulty=c.part.difficulty, total=c.total, outcome=c.outcome)
            for c in _checks(character, action)
        )
        turns.append(
            RecordedTurn(turn=action.turn, action=action.text or "", lunacy=action.lunacy, die=action.die, parts=parts)
        )
    return Record(
        commitment=dice.commitment(character.key),
        key=character.key.hex(),
        dice=tuple(rolled),
        sheet=RecordedSheet.model_validate(character.sheet.as_json()),
        turns=tuple(turns),
    )
