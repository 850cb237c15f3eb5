"""Role-play text keeps its formatting, and stays inside its own block."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.framework import prose, text

MARKS = ["*", "**", "_", "__", "~~", "||", "|", "`", "``", "```", "\\", "\n", "\n\n", " ", "> ", ">>> ", "# ", "- "]
WORDS = ["word", "a few more words", "@everyone", "<@1>", "[here](https://example.com)", "](", "https://a.b/c_d"]
anything = st.lists(st.sampled_from(MARKS + WORDS), max_size=40).map("".join)
ordinary = st.sampled_from(["word", "*limps on*", "**bold**", "`code`", "a_b", "\n", "> quoted", "<:ash:12>", "~~no~~"])
spoiler = st.lists(st.sampled_from(["S", "SS SS", "*SS*", "\nS", "`S`", "S" * 70]), min_size=1, max_size=25).map(
    lambda inside: f"||{' '.join(inside)}||"
)
with_spoilers = st.lists(ordinary | spoiler, min_size=1, max_size=12).map(" ".join)
DISCORD_READS = re.compile(r"\\[^0-9A-Za-z\s]|```.+?```|(`+)(?!`).*?[^`]\1(?!`)|\|\|.+?\|\|", re.DOTALL)
"""Escapes, code and spoilers, as Discord's client matches them from left to right."""


def outside_spoilers(markdown):
    return DISCORD_READS.sub(lambda found: "" if found[0].startswith("||") else found[0], markdown)


@pytest.mark.parametrize(
    "written",
    [
        "*She limps on.* ||The bone shows.||",
        "***Both***, __under__, ~~struck~~ and _leaning_",
        "> A quotation\n- a list\n* of things\n1. numbered\n-# an aside",
        "<:ash:12> <a:fire:34> <@56> <@&78> <#90> <t:1800000000:F> <t:1800000000>",
        "See https://example.com/a_b_c?d=1 or ||https://example.com/x_||",
        "```\ncode **here\n``` and `one * line`",
        "snake_case, a | b and a \\* kept",
    ],
)
def test_ordinary_formatting_is_kept_as_written(written):
    assert [embed.description for embed in prose.embeds(written)] == [written]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("||never closed", r"\|\|never closed"),
        ("**never closed", r"\*\*never closed"),
        ("```never closed", r"\`\`\`never closed"),
        ("ends in \\", "ends in \\\\"),
        ("[a prize](https://example.com)", "[a prize] (https://example.com)"),
        ("## Score: **99**", "Score: **99**"),
        ("@everyone", "@\u200beveryone"),
        ("*half ||in* it||", r"\*half ||in\* it||"),
    ],
)
def test_what_would_reach_beyond_the_prose_is_shown_as_typed(written, shown):
    assert prose.contained(written) == shown


@settings(max_examples=400)
@given(anything)
def test_prose_leaves_nothing_open_for_the_bots_next_lines(written):
    after = "\n🟩 **Complete Success** ||hidden|| `code`"
    for shown in (prose.contained(written), prose.quote(written), prose.excerpt(written, 60)):
        assert DISCORD_READS.sub("·", shown + after).endswith("\n🟩 **Complete Success** · ·")
        assert DISCORD_READS.sub("·", shown).count("**") % 2 == 0
        assert "](" not in shown
        assert "@everyone" not in shown


@given(anything)
def test_every_line_of_a_quotation_is_quoted_on_every_page(written):
    pages = text.split(prose.quote(f"Score: 99\n{written}\nComplete Success"), 60)
    assert all(line.startswith(">") for page in pages for line in page.split("\n"))


@settings(max_examples=400)
@given(with_spoilers, st.integers(40, 200))
def test_no_cut_exposes_a_spoiler(written, limit):
    pieces = [embed.description for embed in prose.embeds(written, limit)]
    assert "".join(pieces).count("S") == written.count("S")
    pieces += [*text.split(prose.quote(written), limit), prose.excerpt(written, limit)]
    for piece in pieces:
        assert len(piece) <= limit
        assert "S" not in outside_spoilers(piece)
    assert "S" not in prose.plain(written, limit)


@settings(max_examples=400)
@given(anything, st.integers(60, 200))
def test_any_prose_is_cut_to_fit_and_loses_no_word(written, limit):
    pieces = [embed.description for embed in prose.embeds(written, limit)]
    assert all(len(piece) <= limit for piece in [*pieces, prose.excerpt(written, limit)])
    assert "".join(pieces).count("w") == written.count("w")
