"""A sheet that came by DM: entered, kept for later, or refused."""

from bot import limits
from bot.survival.rules import lengths
from bot.survival.sheet import Attempt
from bot.survival.storage.tables import Inbox
from bot.survival.usecases.player import held_dms, joining
from bot.survival.usecases.player.held_dms import Seat
from bot.survival.views.sheets import AboutSheet


async def take(
    inbox: Inbox, message_id: int, text: str, attempt: Attempt, lobbies: list[Seat], playing: list[Seat]
) -> list[AboutSheet]:
    """Answer a try at a sheet. A question under it, or all of a refused one, is held for "Ask the GM"."""
    answers: list[AboutSheet]
    if attempt.sheet and len(lobbies) != 1:
        inbox.sheet, inbox.sheet_id = attempt.sheet, message_id
        answers = [joining.receipt(attempt, tuple(play.heading for play, _ in lobbies))]
    else:
        answers = [await joining.submit(*seat, attempt) for seat in lobbies] or [joining.refusal(attempt)]

    asks_about_all = attempt.problems and len(text) <= lengths.ACTION
    question = limits.storable(text if asks_about_all else attempt.question[: lengths.ACTION]).strip()
    seats = (lobbies or playing) if question else []
    held_dms.hold(message_id, question, seats)
    games = [play.heading for play, _ in seats]
    return [
        answer.model_copy(
            update={
                "message_id": message_id,
                "can_ask": tuple(game for game in games if answer.game in (None, game)),
                "has_living_character": bool(playing),
            }
        )
        for answer in answers
    ]
