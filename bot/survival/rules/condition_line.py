"""One condition as a GM types it: a plain name, and then nothing but details that are known here."""

import re
import unicodedata
from dataclasses import replace

from bot.limits import NUMBER_WORDS
from bot.survival.rules import lengths
from bot.survival.rules.checks import EASIEST, HARDEST, SKILL_WORDS
from bot.survival.rules.conditions import EVERY_STAT, Condition, Modifier
from bot.survival.rules.progress import LAST_TURN

_LONGEST_LINE = 250
_SAME_MARK = str.maketrans("−–—‐‑’、。【】{}→", "-----',.[][]:")
_EMPHASIS = re.compile(r"[*`]|__|(?<!\w)_|_(?!\w)")

_NUMBERS = {"a": 1, "an": 1, "next": 1} | NUMBER_WORDS
_STATS = SKILL_WORDS | dict.fromkeys(["all", "everything", "every"], EVERY_STAT)

_NUMBER = rf"(?:\d{{1,3}}(?!\d)|(?:{'|'.join(_NUMBERS)})\b)"
_SIGNED = rf"(?:[-+]|minus|plus)\ ?{_NUMBER}"
_UNIT = r"(?:turn|round|rnd|hour|hr)(?:s|\(s\))?(?!\w)"
_STAT = rf"(?:{'|'.join(_STATS)})(?![a-z])"
_ROLLS = r"(?:rolls?|checks?|stats?|actions?)\b"
_AND = r"(?:\ ?[,/&]\ ?(?:and\ )?|\ and\ )"
_SECRET = r"""
    (?: (?:keep\ (?:it\ )?)? (?:secret(?:s|ly)?|hidden|private) (?:\ from\ (?:the\ )?(?:player|him|her|them))?
      | (?:for\ )?(?:the\ )?[gd]m(?:'s)?[\ -](?:eyes\ )?only ) \b
"""


def _detail(stat_after_its_number: str) -> re.Pattern[str]:
    return re.compile(
        rf"""
          (?:(?:for|lasts|lasting)\ )? (?:the\ )? (?:next\ )? (?P<turns>{_NUMBER})\ ?(?:more\ )?{_UNIT}
          (?:\ (?:left|remaining|more)\b)?
        | (?:until|till|through)\ (?:the\ )?(?:end\ of\ )?(?:turn|round)\ (?P<until>\d{{1,3}})\b
        | (?P<secret>{_SECRET})
        | (?: permanent(?:ly)? | indefinite(?:ly)? | ongoing
            | (?:until|till)\ (?:healed|cured|treated|removed|further\ notice|it\ heals) ) \b
        | (?P<before>{_STAT}(?:{_AND}{_STAT})*) (?:\ {_ROLLS})? [\ :(]*+ (?P<value>{_SIGNED}) (?!\ ?{_UNIT}|\w)
        | (?P<first>{_SIGNED}) (?!\ ?{_UNIT}) (?:\ (?:penalty|bonus))?
          (?: \ ?(?:(?:to|on|for|in)\ )?(?:all\ (?={_STAT}))?
              (?P<after>{stat_after_its_number}(?:{_AND}{stat_after_its_number})*) )?
          (?:\ (?:(?:to|on)\ )?{_ROLLS})? (?!\w)
        """,
        re.VERBOSE | re.IGNORECASE | re.ASCII,
    )


# A stat takes the number after it, as in "-1 str -2". If that reading fails, as in "-1 str -2 fin", the one before.
_DETAILS = (_detail(rf"{_STAT}(?![\ :]*{_SIGNED}(?!\ ?{_UNIT}))"), _detail(_STAT))
_BETWEEN_DETAILS = re.compile(
    rf"(?:[ ,.;:|/&()\[\]]|and\b|(?<![:,] )(?<!:)-(?= )|-(?= ?(?:[a-z]|{_NUMBER} ?{_UNIT})))*+", re.IGNORECASE
)
_SECRET_FIRST = re.compile(
    rf"[(\[]?{_SECRET}(?!\ (?:in|on|at|by|from|under|behind|inside|and)\b)[)\]:,\ -]++",
    re.VERBOSE | re.IGNORECASE,
)
_SECRET_HEADING = re.compile(rf"\W*+{_SECRET}(?:\ conditions?)?\W*?:", re.VERBOSE | re.IGNORECASE)

_NAME_ENDS = re.compile(r"(?<=\S)(?=[ ,.:(\[+-]|$)")
_NAME = re.compile(
    r"(?:\d+(?:st|nd|rd|th)?[ -])?(?:[^\d()\[\]:;|=<>+~#%?/-]|(?<=\w)[-/](?=[^\W\d]))+?"
    r"(?: \((?:left|right|mild|minor|light|severe|serious|major)\))?",
    re.IGNORECASE,
)
_ABOUT_SECRECY = r"""
    \b (?: secre(?:ts?|tly|cy) | hid(?:e|den) | private | [gd]m | ooc | players? | spoilers? | shh+ | tell | told
         | reveal\w* | show | knows? | knowing | (?:un)?aware | un(?:known|beknown\w*|noticed|detected|diagnosed)
         | notice[ds]? | reali[sz]es? | idea | not\ (?:yet|shown|visible) | do\ not | does\ not | do(?:es)?n'?t ) \b
    | \b (?: undisclosed | unseen | conceal\w* | covert\w* | keep | only | hiden | secert | secrect ) \b
    | [🔒🔐🤫🙈]
"""
_SAYS_MORE_THAN_A_NAME = re.compile(
    rf"""{_ABOUT_SECRECY}
    | \b (?: {_UNIT} | days? | minutes? | until | unless | if | when | will | actually | but | minus | plus ) \b
    | \b (?: in | for | after | every | each | per | by | to | of | at | and | or | x | skips? | loses? ) $
    | \.\ | \b(?:half|halved|double[ds]?)\b""",
    re.VERBOSE | re.IGNORECASE,
)
_ENDS_IN_A_SCORE = re.compile(
    rf"\b(?:{_STAT}|lunacy|magic|hp|health|damage|attacks?|defen[cs]e|speed|luck|stealth|perception|wis|con|ac)$",
    re.IGNORECASE,
)


