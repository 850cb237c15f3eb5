"""Adding a finished game to its server's standings."""

from collections import Counter

from bot.delivery.deadlines import Deadline
from bot.storage.runtime import Runtime
from bot.survival.rules.progress import Ending
from bot.survival.rules.referee import show
from bot.survival.rules.standings import FEWEST_PEOPLE, Finish, Skill, skills_after
from bot.survival.storage import standings, store
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, Game, Standing
from bot.survival.usecases.standings import forgetting
from bot.survival.views.standings import RatingChange


async def count(play: GameInPlay) -> dict[Character, RatingChange]:
    """Count a game that has been played to its end, and return how it moved each rating.

    A seat that changed hands counts for its last player.
    """
    game, people = play.game, [character for character in play.characters if not character.is_computer]
    placings = show.placings({each.id: each.life.died_turn or game.turn + 1 for each in play.characters})
    kills = Counter(each.life.killer_id for each in play.characters if not game.has_gm)
    winners = play.living if game.ending is Ending.WINNER else []
    rows = await standings.of_players(play, people)
    listed = {seat: row for seat, row in rows.items() if seat.player_id}
    for seat, row in listed.items():
        row.name = seat.player_name
        row.games += 1
        row.wins += seat in winners
        row.kills += kills[seat.id]
        row.best_placing = min(placings[seat.id], row.best_placing or placings[seat.id])

    changes = {}
    if not game.has_gm and len(people) >= FEWEST_PEOPLE:
        finishes = [Finish(_skill(rows.get(c)), placings[c.id], play.has_dropped_out(c)) for c in people]
        for seat, finish, skill in zip(people, finishes, skills_after(finishes), strict=True):
            if seat in rows:
                rows[seat].mu, rows[seat].sigma = skill.mu, skill.sigma
            if seat in listed:
                changes[seat] = RatingChange(finish.skill.rating, skill.rating)
                _add_rated_game(listed[seat], changes[seat], won=seat in winners)
    await forgetting.release_skills(play)
    return changes


def _skill(row: Standing | None) -> Skill:
    return Skill(row.mu, row.sigma) if row else Skill()


def _add_rated_game(row: Standing, change: RatingChange, *, won: bool) -> None:
    row.rated_games += 1
    row.rated_wins += won
    row.rating, row.last_change = change.after, change.after - change.before


async def _catch_up(runtime: Runtime, game_id: int) -> None:
    async with runtime.transaction() as tx:
        if (play := await store.find(tx, game_id)) and play.game.count_at:
            play.game.count_at = None
            await count(play)


CATCH_UP = Deadline(Game.id, Game.count_at, _catch_up, at_once=2)
"""Counts the games that earlier releases finished, oldest first, and so few at once that no turn waits for them."""
