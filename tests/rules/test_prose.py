"""Role-play text keeps its formatting, and stays inside its own block."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.survival.rules.state import ShownState
from cogs.framework import markdown, prose, text
from cogs.survival import wording

MARKS = ["*", "**", "_", "__", "~~", "||", "|", "`", "``", "```", "\\", "\n", "\n\n", " ", "> ", ">>> ", "# ", "- "]
MARKS += ["***", "****", "~", "#\t", "¯\\_(ツ)_/¯"]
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
        "a | b, ~nya~ and a \\* kept",
        "*an action with **weight** in it* and **weight with *an action***",
        "https://example.com/a*b and :slight_smile:",
        "```py\n# a comment\n\n\n> not a quotation\n```",
        "#1 fan of C# \n#### four",
        "``a ` tick`` and ||one||||two||",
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
        ("[a prize](https://example.com)", "[a prize]\u200b(https://example.com)"),
        ("## Score: **99**", "Score: **99**"),
        ("@everyone", "@\u200beveryone"),
        ("*half ||in* it||", r"*half \|\|in* it\|\|"),
        ("f*** it, *run*", r"f\*\*\* it, *run*"),
        ("f**** it", r"f\*\*\*\* it"),
        ("**Oh**, sh*t", r"**Oh**, sh\*t"),
        ("2 * 3 and *then* 4*", r"2 \* 3 and *then* 4\*"),
        ("*not closed *here*", r"\*not closed *here*"),
        ("***a** b", r"**\*a** b"),
        ("snake_case and _this_", r"snake\_case and _this_"),
        ("o_O", r"o\_O"),
        (r"¯\_(ツ)_/¯ _sigh_", r"¯\\\_(ツ)\_/¯ _sigh_"),
        ("One\n****\nTwo\n****\nThree", "One\n\\*\\*\\*\\*\nTwo\n\\*\\*\\*\\*\nThree"),
        ("___\nOne\n___", "\\_\\_\\_\nOne\n\\_\\_\\_"),
        ("~~~~~~", r"\~\~\~\~\~\~"),
        ("Name: ______", r"Name: \_\_\_\_\_\_"),
        ("it`s", r"it\`s"),
        ("#\tBig", "Big"),
        ("#\u00a0Big\n  ## Bigger", "Big\n  Bigger"),
        ("1. # Big\n> - ## # Big", "1. Big\n> - Big"),
        ("**# Big**", "**Big**"),
        ("One\n###\nTwo", "One\n\\###\nTwo"),
        ("```\n# kept\n```\n# gone", "```\n# kept\n```\ngone"),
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


@settings(max_examples=400)
@given(anything, anything)
def test_prose_reads_the_same_whatever_follows_it(written, following):
    shown = prose.contained(written)
    alone = list(markdown.tokens(shown))
    assert list(markdown.tokens(f"{shown}\n{following}"))[: len(alone)] == alone
    assert "stray" not in {token.kind for token in alone}


def test_a_quotation_leaves_code_alone_and_keeps_an_inner_quotation():
    assert prose.quote("```\n> a\n\n\nb\n```") == "> ```\n> > a\n> \n> \n> b\n> ```"
    assert prose.quote("She reads:\n>>> One\nTwo") == "> She reads:\n> ▎One\n> ▎Two"


def test_prose_on_one_line_keeps_its_formatting():
    assert prose.line("# A *rusty* knife\n~~rope~~ **") == r"A *rusty* knife ~~rope~~ \*\*"
    assert prose.plain(r"*A* `b` \* ||c|| f***", 100) == "A b * ▒▒▒ f***"


def test_what_a_character_carries_is_prose():
    shown = wording.state(ShownState("", "- a *rusty* knife\n- ||a key||\n* 2*rope", ()))
    assert shown == r"🎒 **Carrying:** a *rusty* knife, ||a key||, 2\*rope"


def test_code_keeps_its_indent_across_a_cut():
    assert text.split("```\n" + "one two three\n    four five\n" + "```", 28) == [
        "```\none two three```",
        "```\n    four five\n```",
    ]


@pytest.mark.parametrize("heading", ["### Turn 2", "**Turn 2**", "🎒 **Carrying:**", "The GM says:"])
def test_no_page_ends_on_a_heading(heading):
    before, after = "word " * 7 + "end", "> its own text, which is long"
    pages = [before, f"{heading}\n{after}"]
    assert text.pack([before, heading, after], 60) == text.split("\n".join(pages), 60) == pages


def test_a_long_text_is_read_only_once(monkeypatch):
    read = []
    monkeypatch.setattr("cogs.framework.cutting.tokens", lambda whole: read.append(whole) or markdown.tokens(whole))
    assert len(text.split("*word* ` " * 1000, 100)) > 90
    assert len(read) == 1
