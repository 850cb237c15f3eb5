"""The desk while actions come in and are ruled on."""

from discord import ButtonStyle, SelectOption

from bot.survival.rules import checks, conditions, drafts
from bot.survival.rules.checks import Part, Using
from bot.survival.views.gm import CharacterView, Desk
from bot.survival.views.position import Screen
from cogs.framework import prose, text
from cogs.framework.controls import option
from cogs.framework.page import Item
from cogs.survival import desk_controls
from cogs.survival.desk import lines
from cogs.survival.desk.screens.layout import Layout, back_to_previous, by_place, card_title, character_menu, extras, go
from cogs.survival.desk_controls import Clear, Extend, GoOn, OpenHome, PickDifficulty, PickStats, Repeat, Roll, TypePart
from cogs.survival.render import wording

OTHER_VALUE = "other"
"""In menus posted by 1.0. An option that opens a form stays picked, and so cannot be picked again."""
LEAVE_OUT, COUNT = "-", "+"
STAT_GUIDE: dict[Using, str] = {
    (): "Only the die and the difficulty",
    ("strength",): "Moving other things",
    ("finesse",): "Moving yourself: running, sneaking, archery",
    ("intellect",): "Outwitting: traps, crafting",
    ("charisma",): "Persuading, noticing, resisting magic",
    ("magic",): "Intellect, capped at Lunacy",
}
DIFFICULTY_GUIDE = {
    +10: "Walking",
    +5: "",
    +3: "Striking from behind",
    +2: "",
    +1: "",
    0: "",
    -1: "Lighting a fire by magic",
    -2: "Lighting a fire by magic",
    -3: "A barbed-wire fence",
    -4: "A great fireball, telekinesis",
    -5: "A great fireball, telekinesis",
    -6: "",
    -8: "",
    -10: "Leaping a canyon",
}


def actions(desk: Desk) -> Layout:
    """Show all of the turn's actions together, since one player's ambush changes another's stroll."""
    game = desk.game.game_id
    acted = sum(character.now.action is not None for character in desk.living)
    clock = lines.clock_state(desk) if desk.late or desk.paused else ""
    blocks = [
        lines.due_this_turn(desk),
        f"Actions in: **{acted} of {acted + len(desk.late)}**. {clock}",
        _awaited(desk.late),
        *by_place(desk, _action),
        *_dying_without_a_card(desk),
    ]
    label, style = _way_on(desk)
    way_on = GoOn(game).button(label, style)
    if not desk.late:
        buttons = [way_on]
    elif style is ButtonStyle.primary:
        buttons = [way_on, *extend(desk), OpenHome(game).button("Refresh")]
    else:  # there is still time, so what spends the late players' turn comes last, and not before anyone has acted
        buttons = [OpenHome(game).button("Refresh"), *extend(desk), *([way_on] if desk.cards else [])]
    menu = character_menu(desk, Screen.CARD, "Open an action", desk.cards)
    return Layout(wording.clock(desk.game.turn), blocks, [buttons, menu, extras(desk)])


def card(desk: Desk, character: CharacterView) -> Layout:
    """Show one action with all that bears on it. A pick from each menu rules on it."""
    assert character.sheet is not None
    now, last = character.now, character.last
    on = desk.game.game_id, desk.game.turn, character.id
    blocks = [
        lines.unread_conditions(character),
        _action(character, lines.played_by(character)),
        lines.ruling(character),
        f"{wording.stat_line(character.stats)}\n{lines.state(character, character.state, now.number)}\n"
        f"-# Age {text.escape(character.sheet.age)} · {prose.excerpt(character.sheet.description, 160)}",
        _left_out(character),
        *lines.surroundings(desk, character),
        lines.notes(character),
        _last_time(character),
    ]
    stats = now.parts[0].stats if now.parts else now.picked_stats
    difficulty = now.parts[0].difficulty if now.parts else now.picked_difficulty
    buttons: list[Item] = []
    if not character.unruled:
        buttons.append(GoOn(desk.game.game_id, character.id).button("Next", ButtonStyle.primary))
    if last and not now.parts and all(checks.can_use(part.stats, character.stats) for part in last.parts):
        buttons.append(Repeat(*on).button("Same as last turn", ButtonStyle.primary))
    if len(now.parts) < checks.MOST_PARTS:
        typed = TypePart(*on, len(now.parts) + 1, move_on=not now.parts)
        buttons.append(typed.button("Add part" if now.parts else "Type a ruling"))
    if now.parts or now.no_roll:
        buttons.append(Clear(*on).button("Clear"))
    which = "Part 1: " if len(now.parts) > 1 else ""
    rows = [
        [PickStats(*on).menu("Stats", stat_options(character, stats, which))],
        [PickDifficulty(*on).menu("Difficulty", _difficulty_options(character, stats, difficulty, which))],
        [*buttons, go(desk, Screen.OPTIONS, "Options", character)],
        [
            *back_to_previous(desk, character),
            go(desk, Screen.HOME, "All actions"),
            go(desk, Screen.CHARACTER, "Character", character),
        ],
    ]
    return Layout(card_title(desk, character), blocks, rows)


