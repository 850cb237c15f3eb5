"""Putting a slip right from the desk, and handing a seat to a substitute."""

from dataclasses import replace

import discord

from bot.errors import Refusal
from bot.survival.rules import lengths
from bot.survival.rules.drafts import version
from bot.survival.rules.state import CLEAR
from bot.survival.usecases import substitutes
from bot.survival.usecases.gm import corrections, revival
from bot.survival.views.caller import Person
from bot.survival.views.gm import CharacterView, Turn
from cogs.framework import text
from cogs.framework.controls import FormItem, choice_box, form_text, option, picked, picked_person, text_box, typed
from cogs.survival.desk import lines
from cogs.survival.desk.rulings import part_boxes, typed_part
from cogs.survival.desk.visit import DeskRoutes, Visit
from cogs.survival.desk_controls import Amend, AmendNarration, GiveBack, Revive, Substitute, WithdrawOffer

routes = DeskRoutes()


@routes.tap(GiveBack)
async def open_give_back(visit: Visit, control: GiveBack) -> None:
    """Ask why the action goes back."""
    _, character = await visit.look_at(control.character)
    if (action := character.now.action) is None:
        raise Refusal(f"{character.name} has no action to give back.")
    shown = replace(control, version=version(action))
    await visit.open_form(shown.form(f"Give back: {character.name}", form_text(lines.action(character.now)), _reason()))


@routes.form(GiveBack)
async def give_back(visit: Visit, control: GiveBack) -> None:
    """Give it back."""
    reason = typed(visit.interaction)["reason"]
    name = await corrections.give_back(visit.runtime, visit.caller, control.character, reason, control.version)
    await visit.go_home(f"↩️ {text.bold(name)} has been asked for another action.")


@routes.tap(Amend)
async def open_amendment(visit: Visit, control: Amend) -> None:
    """Open a part of the rolled ruling."""
    character, turn = await _correctable(visit, control.character)
    if turn.number != control.rolled:
        raise Refusal(f"Turn {control.rolled} can no longer be corrected.")
    boxes = part_boxes(character, turn.parts[control.part - 1] if control.part <= len(turn.parts) else None)
    shown = replace(control, version=version(turn.parts))
    await visit.open_form(shown.form(f"Amend: {character.name}", form_text(lines.rolled(turn)), *boxes, _reason()))


@routes.form(Amend)
async def amend(visit: Visit, control: Amend) -> None:
    """Amend it, on the same die."""
    part, reason = typed_part(visit.interaction), typed(visit.interaction)["reason"]
    part = replace(part, label=part.label or CLEAR)
    await corrections.amend(
        visit.runtime, visit.caller, control.character, part, reason, control.part, control.rolled, control.version
    )
    await visit.stay(amended(sent_again=control.rolled < control.turn))


@routes.tap(AmendNarration)
async def open_narration(visit: Visit, control: AmendNarration) -> None:
    """Open the narration that was published last."""
    character, turn = await _correctable(visit, control.character)
    box = text_box("text", f"What happened on turn {turn.number}?", lengths.NARRATION, value=turn.narration)
    shown = replace(control, version=version(turn.narration))
    await visit.open_form(shown.form(f"Amend: {character.name}", box, _reason()))


@routes.form(AmendNarration)
async def amend_narration(visit: Visit, control: AmendNarration) -> None:
    """Amend it."""
    fields = typed(visit.interaction)
    await corrections.amend_narration(
        visit.runtime, visit.caller, control.character, fields["text"], fields["reason"], control.version
    )
    await visit.stay(amended(sent_again=True))


@routes.tap(Revive)
async def open_revival(visit: Visit, control: Revive) -> None:
    """Ask why they come back."""
    _, character = await visit.look_at(control.character)
    about = form_text("This is announced. They get new dice, and their killer loses that point of Lunacy.")
    await visit.open_form(control.form(f"Revive {character.name}", about, _reason()))


@routes.form(Revive)
async def revive(visit: Visit, control: Revive) -> None:
    """Revive them."""
    name = await revival.revive(visit.runtime, visit.caller, control.character, typed(visit.interaction)["reason"])
    await visit.go_to_character(control.character, f"🌱 {text.bold(name)} is alive again.")


@routes.tap(Substitute)
async def open_offer(visit: Visit, control: Substitute) -> None:
    """Ask who is to be offered the seat: someone who waits for one or, in the server, anyone."""
    desk, character = await visit.look_at(control.character)
    boxes = []
    if desk.waiting:
        people = [option(person.name, person.id) for person in desk.waiting]
        boxes.append(choice_box("waiting", "From the waiting list", people, required=desk.in_dm))
    if not desk.in_dm:
        anyone = discord.ui.UserSelect[discord.ui.Modal](custom_id="anyone", required=not boxes)
        boxes.append(discord.ui.Label(text="Or anyone in the server" if boxes else "Who?", component=anyone))
    if not boxes:
        raise Refusal("Nobody is waiting for a seat. To pick anyone else, open the desk from the game's board.")
    about = form_text("They learn nothing, and nothing changes, until they press **Take over**.")
    await visit.open_form(control.form(f"Substitute for {character.name}", about, *boxes))


@routes.form(Substitute)
async def offer(visit: Visit, control: Substitute) -> None:
    """Offer the seat."""
    waiting = picked(visit.interaction, "waiting")
    people = [person for person in (await visit.look()).waiting if str(person.id) in waiting]
    if picked(visit.interaction, "anyone"):
        people.append(Person(*picked_person(visit.interaction, "anyone")))
    if len({person.id for person in people}) != 1:
        raise Refusal("Pick one person, from the waiting list as it is now or from the server.")
    await substitutes.offer(visit.runtime, visit.caller, control.character, people[0])
    await visit.go_to_character(control.character)


@routes.tap(WithdrawOffer)
async def withdraw_offer(visit: Visit, control: WithdrawOffer) -> None:
    """Take the offer back."""
    await substitutes.withdraw(visit.runtime, visit.caller, control.character)
    await visit.stay("The offer is withdrawn.")


def amended(*, sent_again: bool) -> str:
    """Tell the GM how the player hears of an amendment."""
    if sent_again:
        return "The player gets the result again, marked as corrected."
    return "The player will read your reason with the result."


async def _correctable(visit: Visit, character_id: int) -> tuple[CharacterView, Turn]:
    desk, character = await visit.look_at(character_id)
    if (turn := desk.correctable(character)) is None:
        raise Refusal(f"{character.name} has no turn that can be corrected now.")
    return character, turn


def _reason() -> FormItem:
    return text_box("reason", "Reason", lengths.REASON, hint="The player reads this.")
