"""Finds the time zone in a phrase, however it is named. Only a worker process imports this."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

import dateparser

from bot.errors import Refusal
from bot.language import Text

ADVICE = Text("Name a city or an offset instead, like Europe/Paris or UTC+2.")
_REGIONS = {
    "America/New_York": ["et", "eastern", "est", "edt"],
    "America/Chicago": ["ct", "central", "cst", "cdt"],
    "America/Denver": ["mt", "mountain", "mst", "mdt"],
    "America/Los_Angeles": ["pt", "pacific", "pst", "pdt"],
    "America/Anchorage": ["akst", "akdt"],
    "Europe/London": ["uk", "bst"],
    "Europe/Lisbon": ["wet", "west"],
    "Europe/Paris": ["central european", "cet", "cest"],
    "Europe/Athens": ["eastern european", "eet", "eest"],
    "Australia/Adelaide": ["acst", "acdt"],
    "Australia/Sydney": ["aet", "aest", "aedt"],
    "Pacific/Auckland": ["nzt", "nzst", "nzdt"],
}
"""Names for the zones that have summer time. People write a winter or summer name, such as EST, all year round."""
_SHARED = {
    "ist": Text("IST could be the time in India, Ireland or Israel."),
    "ast": Text("AST could be the time in the Atlantic or Arabia."),
    "amt": Text("AMT could be the time in the Amazon or Armenia."),
    "ect": Text("ECT could be the time in Ecuador or the Eastern Caribbean."),
    "gst": Text("GST could be the time in the Gulf or South Georgia."),
    "sst": Text("SST could be the time in Samoa or Singapore."),
    "wst": Text("WST could be the time in Western Australia or Samoa."),
}
_CONTINENTS = ("Africa/", "America/", "Asia/", "Australia/", "Europe/", "Pacific/")
_OFFSET = re.compile(r"(?:\b(?:utc|gmt) ?|(?<!\S))([+-]) ?(\d\d?)(?::?(\d\d))?(?![\w.:])")
_WORDS = re.compile(r"(?<![\w/])(?=(?P<three>(?P<two>(?P<one>[a-z][\w/-]*)(?: [a-z]+)?)(?: [a-z]+)?))")


@dataclass(frozen=True)
class Zone:
    clock: tzinfo
    season: str | None = None
    """The name that was typed, such as EST, if it is only for winter time or only for summer time."""

    def moment(self, local: datetime) -> datetime:
        """Return the moment at which the zone's clocks show this, or refuse if that is in doubt."""
        readings = [local.replace(tzinfo=self.clock, fold=fold) for fold in (0, 1)]
        meant = {reading.astimezone(UTC) for reading in readings if self.season in (None, reading.tzname())}
        if not meant:
            actual = str(readings[0].tzname())
            raise Refusal(
                "On that day most clocks there show {actual}, not {season}. Write {actual}, or a city.",
                actual=actual,
                season=str(self.season),
            )
        if len(meant) > 1:
            raise Refusal("The clocks change at that hour, so it is in doubt. Write it with an offset, like UTC+2.")
        return meant.pop()


def take(phrase: str) -> tuple[Zone | None, str]:
    """Return the zone that a lower-case phrase names, if any, and the rest of the phrase."""
    if "etc/" in phrase:
        raise Refusal(Text("The zones under Etc have their signs reversed.").then(ADVICE))
    if offset := _OFFSET.search(phrase):
        sign, hours, minutes = offset.groups("0")
        if int(hours) > 14 or int(minutes) > 59:
            raise Refusal(Text("No time zone has that offset.").then(ADVICE))
        ahead = timedelta(hours=int(sign + hours), minutes=int(sign + minutes))
        return Zone(timezone(ahead)), phrase.replace(offset[0], " ", 1)
    for words in _WORDS.finditer(phrase):
        for name in words.groups():
            if zone := _named(name):
                return zone, phrase[: words.start()] + phrase[words.start() + len(name) :].removeprefix(" time")
    return None, phrase


def _named(name: str) -> Zone | None:
    if name in _SHARED:
        raise Refusal(_SHARED[name].then(ADVICE))
    for region, names in _REGIONS.items():
        if name in names:
            clock = ZoneInfo(region)
            seasons = {datetime(2025, month, 1, tzinfo=clock).tzname() for month in (1, 7)}
            return Zone(clock, name.upper() if name.upper() in seasons else None)
    if place := _places().get(name.replace(" ", "_")):
        return Zone(ZoneInfo(place))
    noon = dateparser.parse(f"12:00 {name}", languages=["en"]) if name.isalpha() else None
    return Zone(timezone(noon.utcoffset())) if noon and noon.tzinfo else None


@cache
def _places() -> dict[str, str]:
    """Each zone by its full name and by its city."""
    places = sorted(place for place in available_timezones() if "/" in place)
    by_city = {place.rpartition("/")[2].lower(): place for place in places if place.startswith(_CONTINENTS)}
    return by_city | {place.lower(): place for place in places}
