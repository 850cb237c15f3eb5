"""The screens that belong to no phase: More, and all about one character."""

from discord import ButtonStyle

from bot.language import Text, _
from bot.survival.rules.progress import Phase, Status
from bot.survival.rules.state import State
from bot.survival.views.gm import CharacterView, Desk
from bot.survival.views.position import Screen
from cogs.framework import prose, text
from cogs.survival import wording
from cogs.survival.corrections.screens import RollFor
from cogs.survival.desk import lines, screens
from cogs.survival.desk.controls import GoOn
from cogs.survival.desk.layout import Layout, character_menu, go
from cogs.survival.desk.lines import everyone
from cogs.survival.history.exporting import ExportGame
from cogs.survival.hosting.handing_over import AnswerHandover, HandOver
from cogs.survival.messages.whispering import Announce, SendWhisper
from cogs.survival.pace import screens as pace
from cogs.survival.seats.leaving import Remove
from cogs.survival.seats.taking_over import Substitute, WithdrawOffer
from cogs.survival.story import loose_ends, unclear
from cogs.survival.story.controls import LeaveBelongings, Lunacy, Note, Track
from cogs.survival.turns.controls import Kill, Narrate, Pause, SetDeadline, Spare
from cogs.survival.turns.ruling_screens import extend

PEOPLE_ARE_IN_THE_SERVER = Text(
    "-# To pick a new GM, or a substitute who is not on the waiting list, open this desk from the board in the server."
)


@screens.draws(Screen.TOOLS)
def tools(desk: Desk) -> Layout:
    """Offer whatever the GM can do at any time."""
    game, turn = desk.game.game_id, desk.game.turn
    say = [
        SendWhisper(game, turn, 0).button(_("Whisper"), enabled=bool(desk.characters)),
        Announce(game, turn).button(_("Announce")),
    ]
    time = (
        [Pause(game, not desk.paused).button(_("Resume") if desk.paused else _("Pause"))] if desk.phase.running else []
    )
    if desk.phase is Phase.ACTING:
        time += [*extend(desk), SetDeadline(game, turn).button(_("Deadline")), *pace.let_time_pass(desk)]
        time += [GoOn(game).button(_("Go on without them"))] if desk.late else []
    manage = [go(desk, Screen.HOME, _("Back")), ExportGame(game).button(_("Export"))]
    if desk.phase is Phase.LOBBY:
        manage.append(go(desk, Screen.SITUATION, _("Situation")))
    if desk.next_gm:
        manage.append(AnswerHandover(game, desk.next_gm.id, agree=True).button(_("Hand it over"), ButtonStyle.danger))
        manage.append(AnswerHandover(game, desk.next_gm.id, agree=False).button(_("Stay as GM")))
    elif not desk.in_dm:  # in a DM, Discord's menu of people holds only the two who are in it
        manage.append(HandOver(game).button(_("Hand over")))
    blocks = [
        lines.clock_state(desk),
        _("An admin asks you to hand this game to {name}.", name=text.bold(desk.next_gm.name)) if desk.next_gm else "",
        everyone(desk),
        _("**Waiting for a seat:** {names}", names=", ".join(text.escape(person.name) for person in desk.waiting))
        if desk.waiting
        else "",
        _("-# Open a character for their sheet and state, your notes, corrections, a substitute or removal."),
        str(PEOPLE_ARE_IN_THE_SERVER) if desk.in_dm else "",
    ]
    return Layout(
        _("More"),
        blocks,
        [say, time, character_menu(desk, Screen.CHARACTER, _("Open a character"), desk.characters), manage],
    )


@screens.draws_character(Screen.CHARACTER)
def character(desk: Desk, who: CharacterView) -> Layout:
    on = desk.game.game_id, desk.game.turn, who.id
    is_alive = who.status is Status.ALIVE
    blocks = [
        unclear.flag(who),
        lines.name(who),
        pace.busy_line(desk, who),
        _("💀 Died on turn {turn}.", turn=who.died_turn) if who.died_turn else lines.coming_death(who),
        _("🔁 {name} has been offered this seat.", name=text.bold(who.offered_to)) if who.offered_to else "",
    ]
    if who.sheet:
        blocks += [lines.state(who, who.next_state, desk.next_roll)] if who.next_state != State() else []
        blocks += [*wording.sheet_texts(who.sheet), wording.stat_line(who.stats)]
    blocks.append(lines.notes(who))
    if last := who.last:
        heading = _("**Turn {turn}**", turn=last.number)
        blocks += [f"{heading}\n{lines.action(last)}", lines.rolled(last), prose.quote(last.narration)]
    everyday = [Note(*on).button(_("Notes")), SendWhisper(*on).button(_("Whisper"))]
    if who.sheet and who.status is not Status.DEAD:
        everyday.insert(0, Track(*on).button(_("State")))
    if is_alive:
        everyday.append(Lunacy(*on).button(_("Lunacy")))
    if loose_ends.belongings(desk, who):
        everyday.append(LeaveBelongings(desk.game.game_id, who.id).button(_("Leave their things")))
    if desk.phase is Phase.ACTING and (who.late or desk.busy_with(who)):
        everyday.append(RollFor(*on).button(_("Roll for them")))
    # For translators: A verb: put a mistake right.
    rare = [go(desk, Screen.CORRECT, _("Correct"), who)] if desk.phase.running else []
    if who.offered_to:
        rare.append(WithdrawOffer(*on).button(_("Withdraw offer")))
    elif is_alive and (desk.waiting or not desk.in_dm):
        rare.append(Substitute(*on).button(_("Substitute")))
    if who.can_be_spared:
        # For translators: A verb: take back a death.
        rare.append(Spare(*on).button(_("Spare")))
    if who.status is not Status.DEAD and not who.leaving:
        rare.append(Remove(*on).button(_("Remove"), ButtonStyle.danger))
    drafts = [Narrate(*on).button(_("Narrate")), Kill(*on).button(_("Death"))] if is_alive else []
    back = go(desk, Screen.CARD, _("Back"), who) if who in desk.cards else go(desk, Screen.TOOLS, _("Back"))
    return Layout(
        text.escape(who.name),
        blocks,
        [unclear.buttons(desk, who), everyday, rare, [back, *drafts, *pace.character_buttons(desk, who)]],
    )