def options(desk: Desk, character: CharacterView) -> Layout:
    """Offer what a ruling seldom needs: its parts one by one, its conditions, no roll, and giving the action back."""
    now = character.now
    on = desk.game.game_id, desk.game.turn, character.id
    numbers = range(1, len(now.parts) + 1)
    edit = [TypePart(*on, number).button(f"Edit part {number}") for number in numbers]
    remove = [desk_controls.RemovePart(*on, n, drafts.version(now.parts)).button(f"Remove part {n}") for n in numbers]
    switches = [
        option(f"Leave out {each.name}", LEAVE_OUT + each.name, conditions.write(each, now.number))
        if each in now.conditions
        else option(f"Count {each.name}", COUNT + each.name, conditions.write(each, now.number))
        for each in character.state.conditions
        if each.modifiers
    ]
    others = [
        desk_controls.NoRoll(*on).button("No roll", enabled=now.action is not None),
        desk_controls.GiveBack(*on).button("Give back", enabled=now.action is not None and not character.leaving),
        go(desk, Screen.CARD, "Back", character),
    ]
    blocks = [
        lines.action(now),
        lines.ruling(character),
        _left_out(character),
        "-# **No roll** is for what cannot work, such as firing an empty gun. **Give back** asks for another action.",
    ]
    menu = [desk_controls.CountCondition(*on).menu("Leave a condition out", switches)] if switches else []
    return Layout(
        f"Options for {text.escape(character.name)}", blocks, [edit, remove if remove[1:] else [], menu, others]
    )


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
        roll = Roll(game.game_id, game.turn, bool(skipped), drafts.version(*(character.id for character in skipped)))
        proceed = roll.button("Roll without them" if skipped else "Roll", ButtonStyle.success)
    menu = character_menu(desk, Screen.CARD, "Change a ruling", desk.cards)
    return Layout(f"Rulings for turn {game.turn}", blocks, [[proceed, go(desk, Screen.HOME, "All actions")], menu])


def stat_options(character: CharacterView, chosen: Using | None, prefix: str = "") -> list[SelectOption]:
    """Offer what this character can roll with, each with their bonus."""
    return [
        option(
            prefix
            + wording.using(using)
            + (f" ({text.signed(checks.bonus(using, character.stats))})" if using else ""),
            checks.write_stats(using),
            STAT_GUIDE.get(using, "The average of the two"),
            chosen=using == chosen,
        )
        for using in checks.USES
        if checks.can_use(using, character.stats)
    ]


def extend(desk: Desk) -> list[Item]:
    """Offer another turn's worth of time, if there is a deadline."""
    return [Extend(desk.game.game_id, desk.game.turn, desk.deadline_moves).button("Extend")] if desk.deadline else []


def _difficulty_options(
    character: CharacterView, stats: Using | None, chosen: int | None, prefix: str
) -> list[SelectOption]:
    values = sorted({*DIFFICULTY_GUIDE, *([] if chosen is None else [chosen])}, reverse=True)
    return [
        option(
            f"{prefix}{text.signed(value)} {DIFFICULTY_GUIDE.get(value, '')}",
            value,
            lines.chances(character.now.counted(Part(stats, value)), character.stats)
            if stats is not None and checks.can_use(stats, character.stats)
            else "",
            chosen=value == chosen,
        )
        for value in values
    ]


def _action(character: CharacterView, heading: str = "") -> str:
    is_ruled = character.now.parts or character.now.no_roll
    heading = heading or f"{'⚖️ ' if is_ruled else ''}{lines.name(character)}"
    return "\n".join(filter(None, [heading, lines.action(character.now), lines.fate(character)]))


def _ruling_in_brief(character: CharacterView) -> str:
    heading = f"{text.bold(character.name)} · {lines.action_in_brief(character.now)}"
    return "\n".join(filter(None, [heading, lines.ruling(character) or "❔ Not ruled on.", lines.fate(character)]))


def _dying_without_a_card(desk: Desk) -> list[str]:
    cards = {card.id for card in desk.cards}
    return [f"{lines.name(c)}\n{lines.fate(c)}" for c in desk.living if c.id not in cards and lines.fate(c)]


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
