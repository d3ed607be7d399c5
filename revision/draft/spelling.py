"""Spacing, capitals, a/an and -ing forms at the seams of an edit. All else keeps the source's spelling."""

import re

from revision.analysis.phrases import opens
from revision.analysis.tree import Sentence, Word

_HUGS_LEFT = (",", ".", ";", ":", "!", "?", ")", "]", "'s", "’s")
_NO_NAMES = ("", "CARDINAL", "ORDINAL", "DATE", "TIME", "MONEY", "PERCENT", "QUANTITY")
_CONSONANT_SOUND = re.compile(r"eu|ewe|one\b|once|uni(?![nmd])|u[bcfklrstv][aeiou]|ukr", re.IGNORECASE)
_VOWEL_SOUND = re.compile(
    r"[aeiouàáâéèêíóöúü]|hour|honest|hono|heir|8|1[18](?:,?\d{3})*(?!\d)", re.IGNORECASE
)
_SPELLED_OUT = re.compile(r"[A-Z](?:[A-Z]{0,2}(?![A-Za-z])|[B-DF-HJ-NP-TV-Z]{2})")


def mend_seams(old: Sentence, left: list[Word], middle: list[Word], right: list[Word], rule: str) -> None:
    words = left + middle + right
    seams = range(max(len(left), 1), min(len(left) + len(middle) + 1, len(words)))
    for at in seams:
        _mend_space(old, words[at - 1], words[at])
        _mend_article(words[at - 1], words[at], rule)
    first = next((word for word in words if not word.is_punctuation), None)
    was_first = next(word for word in old.words if not word.is_punctuation)
    if first is None or (first.id, first.text) == (was_first.id, was_first.text):
        return
    if is_capital_by_position(was_first):
        for word in right:
            if word.id == was_first.id:
                lower_first(word)
    # "eBay" and "npm" stay as they are.
    if not was_first.text.islower() and first.text.islower() and not _is_code(first.text):
        first.text = first.text[0].upper() + first.text[1:]


def _is_code(text: str) -> bool:
    return not re.fullmatch(r"[^\W\d_]*[aeiouyà-ü][^\W\d_]*", text)


def _mend_space(old: Sentence, previous: Word, word: Word) -> None:
    if (
        previous.span
        and word.span
        and previous.span[1] + len(word.space) == word.span[0]
        and word.rule == previous.rule
    ):
        return  # neighbours in the source
    was = old.by_id.get(word.id)
    kept = was is not None and was.i > 0 and word.span == was.span
    if word.text in _HUGS_LEFT or previous.text in "([":
        word.space = ""
    elif not word.space and not (
        kept and (word.is_punctuation or word.pos == "PART" or word.text[0] in "'’")
    ):
        word.space = " "


def _mend_article(article: Word, word: Word, rule: str) -> None:
    if article.text.lower() in ("a", "an") and article.tag == "DT" and word.text[0].isalnum():
        wanted = article.text[0] + indefinite_article(word.text)[1:]
        if wanted != article.text:
            article.text, article.rule = wanted, rule


def indefinite_article(before: str) -> str:
    if _SPELLED_OUT.match(before):
        return "an" if before[0] in "AEFHILMNORSX" else "a"
    return "an" if _VOWEL_SOUND.match(before) and not _CONSONANT_SOUND.match(before) else "a"


def is_capital_by_position(word: Word) -> bool:
    """Whether it has its capital only because it opens its sentence."""
    if not (word.text.istitle() and word.text != "I" and opens([word])) or word.quoted:
        return False
    if word.pos in ("DET", "PRON", "ADP", "NUM", "ADV", "SCONJ", "CCONJ", "AUX", "VERB", "PART"):
        return True
    source = word.sentence.source
    if word.text in source.capitalised:
        return word.pos != "PROPN" and word.lower in source.common_words
    in_a_name = word.pos == "PROPN" and word.next is not None and word.next.text[0].isupper()
    return (word.lower in source.common_words and not in_a_name) or (
        word.pos != "PROPN" and word.entity in _NO_NAMES
    )


def lower_first(word: Word) -> None:
    word.text = word.text[0].lower() + word.text[1:]


def present_participle(lemma: str) -> str:
    if lemma.endswith("ie"):
        return lemma[:-2] + "ying"
    if re.search(r"[^eoy]e$", lemma) and lemma != "be":
        return lemma[:-1] + "ing"
    doubles = re.fullmatch(
        r"(?:qu|[^aeiou])*[aeiou][^aeiouwxy]|.*(?:mit|cur|trol|gin)|(?:re|pre|trans)fer", lemma
    )
    return lemma + lemma[-1] * bool(doubles) + "ing"
