"""The desk's screens that belong to no phase, and the one for a finished game."""

from discord import ButtonStyle

from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Ending, Phase, Status
from bot.survival.rules.state import State
from bot.survival.views.gm import CharacterView, Desk
from bot.survival.views.position import Screen
from cogs.framework import prose, text
from cogs.framework.page import Item
from cogs.survival import desk_controls
from cogs.survival.desk import lines
from cogs.survival.desk.screens.layout import Layout, character_menu, extras, go
from cogs.survival.desk.screens.rulings import extend
from cogs.survival.render import wording
from cogs.survival.render.public import ENDINGS

PEOPLE_ARE_IN_THE_SERVER = (
    "-# To pick a new GM, or a substitute who is not on the waiting list, open this desk from the board in the server."
)


def tools(desk: Desk) -> Layout:
    """Offer whatever the GM can do at any time."""
    game, turn = desk.game.game_id, desk.game.turn
    say = [
        desk_controls.Whisper(game, turn, 0).button("Whisper", enabled=bool(desk.characters)),
        desk_controls.Announce(game, turn).button("Announce"),
    ]
    if desk.phase.running:
        say += [*extend(desk), desk_controls.Pause(game, not desk.paused).button("Resume" if desk.paused else "Pause")]
    if desk.phase is Phase.ACTING and desk.late:
        say.append(desk_controls.GoOn(game).button("Go on without them"))
    manage = [go(desk, Screen.HOME, "Back"), desk_controls.Export(game).button("Export")]
    if desk.next_gm:
        manage.append(
            desk_controls.AnswerHandover(game, desk.next_gm.id, agree=True).button("Hand it over", ButtonStyle.danger)
        )
        manage.append(desk_controls.AnswerHandover(game, desk.next_gm.id, agree=False).button("Stay as GM"))
    elif not desk.in_dm:  # in a DM, Discord's menu of people holds only the two who are in it
        manage.append(desk_controls.HandOver(game).button("Hand over"))
    blocks = [
        lines.clock_state(desk),
        f"An admin asks you to hand this game to {text.bold(desk.next_gm.name)}." if desk.next_gm else "",
        _everyone(desk),
        f"**Waiting for a seat:** {', '.join(text.escape(person.name) for person in desk.waiting)}"
        if desk.waiting
        else "",
        "-# Open a character for their sheet and state, your notes, corrections, a substitute or removal.",
        PEOPLE_ARE_IN_THE_SERVER if desk.in_dm else "",
    ]
    return Layout(
        "More", blocks, [say, character_menu(desk, Screen.CHARACTER, "Open a character", desk.characters), manage]
    )


def character(desk: Desk, who: CharacterView) -> Layout:
    """Show all about one character."""
    on = desk.game.game_id, desk.game.turn, who.id
    is_alive = who.status is Status.ALIVE
    blocks = [
        lines.unread_conditions(who),
        lines.name(who),
        f"💀 Died on turn {who.died_turn}." if who.died_turn else lines.fate(who),
        f"🔁 {text.bold(who.offered_to)} has been offered this seat." if who.offered_to else "",
    ]
    if who.sheet:
        blocks += [lines.state(who, who.next_state, desk.next_roll)] if who.next_state != State() else []
        blocks += [*wording.sheet_texts(who.sheet), wording.stat_line(who.stats)]
    blocks.append(lines.notes(who))
    if last := who.last:
        blocks += [f"**Turn {last.number}**\n{lines.action(last)}", lines.rolled(last), prose.quote(last.narration)]
    everyday = [desk_controls.Note(*on).button("Notes"), desk_controls.Whisper(*on).button("Whisper")]
    if who.sheet and who.status is not Status.DEAD:
        everyday.insert(0, desk_controls.Track(*on).button("State"))
    if is_alive:
        everyday.append(desk_controls.Lunacy(*on).button("Lunacy"))
    if desk.phase is Phase.ACTING and who.late:
        everyday.append(desk_controls.RollFor(*on).button("Roll for them"))
    rare = [go(desk, Screen.CORRECT, "Correct", who)] if desk.phase.running else []
    if who.offered_to:
        rare.append(desk_controls.WithdrawOffer(*on).button("Withdraw offer"))
    elif is_alive and (desk.waiting or not desk.in_dm):
        rare.append(desk_controls.Substitute(*on).button("Substitute"))
    if who.can_be_spared:
        rare.append(desk_controls.Spare(*on).button("Spare"))
    if who.status is not Status.DEAD and not who.leaving:
        rare.append(desk_controls.Remove(*on).button("Remove", ButtonStyle.danger))
    back = go(desk, Screen.CARD, "Back", who) if who in desk.cards else go(desk, Screen.TOOLS, "Back")
    return Layout(text.escape(who.name), blocks, [everyday, rare, [back]])


def questions(desk: Desk) -> Layout:
    """Show the oldest question that is waiting."""
    asked = desk.questions[0]
    game, who = desk.game.game_id, text.bold(asked.character_name or "")
    buttons = [desk_controls.Dismiss(game, asked.id).button("Dismiss"), go(desk, Screen.HOME, "Back")]
    if asked.kind is JournalKind.REPORT:
        blocks = [f"The player of {who} may have posted their sheet:", asked.text]  # our own words, and a link
    else:
        blocks = [f"{who} asked {f'on turn {asked.turn}' if asked.turn else 'in the lobby'}:", prose.quote(asked.text)]
        blocks += [f"-# In reply to {prose.excerpt(asked.replies_to, 150)}"] if asked.replies_to else []
        buttons.insert(0, desk_controls.Answer(game, asked.id).button("Answer", ButtonStyle.primary))
    return Layout(f"Question 1 of {len(desk.questions)}", blocks, [buttons])


def ended(desk: Desk) -> Layout:
    """Show how the game ended, and what is left to do."""
    assert desk.ending is not None
    buttons: list[Item] = [desk_controls.Export(desk.game.game_id).button("Export", ButtonStyle.primary)]
    if desk.has_chronicle and desk.ending is not Ending.CANCELLED:
        buttons.insert(0, desk_controls.PreviewChronicle(desk.game.game_id).button("Chronicle", ButtonStyle.primary))
    if desk.can_reveal:
        buttons.append(desk_controls.RevealSurvivors(desk.game.game_id).button("Reveal survivors"))
    return Layout(ENDINGS[desk.ending], ["The game is over.", _everyone(desk)], [[*buttons, *extras(desk)]])


def _everyone(desk: Desk) -> str:
    return "\n".join(f"{'💀' if c.status is Status.DEAD else '•'} {lines.name(c)}" for c in desk.characters)
