"""What a player can do, whether by command or by button."""

import asyncio

from discord import ButtonStyle

from bot.app.client import Interaction
from bot.delivery.boards import PostedBoard
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules import lengths, record
from bot.survival.rules.progress import Phase, Status
from bot.survival.usecases import departures
from bot.survival.usecases.player import actions, queries
from bot.survival.views.caller import Caller, WhichGame
from bot.survival.views.public import BOARD
from cogs.framework import dice_check, respond, text
from cogs.framework.controls import text_box, typed
from cogs.framework.feature import Routes
from cogs.framework.page import Item, Page
from cogs.survival import controls
from cogs.survival.controls import caller_of
from cogs.survival.desk_controls import OpenDesk
from cogs.survival.handlers import inbox
from cogs.survival.render import player, public, wording
from cogs.survival.render.frame import as_pages, headline, rows_of
from cogs.survival.render.me import me
from cogs.survival.render.rulebook import rulebook

routes = Routes()


async def declare(interaction: Interaction, caller: Caller, action: str) -> None:
    """Lock in an action, unless an earlier one is waiting unread in the player's DMs."""
    await inbox.catch_up(interaction.client, caller.user_id)
    await respond.private(interaction, *player.locked_in(await actions.act(interaction.client.runtime, caller, action)))


async def ask_before_leaving(interaction: Interaction, caller: Caller) -> None:
    """Say what leaving means, and offer the button that does it."""
    view = await queries.me(interaction.client.runtime, caller)
    if view.phase is Phase.ENDED or view.status is Status.DEAD or view.leaving:
        raise Refusal("Your part in that game is over already, so there is nothing to leave.")
    if view.phase is Phase.LOBBY:
        cost = "Your seat and your sheet are given up."
    else:
        cost = "Your character **dies** when this turn is published, and their sheet and rolls are posted."
    buttons = [
        controls.Leave(view.game.game_id, view.game.turn, confirmed=True).button("Confirm leave", ButtonStyle.danger),
        controls.TurnMe(view.game.game_id, 0).button("Stay"),
    ]
    await respond.screen(interaction, Page(f"Leave {text.bold(view.game.name)}? {cost}", rows=[buttons]))


@routes.on(controls.Act)
async def open_action_form(interaction: Interaction, control: controls.Act) -> None:
    """Open the form for the present turn, which is what someone pressing an older turn's button wants too."""
    caller = caller_of(interaction, controls.InGame(control.game))
    game = await actions.check_can_act(interaction.client.runtime, caller)
    box = text_box("action", "What do you do?", lengths.ACTION, hint="Only your first action of a turn counts.")
    await respond.form(interaction, controls.Act(game.game_id, game.turn).form(wording.clock(game.turn), box))


@routes.submitted(controls.Act)
async def submit_action_form(interaction: Interaction, control: controls.Act) -> None:
    """Lock in the action, for the turn on which the form was opened."""
    await declare(interaction, caller_of(interaction, control), typed(interaction)["action"])


async def my_page(interaction: Interaction, caller: Caller, page: int = 0) -> Page:
    """Show a page of the caller's character. A long story takes a while to lay out, so that is done in a thread."""
    return await asyncio.to_thread(me, await queries.me(interaction.client.runtime, caller), page)


@routes.on(controls.OpenMe)
async def open_me(interaction: Interaction, control: controls.OpenMe) -> None:
    """Show the presser their character."""
    await respond.private(interaction, await my_page(interaction, caller_of(interaction, control)))


@routes.on(controls.TurnMe)
async def turn_me(interaction: Interaction, control: controls.TurnMe) -> None:
    """Show another page of the presser's story."""
    await respond.screen(interaction, await my_page(interaction, caller_of(interaction, control), control.page))


@routes.on(controls.Leave)
async def leave(interaction: Interaction, control: controls.Leave) -> None:
    """Ask, and then leave."""
    if control.confirmed:  # only on the turn it was asked on, since leaving a lobby and leaving a game differ
        await departures.leave(interaction.client.runtime, caller_of(interaction, control))
        await respond.screen(interaction, Page("You have left the game."))
    else:
        await ask_before_leaving(interaction, caller_of(interaction, controls.InGame(control.game)))


@routes.on(controls.ShowRules)
async def show_rules(interaction: Interaction, _: controls.ShowRules) -> None:
    """Show the rules."""
    await respond.private(interaction, rulebook())


@routes.on(controls.ShowPremise)
async def show_premise(interaction: Interaction, control: controls.ShowPremise) -> None:
    """Show the game's own opening and house rules."""
    view = await queries.board(interaction.client.runtime, caller_of(interaction, control))
    if not view.premise:
        raise Refusal("That premise has been erased at its author's request.")
    await respond.private(
        interaction, *as_pages(public.premise(view.premise), line=headline(view.game, "the premise."))
    )


@routes.on(controls.CheckDice)
async def check_dice(interaction: Interaction, control: controls.CheckDice) -> None:
    """Check a revealed life's record as it now stands."""
    caller = caller_of(interaction, control)
    life = await queries.revealed_life(interaction.client.runtime, caller, control.character, control.died_turn or None)
    await respond.private(interaction, dice_check.page(life.record.sheet.name, life.record, record.verify))


@routes.way_out_of(WhichGame)
def games_to_pick(refusal: WhichGame) -> list[list[Item]]:
    """Offer each game's desk to a GM, and each game's character to a player."""
    opens = OpenDesk if refusal.as_gm else controls.OpenMe
    return rows_of([opens(game.game_id).button(wording.game_name(game)) for game in refusal.games])


@routes.draws(BOARD)
async def draw_board(runtime: Runtime, posted: PostedBoard) -> Page:
    """Redraw a game's board."""
    nobody = Caller(0, guild_id=posted.guild_id, game_id=posted.subject_id)
    return public.board(await queries.board(runtime, nobody))
