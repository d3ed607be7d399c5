"""A key's passages as the terms to look for, cut at the source's sentence ends."""

import re
from bisect import bisect_left, bisect_right
from itertools import accumulate, chain
from typing import NamedTuple

from revision.scoring.key import Key, Passage
from revision.scoring.reading import Reading, Terms
from revision.text.sentences import sentence_spans
from revision.text.words import WORD, content_terms_of, is_number, terms_of

_AROUND_WORDS = re.compile(f"({WORD.pattern})", WORD.flags)


class Number(NamedTuple):
    """A number of a passage, and the terms on either side of it."""

    term: str
    before: str | None
    after: str | None


class Piece(NamedTuple):
    """The part of a passage that lies in one source sentence."""

    words: tuple[str, ...]  # as the source spells them, one for each term
    terms: Terms
    polar: Terms
    scaled: Terms
    numbers: tuple[Number, ...]
    sentence: str
    reading: Reading  # of that whole sentence
    with_stop_words: bool


class _Sentence:
    """A sentence of the source, which knows where each of its words and terms lies."""

    def __init__(self, source: str, start: int, end: int, with_stop_words: bool) -> None:
        self.text, self.with_stop_words = source[start:end], with_stop_words
        stretches = _AROUND_WORDS.split(self.text)  # gap, word, gap, …, gap
        self.words = stretches[1::2]
        self.by_word = list(map(terms_of if with_stop_words else content_terms_of, self.words))
        self.reading = Reading(tuple(chain.from_iterable(self.by_word)))
        edges = list(accumulate(map(len, stretches), initial=start))
        self.starts, self.ends = edges[1:-1:2], edges[2::2]
        self.terms_before = list(accumulate(map(len, self.by_word), initial=0))

    def piece(self, passage: Passage) -> Piece | None:
        """Of every word that the passage touches, so that one which it cuts is taken whole."""
        first, last = bisect_right(self.ends, passage.start), bisect_left(self.starts, passage.end)
        start, end, reading = self.terms_before[first], self.terms_before[last], self.reading
        if start >= end:
            return None
        words = [self.words[at] for at in range(first, last) for _ in self.by_word[at]]
        terms, polar, scaled = reading.terms[start:end], reading.polar[start:end], reading.scaled[start:end]
        numbers = _numbers(reading, start, end) if any(map(is_number, terms)) else ()
        return Piece(tuple(words), terms, polar, scaled, numbers, self.text, reading, self.with_stop_words)


def _numbers(sentence: Reading, start: int, end: int) -> tuple[Number, ...]:
    terms = sentence.terms
    # A passage that is one number has its place between its neighbours in the source.
    first, last = (start, end) if end - start > 1 else (0, len(terms))
    return tuple(
        Number(terms[at], terms[at - 1] if at > first else None, terms[at + 1] if at + 1 < last else None)
        for at in range(start, end)
        if is_number(terms[at])
    )


def pieces(key: Key) -> list[list[Piece]]:
    """The pieces of each passage. Only a passage that has no other words keeps its stop words."""
    spans = sentence_spans(key.source, matching=True)
    starts = [start for start, _ in spans]
    seen: dict[tuple[int, bool], _Sentence] = {}

    def cut(passage: Passage, with_stop_words: bool) -> list[Piece]:
        found = []
        for at in range(max(bisect_right(starts, passage.start) - 1, 0), bisect_left(starts, passage.end)):
            if (at, with_stop_words) not in seen:
                seen[at, with_stop_words] = _Sentence(key.source, *spans[at], with_stop_words)
            if piece := seen[at, with_stop_words].piece(passage):
                found.append(piece)
        return found

    return [cut(passage, False) or cut(passage, True) for passage in key.passages]
