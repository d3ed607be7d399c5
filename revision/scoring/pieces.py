"""A key's passages as the terms to look for, cut at the source's sentence ends."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from revision.scoring.key import Key, Passage
from revision.text.sentences import sentence_spans
from revision.text.words import NEGATIONS, SCALES, WORD, content_terms_of, is_number, terms_of

NEGATED = "¬"


class Reading:
    """A sentence's terms, and each term with what alters its sense: negations before it, a scale after it."""

    def __init__(self, terms: list[str]) -> None:
        self.terms = terms
        self.vocabulary = frozenset(terms)
        self.polar = self.scaled = terms
        if not NEGATIONS.isdisjoint(self.vocabulary):
            self.polar, negations = [], ""
            for term in terms:
                self.polar.append(negations + term)
                if term[0] != "(":
                    negations = negations[:2] + NEGATED if term in NEGATIONS else ""
        if not SCALES.isdisjoint(self.vocabulary):
            self.scaled = [
                f"{term} {after}" if after in SCALES and is_number(term) else term
                for term, after in zip(terms, [*terms[1:], ""], strict=True)
            ]


@dataclass(frozen=True)
class Number:
    """A number of a passage, and the terms on either side of it."""

    term: str
    before: str | None
    after: str | None


@dataclass(frozen=True)
class Piece:
    """The part of a passage that lies in one source sentence."""

    words: list[str]  # as the source spells them, one for each term
    terms: list[str]
    polar: list[str]
    scaled: list[str]
    numbers: list[Number]
    in_sentence: frozenset[str]
    with_stop_words: bool


def pieces(key: Key) -> list[list[Piece]]:
    """The pieces of each passage. Only a passage that has no other words keeps its stop words."""
    spans = sentence_spans(key.source, matching=True)
    starts = [start for start, _ in spans]

    @cache
    def read(sentence: int, with_stop_words: bool) -> tuple[list[int], list[int], Reading]:
        normalise = terms_of if with_stop_words else content_terms_of
        firsts, lasts, terms = [], [], []
        start, end = spans[sentence]
        for word in WORD.finditer(key.source[start:end]):
            for term in normalise(word[0]):
                firsts.append(start + word.start())
                lasts.append(start + word.end())
                terms.append(term)
        return firsts, lasts, Reading(terms)

    def cut(passage: Passage, with_stop_words: bool) -> Iterator[Piece]:
        for sentence in range(
            max(bisect_right(starts, passage.start) - 1, 0), bisect_left(starts, passage.end)
        ):
            firsts, lasts, reading = read(sentence, with_stop_words)
            # Every word that the passage touches, so that one which it cuts is taken whole.
            start, end = bisect_right(lasts, passage.start), bisect_left(firsts, passage.end)
            if start < end:
                words = [key.source[firsts[at] : lasts[at]] for at in range(start, end)]
                yield _piece(words, reading, start, end, with_stop_words)

    return [list(cut(passage, False)) or list(cut(passage, True)) for passage in key.passages]


def _piece(words: list[str], sentence: Reading, start: int, end: int, with_stop_words: bool) -> Piece:
    terms = sentence.terms[start:end]
    # A passage that is one number has its place between its neighbours in the source.
    first, last = (start, end) if len(terms) > 1 else (0, len(sentence.terms))
    numbers = [
        Number(
            term,
            sentence.terms[at - 1] if at > first else None,
            sentence.terms[at + 1] if at + 1 < last else None,
        )
        for at, term in enumerate(terms, start)
        if is_number(term)
    ]
    polar, scaled = sentence.polar[start:end], sentence.scaled[start:end]
    return Piece(words, terms, polar, scaled, numbers, sentence.vocabulary, with_stop_words)
