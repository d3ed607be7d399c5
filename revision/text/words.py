"""Words, and the terms that they are compared by."""

import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import chain

import regex

WORD = regex.compile(
    r"""
      [A-Za-z]++(?=[ ,\n])                                                   # most words, quickly
    | (?:(?<![\w\p{Pd}%)])[-−–+])? (?:\p{Sc}\s*+[-−–]?)? (?:(?<![\w.])\.)?   # a number's sign and currency,
      \d+(?:[.,]\d+)* (?:\s*+(?:[%％]|\p{Sc}(?!\s*[-−–]?\d))|[\p{L}\p{M}\p{N}]*)  # its digits and its unit
    | (?i:(?:twen|thir|for|fif|six|seven|eigh|nine)ty-(?:one|two|three|four|five|six|seven|eight|nine))\b
    | \p{L}(?:\.\p{L})+(?![\p{L}\p{M}\p{N}])                                 # U.S, a.m
    | [\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’]\p{L}[\p{L}\p{M}]*)*
    """,
    regex.VERBOSE,
)

# No negation, number or modal is here, nor a word that is also a name ("us", "may").
STOP_WORDS = frozenset(
    """a an the this that these those and or but as than so then also there
    of in on at to for by with from into onto upon about
    am is are was were be been being has have had having do does did
    i me my we our you your he him his she her it its they them their
    who whom whose which""".split()  # noqa: SIM905
)
NEGATIONS = frozenset(
    ["not", "no", "never", "neither", "nor", "none", "nothing", "nobody", "nowhere", "without"]
)
SCALES = frozenset(["dozen", "hundred", "thousand", "million", "billion", "trillion"])

_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_DIGITS = {word: str(value) for value, word in enumerate(_UNITS.split())} | {
    tens + (f"-{unit}" if units else ""): str(10 * value + units)
    for value, tens in enumerate(_TENS.split(), 2)
    for units, unit in enumerate(_UNITS.split()[:10])
}
_IRREGULAR = {"cannot": "can", "can't": "can", "won't": "will", "shan't": "shall", "ain't": "is"}
_CLITIC = regex.compile(r"'(?:s|d|m|re|ve|ll)$")
_NUMBER = regex.compile(r"[-+]?\p{Sc}?-?\.?\d")
_THOUSANDS = regex.compile(r"(?<=\d),(?=\d{3}(?!\d))|\s")


@cache
def _stemmer() -> Callable[[str], str]:
    from nltk.stem.porter import PorterStemmer  # nltk takes long to import

    stem: Callable[[str], str] = PorterStemmer().stem
    return stem


@lru_cache(maxsize=1 << 17)
def terms_of(word: str) -> tuple[str, ...]:
    """A word's normal forms: "Didn't" gives "(did)" and "not". A stop word comes in brackets."""
    word = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", word).casefold())
    word = _CLITIC.sub("", word.replace("’", "'").replace("−", "-").replace("–", "-"))
    if word in _IRREGULAR or word.endswith("n't"):
        return (*terms_of(_IRREGULAR.get(word, word[:-3])), "not")
    if word in STOP_WORDS:
        return (f"({word})",)
    if word in NEGATIONS or word in SCALES:
        return (word,)
    if _NUMBER.match(word):
        return (_THOUSANDS.sub("", word),)
    if "." in word:
        return (word.replace(".", ""),)
    return (_DIGITS.get(word) or _stemmer()(word),) if word else ()


@lru_cache(maxsize=1 << 17)
def content_terms_of(word: str) -> tuple[str, ...]:
    return tuple(term for term in terms_of(word) if term[0] != "(")


def all_terms(text: str) -> list[str]:
    return list(chain.from_iterable(map(terms_of, WORD.findall(text))))


def content_terms(text: str) -> list[str]:
    """The text's terms in order, without stop words and punctuation."""
    return list(chain.from_iterable(map(content_terms_of, WORD.findall(text))))


@lru_cache(maxsize=1 << 17)
def is_number(term: str) -> bool:
    return term in SCALES or bool(_NUMBER.match(term))
