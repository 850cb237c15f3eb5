"""Narration, deaths, the scene and the publish."""

import discord

from bot.survival.rules import lengths
from bot.survival.usecases.gm import drafts, publishing
from bot.survival.views.gm import CharacterView, Desk
from cogs.framework import text
from cogs.framework.controls import choice_box, option, picked, text_box, typed
from cogs.survival.desk import lines
from cogs.survival.desk.visit import DeskRoutes, Visit
from cogs.survival.desk_controls import Kill, Narrate, Publish, Scene, Spare

routes = DeskRoutes()

NO_KILLER = 0


@routes.tap(Narrate)
async def open_narration(visit: Visit, control: Narrate) -> None:
    """Open the narration."""
    _, character = await visit.look_at(control.character)
    await visit.open_form(narration_form(control, character))


@routes.form(Narrate)
async def narrate(visit: Visit, control: Narrate) -> None:
    """Keep the narration, and show the next result."""
    name = await drafts.narrate(visit.runtime, visit.caller, control.character, typed(visit.interaction)["text"])
    await visit.go_on(control.character, f"✍️ Saved for {text.bold(name)}.")


@routes.tap(Kill)
async def open_death(visit: Visit, control: Kill) -> None:
    """Ask who killed them."""
    await visit.open_form(death_form(control, *await visit.look_at(control.character)))


@routes.form(Kill)
async def kill(visit: Visit, control: Kill) -> None:
    """Draft the death."""
    killer = int(picked(visit.interaction, "killer")[0])
    epitaph = typed(visit.interaction).get("epitaph", "")
    await drafts.kill(visit.runtime, visit.caller, control.character, killer or control.character, epitaph)
    await visit.go_to_card(control.character)


@routes.tap(Spare)
async def spare(visit: Visit, control: Spare) -> None:
    """Take the death back."""
    await drafts.spare(visit.runtime, visit.caller, control.character)
    await visit.go_to_card(control.character)


@routes.tap(Scene)
async def open_scene(visit: Visit, control: Scene) -> None:
    """Open the scene."""
    scene = (await visit.look()).scene
    box = text_box("text", "What is everyone told?", lengths.NARRATION, value=scene, hint="Public.", required=False)
    await visit.open_form(control.form(f"Scene for turn {control.turn}", box))


@routes.form(Scene)
async def set_scene(visit: Visit, _: Scene) -> None:
    """Keep the scene."""
    await drafts.set_scene(visit.runtime, visit.caller, typed(visit.interaction)["text"])
    await visit.stay()


@routes.tap(Publish)
async def publish(visit: Visit, control: Publish) -> None:
    """Publish what was previewed."""
    turn = await publishing.publish(visit.runtime, visit.caller, revision=control.revision)
    await visit.stay(f"📨 Turn {turn} is published.")


def narration_form(control: Narrate, character: CharacterView) -> discord.ui.Modal:
    """Make the form, with the action and its outcome in sight, since a form covers a phone's whole screen."""
    now = character.now
    context = "\n".join(filter(None, [text.quote(now.action or ""), lines.rolled(now)]))
    hint = "Only this player reads it, and it is never revealed."
    box = text_box("text", "What happens?", lengths.NARRATION, value=now.narration, hint=hint, required=False)
    return control.form(f"Narrate: {character.name}", discord.ui.TextDisplay(context), box)


def death_form(control: Kill, desk: Desk, victim: CharacterView) -> discord.ui.Modal:
    """Make the form for a death."""
    death = victim.death
    killer_id = death.killer_id if death else None
    killers = [option("No one", NO_KILLER, "An accident, or their own doing", chosen=killer_id is None)]
    killers += [option(lines.plain_name(c), c.id, chosen=c.id == killer_id) for c in desk.living if c.id != victim.id]
    return control.form(
        f"Death: {victim.name}",
        choice_box("killer", "Killer", killers, hint="Gains 1 Lunacy, and is never named in public."),
        text_box(
            "epitaph",
            "Epitaph",
            lengths.REASON,
            value=death.epitaph if death else "",
            hint="Public: it heads the reveal.",
            required=False,
        ),
    )
