"""Lines around a sheet that are no part of the character. All of these take a folded line."""

import re

from bot.survival.sheet.plain import MARKUP, has_words

_FURNITURE = re.compile(
    r"""
    \W*+ (?: (?:my|base|character|basic|the)\ )?
    (?: (?:stats?|statistics|attributes|abilities|sheet|info|details|field) (?:\W++(?:value|score|cost|points))*+
        \W*+ (?:\([^()]*+\)\W*+)? (?:\d++\ points\W*+)? $
      | (?:(?:points?|pts|total|remaining|left|leftover|over|spent|used|unspent|cost|budget)\W++){1,3} \d
      | \d++ (?:/\d++)? \ (?:points?|pts) \ (?:left|remaining|spent|used|to\ spend)
    )
    """,
    re.VERBOSE,
)
_SIGN_OFF = re.compile(
    r"""
    \W*+ (?: (?:ok|okay|and|so|anyway|many)\W++ )?
    (?: (?:thanks(?!\ to)|thank\ you|thx|ty|tysm|cheers|regards|lmk|let\ me\ know|sent\ from\ my|p\.?s|edit)\b
      | (?:i\ )?hope\ (?:this|that|it|you|i|she's|he's|they're)
      | (?:is|does)\ (?:this|that|it)\ (?:ok|alright|all\ right|fine|good|allowed|work|look)
      | (?:can't\ wait|looking\ forward|excited)\ to\ (?:play|start|the\ game)
      | (?:good\ luck|have\ fun|that's\ (?:it|all)|sorry\ (?:for\ the|it's|if)\b.*) \W*+ $
    )
    """,
    re.VERBOSE,
)


def is_furniture(line: str) -> bool:
    """Tell whether a line is empty, a rule, a code fence, a heading such as "Stats" or a tally of points."""
    return (
        not has_words(line)
        or (line.startswith(MARKUP * 3) and line.lstrip(MARKUP) in _FENCES)
        or bool(_FURNITURE.match(line))
    )


def is_sign_off(line: str) -> bool:
    """Tell whether a line is the player speaking to the GM, as in "Thanks!"."""
    return bool(_SIGN_OFF.match(line))


def is_extra_field(line: str) -> bool:
    """Tell whether a line starts a field that the sheet does not have, such as "Height: 170 cm"."""
    return bool(_EXTRA_FIELD.match(line)) and not is_furniture(line) and not is_sign_off(line)


def is_aside(line: str) -> bool:
    """Tell whether a line of words is about something other than the field above it."""
    return has_words(line) and (is_furniture(line) or is_sign_off(line) or is_extra_field(line))


_FENCES = {"yaml", "md", "ini", "text", "txt", "ansi", "css", "json"}
_EXTRA_FIELD = re.compile(r"\W*+(?:\d{1,2}[.)]\W*+)?[^\W\d]++(?:[ '/-][^\W\d]++){0,2}+[ \0)]*+(?:[:=](?![/)(3])|\|)")
