"""The page reads Markdown as Discord does, where that differs from CommonMark."""

import pytest
from simcord.preview._markdown import markdown_tokens

from bot.demo.markdown import follow_discord


def outline(tokens):
    """Write tokens on one line, with each block as `kind(…)` and each spoiler as `[…]`."""
    marks = {"spoiler_open": "[", "spoiler_close": "]", "break": "/"}
    shown = ""
    for token in tokens:
        inside = outline(token.get("children", [])) + token.get("content", "").strip("\n\N{ZERO WIDTH SPACE}")
        kind = token["type"]
        shown += marks.get(kind) or (inside if kind in ("text", "inline", "paragraph") else f"{kind}({inside})")
    return shown


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("> Theirs\nThe bot's", "blockquote(Theirs)The bot's"),
        (">>> All\nof it", "blockquote(All/of it)"),
        ("- One\n- Two\nAfter", "bullet_list(list_item(One)list_item(Two))After"),
        ("||One\n\nTwo||", "[One]/[]/[Two]"),
        ("> ||One\n> \n> Two||", "blockquote([One]/[]/[Two])"),
        ("```\n> a\nb ||c\n\nd||\n```", "code_block(> a\nb ||c\n\nd||)"),
        ("Scene\n---\n\n    Tom &amp; Jo", "Scene/---Tom &amp; Jo"),
        ("-# Small", "subtext(Small)"),
    ],
)
@pytest.mark.parametrize("part", ["message", "embed_description", "embed_field_value"])
def test_markdown_is_read_as_in_discord(written, shown, part):
    follow_discord()
    assert outline(markdown_tokens(written, part)) == shown
