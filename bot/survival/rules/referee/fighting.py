"""What comes of an attack, a lure or a guard."""

from bot.survival.rules.referee import moves
from bot.survival.rules.referee.events import Edge, EventKind
from bot.survival.rules.referee.moves import CharacterNumber, Move
from bot.survival.rules.referee.turn import Turn

HEAVIEST_BLOW = 3


def fight(turn: Turn, who: CharacterNumber) -> None:
    """Play a character's move against their rival. If one's way beats the other's, both moves are settled at once."""
    move, rival = turn.rolls[who].choice.move, turn.rolls[who].choice.rival
    if rival is None or who in turn.have_fought or not turn.can_reach(who, rival):
        return
    theirs = turn.rolls[rival].choice if rival in turn.rolls else None
    answer = theirs.move if theirs and theirs.rival == who else None
    if answer is None and move is Move.GUARD:
        turn.record(EventKind.GUARDED_IN_VAIN, who, whom=rival)
    elif answer and moves.beats(move, answer):
        _win(turn, who, rival)
    elif answer and moves.beats(answer, move):
        _win(turn, rival, who)
    elif turn.bodies[who].hidden:
        turn.change(who, hidden=False)
        turn.record(EventKind.SPRANG, who, whom=rival)
        _blow(turn, who, rival, None)
    else:
        _blow(turn, who, rival, Edge.TURNED_BACK if theirs is None or theirs.rival is None else None)


def _win(turn: Turn, winner: CharacterNumber, loser: CharacterNumber) -> None:
    turn.have_fought |= {winner, loser}
    move, answer = turn.rolls[loser].choice.move, turn.rolls[winner].choice.move
    turn.record(EventKind.BEATEN, loser, whom=winner, move=move, answer=answer)
    turn.change(winner, last_enemy=loser)
    _blow(turn, winner, loser, Edge.WON)
    if turn.bodies[loser].alive:
        turn.use_up(loser)


def _blow(turn: Turn, who: CharacterNumber, rival: CharacterNumber, edge: Edge | None) -> None:
    """Deal a roll's wounds, and with an edge one more."""
    roll = turn.rolls[who]
    full = 0 if roll.failed else min(roll.amount + (edge is not None), HEAVIEST_BLOW)
    wounds = min(full, 1) if turn.before.is_groggy else full
    fatal = turn.would_kill(rival, wounds)
    turn.record(
        EventKind.ATTACKED,
        who,
        whom=rival,
        move=roll.choice.move,
        amount=wounds,
        noun=turn.noun_used(who),
        edge=Edge.GROGGY if wounds < roll.amount else edge if wounds > roll.amount else None,
        fatal=fatal,
    )
    turn.change(rival, last_enemy=who)
    turn.wound(rival, wounds, by=who)
    turn.use_up(who)
    if fatal:
        turn.heal_killer(who)
    if roll.choice.move is Move.CAST and roll.failed:
        turn.record(EventKind.BACKFIRED, who, amount=1)
        turn.wound(who, 1)
