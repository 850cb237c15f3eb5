"""What a player can do, whether by command or by button."""

from discord import ButtonStyle

from bot.app.client import Interaction
from bot.delivery.boards import PostedBoard
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules import lengths
from bot.survival.rules.progress import Phase, Status
from bot.survival.sheet import LIMITS
from bot.survival.usecases import departures
from bot.survival.usecases.player import actions, joining, queries
from bot.survival.views.caller import Caller, WhichGame
from bot.survival.views.player import SheetReceipt
from bot.survival.views.public import BOARD
from cogs.framework import respond, text
from cogs.framework.controls import text_box, typed
from cogs.framework.feature import Routes
from cogs.framework.page import Item, Page
from cogs.survival import controls
from cogs.survival.controls import caller_of
from cogs.survival.desk_controls import OpenDesk
from cogs.survival.handlers import inbox
from cogs.survival.render import player, public, wording
from cogs.survival.render.frame import rows_of
from cogs.survival.render.me import me
from cogs.survival.render.rulebook import COSTS, rulebook

routes = Routes()


async def take_seat(interaction: Interaction, caller: Caller) -> None:
    """Join a game, and offer the form."""
    seated = await joining.join(interaction.client.runtime, caller)
    if seated.sheet:
        news = f"The sheet you sent earlier, {text.bold(seated.sheet.name)}, has gone to the GM."
    else:
        news = f"Press **Fill in sheet**, or answer my DM. Keep your sheet out of the server.\n\n{COSTS}"
    greeting = f"You have a seat in {text.bold(seated.game.name)}. {news}"
    await respond.private(interaction, Page(greeting, rows=[[player.fill_in(seated.game)]]))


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


@routes.on(controls.Join)
async def join(interaction: Interaction, control: controls.Join) -> None:
    """Take a seat."""
    await take_seat(interaction, caller_of(interaction, control))


@routes.on(controls.FillSheet)
async def open_sheet_form(interaction: Interaction, control: controls.FillSheet) -> None:
    """Open the sheet as it was last left."""
    filled = await joining.form_to_fill(interaction.client.runtime, caller_of(interaction, control))
    hints = {"gift": "One thing that anyone could go and buy today."}
    boxes = [
        text_box(name, name.title(), limit, value=filled.get(name, ""), hint=hints.get(name, ""), long=limit > 100)
        for name, limit in LIMITS.items()
    ]
    prices = "6 points. +1 to +6 cost 4 7 9 10 11 12. −1 to −6 give 1 2 4 6 9 12. Lunacy costs 4 each."
    stats = text_box("stats", "Stats", 500, value=filled["stats"], hint=prices)
    await respond.form(interaction, control.form("Your character", *boxes, stats))


@routes.submitted(controls.FillSheet)
async def submit_sheet_form(interaction: Interaction, control: controls.FillSheet) -> None:
    """Enter the sheet, or list its problems."""
    answer = await joining.submit_form(interaction.client.runtime, caller_of(interaction, control), typed(interaction))
    pages = player.sheet_receipt(answer) if isinstance(answer, SheetReceipt) else player.sheet_wanted(answer)
    await respond.private(interaction, *pages)


@routes.on(controls.UseSheet)
async def use_sheet(interaction: Interaction, control: controls.UseSheet) -> None:
    """Enter the waiting sheet in the game that was picked."""
    receipt = await joining.submit_waiting(interaction.client.runtime, caller_of(interaction, control), control.message)
    await respond.screen(interaction, player.sheet_receipt(receipt)[-1])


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


@routes.on(controls.LockIn)
async def lock_in(interaction: Interaction, control: controls.LockIn) -> None:
    """Make an echoed DM the action."""
    await inbox.catch_up(interaction.client, interaction.user.id)
    locked = await actions.lock_in(interaction.client.runtime, caller_of(interaction, control), control.message)
    await respond.screen(interaction, player.locked_in(locked)[0])


@routes.on(controls.AskGm)
async def ask_gm(interaction: Interaction, control: controls.AskGm) -> None:
    """Pass an echoed DM to the GM."""
    game = await actions.ask(interaction.client.runtime, caller_of(interaction, control), control.message)
    await respond.screen(interaction, Page(f"Sent to the GM of {text.bold(game.name)}. It does not use up your turn."))


@routes.on(controls.OpenMe)
async def open_me(interaction: Interaction, control: controls.OpenMe) -> None:
    """Show the presser their character."""
    await respond.private(
        interaction, me(await queries.me(interaction.client.runtime, caller_of(interaction, control)))
    )


@routes.on(controls.TurnMe)
async def turn_me(interaction: Interaction, control: controls.TurnMe) -> None:
    """Show another page of the presser's story."""
    view = await queries.me(interaction.client.runtime, caller_of(interaction, control))
    await respond.screen(interaction, me(view, control.page))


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
