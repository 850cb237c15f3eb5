"""Letting time pass. It cannot be undone, so the GM is asked first."""

from collections.abc import Sequence

from discord import ButtonStyle, app_commands
from discord.app_commands import Range

from bot.app.client import Interaction
from bot.survival.rules import lengths, progress
from bot.survival.rules.drafts import version
from bot.survival.rules.pace import read_turns
from bot.survival.usecases.pace import skipping
from bot.survival.views.pace import SkipPlan
from cogs.framework import prose, respond, text
from cogs.framework.controls import text_box, typed
from cogs.framework.page import Page
from cogs.survival import wording
from cogs.survival.commands import STORY
from cogs.survival.controls import caller_of
from cogs.survival.desk.controls import OpenHome
from cogs.survival.desk.request import DeskRequest, DeskRoutes
from cogs.survival.frame import GOLD, embeds, headline
from cogs.survival.mutes import require_may_post
from cogs.survival.options import Narration
from cogs.survival.pace.pages import turns_passed
from cogs.survival.pace.screens import ConfirmSkip, OfferSkip, TypeSkip

routes = DeskRoutes()

MOST_NAMED = 8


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
async def take_form(request: DeskRequest, _: TypeSkip) -> None:
    fields = typed(request.interaction)
    await _ask(request, read_turns(fields["turns"]), fields.get("scene"))


@routes.tap(ConfirmSkip)
async def confirm(request: DeskRequest, control: ConfirmSkip) -> None:
    if control.scene != version(""):
        await require_may_post(request.interaction, request.caller)
    done = await skipping.let_time_pass(request.runtime, request.caller, control.turns, control.revision, control.scene)
    await request.go_home(turns_passed(done))


async def _open_form(request: DeskRequest, control: TypeSkip, scene: str = "") -> None:
    hint = f"With 2, turn {control.turn + 2} opens. These turns have no dice."
    turns = text_box("turns", "How many turns pass?", 2, value=str(control.turns or ""), hint=hint, long=False)
    told = text_box("scene", "Scene", lengths.NARRATION, value=scene, hint="Everyone reads it.", required=False)
    await request.open_form(control.form("Let time pass", turns, told))


async def _ask(request: DeskRequest, turns: int | None = None, scene: str | None = None) -> None:
    await respond.screen(
        request.interaction, _question(await skipping.plan(request.runtime, request.caller, turns, scene))
    )


def _question(plan: SkipPlan) -> Page:
    game, opened, turns = plan.game, plan.skip.opened, len(plan.skip.turns)
    blocks = [
        f"**Turn {opened} of {game.last_turn}** opens. No dice are rolled before it, and this cannot be undone.",
        _some("Free again by then", plan.free_again),
        _some("Their actions stand, for that turn", plan.acted),
        _some("⚠️ Not busy and not in, so they lose those turns", plan.awaited),
        wording.warning_of_the_end(opened, game.last_turn, turns),
        f"**Scene:** {prose.excerpt(plan.scene, 500)}" if plan.scene else "",
    ]
    buttons = [
        ConfirmSkip(game.game_id, game.turn, turns, plan.revision, version(plan.scene)).button(
            "Confirm", ButtonStyle.danger
        ),
        TypeSkip(game.game_id, game.turn, turns).button("Change turns or scene"),
        OpenHome(game.game_id).button("Cancel"),
    ]
    title = f"Let {text.count(turns, 'turn')} pass?"
    return Page(headline(game, "are you sure?"), embeds(game, title, blocks, GOLD)[:1], [buttons])


def _some(label: str, names: Sequence[str]) -> str:
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return (
        f"{label}: {', '.join(f'**{text.excerpt(name, 40)}**' for name in names[:MOST_NAMED])}{more}" if names else ""
    )
