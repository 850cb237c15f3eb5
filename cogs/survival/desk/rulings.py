"""Ruling on actions, and rolling."""

from dataclasses import replace

import discord

from bot import limits
from bot.app.client import Interaction
from bot.errors import Refusal
from bot.survival.rules import checks
from bot.survival.rules.checks import Part, Using
from bot.survival.rules.drafts import version
from bot.survival.usecases.gm import clock, rulings
from bot.survival.views.gm import CharacterView
from cogs.framework import text
from cogs.framework.controls import FormItem, choice_box, form_text, picked, text_box, typed
from cogs.survival.desk import lines
from cogs.survival.desk.screens.rulings import LEAVE_OUT, OTHER_VALUE, stat_options
from cogs.survival.desk.visit import DeskRoutes, Visit
from cogs.survival.desk_controls import (
    Clear,
    CountCondition,
    Extend,
    NoRoll,
    PickDifficulty,
    PickStats,
    RemovePart,
    Repeat,
    Roll,
    RollFor,
    TypePart,
)

routes = DeskRoutes()


@routes.tap(PickStats)
async def pick_stats(visit: Visit, control: PickStats) -> None:
    """Take the stats."""
    stats = checks.read_stats(picked(visit.interaction)[0])
    done = await rulings.pick(visit.runtime, visit.caller, control.character, stats=stats)
    await _after_ruling(visit, control.character, move_on=done)


@routes.tap(PickDifficulty)
async def pick_difficulty(visit: Visit, control: PickDifficulty) -> None:
    """Take the difficulty, or open the form in which any value can be typed."""
    (value,) = picked(visit.interaction)
    if value == OTHER_VALUE:
        _, character = await visit.look_at(control.character)
        first_part = TypePart(control.game, control.turn, control.character, 1, move_on=not character.now.parts)
        await visit.open_form(part_form(first_part, character))
    else:
        done = await rulings.pick(visit.runtime, visit.caller, control.character, difficulty=int(value))
        await _after_ruling(visit, control.character, move_on=done)


@routes.tap(TypePart)
async def open_part(visit: Visit, control: TypePart) -> None:
    """Open the form for another part."""
    _, character = await visit.look_at(control.character)
    await visit.open_form(part_form(control, character))


@routes.form(TypePart)
async def type_part(visit: Visit, control: TypePart) -> None:
    """Take a part from its form."""
    part = typed_part(visit.interaction)
    await rulings.rule(visit.runtime, visit.caller, control.character, part, control.part, form=control.version)
    await _after_ruling(visit, control.character, move_on=control.move_on)


@routes.tap(RemovePart)
async def remove_part(visit: Visit, control: RemovePart) -> None:
    """Take a part out."""
    await rulings.remove_part(visit.runtime, visit.caller, control.character, control.part, control.version)
    await visit.go_to_card(control.character, f"Part {control.part} is removed.")


@routes.tap(CountCondition)
async def count_condition(visit: Visit, control: CountCondition) -> None:
    """Leave a condition out of this ruling, or count it again."""
    (value,) = picked(visit.interaction)
    await rulings.count_condition(
        visit.runtime, visit.caller, control.character, value[1:], counts=value[0] != LEAVE_OUT
    )
    await visit.go_to_card(control.character)


@routes.tap(NoRoll)
async def no_roll(visit: Visit, control: NoRoll) -> None:
    """Rule that the action gets no die."""
    await rulings.no_roll(visit.runtime, visit.caller, control.character)
    await _after_ruling(visit, control.character, move_on=True)


@routes.tap(RollFor)
async def open_roll_for(visit: Visit, control: RollFor) -> None:
    """Open the form for the GM's own roll."""
    _, character = await visit.look_at(control.character)
    about = form_text("They have sent nothing. If they still act, that replaces this.")
    await visit.open_form(control.form(f"Roll for {character.name}", about, *part_boxes(character, None)))


@routes.form(RollFor)
async def roll_for(visit: Visit, control: RollFor) -> None:
    """Rule it. The die is rolled with the others."""
    await rulings.roll_for(visit.runtime, visit.caller, control.character, typed_part(visit.interaction))
    await visit.go_to_card(control.character)


@routes.tap(Repeat)
async def repeat(visit: Visit, control: Repeat) -> None:
    """Rule as on the last turn."""
    await rulings.repeat(visit.runtime, visit.caller, control.character)
    await _after_ruling(visit, control.character, move_on=True)


@routes.tap(Clear)
async def clear(visit: Visit, control: Clear) -> None:
    """Take a ruling back."""
    await rulings.clear(visit.runtime, visit.caller, control.character)
    await visit.go_to_card(control.character)


@routes.tap(Roll)
async def roll(visit: Visit, control: Roll) -> None:
    """Roll, and show the results."""
    await rulings.roll(visit.runtime, visit.caller, skip_late=control.skip_late, skipping=control.skipping)
    await visit.go_home()


@routes.tap(Extend)
async def extend(visit: Visit, control: Extend) -> None:
    """Give the turn as long again."""
    await clock.extend(visit.runtime, visit.caller, moves=control.moves)
    await visit.stay("The turn is extended, and the channel has been told.")


def part_form(control: TypePart, character: CharacterView) -> discord.ui.Modal:
    """Make the form for one part, filled with what the part is so far."""
    now = character.now
    if now.action is None and not now.parts:
        raise Refusal(f"{character.name} has not acted yet.")
    ruled = now.parts[control.part - 1] if control.part <= len(now.parts) else None
    boxes = part_boxes(character, ruled, now.picked_stats)
    shown = replace(control, version=version(now.action, now.parts))
    return shown.form(f"Part {control.part}: {character.name}", form_text(lines.action(now)), *boxes)


def part_boxes(character: CharacterView, ruled: Part | None, stats: Using | None = None) -> list[FormItem]:
    """Make the fields of one part, to be read with `typed_part`."""
    guide = "−20 to +20, before conditions. A canyon −10, a barbed-wire fence −3, from behind +3, walking +10."
    hint = "What the player is told this part was, such as the leap."
    return [
        choice_box("stats", "Stats", stat_options(character, ruled.stats if ruled else stats)),
        text_box("difficulty", "Difficulty", 5, value=str(ruled.difficulty) if ruled else "", hint=guide, long=False),
        text_box(
            "label", "Label", limits.NAME, value=ruled.label if ruled else "", hint=hint, required=False, long=False
        ),
    ]


def typed_part(interaction: Interaction) -> Part:
    """Read a part from its form."""
    fields = typed(interaction)
    stats = checks.read_stats(picked(interaction, "stats")[0])
    return Part(stats, limits.whole_number(fields["difficulty"], "The difficulty"), fields.get("label", ""))


async def _after_ruling(visit: Visit, character_id: int, *, move_on: bool) -> None:
    """Go on to the next card, under the ruling just made and its chances, or stay on this one."""
    if move_on:
        _, character = await visit.look_at(character_id)
        await visit.go_on(character_id, f"{text.bold(character.name)}\n{lines.ruling(character)}")
    else:
        await visit.go_to_card(character_id)
