"""Creating a game, handing it to another GM and calling it off."""

from datetime import timedelta

from sqlalchemy.exc import IntegrityError

from bot import limits, outbox
from bot.deadlines import Deadline
from bot.errors import Refusal
from bot.runtime import Chore, Runtime
from bot.survival import access, publishing, rules, store, visibility
from bot.survival.caller import Caller, Person
from bot.survival.rules import Ending, Phase, Status
from bot.survival.store import Play
from bot.survival.tables import FormerGm, Game
from bot.survival.views.gm import HandoverAsked
from bot.survival.views.player import Word
from bot.survival.views.public import Board, News

GM_SILENCE = timedelta(days=3)
"""How long a GM has to answer before an admin's transfer goes through without them."""


async def create(
    runtime: Runtime,
    caller: Caller,
    name: str,
    *,
    guild_name: str,
    gm: Person | None = None,
    turn_hours: int | None = None,
    max_players: int = rules.MOST_PLAYERS,
) -> Board:
    """Open a lobby in the caller's channel."""
    gm = gm or Person(caller.user_id, caller.name)
    _require_human(gm)
    if not rules.FEWEST_PLAYERS <= max_players <= rules.MOST_PLAYERS:
        raise Refusal(f"A game is for {rules.FEWEST_PLAYERS} to {rules.MOST_PLAYERS} players. Choose a number between.")
    if turn_hours is not None and not 1 <= turn_hours <= rules.LONGEST_TURN_HOURS:
        raise Refusal(f"A turn can last from 1 to {rules.LONGEST_TURN_HOURS} hours. Choose a number between.")
    game = Game(
        guild_id=caller.guild_id,
        guild_name=guild_name,
        channel_id=caller.channel_id,
        live_channel_id=caller.channel_id,
        name=limits.name(name, "A game's name"),
        gm_id=gm.id,
        gm_name=gm.name,
        turn_hours=turn_hours,
        max_players=max_players,
    )
    async with runtime.transaction() as tx:
        tx.add(game)
        try:
            await tx.flush()
        except IntegrityError:
            raise Refusal("This channel has a game already. Finish or cancel it, or use another channel.") from None
        play = Play(tx, game, [], {})
        play.call_gm("You are the GM of this game. Your desk comes back whenever there is something to do.")
        return visibility.board(play)


async def cancel(runtime: Runtime, caller: Caller, game: str | None = None) -> str:
    """End a game with no winner and no reveals, and return its name."""
    async with runtime.transaction() as tx:
        play = await access.as_admin(tx, caller, game)
        await publishing.end(play, Ending.CANCELLED)
        word = Word(text=f"{play.game.name} has been cancelled by an admin. No living character is revealed.")
        for character in play.characters:
            if character.status is not Status.DEAD:
                play.tell(character, word)
        play.tell_gm(word)
        return play.game.name


async def transfer(runtime: Runtime, caller: Caller, heir: Person, game: str | None = None) -> bool:
    """Ask, as an admin, for a new GM. Return whether it is done, which it is at once if the admin is the GM."""
    async with runtime.transaction() as tx:
        play = await access.as_admin(tx, caller, game)
        if play.game.gm_id == caller.user_id:
            await _hand_over(play, heir)
            return True
        _require_eligible(play, heir)
        if play.game.heir_id == heir.id:
            raise Refusal("The GM has been asked already. Without an answer, it happens three days after the request.")
        happens_at = tx.now + GM_SILENCE
        play.game.heir_id, play.game.heir_name, play.game.heir_at = heir.id, heir.name, happens_at
        tx.chores.add(Chore.DEADLINES)
        play.tell_gm(HandoverAsked(game=play.heading, heir_id=heir.id, heir_name=heir.name, happens_at=happens_at))
        news = f"An admin has asked the GM to hand over to {heir.name}. Without an answer, that happens in three days."
        play.post(News(game=play.heading, text=news))
        return False


async def answer_transfer(runtime: Runtime, caller: Caller, heir_id: int, *, agree: bool) -> None:
    """Give or withhold the GM's consent to an admin's request."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        if play.game.heir_id != heir_id:
            raise Refusal("That request is no longer open. Nothing was changed.")
        heir = _close_request(play)
        if agree:
            await _hand_over(play, heir)
        else:
            play.post(News(game=play.heading, text=f"{play.game.gm_name} stays on as the GM."))


async def hand_over(runtime: Runtime, caller: Caller, heir: Person) -> None:
    """Pass the game on, at the GM's own wish."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        play.require(Phase.LOBBY, Phase.ACTING, Phase.ROLLED)
        await _hand_over(play, heir)


async def game_names(runtime: Runtime, guild_id: int) -> dict[int, str]:
    """Return the names of a server's unfinished games, by id."""
    async with runtime.reading() as tx:
        return {game.id: game.name for game in await access.live_games(tx, guild_id)}


async def _transfer_unanswered(runtime: Runtime, game_id: int) -> None:
    async with runtime.transaction() as tx:
        play = await store.load(tx, game_id)
        if play.game.heir_at is None or play.game.heir_at > tx.now:
            return
        heir = _close_request(play)
        try:
            await _hand_over(play, heir)
        except Refusal as refusal:
            play.post(News(game=play.heading, text=f"The game was not handed over. {refusal}"))


TRANSFER_DEADLINE = Deadline(Game.id, Game.heir_at, _transfer_unanswered)


async def _hand_over(play: Play, heir: Person) -> None:
    _require_eligible(play, heir)
    game = play.game
    await play.tx.merge(FormerGm(game_id=game.id, user_id=game.gm_id))
    await outbox.change_host(play.tx, game.channel_id, game.gm_id, heir.id)
    _close_request(play)
    game.gm_id, game.gm_name = heir.id, heir.name
    play.post(News(game=play.heading, text=f"{heir.name} is now the GM."))
    play.call_gm("This game has been handed to you. Here is its desk.")
    await play.update_board()


def _close_request(play: Play) -> Person:
    game = play.game
    heir = Person(game.heir_id or 0, game.heir_name or "")
    game.heir_id = game.heir_name = game.heir_at = None
    return heir


def _require_eligible(play: Play, heir: Person) -> None:
    _require_human(heir)
    if heir.id == play.game.gm_id:
        raise Refusal(f"{heir.name} is the GM already. Choose someone else.")
    if (seat := play.seat_of(heir.id)) and seat.status is not Status.DEAD:
        raise Refusal(f"{heir.name} is playing in this game, and the GM sees every secret. Choose someone else.")


def _require_human(gm: Person) -> None:
    if gm.is_bot:
        raise Refusal("The GM has to be a person. Choose someone who is not a bot.")
