"""Finds the GM's earlier rulings on actions like a new one."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from bot.survival.rules.checks import Part
from bot.survival.rules.drafts import version

OFFERED = 3
LATEST, LETTERS, WORDS = 200, 300, 16
"""How many of the latest rulings are compared, and how much of each action, so that a long game stays quick."""
SAME_WORD = 84
"""How alike two words must be, out of 100, to count as one word with a slip of the thumb."""

_WORD = re.compile(r"[^\W\d_]{3,}")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|s|e)$")
_DOUBLED = re.compile(r"(.)\1$")
_FILLER = re.compile(
    "the|and|but|for|with|from|into|onto|out|off|over|under|about|around|along|towards?|then|than|that|this|there|here"
    "|some|any|all|she|her|him|his|its|they|them|their|our|you|your|myself|will|would|can|could|are|was|has|have|not"
    r"|try|tries|trying|want|going|start|keeps?|just|very|again|while|until|what|where|more|\w{4,}ly"
)


@dataclass(frozen=True, slots=True)
class Precedent:
    """The start of an action, and how it was ruled. With no parts, the ruling was that there is no roll.

    Its parts have no labels: a label is shown to the player, and may tell of another character.
    """

    character_id: int
    turn: int
    action: str
    parts: tuple[Part, ...]

    @property
    def version(self) -> int:
        return version(self.action, self.parts)


def closest(action: str, newest_first: Sequence[Precedent]) -> list[Precedent]:
    """Return up to three different rulings on actions that share a word with this one, the most alike first."""
    from rapidfuzz import fuzz, process

    wanted, earlier = _words(action), [_words(each.action) for each in newest_first]
    vocabulary = list({word for words in earlier for word in words})
    spellings = [
        {found for found, _, _ in process.extract(word, vocabulary, scorer=fuzz.ratio, score_cutoff=SAME_WORD)}
        for word in wanted
    ]
    scored = [(_likeness(spellings, words), each) for words, each in zip(earlier, newest_first, strict=True)]
    by_ruling: dict[tuple[Part, ...], Precedent] = {}
    for likeness, precedent in sorted(scored, key=lambda pair: -pair[0]):
        if likeness:
            by_ruling.setdefault(precedent.parts, precedent)
    return list(by_ruling.values())[:OFFERED]


def _likeness(spellings: Sequence[set[str]], words: Sequence[str]) -> float:
    """Return the share of the two actions' words that both have. The first is usually the verb, and counts thrice."""
    known = set().union(*spellings)
    shared = _weight(not each.isdisjoint(words) for each in spellings) + _weight(word in known for word in words)
    return shared / (len(spellings) + len(words) + 4)


def _weight(found: Iterable[bool]) -> int:
    return sum(1 if number else 3 for number, is_shared in enumerate(found) if is_shared)


def _words(action: str) -> list[str]:
    """Return the first words that carry meaning, without their English endings."""
    words = (word for word in _WORD.findall(action[:LETTERS].casefold()) if not _FILLER.fullmatch(word))
    return [_DOUBLED.sub(r"\1", _ENDING.sub("", word)) for word in islice(words, WORDS)]
