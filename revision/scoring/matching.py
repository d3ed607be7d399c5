"""How much of a passage one summary sentence holds, and whether it still says the same."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from rapidfuzz.distance import LCSseq

from revision.text.words import (
    NEGATIONS,
    SCALES,
    WORD,
    all_terms,
    content_terms,
    content_terms_of,
    is_number,
    terms_of,
)

Conflict = Literal["negation lost", "negation added", "number changed"]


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
                    negations = negations + "¬" if term in NEGATIONS else ""
        if not SCALES.isdisjoint(self.vocabulary):
            self.scaled = [
                f"{term} {after}" if after in SCALES and is_number(term) else term
                for term, after in zip(terms, [*terms[1:], ""], strict=True)
            ]


class Sentence:
    """One sentence of a summary."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.content = Reading(content_terms(text))

    @cached_property
    def everything(self) -> Reading:
        return Reading(all_terms(self.text))


@dataclass(frozen=True)
class Piece:
    """The part of a passage that lies in one source sentence."""

    words: list[str]  # as the source spells them, one for each term
    terms: list[str]
    polar: list[str]
    scaled: list[str]
    source: Reading
    offset: int  # of the first term in the source sentence
    with_stop_words: bool


class Found(NamedTuple):
    """What the best summary sentence holds of a piece."""

    matched: int
    gone: list[str]
    conflict: Conflict | None


def pieces(stretches: Sequence[tuple[str, int, int]]) -> tuple[Piece, ...]:
    """A passage's pieces, given each sentence that it touches and its offsets from that sentence's start."""
    for with_stop_words in (False, True):
        found = [_piece(*stretch, with_stop_words) for stretch in stretches]
        if kept := tuple(piece for piece in found if piece.terms):
            break
    return kept


@lru_cache(maxsize=64)
def _read(sentence: str, with_stop_words: bool) -> tuple[list[tuple[int, int]], Reading]:
    normalise = terms_of if with_stop_words else content_terms_of
    found = [(word.span(), term) for word in WORD.finditer(sentence) for term in normalise(word[0])]
    return [span for span, _ in found], Reading([term for _, term in found])


def _piece(sentence: str, start: int, end: int, with_stop_words: bool) -> Piece:
    spans, source = _read(sentence, with_stop_words)
    inside = [at for at, span in enumerate(spans) if span[1] > start and span[0] < end]
    cut = slice(inside[0], inside[-1] + 1) if inside else slice(0, 0)
    words = [sentence[first:last] for first, last in spans[cut]]
    return Piece(
        words, source.terms[cut], source.polar[cut], source.scaled[cut], source, cut.start, with_stop_words
    )


def find(piece: Piece, summary: Sequence[Sentence]) -> Found:
    """Judge each sentence alone, and take the best."""
    size = len(piece.terms)
    best, best_terms = 0, piece.terms[:0]
    vetoed: tuple[int, Conflict, list[str]] | None = None
    for sentence in summary:
        reading = sentence.everything if piece.with_stop_words else sentence.content
        if reading.vocabulary.isdisjoint(piece.terms):
            continue
        matched = LCSseq.similarity(piece.terms, reading.terms)
        if matched <= best:
            continue
        if conflict := _conflict(piece, reading, matched):
            # A number alone is half of "5 ships", but the veto explains the loss of the other half too.
            if 2 * matched >= size and (vetoed is None or matched > vetoed[0]):
                vetoed = matched, conflict, reading.terms
        elif matched == size:
            return Found(size, [], None)
        else:
            best, best_terms = matched, reading.terms
    if vetoed and vetoed[0] > best:
        return Found(best, _gone(piece, vetoed[2]), vetoed[1])
    if size == 1 and is_number(piece.terms[0]) and _lone_number_changed(piece, summary):
        return Found(0, piece.words, "number changed")
    return Found(best, _gone(piece, best_terms), None)


def _gone(piece: Piece, terms: list[str]) -> list[str]:
    if not terms:
        return piece.words
    edits = LCSseq.editops(piece.terms, terms).as_list()
    return [piece.words[at] for kind, at, _ in edits if kind == "delete"]


def _conflict(piece: Piece, reading: Reading, matched: int) -> Conflict | None:
    if piece.polar != piece.terms or reading.polar is not reading.terms:  # noqa: SIM102
        if LCSseq.similarity(piece.polar, reading.polar) < matched:
            negated = (
                term.lstrip("¬") for term in piece.polar if term[0] == "¬" and term not in reading.polar
            )
            return "negation added" if reading.vocabulary.isdisjoint(negated) else "negation lost"
    numbers = [at for at, term in enumerate(piece.terms) if is_number(term)]
    if numbers and (
        LCSseq.similarity(piece.scaled, reading.scaled) < matched
        or any(_displaced(piece, piece.terms, at, reading.terms) for at in numbers)
    ):
        return "number changed"
    return None


def _lone_number_changed(piece: Piece, summary: Sequence[Sentence]) -> bool:
    """A passage that is one number has its place between its neighbours in the source."""
    return any(_displaced(piece, piece.source.terms, piece.offset, each.content.terms) for each in summary)


def _displaced(piece: Piece, context: list[str], at: int, terms: list[str]) -> bool:
    """Whether `terms` has another number beside the words that `context[at]` stands between."""
    number = context[at]
    before, after = context[at - 1] if at else None, context[at + 1] if at + 1 < len(context) else None

    def rival(place: int, distance: int = 1) -> bool:
        # One word off, only a number that the source sentence lacks is taken for a substitute.
        known = piece.terms if distance == 1 else piece.source.vocabulary
        return 0 <= place < len(terms) and is_number(terms[place]) and terms[place] not in known

    earliest = terms.index(before) + 1 if before in terms else 0
    for place in range(earliest, len(terms)):
        if terms[place] == number:
            if after not in terms:
                return False
            if after in terms[place + 1 :]:
                slot = terms.index(after, place + 1) - 1
                if slot <= place + 1 or not rival(slot):
                    return False
    return any(
        (term == before and rival(place + distance, distance))
        or (term == after and rival(place - distance, distance))
        for place, term in enumerate(terms)
        for distance in (1, 2)
    )
