"""The desk while actions come in and are ruled on."""

from discord import ButtonStyle

from bot.survival.rules import checks, conditions, drafts
from bot.survival.rules.progress import Phase
from bot.survival.views.gm import CharacterView, Desk
from bot.survival.views.position import Screen
from cogs.framework import prose, text
from cogs.framework.controls import option
from cogs.framework.page import Item
from cogs.survival import wording
from cogs.survival.desk import lines, screens
from cogs.survival.desk.controls import GoOn, OpenHome
from cogs.survival.desk.layout import Layout, back_to_previous, by_place, card_title, character_menu, extras, go
from cogs.survival.pace import screens as pace
from cogs.survival.story import loose_ends
from cogs.survival.turns import choices
from cogs.survival.turns.controls import (
    Clear,
    CountCondition,
    Extend,
    GiveBack,
    NoRoll,
    PickDifficulty,
    PickStats,
    RemovePart,
    Repeat,
    Roll,
    TypePart,
)

LEAVE_OUT, COUNT = "-", "+"


@screens.draws(Screen.HOME, Phase.ACTING)
def actions(desk: Desk) -> Layout:
    """Show all of the turn's actions together, since one player's ambush changes another's stroll."""
    game = desk.game.game_id
    acted = sum(character.now.action is not None for character in desk.living)
    clock = lines.clock_state(desk) if desk.late or desk.paused else ""
    loose, tie_up = loose_ends.prompts(desk)
    blocks = [
        lines.due_this_turn(desk),
        *loose,
        pace.EVERYONE_IS_BUSY
        if desk.everyone_is_busy
        else f"Actions in: **{acted} of {acted + len(desk.late)}**. {clock}",
        _awaited(desk.late),
        *by_place(desk, _action),
        pace.busy_list(desk),
        *_dying_without_a_card(desk),
    ]
    label, style = _way_on(desk)
    way_on = GoOn(game).button(label, style)
    if desk.everyone_is_busy:
        buttons = [*pace.let_time_pass(desk), GoOn(game).button("Play this turn")]
    elif not desk.late:
        buttons = [way_on]
    elif style is ButtonStyle.primary:
        buttons = [way_on, *extend(desk), OpenHome(game).button("Refresh")]
    else:  # there is still time, so what spends the late players' turn comes last, and not before anyone has acted
        buttons = [OpenHome(game).button("Refresh"), *extend(desk), *([way_on] if desk.cards else [])]
    menu = character_menu(desk, Screen.CARD, "Open an action", desk.cards)
    rows = [[*buttons, *pace.nudge(desk)], tie_up, menu, pace.busy_menu(desk), extras(desk)]
    return Layout(wording.present(desk.game), blocks, rows)


@screens.draws_character(Screen.CARD, Phase.ACTING)
def card(desk: Desk, character: CharacterView) -> Layout:
    """Show one action with all that bears on it. A precedent rules on it, or a pick from each menu."""
    assert character.sheet is not None
    now, last = character.now, character.last
    on = desk.game.game_id, desk.game.turn, character.id
    blocks = [
        _action(character, lines.played_by(character)),
        lines.ruling(character),
        f"{wording.stat_line(character.stats)}\n{lines.state(character, character.state, now.number)}\n"
        f"-# Age {text.escape(character.sheet.age)} · {prose.excerpt(character.sheet.description, 160)}",
        _left_out(character),
        *lines.surroundings(desk, character),
        lines.notes(character),
        f"✍️ **Drafted:** {prose.excerpt(now.narration, 200)}" if now.narration else "",
        _last_time(character),
        _how_to_rule(desk, character),
    ]
    stats = now.parts[0].stats if now.parts else now.picked_stats
    difficulty = now.parts[0].difficulty if now.parts else now.picked_difficulty
    seen = drafts.version(now.action)
    buttons: list[Item] = []
    if not character.unruled:
        buttons.append(GoOn(desk.game.game_id, character.id).button("Next", ButtonStyle.primary))
    if not (now.parts or now.no_roll):
        if last and all(checks.can_use(part.stats, character.stats) for part in last.parts):
            buttons.append(Repeat(*on, seen).button("Same as last turn", ButtonStyle.primary))
        buttons.append(NoRoll(*on, seen).button("No roll"))
    if len(now.parts) < checks.MOST_PARTS:
        typed = TypePart(*on, len(now.parts) + 1, move_on=not now.parts)
        buttons.append(typed.button("Add part" if now.parts else "Type a ruling"))
    if now.parts or now.no_roll:
        buttons.append(Clear(*on).button("Clear"))
    which = "Part 1: " if len(now.parts) > 1 else ""
    rows = [
        choices.precedent_buttons(desk, character),
        [PickStats(*on, seen).menu("Stats", choices.stat_options(character, stats, which))],
        [PickDifficulty(*on, seen).menu("Difficulty", choices.difficulty_options(character, stats, difficulty, which))],
        [*buttons, go(desk, Screen.OPTIONS, "Options", character)],
        [
            *back_to_previous(desk, character),
            go(desk, Screen.HOME, "All actions"),
            go(desk, Screen.CHARACTER, "Character", character),
            *pace.character_buttons(desk, character),
        ],
    ]
    return Layout(card_title(desk, character), blocks, rows)


