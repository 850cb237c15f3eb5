"""Explains a roll in words: what helps and hinders it, and why a die sometimes does not count."""

from collections.abc import Iterable

from bot.language import Text, _
from bot.survival.rules import checks
from bot.survival.rules.referee.events import AT_A_TRAP, EventKind, RefereeEvent, die_counted
from bot.survival.rules.referee.moves import MOVES, Move
from bot.survival.rules.referee.odds import Influence, Reasons
from bot.survival.rules.referee.things import ThingKind
from bot.survival.rules.stats import Stat
from bot.survival.views.player import TurnResult
from bot.survival.views.referee import TurnStory
from cogs.survival import wording

# For translators: These and the next are items in a list of what helps a roll, or hinders it.
STATS = {
    (Stat.STRENGTH.value,): (Text("your Strength"), Text("your low Strength")),
    (Stat.FINESSE.value,): (Text("your Finesse"), Text("your low Finesse")),
    (Stat.INTELLECT.value,): (Text("your Intellect"), Text("your low Intellect")),
    (Stat.CHARISMA.value,): (Text("your Charisma"), Text("your low Charisma")),
    (checks.MAGIC,): (Text("your magic"), Text("your low Intellect")),
    MOVES[Move.LURE].stats: (Text("your Finesse and Intellect"), Text("your low Finesse and Intellect")),
    MOVES[Move.GUARD].stats: (Text("your Strength and Charisma"), Text("your low Strength and Charisma")),
}
"""The words for a stat when it helps, and when it hinders."""
RIVALS = {
    Stat.FINESSE: (Text("your rival's low Finesse"), Text("your rival's Finesse")),
    Stat.INTELLECT: (Text("your rival's low Intellect"), Text("your rival's Intellect")),
    Stat.CHARISMA: (Text("your rival's low Charisma"), Text("your rival's Charisma")),
}
THINGS = {
    ThingKind.WEAPON: Text("your weapon"),
    ThingKind.RANGED: Text("your weapon"),
    ThingKind.MEDICINE: Text("your medicine"),
    ThingKind.TOOL: Text("your tool"),
}
OTHERS = {
    Influence.AMBUSH: Text("the ambush"),
    Influence.PLAIN_VIEW: Text("things in plain view"),
    Influence.WOUNDS: Text("your wounds"),
    Influence.LUNACY: Text("your Lunacy"),
}
DID_NOT_COUNT = {
    EventKind.GUARDED_IN_VAIN: Text("That rival did not aim at you, so the die did not count."),
    EventKind.TOO_LATE: Text("Your target had fallen already, so the die did not count."),
    EventKind.LOST_SIGHT: Text("Your target had vanished, so the die did not count."),
    EventKind.NOTHING_TO_TEND: Text("No wound was left, so the die did not count."),
}


def before(move: Move, reasons: Reasons) -> str:
    helps, hinders = _listed(move, reasons.helps, helping=True), _listed(move, reasons.hinders, helping=False)
    said = [helps and _("Helps: {things}.", things=helps), hinders and _("Hinders: {things}.", things=hinders)]
    return " ".join(filter(None, said))


def after(turn: TurnResult, story: TurnStory | None) -> str:
    """Write the die, and its outcome and the reasons for it if it counted."""
    if turn.die is None:
        return _("-# You made no move.")
    own = [event for event in story.events if event.who == story.viewer] if story else []
    tried = next((event for event in own if event.what is EventKind.TRIED), None)
    label = str(MOVES[tried.move].label) if tried and tried.move else ""
    if not turn.action:
        label = _("Late, so on instinct: {move}", move=label) if label else _("Late, so on instinct")
    roll = [label, _("🎲 You rolled **{die}**", die=turn.die)]
    if story and story.viewer is not None and not die_counted(own, story.viewer):
        written = [" · ".join(filter(None, roll)), _why_it_did_not_count(own)]
    else:
        written = [" · ".join(filter(None, [*roll, _outcome(turn, 0)])), _reasons(turn.die, tried)]
    if story and _guard_held_in_spite_of_the_die(turn, story):
        written.append(_("A guard holds whatever the die, but only a success hits back."))
    if any(event.what in AT_A_TRAP for event in own):
        written.append(_("The same die, to spot the trap with Charisma: {outcome}", outcome=_outcome(turn, 1)))
    return "\n".join(f"-# {line}" for line in written if line)


def _why_it_did_not_count(own: list[RefereeEvent]) -> str:
    for event in own:
        if event.what is EventKind.BEATEN and event.move and event.answer:
            winner, loser = MOVES[event.answer].label, MOVES[event.move].label
            return _("{winner} beats {loser}, so the die did not count.", winner=winner, loser=loser)
        if event.what in DID_NOT_COUNT:
            return str(DID_NOT_COUNT[event.what])
    return _("You fell before your move, so the die did not count.")


def _guard_held_in_spite_of_the_die(turn: TurnResult, story: TurnStory) -> bool:
    held = any((event.whom, event.answer) == (story.viewer, Move.GUARD) for event in story.events)
    return held and turn.outcomes[0].outcome is checks.Outcome.FAILURE


def _outcome(turn: TurnResult, part: int) -> str:
    outcome = turn.outcomes[part].outcome
    return f"{wording.MARKS[outcome]} {wording.OUTCOMES[outcome]}"


def _reasons(die: int, tried: RefereeEvent | None) -> str:
    if die == 1:
        return _("A 1 always fails.")
    if die == checks.SIDES:
        return _("A 12 always succeeds completely.")
    if tried is None or tried.move is None or tried.reasons is None:
        return ""
    helped = _listed(tried.move, tried.reasons.helps, helping=True)
    hindered = _listed(tried.move, tried.reasons.hinders, helping=False)
    said = [helped and _("Helped: {things}.", things=helped), hindered and _("Hindered: {things}.", things=hindered)]
    return " ".join(filter(None, said))


def _listed(move: Move, influences: Iterable[Influence], *, helping: bool) -> str:
    return ", ".join(str(_words(move, influence, helping=helping)) for influence in influences)


def _words(move: Move, influence: Influence, *, helping: bool) -> Text:
    rule, side = MOVES[move], 0 if helping else 1
    match influence:
        case Influence.STAT:
            return STATS[rule.stats][side]
        case Influence.MOVE:
            return Text("an easy move") if helping else Text("a hard move")
        case Influence.THING if rule.uses:
            return THINGS[rule.uses]
        case Influence.RIVAL if rule.resisted_by:
            return RIVALS[rule.resisted_by][side]
    return OTHERS[influence]
