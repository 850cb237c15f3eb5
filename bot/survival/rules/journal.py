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
    TALK = "talk"
    MEETING = "meeting"
    RAN_OUT = "ran_out"
    """A condition that no longer counts. It is filed under the first turn without it."""
    GIVEN_BACK = "given_back"
    OLD_NARRATION = "old_narration"
    """A published narration that a correction replaced."""
    REVIVED = "revived"
    HANDED_OVER = "handed_over"
    """Its text is the name of the GM who left."""
    REPORT = "report"
    """A link to a post for the GM to judge, and what the bot made of it. No player sees these."""
