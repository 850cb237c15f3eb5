"""Brings simcord's Markdown, which is CommonMark, closer to Discord's."""

import re
from typing import Any

from simcord.preview import _markdown, _messages
from simcord.preview._dependencies import _DependencyRead

NOT_IN_DISCORD = ["code", "entity", "hr", "lheading", "reference", "table"]
"""Indented code, `&amp;`, rules, underlined headings, link definitions and tables, by markdown-it's names."""

_CODE = r"(?P<code>```(?s:.*?)```|`[^`\n]+`|\\.)"
_SPOILER = re.compile(rf"{_CODE}|\|\|(?s:.+?)\|\|")
_BLANK_LINE = re.compile(r"\n(?:> ?)?(?=\n)")
_QUOTE_END = re.compile(r"(?P<code>^```(?s:.*?)```)|^> .*\n(?=[^>\n])", re.MULTILINE)
_LIST_END = re.compile(r"(?P<code>^```(?s:.*?)```)|^ *(?:[-*]|\d+\.) .*\n(?![-*] |\d+\. |\s)", re.MULTILINE)

_simcord_parser = _markdown._markdown_parser
_simcord_quotes = _markdown._discord_multiline_quotes
_simcord_context = _messages._markdown_context
_simcord_may_name = _DependencyRead.entity


def follow_discord() -> None:
    """Change how simcord reads every message from now on."""
    for part in ("embed_description", "embed_field_value"):
        _markdown._FIELD_POLICIES[part] |= {"subtext": True, "mentions": True, "commands": True}
    vars(_markdown).update(_markdown_parser=_parser, _discord_multiline_quotes=_as_commonmark)
    vars(_messages).update(_markdown_context=_context)
    _DependencyRead.entity = _may_name  # type: ignore[method-assign]


def _context(preview: Any, page: Any, message: Any, channel: Any, **options: Any) -> dict[str, Any]:
    """Discord draws a channel's name in a DM too."""
    context = _simcord_context(preview, page, message, channel, **options)
    if channel.guild_id is None:
        context["channels"] = {str(id_): each.name for id_, each in preview.env.backend.channels.items() if each.name}
    return context


def _may_name(self: _DependencyRead, kind: str, identity: Any) -> bool:
    """Discord draws a command's name even for someone who may not use it. All may see the demo's channels."""
    return kind in ("command", "channel") or _simcord_may_name(self, kind, identity)


def _parser(*args: Any) -> Any:
    return _simcord_parser(*args).disable(NOT_IN_DISCORD)


def _as_commonmark(text: str) -> str:
    """In Discord a spoiler runs on over blank lines, while a quotation or a list ends with its last marked line."""
    text = _SPOILER.sub(_keep_in_one_paragraph, _simcord_quotes(text))
    for end in (_QUOTE_END, _LIST_END):
        text = end.sub(lambda found: found["code"] or f"{found[0]}\n", text)
    return text


def _keep_in_one_paragraph(found: re.Match[str]) -> str:
    return found["code"] or _BLANK_LINE.sub("\\g<0>\N{ZERO WIDTH SPACE}", found[0])
