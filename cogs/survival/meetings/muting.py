"""Muting a character, in a game with no GM."""

from bot.app.client import Interaction
from bot.language import Text, _
from bot.survival.usecases.referee import muting
from bot.survival.views.referee import Voice
from cogs.framework import respond, text
from cogs.framework.controls import option, picked
from cogs.framework.feature import Routes
from cogs.framework.page import Page
from cogs.survival.buttons import OpenMuting
from cogs.survival.controls import InGame, caller_of

routes = Routes()


class SetMuted(InGame, prefix="sv.mute"):
    """A menu of characters, by their numbers in the forest, which tell nothing of who plays them."""

    muted: bool


@routes.on(OpenMuting)
async def open_muting(interaction: Interaction, control: OpenMuting) -> None:
    voices = await muting.voices(interaction.client.runtime, caller_of(interaction, control))
    await respond.private(interaction, _page(control.game, voices))


@routes.on(SetMuted)
async def set_muted(interaction: Interaction, control: SetMuted) -> None:
    caller, who = caller_of(interaction, control), int(picked(interaction)[0])
    voices = await muting.set_muted(interaction.client.runtime, caller, who, muted=control.muted)
    await respond.screen(interaction, _page(control.game, voices))


def _page(game_id: int, voices: list[Voice]) -> Page:
    if not voices:
        return Page(_("You have come across nobody yet, so there is nobody to mute."))
    muted = ", ".join(text.excerpt(voice.name, 60) for voice in voices if voice.is_muted)
    lines = [
        _("You get no talk or words from a character whom you mute. You still see their moves, and they are not told."),
        _("🔇 Muted: {names}", names=muted) if muted else "",
    ]
    rows = [
        [SetMuted(game_id, mute).menu(str(label), [option(v.name, v.who) for v in voices if v.is_muted != mute])]
        for mute, label in ((True, Text("Mute a character…")), (False, Text("Unmute a character…")))
    ]
    return Page("\n".join(filter(None, lines)), rows=rows)
