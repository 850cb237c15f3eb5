"""The rule that a character whose own player posts its stats cannot be used."""

import hashlib
from collections.abc import Collection
from dataclasses import astuple, dataclass, field

from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Phase, Status
from bot.survival.rules.stats import Stats
from bot.survival.storage import store
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, PostedStats
from bot.survival.usecases import access
from bot.survival.views.gm import PostedSheet
from bot.survival.views.sheets import SheetWanted

CANNOT_BE_USED = (
    "Those five stats were posted in the server, and a posted character cannot be used. "
    "Nothing is said about it in public. Send me a sheet with different numbers, here in private."
)
QUOTED = 1500


@dataclass(frozen=True, slots=True)
class Post:
    """A message in a server, and every set of five stats that it shows."""

    guild_id: int
    author_id: int
    author_name: str
    link: str
    text: str = field(repr=False)
    stats: Collection[Stats] = field(repr=False)


async def matters(runtime: Runtime, guild_id: int) -> bool:
    """Tell whether a server has a game that a post could affect."""
    async with runtime.reading() as tx:
        return bool(await access.live_games(tx, guild_id))


async def notice(runtime: Runtime, post: Post, *, reported: bool = False) -> None:
    """Apply the rule in each of the server's games. A reported post also goes to the GMs whom it concerns.

    Nothing is returned, so that no answer can confirm that the numbers were real.
    """
    async with runtime.transaction() as tx:
        plays = [await store.load(tx, game.id) for game in await access.live_games(tx, post.guild_id)]
        if reported and not plays:
            raise Refusal("No Survival game is on in this server, so there is no GM to tell.")
        concerned = [play for play in plays if play.seat_of(post.author_id)] or plays
        for play in plays:
            verdict = await _apply(play, post)
            if verdict or (reported and play in concerned):
                _show_gm(play, post, verdict or _nothing_new(play, post))


async def require_unposted(play: GameInPlay, character: Character, stats: Stats) -> None:
    """Refuse stats that this player has posted since the game was created."""
    if await play.tx.get(PostedStats, (play.game.id, character.player_id, _fingerprint(play, stats))):
        raise Refusal(CANNOT_BE_USED)


async def void(play: GameInPlay, character: Character) -> None:
    """Void a sheet in the lobby, and forbid its numbers to its player."""
    assert character.player_id is not None
    await _remember(play, character.player_id, character.stats)
    character.status = Status.SEATED
    character.sheet_version += 1
    play.game.revision += 1
    why = f"Your sheet is void. {CANNOT_BE_USED}"
    play.journal(JournalKind.POSTED, why, character)
    play.tell(character, SheetWanted(game=play.heading, why=why))


async def _apply(play: GameInPlay, post: Post) -> str | None:
    """Return what the GM should hear, if the post gives away its author's own character for the first time."""
    character = play.seat_of(post.author_id)
    if play.game.phase is Phase.LOBBY:
        for stats in post.stats:
            await _remember(play, post.author_id, stats)
    if character is None or character.status in (Status.SEATED, Status.DEAD) or not _shows(post, character):
        return None
    if play.game.phase is Phase.LOBBY:
        await void(play, character)
        return "Those are their own stats, so their sheet is void. They have been told privately."
    if await _remember(play, post.author_id, character.stats):
        return "Those are their own stats. You decide: let it stand, or remove them from your desk."
    return None


def _nothing_new(play: GameInPlay, post: Post) -> str:
    character = play.seat_of(post.author_id)
    if character is None:
        return "It was reported. Its author has no seat in your game, and someone else's post voids nothing."
    if _shows(post, character):
        return "It was reported, and those are their own stats."
    return "It was reported. I cannot see their own five stats in it, but I do not read pictures. You decide."


def _shows(post: Post, character: Character) -> bool:
    return character.sheet is not None and (character.sheet.stats in post.stats or character.stats in post.stats)


def _show_gm(play: GameInPlay, post: Post, verdict: str) -> None:
    seen = PostedSheet(
        game=play.heading, author_name=post.author_name, link=post.link, text=post.text[:QUOTED], verdict=verdict
    )
    play.tell_gm(seen, about_id=post.author_id)
    if (character := play.seat_of(post.author_id)) and character.status is not Status.SEATED:
        # The character is still in play, so the desk holds the question until the GM has dealt with it.
        play.journal(JournalKind.REPORT, f"{post.link}\n{verdict}", character).awaits_answer = True


async def _remember(play: GameInPlay, player_id: int, stats: Stats) -> bool:
    """Note that the player posted these stats, and return whether that is news."""
    key = {"game_id": play.game.id, "player_id": player_id, "fingerprint": _fingerprint(play, stats)}
    noted = play.tx.upsert(PostedStats).values(key).on_conflict_do_nothing()
    return await play.tx.scalar(noted.returning(PostedStats.game_id)) is not None


def _fingerprint(play: GameInPlay, stats: Stats) -> str:
    return hashlib.sha256(f"{play.game.id}:{astuple(stats)}".encode()).hexdigest()