def read(line: str, next_roll: int) -> Condition | None:
    """Return the condition on a line, or None unless every word of it is understood."""
    if len(line) > _LONGEST_LINE:
        return None
    written = _usual(line)
    secret = "||" in written
    written = written.replace("||", "").strip()
    if first := _SECRET_FIRST.match(written.translate(_SAME_MARK)):
        written, secret = written[first.end() :], True
    plain = written.translate(_SAME_MARK)
    colon = len(plain.partition(":")[0].rstrip())
    ends = [colon] if ":" in plain and _is_name(plain[:colon]) else [end.start() for end in _NAME_ENDS.finditer(plain)]
    for end in ends:
        name, details = plain[:end], plain[end:]
        condition = _is_name(name) and _with_details(Condition(written[:end], secret=secret), details, next_roll)
        if condition:
            return None if _could_mean_something_else(condition, name, details) else condition
    return None


def is_afterthought(line: str) -> bool:
    """Tell whether a line has no name of its own, and so is about the one before it: "2 turns", "(don't tell her)"."""
    plain = _usual(line).translate(_SAME_MARK)
    if len(plain) > _LONGEST_LINE or opens_secrets(line) or read(line, 1):
        return False
    is_remark = re.fullmatch(r"\(.*\)|\[.*\]", plain) or (
        re.match(r"(?i)(?:do|don'?t|never|s?he|they|player|not|keep|but)\b|[(\[^]", plain)
        and re.search(_ABOUT_SECRECY, plain, re.VERBOSE | re.IGNORECASE)
    )
    return bool(is_remark or _with_details(Condition(""), plain, 1))


def opens_secrets(line: str) -> bool:
    """Tell whether a line starts with a heading such as "Secret:", which holds for all that follows."""
    return bool(_SECRET_HEADING.match(_usual(line)))


def is_only_a_heading(line: str) -> bool:
    return bool(_SECRET_HEADING.fullmatch(_usual(line)))


def _usual(line: str) -> str:
    """Return a line with full-width signs and digits as the usual ones, and without bold or italics."""
    return _EMPHASIS.sub("", unicodedata.normalize("NFKC", line))


def _is_name(name: str) -> bool:
    is_plain = len(name) <= lengths.CONDITION and _NAME.fullmatch(name) and any(map(str.isalpha, name))
    return bool(is_plain) and not _SAYS_MORE_THAN_A_NAME.search(name)


def _could_mean_something_else(condition: Condition, name: str, details: str) -> bool:
    """Tell whether a line is ambiguous: "Strength -2" may mean one stat, and "cold, wet -1" may be two conditions."""
    for_all = any(modifier.stat == EVERY_STAT for modifier in condition.modifiers)
    if details.lstrip().startswith(":"):
        return for_all and bool(_ENDS_IN_A_SCORE.fullmatch(name))
    is_part_of_the_name = re.match(r"-\d\d", details) and for_all  # "COVID-19"
    has_details = condition != Condition(condition.name)
    return bool((for_all and _ENDS_IN_A_SCORE.search(name)) or is_part_of_the_name or ("," in name and has_details))


def _with_details(named: Condition, details: str, next_roll: int) -> Condition | None:
    for pattern in _DETAILS:
        condition: Condition | None = named
        place = _skip(details, 0)
        while condition and (detail := pattern.match(details, place)):
            condition, place = _with_detail(condition, detail, next_roll), _skip(details, detail.end())
        if place == len(details):
            return condition
    return None


def _skip(details: str, place: int) -> int:
    return next(_BETWEEN_DETAILS.finditer(details, place)).end()


def _with_detail(condition: Condition, detail: re.Match[str], next_roll: int) -> Condition | None:
    """Add one detail, or return None if it is out of range or contradicts another."""
    if detail["turns"] or detail["until"]:
        last_turn = int(detail["until"] or next_roll + _number(detail["turns"]) - 1)
        is_sound = condition.last_turn is None and 0 <= last_turn - next_roll < LAST_TURN
        return replace(condition, last_turn=last_turn) if is_sound else None
    if signed := detail["value"] or detail["first"]:
        value = _number(signed)
        named = re.findall(rf"\b{_STAT}", (detail["before"] or detail["after"] or "all").casefold())
        modifiers = (*condition.modifiers, *(Modifier(_STATS[word], value) for word in named))
        is_sound = HARDEST <= value <= EASIEST and len({each.stat for each in modifiers}) == len(modifiers)
        return replace(condition, modifiers=modifiers) if is_sound else None
    return replace(condition, secret=condition.secret or bool(detail["secret"]))


def _number(written: str) -> int:
    size = re.sub(r"^(?:[-+]|minus|plus) ?", "", written.casefold())
    return int(_NUMBERS.get(size, size)) * (-1 if written.casefold().startswith(("-", "minus")) else 1)
