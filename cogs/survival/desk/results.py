"""Narration, deaths, the scene and the publish."""

from dataclasses import replace

import discord

from bot import limits
from bot.survival.rules import lengths
from bot.survival.rules.drafts import version
from bot.survival.rules.progress import Status
from bot.survival.usecases.gm import drafts, publishing
from bot.survival.views.gm import CharacterView, Desk
from cogs.framework import text
from cogs.framework.controls import choice_box, form_text, option, picked, text_box, typed
from cogs.survival.desk import lines
from cogs.survival.desk.story import state_boxes, typed_state
from cogs.survival.desk.visit import DeskRoutes, Visit
from cogs.survival.desk_controls import Kill, Narrate, NarrateTogether, Publish, Scene, Spare

routes = DeskRoutes()

NO_KILLER = 0


@routes.tap(Narrate)
async def open_narration(visit: Visit, control: Narrate) -> None:
    """Open the narration."""
    desk, character = await visit.look_at(control.character)
    await visit.open_form(narration_form(control, character, has_chronicle=desk.has_chronicle))


@routes.form(Narrate)
async def narrate(visit: Visit, control: Narrate) -> None:
    """Keep the narration and the state, and show the next result, unless there is something to ask about this one."""
    narration, state = typed(visit.interaction)["text"], typed_state(visit.interaction)
    name = await drafts.narrate(visit.runtime, visit.caller, control.character, narration, state, control.version)
    if (await visit.look_at(control.character))[1].unread_conditions:
        await visit.go_to_card(control.character)
    else:
        await visit.go_on(control.character, f"✍️ Saved for {text.bold(name)}.")


@routes.tap(NarrateTogether)
async def open_narration_for_several(visit: Visit, control: NarrateTogether) -> None:
    """Ask who gets it, and what."""
    desk = await visit.look()
    people = [option(lines.plain_name(c), c.id, c.state.place) for c in desk.cards]
    await visit.open_form(
        control.form(
            "Narrate to several",
            choice_box("to", "To", people, most=len(people), hint="It is added after anything that you have drafted."),
            text_box("text", "What happens?", lengths.NARRATION, hint=_who_reads("Only they", desk.has_chronicle)),
            text_box("place", "Place", limits.NAME, hint="To move them all there.", required=False, long=False),
        )
    )


@routes.form(NarrateTogether)
async def narrate_to_several(visit: Visit, _: NarrateTogether) -> None:
    """Add it to each one's draft."""
    fields, to = typed(visit.interaction), [int(character) for character in picked(visit.interaction, "to")]
    told = await drafts.narrate_together(visit.runtime, visit.caller, to, fields["text"], fields.get("place", ""))
    await visit.go_home(f"✍️ Saved for {text.count(told, 'character')}.")


@routes.tap(Kill)
async def open_death(visit: Visit, control: Kill) -> None:
    """Ask who killed them."""
    await visit.open_form(death_form(control, *await visit.look_at(control.character)))


@routes.form(Kill)
async def kill(visit: Visit, control: Kill) -> None:
    """Draft the death."""
    killer = int(picked(visit.interaction, "killer")[0]) or control.character
    epitaph = typed(visit.interaction).get("epitaph", "")
    await drafts.kill(visit.runtime, visit.caller, control.character, killer, epitaph, control.version)
    await visit.go_to_card(control.character)


@routes.tap(Spare)
async def spare(visit: Visit, control: Spare) -> None:
    """Take the death or the removal back."""
    await drafts.spare(visit.runtime, visit.caller, control.character)
    await visit.stay()


@routes.tap(Scene)
async def open_scene(visit: Visit, control: Scene) -> None:
    """Open the scene."""
    scene = (await visit.look()).scene
    box = text_box("text", "What is everyone told?", lengths.NARRATION, value=scene, hint="Public.", required=False)
    await visit.open_form(replace(control, version=version(scene)).form(f"Scene for turn {control.turn}", box))


@routes.form(Scene)
async def set_scene(visit: Visit, control: Scene) -> None:
    """Keep the scene."""
    await drafts.set_scene(visit.runtime, visit.caller, typed(visit.interaction)["text"], control.version)
    await visit.stay()


@routes.tap(Publish)
async def publish(visit: Visit, control: Publish) -> None:
    """Publish what was previewed."""
    turn = await publishing.publish(visit.runtime, visit.caller, revision=control.revision)
    await visit.go_home(f"📨 Turn {turn} is published.")


def narration_form(control: Narrate, character: CharacterView, *, has_chronicle: bool = False) -> discord.ui.Modal:
    """Make the form, with the action and its outcome in sight, and the state as it will be unless it is changed."""
    now = character.now
    question = f"⚠️ {text.excerpt(character.conditions_question, 500)}" if character.conditions_question else ""
    context = form_text("\n".join(filter(None, [question, lines.action(now), lines.rolled(now)])))
    hint = _who_reads("Only this player", has_chronicle)
    box = text_box("text", "What happens?", lengths.NARRATION, value=now.narration, hint=hint, required=False)
    shown = replace(control, version=version(now.narration, character.next_state, character.unread_conditions))
    return shown.form(f"Narrate: {character.name}", context, box, *state_boxes(character, now.number + 1))


def death_form(control: Kill, desk: Desk, victim: CharacterView) -> discord.ui.Modal:
    """Make the form for a death. The dead can kill too, by a trap for instance."""
    killer_id, epitaph = (victim.death.killer_id, victim.death.epitaph) if victim.death else (None, "")
    killers = [option("No one", NO_KILLER, "An accident, or their own doing", chosen=killer_id is None)]
    killers += [
        option(lines.plain_name(c), c.id, "Dead already" if c.died_turn else "", chosen=c.id == killer_id)
        for c in sorted(desk.characters, key=lambda character: character.status is Status.DEAD)
        if c.id != victim.id
    ]
    secret = "named only in the chronicle" if desk.has_chronicle else "never named in public"
    return replace(control, version=version(killer_id, epitaph)).form(
        f"Death: {victim.name}",
        choice_box("killer", "Killer", killers, hint=f"Gains 1 Lunacy, and is {secret}."),
        text_box(
            "epitaph", "Epitaph", lengths.REASON, value=epitaph, hint="Public: it heads the reveal.", required=False
        ),
    )


def _who_reads(who: str, has_chronicle: bool) -> str:
    later = "until the chronicle tells it to all" if has_chronicle else "and it is never revealed"
    return f"{who} will read it, {later}."
