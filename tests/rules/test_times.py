from datetime import UTC, datetime, timedelta

import pytest

from bot import limits, times
from bot.errors import Refusal

NOW = datetime(2026, 12, 26, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        *[(two_weeks, 336) for two_weeks in ("2 weeks", "two weeks", "in 2 weeks", "2 weeks.", "In two Weeks")],
        ("36h", 36),
        (" 1 Day ", 24),
        ("1w2d", 216),
        ("1.5 days", 36),
        ("1 day and 2 hours", 26),
        ("an hour", 1),
    ],
)
def test_a_length_of_time(typed, hours):
    assert times.parse(typed, NOW) == limits.duration(typed) == timedelta(hours=hours)


@pytest.mark.parametrize(
    ("typed", "moment"),
    [
        ("<t:1800000000:F>", "2027-01-15 08:00"),
        ("<t:1800000000>", "2027-01-15 08:00"),
        ("2027-01-15 20:00 UTC", "2027-01-15 20:00"),
        ("2027-01-15T20:00+02:00", "2027-01-15 18:00"),
        ("15 January 8pm EST", "2027-01-16 01:00"),
        ("Friday 8pm UTC", "2027-01-01 20:00"),
        ("tomorrow 9:30 UTC", "2026-12-27 09:30"),
    ],
)
def test_a_moment(typed, moment):
    assert times.parse(typed, NOW) == datetime.fromisoformat(f"{moment}Z")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("20", "number alone"),
        ("1800000000", "number alone"),
        ("01/02/2027", "day from the month"),
        ("1.2.2027 20:00 UTC", "day from the month"),
        ("2027-01-15 20:00", "time zone"),
        ("2027-01-15", "time zone"),
        ("tomorrow 8pm", "time zone"),
        ("1:30", "time zone"),
        ("2026-01-15 20:00 UTC", "in the past"),
        ("<t:1>", "in the past"),
        ("2 days ago", "in the past"),
        ("-2h", "in the past"),
        ("5s", "a minute and a year"),
        ("2 years", "a minute and a year"),
        ("soon", "could not read"),
        ("", "could not read"),
        ("9" * 5000 + "h", "could not read"),
    ],
)
def test_what_is_past_or_unclear_is_refused_by_name(typed, cause):
    with pytest.raises(Refusal, match=cause):
        times.parse(typed, NOW)
