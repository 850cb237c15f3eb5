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
    POSTED = "posted"
    """What a player was told about posting their stats, kept for them in case their DMs are closed."""
    REPORT = "report"
    """A link to a post for the GM to judge, and what the bot made of it. No player sees these."""
