"""Holding a DM until its writer says what it is for."""

import re

from sqlalchemy import select

from bot import limits
from bot.survival.rules import lengths
from bot.survival.rules.journal import JournalKind
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, HeldDm, JournalRow
from bot.survival.views.dms import Choice, Echo

Seat = tuple[GameInPlay, Character]

_QUESTION = re.compile(
    r"[?？¿؟]|^\W*+(?:who|what|when|where|why|how|which|is|are|am|was|does|did|(?:can|could|may|should|would|will|do)"
    r" (?:i|we|you|it|my|the))\b",
    re.IGNORECASE,
)


def hold(message_id: int, words: str, seats: list[Seat]) -> None:
    """Keep a DM's words for each game that they might be meant for."""
    for play, character in seats:
        play.tx.add(HeldDm(character_id=character.id, message_id=message_id, turn=play.game.turn, text=words))


def echo(message_id: int, words: str, seats: list[Seat], why: str, *, seems_for_gm: bool = False) -> Echo:
    """Hold a DM, and ask its writer what it is for."""
    words = limits.text(words, "An action or a question", lengths.ACTION)
    hold(message_id, words, seats)
    choices = tuple(Choice(play.heading, play.can_act(character), character.meeting) for play, character in seats)
    return Echo(message_id=message_id, text=words, choices=choices, why=why, seems_for_gm=seems_for_gm)


async def is_question_or_reply(words: str, seats: list[Seat]) -> bool:
    """Tell whether words ask something, or follow private words from a GM in the present turn."""
    if _QUESTION.search(words):
        return True
    from_gm = select(JournalRow.id).where(JournalRow.kind.in_([JournalKind.WHISPER, JournalKind.ANSWER])).limit(1)
    for play, character in seats:
        if await play.tx.scalar(from_gm.filter_by(character_id=character.id, turn=play.game.turn)):
            return True
    return False
