"""The longest texts, in characters, and what someone is told who sends a longer one."""

from bot.language import Text
from bot.limits import NAME, Limit

POST = 4000
REASON = 500
REASON_FOR_POINTS = 300
DESCRIPTION = 2000
LINE = 300

AN_EVENT_NAME = Limit(
    NAME,
    Text("An event's name can be {limit} characters at most, and this is {length}."),
    Text("An event's name cannot be empty."),
)
A_DESCRIPTION = Limit(DESCRIPTION, Text("A description can be {limit} characters at most, and this is {length}."))
A_KIN_NAME = Limit(
    NAME,
    Text("A kin's name can be {limit} characters at most, and this is {length}."),
    Text("A kin's name cannot be empty."),
)
A_LINE = Limit(
    LINE, Text("A line can be {limit} characters at most, and this is {length}."), Text("A line cannot be empty.")
)
A_POST = Limit(
    POST, Text("A post can be {limit} characters at most, and this is {length}."), Text("A post cannot be empty.")
)
A_REASON = Limit(
    REASON, Text("A reason can be {limit} characters at most, and this is {length}."), Text("A reason cannot be empty.")
)
A_REASON_FOR_POINTS = Limit(
    REASON_FOR_POINTS,
    Text("A reason can be {limit} characters at most, and this is {length}."),
    Text("A reason cannot be empty."),
)
A_SEASON_NAME = Limit(
    NAME,
    Text("A season's name can be {limit} characters at most, and this is {length}."),
    Text("A season's name cannot be empty."),
)
A_TRIBE_NAME = Limit(
    NAME,
    Text("A tribe's name can be {limit} characters at most, and this is {length}."),
    Text("A tribe's name cannot be empty."),
)
A_WAYPOINT = Limit(
    NAME,
    Text("A waypoint can be {limit} characters at most, and this is {length}."),
    Text("A waypoint cannot be empty."),
)
