"""nltk's Porter stemmer, spared the steps that cannot apply to a word."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from nltk.stem.porter import PorterStemmer

_VOWEL_THEN_CONSONANT = re.compile("[aeiou][^aeiou]")


class _Porter(PorterStemmer):  # type: ignore[misc]
    def _measure(self, stem: str) -> int:
        """nltk's count, by a quicker way for the stems in which no "y" can be a vowel."""
        return int(super()._measure(stem)) if "y" in stem else len(_VOWEL_THEN_CONSONANT.findall(stem))


_PORTER = _Porter()
# nltk tries every suffix of every step in turn, which would take a third of the time of scoring.
# Each step stands here with its endings, and the fewest letters of a word that it can change.
_INFLECTION = (
    (_PORTER._step1a, ("s",), 1),
    (_PORTER._step1b, ("ed", "ing"), 1),
    (_PORTER._step1c, ("y",), 1),
)
_DERIVATION = (
    (_PORTER._step2, ("tional", "ci", "li", "ti", "gi", "izer", "ation", "ator", "alism", "ness"), 5),
    (_PORTER._step3, ("icate", "ative", "alize", "iciti", "ical", "ful", "ness"), 5),
    (
        _PORTER._step4,
        ("al", "nce", "er", "ic", "ble", "nt", "ion", "ou", "ism", "ate", "iti", "ous", "ive", "ize"),
        6,
    ),
    (_PORTER._step5a, ("e",), 3),
    (_PORTER._step5b, ("ll",), 5),
)
_DERIVED = tuple(ending for _, endings, _ in _DERIVATION for ending in endings)


def stem(word: str) -> str:
    """What `PorterStemmer().stem` gives for a word in lower case."""
    if len(word) <= 2 or word in _PORTER.pool:
        return str(_PORTER.stem(word))
    if word[-1] in "sdgy":
        word = _through(_INFLECTION, word)
    return _root(word) if word.endswith(_DERIVED) else word


@lru_cache(maxsize=1 << 16)
def _root(uninflected: str) -> str:
    return _through(_DERIVATION, uninflected)


def _through(steps: Iterable[tuple[Callable[[str], str], tuple[str, ...], int]], word: str) -> str:
    for step, endings, shortest in steps:
        if word.endswith(endings) and len(word) >= shortest:
            word = step(word)
    return word
