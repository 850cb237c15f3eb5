"""What the GM can do from the desk at any time."""

from dataclasses import replace

import discord

from bot import limits, pictures
from bot.delivery import outbox
from bot.errors import Refusal
from bot.survival.rules import lengths
from bot.survival.rules.progress import Phase
from bot.survival.usecases import departures, handover
from bot.survival.usecases.gm import characters, clock, messages
from bot.survival.views.caller import Person
from bot.survival.views.gm import Desk
from cogs.framework import prose, respond, text
from cogs.framework.controls import (
    choice_box,
    file_box,
    form_text,
    option,
    picked,
    picked_person,
    text_box,
    typed,
    uploaded,
)
from cogs.framework.page import Page
from cogs.survival import desk_controls
from cogs.survival.desk import lines
from cogs.survival.desk.visit import DeskRoutes, Visit

routes = DeskRoutes()

PICTURE_SIDE = 1280
PICTURE_HINT = "A map, for instance."


@routes.tap(desk_controls.Whisper)
async def open_whisper(visit: Visit, control: desk_controls.Whisper) -> None:
    """Ask what to whisper."""
    await visit.open_form(whisper_form(replace(control, opened_by=visit.interaction.id), await visit.look()))


@routes.form(desk_controls.Whisper)
async def whisper(visit: Visit, _: desk_controls.Whisper) -> None:
    """Whisper to those picked."""
    to = [int(character) for character in picked(visit.interaction, "to")]
    picture = await picture_from(visit, uploaded(visit.interaction, "picture"))
    names = await messages.whisper(visit.runtime, visit.caller, to, typed(visit.interaction)["text"], picture)
    await visit.stay(f"Whispered to {text.bold(names[0]) if len(names) == 1 else f'{len(names)} players'}.")


@routes.tap(desk_controls.Announce)
async def open_announcement(visit: Visit, control: desk_controls.Announce) -> None:
    """Ask what to announce."""
    await visit.look()
    box = text_box("text", "What is everyone told?", lengths.NARRATION, hint="Posted in the game's channel at once.")
    await visit.open_form(control.form("Announce", box, file_box("picture", "Picture", hint=PICTURE_HINT)))


@routes.form(desk_controls.Announce)
async def announce(visit: Visit, _: desk_controls.Announce) -> None:
    """Announce."""
    picture = await picture_from(visit, uploaded(visit.interaction, "picture"))
    await messages.announce(visit.runtime, visit.caller, typed(visit.interaction)["text"], picture)
    await visit.stay("Announced.")


@routes.tap(desk_controls.Note)
async def open_notes(visit: Visit, control: desk_controls.Note) -> None:
    """Open the notes on a character."""
    _, character = await visit.look_at(control.character)
    hint = "Only a GM ever sees this."
    box = text_box("text", "Your notes", lengths.NOTE, value=character.note, hint=hint, required=False)
    await visit.open_form(replace(control, version=character.note_version).form(f"Notes: {character.name}", box))


@routes.form(desk_controls.Note)
async def note(visit: Visit, control: desk_controls.Note) -> None:
    """Keep the notes."""
    notes = typed(visit.interaction)["text"]
    await characters.note(visit.runtime, visit.caller, control.character, notes, rewriting=control.version)
    await visit.go_to_character(control.character)


@routes.tap(desk_controls.Lunacy)
async def open_lunacy(visit: Visit, control: desk_controls.Lunacy) -> None:
    """Ask by how much, and why."""
    _, character = await visit.look_at(control.character)
    hint = f"Such as +1 or -1. It is {character.stats.lunacy} now, and a kill adds 1 by itself."
    change = text_box("change", "Change", 4, hint=hint, long=False)
    reason = text_box("reason", "Reason", lengths.REASON, hint="The player is told.")
    await visit.open_form(control.form(f"Lunacy: {character.name}", change, reason))


@routes.form(desk_controls.Lunacy)
async def adjust_lunacy(visit: Visit, control: desk_controls.Lunacy) -> None:
    """Change the Lunacy."""
    fields = typed(visit.interaction)
    change = limits.whole_number(fields["change"], "The change")
    name, lunacy = await characters.adjust_lunacy(
        visit.runtime, visit.caller, control.character, change, fields["reason"]
    )
    await visit.go_to_character(control.character, await lunacy_changed(visit, name, lunacy))


@routes.tap(desk_controls.Remove)
async def remove(visit: Visit, control: desk_controls.Remove) -> None:
    """Ask, and then take the player out."""
    if control.confirmed:
        name = await departures.remove(visit.runtime, visit.caller, control.character)
        await visit.go_home(f"{text.bold(name)} is out of the game.")
    else:
        view, character = await visit.look_at(control.character)
        fate = (
            "They lose their seat."
            if view.phase is Phase.LOBBY
            else "They die, and are revealed, when you publish. Until then, **Spare** takes it back."
        )
        question = f"Remove {text.bold(character.name)}? {fate}"
        await visit.ask_first(question, replace(control, confirmed=True), "Confirm removal")


