from datetime import UTC, datetime, timedelta

import pytest

from bot import times
from bot.errors import Refusal
from bot.times.phrases import parse

NOW = datetime(2026, 12, 26, 12, tzinfo=UTC)  # a Saturday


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
        ("1,5 days", 36),
        ("0,25h", 0.25),
        ("1 day, 2 hours", 26),
        ("half an hour", 0.5),
        ("３６ｈ", 36),
        ("+2d", 48),
        ("3 days from now", 72),
        ("tomorrow", 24),
        ("next week", 168),
        ("90 min", 1.5),
        ("1h30 min", 1.5),
        ("1h30m", 1.5),
        ("1 month", 720),
    ],
)
def test_a_length_of_time(typed, hours):
    assert parse(typed, NOW) == timedelta(hours=hours)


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
        ("tomorrow 8pm UTC-12", "2026-12-28 08:00"),
        ("tomorrow 8pm UTC+14", "2026-12-28 06:00"),
        ("tomorrow 8pm NZDT", "2026-12-28 07:00"),
        ("today 11pm GMT−5", "2026-12-27 04:00"),
        ("tonight at 8.30 p.m. UTC", "2026-12-26 20:30"),
        ("Saturday 8pm UTC", "2026-12-26 20:00"),
        ("Saturday 8am UTC", "2027-01-02 08:00"),
        ("Sunday 8am UTC+14", "2026-12-26 18:00"),
        ("8pm UTC on this Sat", "2026-12-26 20:00"),
        ("Friday - 8pm UTC", "2027-01-01 20:00"),
        ("8am PT", "2026-12-26 16:00"),
        ("8am UTC", "2026-12-27 08:00"),
        ("midnight UTC", "2026-12-27 00:00"),
        ("12am Monday UTC", "2026-12-28 00:00"),
        ("noon tomorrow, UK time", "2026-12-27 12:00"),
        ("26 December 8pm UTC", "2026-12-26 20:00"),
        ("Fri, Jan 15th, 2027 at 8:00 PM (EST)", "2027-01-16 01:00"),
        ("in 3 days at 20:00 UTC+5:30", "2026-12-29 14:30"),
        ("2027-07-01 20:00 ET", "2027-07-02 00:00"),
        ("2027-07-01 20:00 PT", "2027-07-02 03:00"),
        ("2027-01-15 20:00 Eastern Time", "2027-01-16 01:00"),
        ("2027-07-01 20:00 BST", "2027-07-01 19:00"),
        ("2027-07-01 20:00 Europe/Paris", "2027-07-01 18:00"),
        ("2027-07-01 20:00 america/new_york", "2027-07-02 00:00"),
        ("1 July 8pm New York time", "2027-07-02 00:00"),
        ("2027-01-15 20:00 Asia/Kolkata", "2027-01-15 14:30"),
        ("2027/01/15 20:00 JST", "2027-01-15 11:00"),
        ("2027-01-15 20:00 SGT", "2027-01-15 12:00"),
        ("2027-01-15T20:00:00.000Z", "2027-01-15 20:00"),
        ("2027-01-15 20:00 -0330", "2027-01-15 23:30"),
        ("2027-10-31 02:30 CEST", "2027-10-31 00:30"),
        ("1/15 8pm ET", "2027-01-16 01:00"),
        ("15/01/2027 20:00 UTC", "2027-01-15 20:00"),
        ("15.01.2027 20:00 Berlin", "2027-01-15 19:00"),
        ("1-15-2027 20:00 UTC", "2027-01-15 20:00"),
        ("5/5 20:00 UTC", "2027-05-05 20:00"),
        ("Sat 20h30 Paris", "2026-12-26 19:30"),
    ],
)
def test_a_moment(typed, moment):
    assert parse(typed, NOW) == datetime.fromisoformat(f"{moment}Z")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("20", "number alone"),
        ("1800000000", "number alone"),
        ("01/02/2027", "day from the month"),
        ("1.2.2027 20:00 UTC", "day from the month"),
        ("2027-01-15 20:00", "time zone"),
        ("2027-01-15", "time of day and a time zone"),
        ("Jan 15", "time of day and a time zone"),
        ("tomorrow 8pm", "needs a time zone"),
        ("1/12 8pm ET", "year first, like 2027"),
        ("15/01/27 8pm ET", "year first, like 2027"),
        ("30/02/2027 8pm ET", "no such day"),
        ("15/01/2027", "time of day and a time zone"),
        ("tomorrow 20h", "could not read"),
        ("tomorrow 20h30", "needs a time zone"),
        ("1:30", "time zone"),
        ("1h30", "For a length of time, write 1h30m"),
        ("in 36h30", "write 36h30m"),
        ("2026-01-15 20:00 UTC", "in the past"),
        ("<t:1>", "in the past"),
        ("2 days ago", "in the past"),
        ("-2h", "in the past"),
        ("5s", "a minute and a year"),
        ("2 years", "a minute and a year"),
        ("2027-01-15 20:00 IST", "India, Ireland or Israel"),
        ("2027-07-01 20:00 EST", "show EDT, not EST"),
        ("2027-01-15 20:00 CEST", "show CET, not CEST"),
        ("2027-03-28 02:30 Europe/Paris", "clocks change"),
        ("2027-10-31 02:30 Europe/Paris", "clocks change"),
        ("2027-01-15 20:00 Etc/GMT+5", "signs reversed"),
        ("2027-01-15 20:00 UTC+25", "that offset"),
        ("2027-01-15 20:00 Narnia", "time zone"),
        ("2027-01-15 UTC", "time of day"),
        ("Friday UTC", "time of day"),
        ("next Friday 8pm UTC", "different weeks"),
        ("Friday midnight UTC", "start of that day or its end"),
        ("Friday 16 January 8pm UTC", "is a Saturday"),
        ("2027-13-01 20:00 UTC", "no such day"),
        ("2027-02-30 20:00 UTC", "no such day"),
        ("tomorrow 25:00 UTC", "no such day or time"),
        ("today 8am UTC", "in the past"),
        ("January 8pm UTC", "could not read"),
        ("tomorrow 8pm or 9pm UTC", "could not read"),
        ("tomorrow 8pm EST PST", "could not read"),
        ("1,500 minutes", "thousands or decimals"),
        ("2-3 days", "could not read"),
        ("1½ days", "could not read"),
        ("1 000 hours", "could not read"),
        ("twenty four hours", "could not read"),
        ("a day and a half", "could not read"),
        ("2 weeks 3", "could not read"),
        ("9999-12-31 23:59 UTC-12", "a minute and a year"),
        ("0001-01-01 00:00 UTC+14", "a minute and a year"),
        ("9" * 50 + " years", "could not read"),
        ("<t:99999999999>", "a minute and a year"),
        ("1y" + " " * 28 + "x", "could not read"),
        ("soon", "could not read"),
        ("", "could not read"),
        ("9" * 5000 + "h", "could not read"),
    ],
)
def test_what_is_past_or_unclear_is_refused_by_name(typed, cause):
    with pytest.raises(Refusal, match=cause):
        parse(typed, NOW)


async def test_a_time_is_read_in_a_worker():
    assert await times.read("36h", NOW) == timedelta(hours=36)
