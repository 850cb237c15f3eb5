"""Reading a command that was typed whole."""

import pytest

from bot.demo.typed_command import TypedCommand, read
from bot.errors import Refusal


def option(name, kind="string", choices=()):
    return {"name": name, "type": kind, "choices": choices}


COMMANDS = [
    {"invocation": "gm roll", "options": []},
    {"invocation": "gm story world", "options": [option("place"), option("text"), option("remind_in", "integer")]},
    {"invocation": "create", "options": [option("gm", "user"), option("pace", choices=[{"name": "Slow", "value": 2}])]},
]


@pytest.mark.parametrize(
    ("typed", "name", "options"),
    [
        (" `/GM  roll` \n", "gm roll", {}),
        ("/gm story world place:Old Mill text:Wet", "gm story world", {"place": "Old Mill", "text": "Wet"}),
        ("/gm story world Text: Wet\nremind_in: +2 place:", "gm story world", {"text": "Wet", "remind_in": "2"}),
        ("/gm story world Old Mill text:Say `hi`", "gm story world", {"place": "Old Mill", "text": "Say `hi`"}),
        ("/gm story world text:A sign: no text: here", "gm story world", {"text": "A sign: no text: here"}),
        ("/create gm:@gwen pace:slow", "create", {"gm": "7", "pace": "2"}),
    ],
)
def test_a_command_is_read_as_people_write_it(typed, name, options):
    assert read(typed, COMMANDS, {"Gwen": 7}) == TypedCommand(name, options)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("/gm rolls", "no such command"),
        ("/gm roll twice", "takes nothing"),
        ("/gm story world plaec:Mill", "“plaec:Mill” is no option of /gm story world, which has: place, text"),
        ("/gm story world Mill place:Ford", "“Mill” is no option"),
        ("/create gm:@Zed", "“Zed” is not in the list for gm"),
        ("/create pace:fast", "“fast” is not in the list for pace"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read(typed, COMMANDS, {"Gwen": 7})