@routes.tap(desk_controls.Answer)
async def open_answer(visit: Visit, control: desk_controls.Answer) -> None:
    """Open the answer, under its question."""
    asked = next((question for question in (await visit.look()).questions if question.id == control.question), None)
    if asked is None:
        raise Refusal("That question has been dealt with.")
    box = text_box("text", "Your answer", lengths.NARRATION)
    await visit.open_form(control.form(f"Answer {asked.character_name}", form_text(prose.quote(asked.text)), box))


@routes.form(desk_controls.Answer)
async def answer(visit: Visit, control: desk_controls.Answer) -> None:
    """Send the answer."""
    await messages.answer(visit.runtime, visit.caller, control.question, typed(visit.interaction)["text"])
    await visit.stay("Your answer has been sent.")


@routes.tap(desk_controls.Dismiss)
async def dismiss(visit: Visit, control: desk_controls.Dismiss) -> None:
    """Dismiss a question."""
    await messages.answer(visit.runtime, visit.caller, control.question, "")
    await visit.stay()


@routes.tap(desk_controls.Pause)
async def pause(visit: Visit, control: desk_controls.Pause) -> None:
    """Stop or restart the clock."""
    await (clock.pause if control.paused else clock.resume)(visit.runtime, visit.caller)
    await visit.stay()


@routes.tap(desk_controls.HandOver)
async def open_handover(visit: Visit, control: desk_controls.HandOver) -> None:
    """Ask who takes over."""
    await visit.look()
    if visit.interaction.guild_id is None:  # in a DM, Discord's menu of people holds only the two who are in it
        raise Refusal("To pick the new GM, press GM desk on the board in the game's channel, and hand over from there.")
    people = discord.ui.UserSelect[discord.ui.Modal](custom_id="gm", required=True)
    hint = "They will see every secret, and you will no longer."
    await visit.open_form(
        control.form("Hand over", discord.ui.Label(text="New GM", description=hint, component=people))
    )


@routes.form(desk_controls.HandOver)
async def hand_over(visit: Visit, _: desk_controls.HandOver) -> None:
    """Hand the game over, and close this desk."""
    next_gm = Person(*picked_person(visit.interaction, "gm"))
    await handover.hand_over(visit.runtime, visit.caller, next_gm)
    await respond.screen(visit.interaction, Page(f"{text.bold(next_gm.name)} is now the GM. Thank you for running it."))


@routes.tap(desk_controls.AnswerHandover)
async def answer_handover(visit: Visit, control: desk_controls.AnswerHandover) -> None:
    """Give or withhold consent. Giving it shows someone every secret, so that is asked twice."""
    if control.agree and not control.confirmed:
        question = "Hand the game over? The new GM sees every secret, and you no longer do."
        await visit.ask_first(question, replace(control, confirmed=True), "Confirm handover")
        return
    await handover.answer_transfer(visit.runtime, visit.caller, control.heir, agree=control.agree)
    if control.agree:
        await respond.screen(visit.interaction, Page("The game is handed over. Thank you for running it."))
    else:
        await visit.stay("You stay on as the GM.")


@routes.tap(desk_controls.Resend)
async def resend(visit: Visit, _: desk_controls.Resend) -> None:
    """Queue again the posts that the channel refused."""
    posts = await outbox.resend(visit.runtime, visit.caller.user_id, (await visit.look()).channel_id)
    await visit.stay(f"Sending {text.count(posts, 'post')} again.")


async def lunacy_changed(visit: Visit, name: str, lunacy: int) -> str:
    """Tell the GM the new Lunacy, and of a ruling that it has left with magic that cannot be used."""
    stuck = [character for character in (await visit.look()).living if character.lost_magic]
    warning = f"\n⚠️ The ruling for {lines.names(stuck)} has a magic part. Change it before you roll." if stuck else ""
    return f"{text.bold(name)} now has Lunacy {lunacy}.{warning}"


async def picture_from(visit: Visit, file: discord.Attachment | None) -> bytes | None:
    """Fetch and shrink the GM's picture, if there is one."""
    if file is None:
        return None
    await visit.look()  # only a GM can set this work off
    pictures.check_upload(file.content_type, file.size)
    return await pictures.shrink(await file.read(), PICTURE_SIDE)


def whisper_form(control: desk_controls.Whisper, view: Desk) -> discord.ui.Modal:
    """Make the form for a whisper, with the control's character picked already."""
    if not view.characters:
        raise Refusal("Nobody has joined yet, so there is nobody to whisper to.")
    people = [option(lines.plain_name(c), c.id, chosen=c.id == control.character) for c in view.characters]
    to = choice_box("to", "To", people, most=len(people), hint="None of them learns who else got it.")
    return control.form(
        "Whisper",
        to,
        text_box("text", "What are they told?", lengths.NARRATION),
        file_box("picture", "Picture", hint=PICTURE_HINT),
    )
