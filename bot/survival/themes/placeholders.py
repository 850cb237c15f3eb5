"""Which placeholders each list of a theme's lines can use, and which it must."""

import re
from typing import NamedTuple

PATTERN = re.compile(r"\{(\w+)(?:\.(\w+))?\}")
"""Matches a placeholder, with its form if it names one."""
PLACE_FORMS, THING_FORMS = ("name", "the", "at", "to"), ("name", "the")
FORMS = {"place": PLACE_FORMS, "goal": PLACE_FORMS, "thing": THING_FORMS}


class Placeholders(NamedTuple):
    """Without those that are `needed`, a line would leave out who or what it is about."""

    needed: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()


def _each(needed: str, optional: str, lists: str) -> dict[str, Placeholders]:
    return dict.fromkeys(lists.split(), Placeholders(tuple(needed.split()), (*optional.split(), "fire")))


def _blows(*ways: str) -> str:
    return " ".join(f"{way}_{size}" for way in ways for size in ("miss", "hit", "heavy", "fatal"))


BY_LIST = {
    **_each("a b", "place thing", _blows("strike", "shoot")),
    **_each("a b", "place", _blows("fists", "cast", "lure", "guard")),
    **_each("a b", "place", "strike_beaten shoot_beaten cast_beaten lure_beaten guard_beaten guarded_in_vain"),
    **_each("a b", "place", "sprang too_late lost_sight trap_not_ready flushed_out"),
    **_each("a b", "place", "tend_other_miss tend_other_hit tend_other_heavy"),
    **_each("b", "a place", "killed"),
    **_each("a", "place", "recovered backfired died gave_up burned idled found_nothing searched_badly"),
    **_each("a", "place", "tend_miss tend_hit tend_heavy nothing_to_tend hid stayed_hidden failed_to_hide came_out"),
    **_each("a", "place", "trap_miss trap_hit trap_heavy spotted_trap trapped"),
    **_each("a place", "", "arrived trap_sprung woke"),
    **_each("a goal", "place", "left lost_the_way found_tracks"),
    **_each("a thing", "place", "picked_up refilled found"),
    **_each("thing", "a place", "shoot_ran_out tend_ran_out"),
    **_each("place", "", "crate voted_crate fire_now fire_next fire_later refuge go"),
    **_each("a player", "", "fire_killed"),
    **_each("", "", "quiet fire_here fire_rule"),
    "fire_next_note": Placeholders(),
    "fire_later_note": Placeholders(),
}
