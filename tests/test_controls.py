"""Every control's id fits Discord's 100 characters with its largest values, and reads back the same."""

import pytest

from bot.survival.views.position import DeskPosition, Screen
from cogs.framework.controls import OPENED_BY
from cogs.framework.page import Page
from cogs.survival.desk import layout
from cogs.survival.turns.controls import FollowPrecedent
from tests.releases.interfaces import ROUTES

DISCORD_ID, VERSION = 2**63 - 1, 2**32
ROW_ID = 10**14
"""After a restore, ids go on from the time in milliseconds."""
LARGEST = {
    999: "turn turns died_turn source_turn story_turn up_to rolled part menu_number target page",
    10**6: "moves revision step roll posts",
    VERSION: "action version skipping scene slip meant",
    ROW_ID: "after character event game line meeting newest place question run season source whisper",
    DISCORD_ID: "channel heir message",
}
BY_FIELD = {field: value for value, fields in LARGEST.items() for field in fields.split()}
CONTROLS = {control.prefix: control for control, _ in [*ROUTES.controls.values(), *ROUTES.forms.values()]}


def largest(field, kind):
    """A field that is not listed above counts as being as large as a Discord id."""
    return False if kind is bool else BY_FIELD.get(field, DISCORD_ID) if kind is int else max(kind, key=len)


@pytest.mark.parametrize("prefix", sorted(CONTROLS))
def test_an_id_fits_with_its_largest_values(prefix):
    kind = CONTROLS[prefix]
    control = kind(**{field: largest(field, of) for field, of in kind._fields.items()})
    position = DeskPosition(max(Screen, key=len), ROW_ID, 999, ROW_ID)
    on_the_desk = layout.with_position(Page(rows=[[control.button("Go")]]), position).rows[0][0]["custom_id"]
    as_a_form = f"{control.custom_id}{OPENED_BY}{DISCORD_ID:x}"

    assert max(len(as_a_form), len(on_the_desk) if prefix.startswith("gm.") else 0) <= 100
    assert kind.parse(control.custom_id.split(":")[1:]) == control


def test_long_ids_that_were_posted_as_digits_are_still_read():
    assert FollowPrecedent.parse(["1767225600001", "2", "1767225600002"]).character == 1767225600002
