"""Giving a game another GM, at the GM's wish or at an admin's request."""

from datetime import timedelta

from bot.delivery import outbox
from bot.delivery.deadlines import Deadline
from bot.errors import Refusal
from bot.storage.runtime import Job, Runtime
from bot.survival.rules.facts import Fact, FactKind
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Status
from bot.survival.storage import store
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import FormerGm, Game
from bot.survival.usecases import access
from bot.survival.usecases.seats import waiting_list
from bot.survival.views.caller import Caller, Person
from bot.survival.views.gm import HandoverAsked

GM_SILENCE = timedelta(days=3)
"""How long a GM has to answer before an admin's transfer goes through without them."""


async def transfer(runtime: Runtime, caller: Caller, next_gm: Person, game: str | None = None) -> bool:
    """Ask the GM, as an admin, to hand the game over. If the admin is the GM, do it at once and return True."""
    async with runtime.transaction() as tx:
        play = await access.as_admin(tx, caller, game)
        access.require_gm(play)
        if play.game.gm_id == caller.user_id:
            await _hand_over(play, next_gm)
            return True
        _require_eligible(play, next_gm)
        if play.game.next_gm_id == next_gm.id:
            raise Refusal("The GM has been asked already. Without an answer, it happens three days after the request.")
        happens_at = tx.now + GM_SILENCE
        play.game.next_gm_id, play.game.next_gm_name = next_gm.id, next_gm.name
        play.game.handover_at = happens_at
        tx.jobs.add(Job.DEADLINES)
        play.queue_dm_to_gm(
            HandoverAsked(game=play.heading, heir_id=next_gm.id, heir_name=next_gm.name, happens_at=happens_at)
        )
        play.announce(Fact(FactKind.TRANSFER_ASKED, name=next_gm.name))
        return False


async def withdraw_transfer(runtime: Runtime, caller: Caller, game: str | None = None) -> str:
    """Take back, as an admin, a request for a new GM. Return the game's name."""
    async with runtime.transaction() as tx:
        play = await access.as_admin(tx, caller, game)
        access.require_gm(play)
        if play.game.next_gm_id is None:
            raise Refusal("No transfer of {game} is waiting for an answer.", game=play.game.name)
        name = _close_request(play).name
        play.announce(Fact(FactKind.TRANSFER_WITHDRAWN, name=name))
        play.queue_dm_to_gm(play.line(FactKind.TRANSFER_WITHDRAWN_FOR_GM, name=name))
        return play.game.name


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
            play.announce(Fact(FactKind.TRANSFER_REFUSED, name=play.game.gm_name))


async def hand_over(runtime: Runtime, caller: Caller, next_gm: Person) -> None:
    """Pass the game on, at the GM's own wish."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        await _hand_over(play, next_gm)


def require_human(gm: Person) -> None:
    if gm.is_bot:
        raise Refusal("The GM has to be a person. Choose someone who is not a bot.")


async def _transfer_unanswered(runtime: Runtime, game_id: int) -> None:
    async with runtime.transaction() as tx:
        play = await store.load(tx, game_id)
        if play.game.handover_at is None or play.game.handover_at > tx.now:
            return
        next_gm = _close_request(play)
        if _is_playing(play, next_gm):
            play.announce(Fact(FactKind.TRANSFER_IMPOSSIBLE, name=next_gm.name))
        else:
            play.queue_dm_to_gm(play.line(FactKind.TRANSFER_UNANSWERED, name=next_gm.name))
            await _hand_over(play, next_gm)


async def _hand_over(play: GameInPlay, next_gm: Person) -> None:
    _require_eligible(play, next_gm)
    game = play.game
    await play.tx.merge(FormerGm(game_id=game.id, user_id=game.gm_id))
    await outbox.change_host(play.tx, game.channel_id, game.gm_id, next_gm.id)
    _close_request(play)
    await waiting_list.take_off(play, next_gm.id)
    for character in play.living:
        if character.offered_to_id == next_gm.id:
            character.offered_to_id = character.offered_to_name = None
    play.journal(JournalKind.HANDED_OVER, game.gm_name)
    game.gm_id, game.gm_name, game.skip_scene = next_gm.id, next_gm.name, ""
    play.announce(Fact(FactKind.NEW_GM, name=next_gm.name))
    play.call_gm(Fact(FactKind.HANDED_TO_YOU))
    await play.update_board()


def _close_request(play: GameInPlay) -> Person:
    game = play.game
    next_gm = Person(game.next_gm_id or 0, game.next_gm_name or "")
    game.next_gm_id = game.next_gm_name = game.handover_at = None
    return next_gm


def _is_playing(play: GameInPlay, person: Person) -> bool:
    seat = play.seat_of(person.id)
    return seat is not None and seat.status is not Status.DEAD


def _require_eligible(play: GameInPlay, next_gm: Person) -> None:
    require_human(next_gm)
    if next_gm.id == play.game.gm_id:
        raise Refusal("{name} is the GM already. Choose someone else.", name=next_gm.name)
    if _is_playing(play, next_gm):
        raise Refusal(
            "{name} is playing in this game, and the GM sees every secret. Choose someone else.", name=next_gm.name
        )


TRANSFER_DEADLINE = Deadline(Game.id, Game.handover_at, _transfer_unanswered, Game.guild_id)
