"""The kinds of things that a game's journal records."""

from enum import StrEnum


class JournalKind(StrEnum):
    """What an entry of the journal is."""

    SCENE = "scene"
    ANNOUNCEMENT = "announcement"
    WHISPER = "whisper"
    QUESTION = "question"
    ANSWER = "answer"
    LUNACY = "lunacy"
    RETURNED = "returned"
    REPORT = "report"
    """A link to a post for the GM to judge, and what the bot made of it. No player sees these."""
