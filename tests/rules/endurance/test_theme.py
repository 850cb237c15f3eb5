import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.endurance.rules import theme_reader, theme_writer
from bot.endurance.rules.course import Waypoint
from bot.endurance.rules.race import Ending
from bot.endurance.rules.theme import DEFAULT, TribeLook
from bot.endurance.rules.theme_reader import ThemeFile
from bot.errors import Refusal

SALT = """\
description = '''
Across the **salt flats**, before the thaw. It’s said that the café at the far end is a mirage.
'''

[waypoints]
30 = "the Mirage"
8 = "Crête Blanche"

[risks]
8 = "A scorpion chases {kin}."

[endings]
stopped = ["{kin} makes camp.", "Enough, says {kin}."]

[tribes.River]
color = "#0000ff"
"""


def test_what_a_file_leaves_out_keeps_its_default():
    theme, looks = theme_reader.read(SALT.encode())
    assert theme.waypoints == (Waypoint(8, "Crête Blanche"), Waypoint(30, "the Mirage"))
    assert theme.risks == {**DEFAULT.risks, 8: ("A scorpion chases {kin}.",)}
    assert theme.endings == {**DEFAULT.endings, Ending.STOPPED: ("{kin} makes camp.", "Enough, says {kin}.")}
    assert looks == {"River": TribeLook(0x0000FF)}
    assert theme_reader.read(b'description = "Hi"').theme == replace(DEFAULT, description="Hi")


@pytest.mark.parametrize(
    ("encoding", "line_end"),
    [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")],
)
def test_a_file_reads_the_same_from_notepad_or_a_mac(encoding, line_end):
    saved = SALT.replace("\n", line_end).replace("30 = ", "30 =\N{NO-BREAK SPACE}").encode(encoding)
    assert theme_reader.read(saved) == theme_reader.read(SALT.encode())


def test_a_file_may_be_in_a_code_block():
    assert theme_reader.read(f"```toml\n{SALT}```\n".encode()) == theme_reader.read(SALT.encode())


@pytest.mark.parametrize("encoding", ["cp1252", "cp1250", "cp1251", "cp437", "mac-roman", "shift_jis", "utf-16-le"])
def test_a_file_in_an_older_encoding_is_never_guessed_at(encoding):
    with pytest.raises(Refusal, match=r"older encoding.*UTF-8"):
        theme_reader.read('description = "Crête, Łódź, Река, 川"'.encode(encoding, errors="ignore"))


@settings(max_examples=30)
@given(st.text("ab \n\"'\\#{}[]\x7fé🌊", max_size=20))
def test_a_theme_that_is_handed_out_reads_back_the_same(words):
    file = ThemeFile(
        replace(DEFAULT, description=f"A{words}z"), {f"T{words}": TribeLook(0, "🌊"), "Ember": TribeLook()}
    )
    assert theme_reader.read(theme_writer.write(file)) == file


@pytest.mark.parametrize("emoji", ["🌊", "❄️", "❤️‍🔥", "🇫🇷", "👍🏽", "1️⃣", "<:river:1300000000000000001>"])
def test_any_emoji_will_do(emoji):
    assert theme_reader.read(f'tribes.A.emoji = "{emoji}"'.encode()).looks["A"].emoji == emoji


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('[risks]\n\n1 = "open', "end of the file"),
        ('[risks]\n1 = "a"\n1 = "b"\n', "line 3"),
        ("# Ours\ndescription = “Salt”", "line 2.*straight quotation marks"),
        ('[waypionts]\n1 = "a"', "waypionts.*Did you mean waypoints"),
        ("exhaustion_limit = 200", "exhaustion_limit: A theme has no such key"),
        ('risks.11 = "a"', r"risks\.11"),
        ("risks.1.distance = 50", r"risks\.1: This must be text"),
        ("risks.1 = []", r"risks\.1: Give from 1"),
        ('risks.1 = "{name} falls"', r"risks\.1: I cannot fill in \{name\}"),
        (f'endings.stopped = "{"a" * 301}"', r"endings\.stopped.*300"),
        ('waypoints.Ford = "10"', r"waypoints\.Ford"),
        ('waypoints = ["Ford"]', "must be a section"),
        ('tribes.River.colour = "blue"', r"tribes\.River\.colour"),
        ('tribes.River.emoji = ":ocean:"', r"tribes\.River\.emoji"),
        ('tribes.River.emoji = "||"', r"tribes\.River\.emoji"),
        ("{\\rtf1\\ansi hello}", "Make Plain Text"),
        ("", "sets nothing"),
        ("a = " + "[" * 5000, "not TOML"),
        ("#" * 70_000, "64 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named_by_its_line_or_key(text, named):
    with pytest.raises(Refusal, match=named):
        theme_reader.read(text.encode())


def test_the_guides_theme_is_read():
    guide = (Path(__file__).parents[3] / "docs/endurance-hosting.md").read_text(encoding="utf-8")
    theme, looks = theme_reader.read(re.search(r"```toml\n(.*?)```", guide, re.DOTALL)[1].encode())
    assert (theme.waypoints[0], looks["River"].emoji) == (Waypoint(10, "the Last Well"), "🐪")
