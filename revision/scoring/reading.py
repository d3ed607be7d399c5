"""A sentence as the scorer reads it."""

import re
from functools import lru_cache
from itertools import chain

from revision.text.words import NEGATIONS, SCALES, WORD, content_terms_of, is_number, terms_of

NEGATED = "¬"
_PART_OF_A_NEGATION = frozenset(["yet", "longer", "ever", "even", "ani"])  # as stems: "no longer safe"
_AROUND_WORDS = re.compile(f"({WORD.pattern})", WORD.flags)


class Reading:
    """A sentence's terms, and each term with what alters its sense: negations before it, a scale after it."""

    __slots__ = ("by_word", "polar", "scaled", "stretches", "terms", "vocabulary")

    def __init__(self, sentence: str, with_stop_words: bool) -> None:
        self.stretches: list[str] = _AROUND_WORDS.split(sentence)  # gap, word, gap, …, gap
        self.by_word = list(map(terms_of if with_stop_words else content_terms_of, self.stretches[1::2]))
        self.terms = self.polar = self.scaled = terms = list(chain.from_iterable(self.by_word))
        if "percent" in terms or "cent" in terms:
            _attach_percent(terms)
        self.vocabulary = frozenset(terms)
        if not NEGATIONS.isdisjoint(self.vocabulary):
            self.polar, negations = [], ""
            for term in terms:
                self.polar.append(negations + term)
                if term[0] != "(" and term not in _PART_OF_A_NEGATION:
                    negations = negations[:2] + NEGATED if term in NEGATIONS else ""
        if not SCALES.isdisjoint(self.vocabulary):
            self.scaled = [
                f"{term} {after}" if after in SCALES and is_number(term) else term
                for term, after in zip(terms, [*terms[1:], ""], strict=True)
            ]


def _attach_percent(terms: list[str]) -> None:
    """The number of "5 percent" is 5%, so that neither spelling is taken for another number."""
    for at, term in enumerate(terms):
        if term[-1].isdigit() and (
            terms[at + 1 : at + 2] == ["percent"] or terms[at + 1 : at + 3] == ["per", "cent"]
        ):
            terms[at] += "%" * is_number(term)


@lru_cache(maxsize=1024)  # a source, its summaries and their revisions have most sentences in common
def read(sentence: str, with_stop_words: bool) -> Reading:
    return Reading(sentence, with_stop_words)
