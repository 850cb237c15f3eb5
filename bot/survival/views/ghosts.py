"""What a ghost may see: the chronicle so far, and the ghosts' own talk."""

from dataclasses import dataclass

from bot.notices import Notice
from bot.survival.views.chronicle import CastMember, Passage
from bot.survival.views.public import Heading


@dataclass(frozen=True, slots=True)
class GhostPage:
    """One turn or, for turn 0, the cast. `earlier` and `later` are the nearest turns that have something to tell."""

    game: Heading
    turn: int
    earlier: int | None
    later: int | None
    passages: tuple[Passage, ...]
    cast: tuple[CastMember, ...]
    can_talk: bool
    has_story: bool
    """If false, the page has only the ghosts' talk, and the cast lists only the dead."""
    can_vote: bool


class TurnForGhosts(Notice):
    """Sends a ghost a published turn. The story is read at sending, so it omits anything erased meanwhile."""

    kind = "survival.turn_for_ghosts"
    can_wait = True
    game: Heading
