"""Letting time pass. It cannot be undone, so the GM is asked first."""

from collections.abc import Sequence

from discord import ButtonStyle, app_commands
from discord.app_commands import Range

from bot.app.client import Interaction
from bot.language import Text, _, plural
from bot.survival.rules import lengths, progress
from bot.survival.rules.drafts import version
from bot.survival.rules.pace import read_turns
from bot.survival.usecases.pace import skipping
from bot.survival.views.pace import SkipPlan
from cogs.framework import prose, respond
from cogs.framework.controls import text_box, typed
from cogs.framework.page import Page
from cogs.survival import wording
from cogs.survival.commands import STORY
from cogs.survival.controls import caller_of
from cogs.survival.desk import lines
from cogs.survival.desk.controls import OpenHome
from cogs.survival.desk.request import DeskRequest, DeskRoutes
from cogs.survival.frame import GOLD, embeds, headline
from cogs.survival.mutes import require_may_post
from cogs.survival.options import Narration
from cogs.survival.pace.pages import turns_passed
from cogs.survival.pace.screens import ConfirmSkip, OfferSkip, TypeSkip

routes = DeskRoutes()


@STORY.command()
@app_commands.describe(
    turns="How many (until someone is free again or a reminder is due, if left out)",
    scene="What everyone is told of that time",
)
async def skip(
    interaction: Interaction,
    turns: Range[int, 1, progress.LAST_TURN - 1] | None = None,
    scene: Narration | None = None,
) -> None:
    """Let time pass, with no dice. You are asked first."""
    await _ask(DeskRequest(interaction, caller_of(interaction)), turns, scene)


@routes.tap(OfferSkip)
async def offer(request: DeskRequest, control: OfferSkip) -> None:
    if (await request.look()).next_stop:
        await _ask(request)
    else:
        await _open_form(request, TypeSkip(control.game, control.turn))


@routes.tap(TypeSkip)
async def change(request: DeskRequest, control: TypeSkip) -> None:
    await _open_form(request, control, (await request.look()).skip_scene)


@routes.form(TypeSkip)
async def take_form(request: DeskRequest, _control: TypeSkip) -> None:
    fields = typed(request.interaction)
    await _ask(request, read_turns(fields["turns"]), fields.get("scene"))


@routes.tap(ConfirmSkip)
async def confirm(request: DeskRequest, control: ConfirmSkip) -> None:
    if control.scene != version(""):
        await require_may_post(request.interaction, request.caller)
    done = await skipping.let_time_pass(request.runtime, request.caller, control.turns, control.revision, control.scene)
    await request.go_home(turns_passed(done))


async def _open_form(request: DeskRequest, control: TypeSkip, scene: str = "") -> None:
    # For translators: At most 100 characters.
    hint = _("With 2, turn {turn} opens. These turns have no dice.", turn=control.turn + 2)
    turns_box = text_box("turns", _("How many turns pass?"), 2, value=str(control.turns or ""), hint=hint, long=False)
    scene_box = text_box(
        "scene", _("Scene"), lengths.NARRATION, value=scene, hint=_("Everyone reads it."), required=False
    )
    await request.open_form(control.form(_("Let time pass"), turns_box, scene_box))


async def _ask(request: DeskRequest, turns: int | None = None, scene: str | None = None) -> None:
    await respond.screen(
        request.interaction, _question(await skipping.plan(request.runtime, request.caller, turns, scene))
    )


def _question(plan: SkipPlan) -> Page:
    game, opened, turns = plan.game, plan.skip.opened, len(plan.skip.turns)
    blocks = [
        _(
            "**Turn {turn} of {last}** opens. No dice are rolled before it, and this cannot be undone.",
            turn=opened,
            last=game.last_turn,
        ),
        _naming(Text("Free again by then: {names}"), plan.free_again),
        _naming(Text("Their actions stand, for that turn: {names}"), plan.acted),
        _naming(Text("⚠️ Not busy and not in, so they lose those turns: {names}"), plan.awaited),
        wording.warning_of_the_end(opened, game.last_turn, turns),
        _("**Scene:** {scene}", scene=prose.excerpt(plan.scene, 500)) if plan.scene else "",
    ]
    buttons = [
        ConfirmSkip(game.game_id, game.turn, turns, plan.revision, version(plan.scene)).button(
            _("Confirm"), ButtonStyle.danger
        ),
        TypeSkip(game.game_id, game.turn, turns).button(_("Change turns or scene")),
        OpenHome(game.game_id).button(_("Cancel")),
    ]
    title = plural("Let {count} turn pass?", "Let {count} turns pass?", turns)
    # For translators: Follows the game's name and a colon.
    return Page(headline(game, _("are you sure?")), embeds(game, title, blocks, GOLD)[:1], [buttons])


def _naming(line: Text, names: Sequence[str]) -> str:
    return line.format(names=lines.some_names(names)) if names else ""
