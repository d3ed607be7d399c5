"""How much of a passage one summary sentence holds, and whether it still says the same."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from rapidfuzz.distance import LCSseq

from revision.scoring.pieces import Number, Piece
from revision.scoring.reading import NEGATED, Reading
from revision.text.words import is_number

Conflict = Literal["negation lost", "negation added", "number changed"]
Index = Mapping[str, Sequence[Reading]]


def index_of(said: Iterable[Reading], wanted: frozenset[str]) -> Index:
    """For each wanted term, the sentences that hold it."""
    index = defaultdict(list)
    for reading in said:
        for term in reading.vocabulary & wanted:
            index[term].append(reading)
    return index


class Found(NamedTuple):
    """What the best summary sentence holds of a piece."""

    matched: int
    gone: tuple[str, ...]
    conflict: Conflict | None


def find(piece: Piece, index: Index) -> Found:
    """Judge each sentence alone, and take the best."""
    size = len(piece.terms)
    best, best_terms = 0, piece.terms[:0]
    vetoed: tuple[int, Conflict, list[str]] | None = None
    # Rarest term first. A sentence that has not come up yet can hold only the terms that are still to come.
    holders = sorted([index[term] for term in piece.terms if term in index], key=len)
    seen = set()
    most = len(holders) + 1
    for readings in holders:
        most -= 1
        for reading in readings:
            if best >= most:
                break
            if reading in seen:
                continue
            seen.add(reading)
            matched = LCSseq.similarity(piece.terms, reading.terms) if len(holders) > 1 else 1
            if matched <= best:
                continue
            if not (conflict := _conflict(piece, reading, matched)):
                best, best_terms = matched, reading.terms
            elif 2 * matched >= size and (vetoed is None or matched > vetoed[0]):
                vetoed = (
                    matched,
                    conflict,
                    reading.terms,
                )  # near enough to be the passage, so it is the reason
    if best == size:
        return Found(size, (), None)
    if vetoed and vetoed[0] > best:
        return Found(best, _gone(piece, vetoed[2]) or piece.words, vetoed[1])
    if size == 1 and piece.numbers and _replaced(piece, index):
        return Found(0, piece.words, "number changed")
    return Found(best, _gone(piece, best_terms), None)


def _gone(piece: Piece, terms: list[str]) -> tuple[str, ...]:
    if not terms:
        return piece.words
    edits = LCSseq.editops(piece.terms, terms)
    return tuple([piece.words[edit.src_pos] for edit in edits if edit.tag == "delete"])


def _conflict(piece: Piece, reading: Reading, matched: int) -> Conflict | None:
    any_negation = piece.polar != piece.terms or reading.polar is not reading.terms
    if any_negation and LCSseq.similarity(piece.polar, reading.polar) < matched:
        lost = (
            term.lstrip(NEGATED) for term in piece.polar if term[0] == NEGATED and term not in reading.polar
        )
        return "negation added" if reading.vocabulary.isdisjoint(lost) else "negation lost"
    if piece.numbers and (
        LCSseq.similarity(piece.scaled, reading.scaled) < matched
        or any(_displaced(number, piece, reading.terms) for number in piece.numbers)
    ):
        return "number changed"
    return None


def _replaced(piece: Piece, index: Index) -> bool:
    """Whether a passage that is one number, and is gone, has another in its place."""
    [number] = piece.numbers
    sides = [index[term] for term in (number.before, number.after) if term and term in index]
    return any(_displaced(number, piece, reading.terms) for reading in min(sides, key=len, default=()))


def _displaced(number: Number, piece: Piece, terms: list[str]) -> bool:
    """Whether another number fits between this one's neighbours clearly better than it does itself."""

    def fit(at: int, loosely: bool) -> int:
        """For each neighbour: 2 if it stands next to `terms[at]`, and `loosely` 1 if a word is between."""
        total = 0
        sides = (number.before, terms[max(at - 2, 0) : at][::-1]), (number.after, terms[at + 1 : at + 3])
        for neighbour, nearest in sides:
            if neighbour in nearest[:1]:
                total += 2
            elif loosely and neighbour in nearest and not is_number(nearest[0]):
                total += 1
        return total

    rivals = [at for at, term in enumerate(terms) if term != number.term and is_number(term)]
    if not rivals:
        return False
    own = max((fit(at, True) for at, term in enumerate(terms) if term == number.term), default=-1)
    if own < 0:  # a number that only closed up on a gap is no rival: "March 3, 2016" and "March 2016" agree
        rivals = [at for at in rivals if terms[at] not in piece.terms]
    return any(fit(at, terms[at] not in piece.sentence.vocabulary) >= own + 2 for at in rivals)
