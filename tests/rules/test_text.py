import pickle
import re

import pytest
from discord import ButtonStyle
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot import limits
from bot.errors import Refusal
from bot.language import Text
from bot.survival.rules import lengths
from cogs.framework import text
from cogs.framework.command_links import link_commands
from cogs.framework.controls import option
from cogs.framework.page import Page
from cogs.framework.refusals import refusal
from cogs.survival.meetings.opening import EndMeeting

PIECES = [*"*_~`|[]()<>#-+\\@.:/ \n1a", "```", "@everyone", "<@1>", "<@&1>", "<t:1>", "https://", "1. ", "\x1b[31m"]
markup = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)


@given(markup)
def test_escaped_text_has_no_markup_left(typed):
    # Indented code is the one construct of CommonMark that Discord does not have.
    tokens = MarkdownIt("commonmark").enable("strikethrough").disable("code").parse(text.escape(typed))
    assert {token.type for token in tokens} <= {"paragraph_open", "inline", "paragraph_close"}
    assert {child.type for token in tokens for child in token.children or ()} <= {"text", "softbreak", "hardbreak"}


@given(markup)
def test_escaping_loses_nothing_printable_and_mentions_nobody(typed):
    escaped = text.escape(typed)
    assert re.sub(r"\\(.)", r"\1", escaped).replace("\u200b", "") == typed.replace("\x1b", "")
    assert not re.search(r"@(everyone|here|[!&]?\d)", escaped)
    assert len(escaped) <= 2 * len(typed)


@given(markup, st.integers(4, 20))
def test_split_keeps_every_character_and_every_escape(typed, limit):
    escaped = text.escape(typed)
    pieces = text.split(escaped, limit)
    assert all(len(piece) <= limit for piece in pieces)
    assert re.sub(r"[\s\u200b]", "", "".join(pieces)) == re.sub(r"[\s\u200b]", "", escaped)
    assert all((len(piece) - len(piece.rstrip("\\"))) % 2 == 0 for piece in pieces)


@given(markup, st.integers(4, 20))
def test_an_excerpt_fits_once_escaped(typed, limit):
    assert len(text.excerpt(typed, limit)) <= limit


def test_pack_keeps_blocks_whole_where_they_fit():
    assert text.pack(["aaa", "bbb", "ccccc"], 7) == ["aaa\nbbb", "ccccc"]


@pytest.mark.parametrize("words", ["a ``` fence", "x" * 3000, "\x1b[31mred"])
def test_words_that_a_code_block_would_alter_come_back_as_a_file(words):
    (upload,) = refusal("No.", words).uploads
    assert upload.data.decode() == words


def test_other_words_come_back_ready_to_copy():
    assert refusal("No.", "I *run*\nfast").content.endswith("```\nI *run*\nfast\n```")


@pytest.mark.parametrize(("typed", "number"), [("3", 3), ("+3", 3), ("-3", -3), ("−3", -3), ("– 3", -3), (" 0 ", 0)])
def test_whole_numbers(typed, number):
    assert limits.whole_number(typed, Text("No.")) == number


async def test_a_page_sends_its_rows_as_they_were_made_and_keeps_none_in_memory():
    menu = EndMeeting(1).menu("Which", [option("One", 1, "The first", chosen=True), option("Two", 2)])
    buttons = [EndMeeting(2).button("Off", enabled=False), EndMeeting(3).button("On", ButtonStyle.danger)]
    link = {"style": 5, "label": "Add", "url": "https://example.org"}
    rows = [buttons[:1], [menu], [buttons[1], link]]

    view = pickle.loads(pickle.dumps(Page("Hello", rows=[[], *rows]))).to_send()["view"]  # as a worker returns it

    menu["options"] = [each.to_dict() for each in menu["options"]]
    for made, sent in zip(rows, view.to_components(), strict=True):
        assert all(ours.items() <= theirs.items() for ours, theirs in zip(made, sent["components"], strict=True))
    assert view.is_finished()


@pytest.mark.parametrize("typed", ["", " \n", "\u200b\u2060", "\u3164", "\u2800 \ufe0f", "\0", "\ud83d"])
def test_text_with_nothing_to_see_is_empty(typed):
    with pytest.raises(Refusal, match="cannot be empty"):
        limits.text(typed, lengths.AN_ACTION)


def test_half_an_emoji_and_nul_are_dropped():
    assert limits.text("I run\0 \ud83d", lengths.AN_ACTION) == "I run"


def test_commands_become_links_but_not_in_peoples_words():
    page = Page("See `/survival me` or `/nothing`.\n> I type `/survival me`\n```\n`/survival me`\n```")
    linked = link_commands(page, {"survival me": 7}).content
    assert linked == page.content.replace("`/survival me`", "</survival me:7>", 1)
