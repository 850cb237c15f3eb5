"""The desk while actions come in and are ruled on."""

from discord import ButtonStyle, SelectOption

from bot.survival.rules import checks
from bot.survival.rules.checks import Part, Using
from bot.survival.views.gm import CharacterView, Desk
from bot.survival.views.position import Screen
from cogs.framework import text
from cogs.framework.controls import option
from cogs.framework.page import Item
from cogs.survival.desk import lines
from cogs.survival.desk.screens.layout import Layout, back_to_previous, card_title, character_menu, extras, go
from cogs.survival.desk_controls import Clear, Extend, GoOn, OpenHome, PickDifficulty, PickStats, Repeat, Roll, TypePart
from cogs.survival.render import wording

OTHER_VALUE = "other"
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
    due = len(desk.cards) + len(desk.late)
    blocks = [
        f"Actions in: **{len(desk.cards)} of {due}**. {lines.clock_state(desk) if desk.late else ''}",
        _awaited(desk),
        *(f"{'⚖️ ' if c.now.parts else ''}{lines.name(c)}\n{text.quote(c.now.action or '')}" for c in desk.cards),
        *(f"{lines.name(c)}\n{lines.fate(c)}" for c in desk.living if c.leaving and c not in desk.cards),
    ]
    label, style = _way_on(desk)
    buttons = [GoOn(desk.game.game_id).button(label, style), *(extend(desk) if desk.late else [])]
    if desk.late:
        buttons.append(OpenHome(desk.game.game_id).button("Refresh"))
    menu = character_menu(desk, Screen.CARD, "Open an action", desk.cards)
    return Layout(wording.clock(desk.game.turn), blocks, [[*buttons, *extras(desk)], menu])


def card(desk: Desk, character: CharacterView) -> Layout:
    """Show one action with all that bears on it. A pick from each menu rules on it."""
    assert character.sheet is not None
    now, last = character.now, character.last
    on = desk.game.game_id, desk.game.turn, character.id
    blocks = [
        f"{lines.played_by(character)}\n{text.quote(now.action or '')}",
        f"{wording.stat_line(character.stats)}\n**Gift:** {text.escape(character.sheet.gift)}\n"
        f"-# {text.excerpt(f'Age {character.sheet.age}. {character.sheet.description}', 160)}",
        lines.notes(character),
        f"**Last, on turn {last.number}:** {text.excerpt(last.action or '', 120)}\n{lines.rolled(last)}"
        if last
        else "",
        lines.ruling(character),
    ]
    stats = now.parts[0].stats if now.parts else now.picked_stats
    difficulty = now.parts[0].difficulty if now.parts else now.picked_difficulty
    buttons: list[Item] = []
    if now.parts or character.leaving:
        buttons.append(GoOn(desk.game.game_id, character.id).button("Next", ButtonStyle.primary))
    if last and not now.parts and all(checks.can_use(part.stats, character.stats) for part in last.parts):
        buttons.append(Repeat(*on).button("Same as last turn", ButtonStyle.primary))
    if len(now.parts) < checks.MOST_PARTS:
        buttons.append(TypePart(*on, len(now.parts) + 1).button("Add part"))
    if now.parts:
        buttons.append(Clear(*on).button("Clear"))
    rows = [
        [PickStats(*on).menu("Stats", stat_options(character, stats))],
        [PickDifficulty(*on).menu("Difficulty", _difficulty_options(character, stats, difficulty))],
        buttons,
        [
            *back_to_previous(desk, character),
            go(desk, Screen.HOME, "All actions"),
            go(desk, Screen.CHARACTER, "Character", character),
        ],
    ]
    return Layout(card_title(desk, character), blocks, rows)


def summary(desk: Desk) -> Layout:
    """Show every ruling once more, above the button that freezes them."""
    game = desk.game
    blocks = [
        *(
            f"{text.bold(c.name)} · {text.excerpt(c.now.action or '', 80)}\n{lines.ruling(c) or '❔ Not ruled on.'}"
            for c in desk.cards
        ),
        f"{_awaited(desk)}\nIf you roll now, they do nothing this turn." if desk.late else "",
        "-# The roll freezes these rulings. Only you see the dice until you publish.",
    ]
    if any(character.unruled for character in desk.cards):
        proceed = GoOn(game.game_id).button("Rule on the rest", ButtonStyle.primary)
    else:
        label = "Roll without them" if desk.late else "Roll"
        proceed = Roll(game.game_id, game.turn, skip_late=bool(desk.late)).button(label, ButtonStyle.success)
    menu = character_menu(desk, Screen.CARD, "Change a ruling", desk.cards)
    return Layout(f"Rulings for turn {game.turn}", blocks, [[proceed, go(desk, Screen.HOME, "All actions")], menu])


def stat_options(character: CharacterView, chosen: Using | None) -> list[SelectOption]:
    """Offer what this character can roll with, each with their bonus."""
    return [
        option(
            f"{wording.using(using)} ({text.signed(checks.bonus(using, character.stats))})" if using else "No stat",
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


def _difficulty_options(character: CharacterView, stats: Using | None, chosen: int | None) -> list[SelectOption]:
    values = sorted({*DIFFICULTY_GUIDE, *([] if chosen is None else [chosen])}, reverse=True)
    options = [
        option(
            f"{text.signed(value)} {DIFFICULTY_GUIDE.get(value, '')}",
            value,
            "" if stats is None else lines.chances(Part(stats, value), character.stats),
            chosen=value == chosen,
        )
        for value in values
    ]
    return [*options, option("Type another value", OTHER_VALUE, f"Anything from {checks.HARDEST} to +{checks.EASIEST}")]


def _awaited(desk: Desk) -> str:
    return "\n".join(["**Not in yet:**", *(f"• {lines.name(c)}" for c in desk.late)]) if desk.late else ""


def _way_on(desk: Desk) -> tuple[str, ButtonStyle]:
    unruled = any(character.unruled for character in desk.cards)
    if desk.late and (desk.time_is_up or not unruled):
        return "Go on without them", ButtonStyle.primary if desk.time_is_up else ButtonStyle.secondary
    if desk.late:
        return "Rule on these", ButtonStyle.primary
    return "Rule" if unruled else "Review and roll", ButtonStyle.primary
