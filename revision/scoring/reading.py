"""A sentence as the scorer reads it."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import compress, count

from revision.text.words import NEGATIONS, SCALES, all_terms, content_terms, is_number

Terms = tuple[str, ...]

NEGATED = "¬"
_PART_OF_A_NEGATION = frozenset(["yet", "longer", "ever", "even", "ani"])  # as stems: "no longer safe"
_PERCENT = frozenset(["percent", "cent"])
_ALTERING = NEGATIONS | SCALES | _PERCENT


class Reading:
    """A sentence's terms, and each term with what alters its sense: negations before it, a scale after it."""

    def __init__(self, terms: Terms) -> None:
        altering = _ALTERING.intersection(terms)
        self.terms = terms = terms if _PERCENT.isdisjoint(altering) else tuple(_with_percent(terms))
        self.polar = terms if NEGATIONS.isdisjoint(altering) else tuple(_with_negations(terms))
        self.scaled = terms if SCALES.isdisjoint(altering) else tuple(_with_scales(terms))

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(self.terms)

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        """Where the numbers stand among the terms."""
        return tuple(compress(count(), map(is_number, self.terms)))


def _with_percent(terms: Terms) -> Iterator[str]:
    """The number of "5 percent" is 5%, so that neither spelling is taken for another number."""
    for at, term in enumerate(terms):
        spelt_out = terms[at + 1 : at + 2] == ("percent",) or terms[at + 1 : at + 3] == ("per", "cent")
        yield f"{term}%" if spelt_out and term[-1].isdigit() and is_number(term) else term


def _with_negations(terms: Terms) -> Iterator[str]:
    negations = ""
    for term in terms:
        yield negations + term
        if term[0] != "(" and term not in _PART_OF_A_NEGATION:
            negations = negations[:2] + NEGATED if term in NEGATIONS else ""


def _with_scales(terms: Terms) -> Iterator[str]:
    for term, after in zip(terms, (*terms[1:], ""), strict=True):
        yield f"{term} {after}" if after in SCALES and is_number(term) else term


@lru_cache(maxsize=1024)  # a source, its summaries and their revisions have most sentences in common
def read(sentence: str, with_stop_words: bool) -> Reading:
    return Reading(tuple(all_terms(sentence) if with_stop_words else content_terms(sentence)))
