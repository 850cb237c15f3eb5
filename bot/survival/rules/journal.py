"""The kinds of things that a game's journal records."""

from enum import StrEnum

AMONG_GHOSTS = -1
"""Stands in for a meeting's id: the ghosts of a game can always talk with each other."""


class JournalKind(StrEnum):
    """An entry's `text` is what a person wrote, and its `fact` is what the bot adds."""

    ACTED = "acted"
    ROLLED = "rolled"
    PUBLISHED = "published"
    """These three only mark when it happened. What was done is in the turn's rows."""
    TIME_PASSED = "time_passed"
    """It is filed under the first turn that was let pass, and its fact has the turn that opened."""
    SCENE = "scene"
    ANNOUNCEMENT = "announcement"
    WHISPER = "whisper"
    QUESTION = "question"
    ANSWER = "answer"
    LUNACY = "lunacy"
    UNTOLD_LUNACY = "untold_lunacy"
    """A change of Lunacy that the player is not told of, because it came to 0 or the character is dead."""
    RETURNED = "returned"
    POSTED = "posted"
    """What a player was told about posting their stats, kept for them in case their DMs are closed."""
    TALK = "talk"
    GHOST = "ghost"
    """A dead player began to watch."""
    GHOST_TALK = "ghost_talk"
    MEETING = "meeting"
    RAN_OUT = "ran_out"
    """A condition that no longer counts. It is filed under the first turn without it."""
    GIVEN_BACK = "given_back"
    """Its text is the action, and its fact has the reason."""
    OLD_NARRATION = "old_narration"
    """A published narration that a correction replaced."""
    REVIVED = "revived"
    HANDED_OVER = "handed_over"
    """Its text is the name of the GM who left."""
    REPORT = "report"
    """A link to a post for the GM to judge, and what the bot made of it. No player sees these."""
