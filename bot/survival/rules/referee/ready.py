"""Ready characters, for "Build one for me". Each is varied by chance, so that its kind gives no numbers away."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import product
from random import Random

from bot.survival.rules.character import Sheet
from bot.survival.rules.stats import Stats

SPARE_POINTS = 2
"""The most that a ready character leaves unspent."""


class Calling(StrEnum):
    """The kinds of ready character."""

    BRAWLER = "brawler"
    HUNTER = "hunter"
    TRAPPER = "trapper"
    WITCH = "witch"
    MEDIC = "medic"
    WARDEN = "warden"


@dataclass(frozen=True, slots=True)
class Pattern:
    """The lowest and highest value of each stat, in the order of the sheet, and words to pick from."""

    stats: tuple[tuple[int, int], ...]
    gifts: tuple[str, ...]
    descriptions: tuple[str, ...]


PATTERNS = {
    Calling.BRAWLER: Pattern(
        ((5, 6), (0, 5), (-6, -3), (-5, 0), (0, 0)),
        ("a felling axe", "a sledgehammer", "a baseball bat", "a crowbar"),
        (
            "A docker who has never started a fight, or lost one.",
            "A nightclub bouncer with a ruined nose and a soft voice.",
            "A farmhand who once carried a calf five miles through snow.",
        ),
    ),
    Calling.HUNTER: Pattern(
        ((2, 5), (5, 6), (-6, -3), (-6, -2), (0, 0)),
        ("a hunting bow", "a crossbow", "an old rifle"),
        (
            "A poacher who can stand still for an hour.",
            "A biathlete who missed the medal by one shot.",
            "A gamekeeper who prefers deer to people.",
        ),
    ),
    Calling.TRAPPER: Pattern(
        ((-6, -3), (0, 4), (6, 6), (-6, 0), (0, 0)),
        ("a spool of wire", "a climbing rope", "a folding spade"),
        (
            "A stage carpenter who knows what will bear weight, and what only looks it.",
            "A pest controller who admires rats.",
            "A physics teacher with a grudge and a good grasp of levers.",
        ),
    ),
    Calling.WITCH: Pattern(
        ((-6, -4), (-4, 0), (3, 5), (-3, 0), (2, 3)),
        ("a knotted red cord", "a pot of salve", "a bone-handled knife"),
        (
            "A night nurse who began to hear the trees long before tonight.",
            "A fortune teller who was as surprised as anyone when it worked.",
            "A librarian who read the wrong book to the end.",
        ),
    ),
    Calling.MEDIC: Pattern(
        ((3, 5), (-5, -2), (3, 5), (-6, -3), (0, 0)),
        ("a first-aid kit", "a doctor's bag", "a trauma kit"),
        (
            "An army medic who has carried heavier people than you.",
            "A country vet, used to patients that kick.",
            "A paramedic at the end of a very long shift.",
        ),
    ),
    Calling.WARDEN: Pattern(
        ((5, 6), (-4, 0), (-6, -4), (2, 6), (0, 0)),
        ("an iron-shod staff", "a machete", "a boar spear"),
        (
            "A park ranger who notices every bent twig.",
            "A retired detective who still checks behind doors.",
            "A shepherd who sleeps with one eye open.",
        ),
    ),
}


def build(calling: Calling, name: str, luck: Random) -> Sheet:
    """Return a valid sheet of this kind."""
    pattern, stats = PATTERNS[calling], luck.choice(variations(calling))
    return Sheet(name, str(luck.randint(19, 67)), luck.choice(pattern.descriptions), luck.choice(pattern.gifts), stats)


@cache
def variations(calling: Calling) -> tuple[Stats, ...]:
    """Return every set of stats that a character of this kind can have."""
    every = (Stats(*values) for values in product(*(range(low, high + 1) for low, high in PATTERNS[calling].stats)))
    return tuple(stats for stats in every if 0 <= stats.points_left <= SPARE_POINTS)
