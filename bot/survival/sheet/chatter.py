"""Lines in and around a sheet that are none of its nine fields. Lines are given folded."""

import re

from bot.survival.sheet.plain import has_words

_FURNITURE = re.compile(
    r"""
      \0{3} [a-z]{1,12} $                                                  # a code fence with its language
    | \W*+ (?: (?:ok|and|now|for|here|are)\W++ )*+                         # a heading, or a table's first row
      (?: (?:my|base|character|basic|the|(?:his|her|their)(?=\ stats))\ )?
      (?:stats?|statistics|attributes?|abilities|numbers|inventory|sheet|info|details|field)
      (?:\W++(?:value|score|cost|points|and|skills))*+
      \W*+ (?:\d++\ points[a-z\ ]{0,10}\W*+)? $
    | \W*+ (?:(?:points?|pts|total|remaining|left|leftover|over|spent|used|unspent|cost|budget)\W++){1,3}
      \d++ (?!\ (?!points?|pts|of|out|left)[a-z])                          # "Points left: 1"
    | \W*+ \d++ (?:/\d++)? \ (?:points?|pts) \ (?:left|remaining|spent|used|to\ spend)
    """,
    re.VERBOSE,
)
_SIGN_OFF = re.compile(
    r"""
    [^\w"]*+ (?: (?:ok|okay|and|so|anyway|many)\W++ )?
    (?: (?:thanks|thank\ you|thx|ty|tysm|cheers|regards) \b (?!\ (?!for|so\ much|a\ lot|again|in\ advance|gm)[a-z])
      | (?:lmk|let\ me\ know(?!\ you\b)|sent\ from\ my|p\.?s|edit(?=:)) \b
      | (?:i\ )? hope\ (?:this|that|it|you|i|she|he|they) .{0,30}?
        \b (?:ok|okay|alright|right|fine|good|enough|allowed|works?|helps|likes?|enjoy|sense|late|correct(?:ly)?) \b
      | (?:is|does)\ (?:this|that|it)\ (?:ok|alright|all\ right|fine|good|allowed|work|look)
      | (?:can'?t\ wait|looking\ forward|excited) (?:\ to\ (?:play|start|it|the\ game)|\W*+$)
      | sorry\ (?:for\ the|it's|if) \b
      | (?:good\ luck|have\ fun|that's\ (?:it|all)) \W*+ $
    )
    | (?: @ | \0{15} | (?:can|could|may|should)\ i\b | .{0,200}?\b(?:gm|allowed|ok|okay)\b ) .*+ (?<=\?)  # to the GM
    """,
    re.VERBOSE,
)
_GREETING = re.compile(r"\W*+(?:hi|hiya|hey|hello|yo|ok|okay|sorry|here|here's|this|updated|fixed|dear)\b")
_LABEL_WORDS = re.compile(r"(?:[a-z]\ ){2,11}[a-z]\b|[^\W\d]++(?:[\ '/-][^\W\d]++){0,2}+")
_LONGEST_LABEL = 200
_MARKS = re.compile(r"\W*+")
_PROMPT = r"\W*+(?:wh[a-z]++|how)\b(?=[^?]{0,60}\byour?\b)(?![^?]{0,60}\b(?:i|me|my|think)\b)[^?]{1,80}\?"
_LABEL = re.compile(
    rf"""
    \W*+ (?:\d\d?[.)]\W*+)?
    (?: (?:{_LABEL_WORDS.pattern}) [\ \0)]*+ \|
      | (?: {_LABEL_WORDS.pattern} | (?![^:]{{0,60}}\b(?:i|me|my|gm)\b) [^\W\d][^:=.]{{0,60}}?(?<=[\w?!]) )
        (?: \0*+\)? [:=] (?![/)(]) (?<!\d:(?=\d)) | [\ \0)]++ [:=] (?=[\s\0]) )  # not a link, a time or a smile
    ) | {_PROMPT}
    """,
    re.VERBOSE,
)
_ASKS = re.compile(rf"(?!{_PROMPT}).*?[^\s:] ?[?？](?![*_ ]*:[^()DP])", re.IGNORECASE | re.DOTALL)
_ABOUT_ALL_STATS = re.compile(r"left|remaining|total")


def is_furniture(line: str) -> bool:
    """Tell whether a line is empty, a rule, a code fence, a heading such as "Stats" or a tally of points."""
    return not has_words(line) or bool(_FURNITURE.match(line))


def is_sign_off(line: str) -> bool:
    """Tell whether a line is a last word to the GM, such as "Thanks!" or "Is a bow allowed?"."""
    return bool(_SIGN_OFF.match(line))


def is_question(line: str) -> bool:
    """Tell whether a line asks something, unlike "Date of birth: ?" and a template's "What do you fear?"."""
    return len(line.split()) > 2 and bool(_ASKS.match(line))


def is_extra_field(line: str, lead: str = "") -> bool:
    """Tell whether a line starts a field that the sheet does not have: "Height: 170", or a label shaped like `lead`."""
    is_label = _LABEL.match(line) or _has_marks_of(lead, line.strip())
    return bool(is_label) and not (is_furniture(line) or is_sign_off(line) or _GREETING.match(line))


def marks_around(lead: str) -> tuple[str, str]:
    """Return the symbols before a label's words, and those after them."""
    label = lead[:_LONGEST_LABEL].partition("\n")[0].strip()
    before, after = (next(_MARKS.finditer(end))[0] for end in (label, label[::-1]))
    return before, after[::-1]


def leaves_stat_blank(line: str) -> bool:
    """Tell whether the line under an empty stat is clearly about something else, and so is not the stat's value."""
    if any(map(str.isdigit, line)):
        return is_furniture(line) and bool(_ABOUT_ALL_STATS.search(line))
    return has_words(line) and (is_furniture(line) or is_sign_off(line) or is_extra_field(line))


def _has_marks_of(lead: str, line: str) -> bool:
    before, after = marks_around(lead)
    words = line.startswith(before) and _LABEL_WORDS.match(line, len(before))
    ending = after if before and after else f"{after} " if after else "\n"
    return bool(words and before + after and f"{line}{ending[-1]}".startswith(ending, words.end()))