@screens.draws_character(Screen.OPTIONS)
def options(desk: Desk, character: CharacterView) -> Layout:
    """Offer what a ruling seldom needs: its parts one by one, its conditions, no roll, and giving the action back."""
    now = character.now
    on = desk.game.game_id, desk.game.turn, character.id
    numbers = range(1, len(now.parts) + 1)
    edit = [TypePart(*on, number).button(f"Edit part {number}") for number in numbers]
    remove = [RemovePart(*on, n, drafts.version(now.parts)).button(f"Remove part {n}") for n in numbers]
    switches = [
        option(f"Leave out {each.name}", LEAVE_OUT + each.name, conditions.write(each, now.number))
        if each in now.conditions
        else option(f"Count {each.name}", COUNT + each.name, conditions.write(each, now.number))
        for each in {each.name: each for each in character.state.conditions if each.modifiers}.values()
    ]
    others = [
        NoRoll(*on, drafts.version(now.action)).button("No roll", enabled=now.action is not None),
        GiveBack(*on).button("Give back", enabled=now.action is not None and not character.leaving),
        go(desk, Screen.CARD, "Back", character),
    ]
    blocks = [
        lines.action(now),
        lines.ruling(character),
        _left_out(character),
        "-# **No roll** is for what cannot work, such as firing an empty gun. **Give back** asks for another action.",
    ]
    menu = [CountCondition(*on).menu("Leave a condition out", switches)]
    return Layout(
        f"Options for {text.escape(character.name)}", blocks, [edit, remove if remove[1:] else [], menu, others]
    )


@screens.draws(Screen.RULINGS)
def summary(desk: Desk) -> Layout:
    """Show every ruling once more, above the button that freezes them."""
    game, skipped = desk.game, desk.skipped
    blocks = [
        *map(_ruling_in_brief, desk.cards),
        *_dying_without_a_card(desk),
        f"{_awaited(skipped)}\nIf you roll now, they do nothing this turn." if skipped else "",
        "-# The roll freezes these rulings. Only you see the dice until you publish.",
    ]
    if any(character.unruled for character in desk.cards):
        proceed = GoOn(game.game_id).button("Rule on the rest", ButtonStyle.primary)
    else:
        roll = Roll(
            game.game_id,
            game.turn,
            bool(skipped),
            drafts.version(*(character.id for character in skipped)),
            desk.revision,
        )
        proceed = roll.button("Roll without them" if skipped else "Roll", ButtonStyle.success)
    menu = character_menu(desk, Screen.CARD, "Change a ruling", desk.cards)
    return Layout(f"Rulings for turn {game.turn}", blocks, [[proceed, go(desk, Screen.HOME, "All actions")], menu])


def extend(desk: Desk) -> list[Item]:
    """Offer another turn's worth of time, if there is a deadline."""
    return [Extend(desk.game.game_id, desk.game.turn, desk.deadline_moves).button("Extend")] if desk.deadline else []


def _action(character: CharacterView, heading: str = "") -> str:
    is_ruled = character.now.parts or character.now.no_roll
    heading = heading or f"{'⚖️ ' if is_ruled else ''}{lines.name(character)}"
    return "\n".join(
        filter(None, [heading, lines.action(character.now), pace.length(character.now), lines.fate(character)])
    )


def _ruling_in_brief(character: CharacterView) -> str:
    heading = f"{text.bold(character.name)} · {lines.action_in_brief(character.now)}"
    return "\n".join(
        filter(
            None,
            [heading, lines.ruling(character) or "❔ Not ruled on.", pace.length(character.now), lines.fate(character)],
        )
    )


def _dying_without_a_card(desk: Desk) -> list[str]:
    cards = {card.id for card in desk.cards}
    return [f"{lines.name(c)}\n{lines.fate(c)}" for c in desk.living if c.id not in cards and lines.fate(c)]


def _how_to_rule(desk: Desk, character: CharacterView) -> str:
    """End the card with the action again if, on a phone, what bears on it has pushed it off the screen."""
    is_long = desk.precedents or character.last or any(lines.surroundings(desk, character))
    again = f"👉 {text.bold(character.name)}: {lines.action_in_brief(character.now, 160)}" if is_long else ""
    hint = "-# Pick the stats that it takes, then how hard it is." if character.unruled and not character.last else ""
    if desk.precedents:
        hint = "-# A green button rules as on that earlier action."
    return "\n".join(filter(None, [again, hint]))


def _left_out(character: CharacterView) -> str:
    left_out = [c.name for c in character.state.conditions if c.modifiers and c not in character.now.conditions]
    return f"-# Left out of this ruling: {text.escape(', '.join(left_out))}" if left_out else ""


def _last_time(character: CharacterView) -> str:
    previous = character.previous
    last = previous if previous and (previous.action or previous.narration) else character.last
    if last is None:
        return ""
    narration = f"✍️ {prose.excerpt(last.narration, 400)}" if last.narration else ""
    heading = f"**Last, on turn {last.number}:** {lines.action_in_brief(last, 120)}"
    return "\n".join(filter(None, [heading, lines.rolled(last), narration]))


def _awaited(late: list[CharacterView]) -> str:
    return "\n".join(["**Not in yet:**", *(f"• {lines.name(c)}" for c in late)]) if late else ""


def _way_on(desk: Desk) -> tuple[str, ButtonStyle]:
    unruled = any(character.unruled for character in desk.cards)
    if desk.late and (desk.time_is_up or not unruled):
        return "Go on without them", ButtonStyle.primary if desk.time_is_up else ButtonStyle.secondary
    if desk.late:
        return "Rule on these", ButtonStyle.primary
    return "Rule" if unruled else "Review and roll", ButtonStyle.primary
