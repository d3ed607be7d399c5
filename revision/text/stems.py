"""nltk's Porter stemmer, spared the steps that cannot apply to a word."""

import re

from nltk.stem.porter import PorterStemmer

_VOWEL_THEN_CONSONANT = re.compile("[aeiou][^aeiou]")


class _Porter(PorterStemmer):  # type: ignore[misc]
    def _measure(self, stem: str) -> int:
        """nltk's count, by a quicker way for the stems in which no "y" can be a vowel."""
        return int(super()._measure(stem)) if "y" in stem else len(_VOWEL_THEN_CONSONANT.findall(stem))


_PORTER = _Porter()
# nltk tries every suffix of every step in turn, which would take a third of the time of scoring.
_STEPS = (
    (_PORTER._step1a, ("s",)),
    (_PORTER._step1b, ("ed", "ing")),
    (_PORTER._step1c, ("y",)),
    (_PORTER._step2, ("tional", "i", "izer", "ation", "ator", "alism", "ness")),
    (_PORTER._step3, ("icate", "ative", "alize", "iciti", "ical", "ful", "ness")),
    (
        _PORTER._step4,
        ("al", "nce", "er", "ic", "ble", "nt", "ion", "ou", "ism", "ate", "iti", "ous", "ive", "ize"),
    ),
    (_PORTER._step5a, ("e",)),
    (_PORTER._step5b, ("ll",)),
)
_ENDINGS = tuple(ending for _, endings in _STEPS for ending in endings)


def stem(word: str) -> str:
    """What `PorterStemmer().stem` gives for a word in lower case."""
    if len(word) <= 2 or word in _PORTER.pool:
        return str(_PORTER.stem(word))
    if not word.endswith(_ENDINGS):
        return word
    for step, endings in _STEPS:
        if word.endswith(endings):
            word = step(word)
    return word
