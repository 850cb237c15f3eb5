"""Giving a game another GM, at the GM's wish or at an admin's request."""

from datetime import timedelta

from bot.delivery import outbox
from bot.delivery.deadlines import Deadline
from bot.errors import Refusal
from bot.storage.runtime import Job, Runtime
from bot.survival.rules.progress import Phase, Status
from bot.survival.storage import store
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import FormerGm, Game
from bot.survival.usecases import access
from bot.survival.views.caller import Caller, Person
from bot.survival.views.gm import HandoverAsked
from bot.survival.views.public import News

GM_SILENCE = timedelta(days=3)
"""How long a GM has to answer before an admin's transfer goes through without them."""


async def transfer(runtime: Runtime, caller: Caller, next_gm: Person, game: str | None = None) -> bool:
    """Ask, as an admin, for a new GM. Return whether it is done, which it is at once if the admin is the GM."""
    async with runtime.transaction() as tx:
        play = await access.as_admin(tx, caller, game)
        if play.game.gm_id == caller.user_id:
            await _hand_over(play, next_gm)
            return True
        _require_eligible(play, next_gm)
        if play.game.next_gm_id == next_gm.id:
            raise Refusal("The GM has been asked already. Without an answer, it happens three days after the request.")
        happens_at = tx.now + GM_SILENCE
        play.game.next_gm_id, play.game.next_gm_name, play.game.handover_at = next_gm.id, next_gm.name, happens_at
        tx.jobs.add(Job.DEADLINES)
        play.tell_gm(
            HandoverAsked(game=play.heading, heir_id=next_gm.id, heir_name=next_gm.name, happens_at=happens_at)
        )
        news = (
            f"An admin has asked the GM to hand over to {next_gm.name}. Without an answer, that happens in three days."
        )
        play.post(News(game=play.heading, text=news))
        return False


async def answer_transfer(runtime: Runtime, caller: Caller, next_gm_id: int, *, agree: bool) -> None:
    """Give or withhold the GM's consent to an admin's request."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        if play.game.next_gm_id != next_gm_id:
            raise Refusal("That request is no longer open. Nothing was changed.")
        next_gm = _close_request(play)
        if agree:
            await _hand_over(play, next_gm)
        else:
            play.post(News(game=play.heading, text=f"{play.game.gm_name} stays on as the GM."))


async def hand_over(runtime: Runtime, caller: Caller, next_gm: Person) -> None:
    """Pass the game on, at the GM's own wish."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        play.require(Phase.LOBBY, Phase.ACTING, Phase.ROLLED)
        await _hand_over(play, next_gm)


async def _transfer_unanswered(runtime: Runtime, game_id: int) -> None:
    async with runtime.transaction() as tx:
        play = await store.load(tx, game_id)
        if play.game.handover_at is None or play.game.handover_at > tx.now:
            return
        next_gm = _close_request(play)
        try:
            await _hand_over(play, next_gm)
        except Refusal as refusal:
            play.post(News(game=play.heading, text=f"The game was not handed over. {refusal}"))


TRANSFER_DEADLINE = Deadline(Game.id, Game.handover_at, _transfer_unanswered)


async def _hand_over(play: GameInPlay, next_gm: Person) -> None:
    _require_eligible(play, next_gm)
    game = play.game
    await play.tx.merge(FormerGm(game_id=game.id, user_id=game.gm_id))
    await outbox.change_host(play.tx, game.channel_id, game.gm_id, next_gm.id)
    _close_request(play)
    game.gm_id, game.gm_name = next_gm.id, next_gm.name
    play.post(News(game=play.heading, text=f"{next_gm.name} is now the GM."))
    play.call_gm("This game has been handed to you. Here is its desk.")
    await play.update_board()


def _close_request(play: GameInPlay) -> Person:
    game = play.game
    next_gm = Person(game.next_gm_id or 0, game.next_gm_name or "")
    game.next_gm_id = game.next_gm_name = game.handover_at = None
    return next_gm


def _require_eligible(play: GameInPlay, next_gm: Person) -> None:
    require_human(next_gm)
    if next_gm.id == play.game.gm_id:
        raise Refusal(f"{next_gm.name} is the GM already. Choose someone else.")
    if (seat := play.seat_of(next_gm.id)) and seat.status is not Status.DEAD:
        raise Refusal(f"{next_gm.name} is playing in this game, and the GM sees every secret. Choose someone else.")


def require_human(gm: Person) -> None:
    """Refuse a bot as GM."""
    if gm.is_bot:
        raise Refusal("The GM has to be a person. Choose someone who is not a bot.")
