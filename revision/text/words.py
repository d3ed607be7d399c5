"""Words, and the terms that they are compared by."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import chain

_LETTER = r"[^\W\d_]"
_MARKS = "".join(mark for mark in map(chr, range(0x300, 0x3100)) if unicodedata.category(mark)[0] == "M")
_INVISIBLE = "\xad\u200c\u200d\u2060\ufeff"  # soft hyphen and joiners
_APOSTROPHES = "'’‘ʼ´`＇"
_UNSPACED = "\u3040-\u309f\u3400-\u9fff"  # hiragana and Han: as in Unicode's own rules, each is a word
# To `re`, a combining accent or a Hindi vowel is no part of a word.
_REST = rf"(?:[^\W_{_UNSPACED}]|[{_MARKS}{_INVISIBLE}])*+"
_CURRENCY = "[$¢-¥֏؋৳฿៛\u20a0-\u20c0＄￠￡￥￦]"

WORD = re.compile(
    rf"""(?=[^\s,]) (?:
      [A-Za-z]++(?=[ ,\n])                                                       # most words, quickly
    | (?:(?<![\w\-‐-―%)])[-−–+])? (?:{_CURRENCY}\s*+[-−–]?)? (?:(?<![\w.])\.)?   # sign, currency,
      \d+(?:[.,]\d+)* (?:\s*+(?:[%％]|{_CURRENCY}(?!\s*[-−–]?\d)) | {_REST})     # digits and unit
    | (?i:(?:twen|thir|for|fif|six|seven|eigh|nine)ty-(?:one|two|three|four|five|six|seven|eight|nine))\b
    | {_LETTER}(?:\.{_LETTER})+(?![\w{_MARKS}])                                  # U.S, a.m
    | (?=\w)[{_UNSPACED}]
    | [^\W_]{_REST}(?:[{_APOSTROPHES}]{_LETTER}{_REST})*
    )""",
    re.VERBOSE,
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
_AUXILIARIES = "do does did is are was were has have had could should would must"
_IRREGULAR = {"cannot": "can", "can't": "can", "won't": "will", "shan't": "shall", "ain't": "is"} | {
    f"{verb}nt": verb for verb in _AUXILIARIES.split()
}
_PLAIN = str.maketrans(
    dict.fromkeys(_APOSTROPHES, "'") | dict.fromkeys("−–", "-") | dict.fromkeys(_INVISIBLE, "")
)
_SPECIAL = STOP_WORDS | NEGATIONS | SCALES | _DIGITS.keys() | _IRREGULAR.keys()
_CLITIC = re.compile(r"(?<=.)'(?:s|d|m|re|ve|ll)$")
_NUMBER = re.compile(rf"[-+]?{_CURRENCY}?\s*-?\.?\d")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))|\s")


@cache
def _stemmer() -> Callable[[str], str]:
    from revision.text.stems import stem  # nltk takes long to import

    return stem


def _terms_of(word: str) -> tuple[str, ...]:
    """A word's normal forms: "Didn't" gives "(did)" and "not". A stop word comes in brackets."""
    if word.isascii() and word.isalpha():
        word = word.lower()
        if word not in _SPECIAL:
            return (_stemmer()(word),)
    else:
        word = unicodedata.normalize("NFKC", word.translate(_PLAIN))
        word = _CLITIC.sub("", unicodedata.normalize("NFKC", word.casefold()))
    if word in _IRREGULAR or word.endswith("n't"):
        return (*_terms_of(_IRREGULAR.get(word, word[:-3])), "not")
    if word in STOP_WORDS:
        return (f"({word})",)
    if word in NEGATIONS or word in SCALES:
        return (word,)
    if not word.isalpha() and _NUMBER.match(word):
        return (_THOUSANDS.sub("", word).removeprefix("+"),)
    if "." in word:
        return (word.replace(".", ""),)
    return (_DIGITS.get(word) or _stemmer()(word),) if word else ()


terms_of = lru_cache(maxsize=1 << 17)(_terms_of)


@lru_cache(maxsize=1 << 17)
def content_terms_of(word: str) -> tuple[str, ...]:
    terms = _terms_of(word)
    return terms[1:] if terms and terms[0][0] == "(" else terms


def all_terms(text: str) -> list[str]:
    return list(chain.from_iterable(map(terms_of, WORD.findall(text))))


def content_terms(text: str) -> list[str]:
    """The text's terms in order, without stop words and punctuation."""
    return list(chain.from_iterable(map(content_terms_of, WORD.findall(text))))


@lru_cache(maxsize=1 << 17)
def is_number(term: str) -> bool:
    return term in SCALES or (not term.isalpha() and bool(_NUMBER.match(term)))
