"""The longest texts, in characters, and what someone is told who sends a longer one."""

from bot.language import Text
from bot.limits import NAME, Limit

ACTION = 1000
NARRATION = 3000
NOTE = 2000
REASON = 300
PREMISE = 2000
TALK = 1000
CARRYING = 500
CONDITION = 80
CONDITIONS = 1600
"""Ten conditions with their numbers, as the GM types them."""
LIST_OF_CHARACTERS = 2000
WORDS = ACTION - 100
"""How many characters a player may add to a move."""

AN_ACTION = Limit(
    ACTION,
    Text("An action can be {limit} characters at most, and this is {length}."),
    Text("An action cannot be empty."),
)
AN_ACTION_OR_A_QUESTION = Limit(
    ACTION,
    Text("An action or a question can be {limit} characters at most, and this is {length}."),
    Text("An action or a question cannot be empty."),
)
AN_ANNOUNCEMENT = Limit(
    NARRATION,
    Text("An announcement can be {limit} characters at most, and this is {length}."),
    Text("An announcement cannot be empty."),
)
AN_ANSWER = Limit(NARRATION, Text("An answer can be {limit} characters at most, and this is {length}."))
AN_EPITAPH = Limit(REASON, Text("An epitaph can be {limit} characters at most, and this is {length}."))
A_GAME_NAME = Limit(
    NAME,
    Text("A game's name can be {limit} characters at most, and this is {length}."),
    Text("A game's name cannot be empty."),
)
A_LABEL = Limit(NAME, Text("A label can be {limit} characters at most, and this is {length}."))
A_LINE_OF_TALK = Limit(
    TALK,
    Text("A line of talk can be {limit} characters at most, and this is {length}."),
    Text("A line of talk cannot be empty."),
)
A_LIST_OF_CHARACTERS = Limit(
    LIST_OF_CHARACTERS, Text("The list of characters can be {limit} characters at most, and this is {length}.")
)
A_NAME = Limit(
    NAME, Text("A name can be {limit} characters at most, and this is {length}."), Text("A name cannot be empty.")
)
A_NAME_TO_BE_KNOWN_BY = Limit(
    NAME,
    Text("A name to be known by can be {limit} characters at most, and this is {length}."),
    Text("A name to be known by cannot be empty."),
)
A_NARRATION = Limit(
    NARRATION,
    Text("A narration can be {limit} characters at most, and this is {length}."),
    Text("A narration cannot be empty."),
)
A_PLACE = Limit(
    NAME, Text("A place can be {limit} characters at most, and this is {length}."), Text("A place cannot be empty.")
)
A_PREMISE = Limit(PREMISE, Text("A premise can be {limit} characters at most, and this is {length}."))
A_QUESTION = Limit(
    ACTION,
    Text("A question can be {limit} characters at most, and this is {length}."),
    Text("A question cannot be empty."),
)
A_REASON = Limit(
    REASON, Text("A reason can be {limit} characters at most, and this is {length}."), Text("A reason cannot be empty.")
)
A_SCENE = Limit(NARRATION, Text("A scene can be {limit} characters at most, and this is {length}."))
A_WHISPER = Limit(
    NARRATION,
    Text("A whisper can be {limit} characters at most, and this is {length}."),
    Text("A whisper cannot be empty."),
)
NOTES_ON_A_CHARACTER = Limit(
    NOTE, Text("Your notes on one character can be {limit} characters at most, and this is {length}.")
)
NOTES_ON_A_PLACE = Limit(
    NOTE,
    Text("The notes on a place can be {limit} characters at most, and this is {length}."),
    Text("The notes on a place cannot be empty."),
)
NOTES_ON_BOTH_PLACES = Limit(
    NOTE,
    Text("The notes on both places together can be {limit} characters at most, and this is {length}."),
    Text("The notes on both places together cannot be empty."),
)
THINGS_CARRIED = Limit(
    CARRYING, Text("What a character carries can be {limit} characters at most, and this is {length}.")
)
WORDS_WITH_A_MOVE = Limit(WORDS, Text("Your words can be {limit} characters at most, and this is {length}."))
