"""How much of a passage one summary sentence holds, and whether it still says the same."""

from typing import Literal

from rapidfuzz.distance import LCSseq

from revision.scoring.index import Index
from revision.scoring.pieces import Number, Piece
from revision.scoring.reading import NEGATED, Reading
from revision.text.words import is_number

Conflict = Literal["negation lost", "negation added", "number changed"]

_OVERHEAD = 40  # what it costs to look at a sentence or a number at all, in words compared


def find(piece: Piece, index: Index) -> tuple[int, tuple[str, ...], Conflict | None]:
    """Of the summary's best sentence: how many of the piece's words it holds, which are gone, and why."""
    terms, holders = piece.terms, index.holders
    size = len(terms)
    best, best_reading = 0, None
    vetoed: tuple[int, Conflict, Reading] | None = None
    # Rarest term first. A sentence that has not come up yet can hold only the terms that are still to come.
    candidates = sorted([holders[term] for term in terms if term in holders], key=len)
    seen = set()
    most = len(candidates)
    for readings in candidates:
        for reading in readings:
            if best >= most:
                break
            if reading in seen:
                continue
            seen.add(reading)
            index.spend(_OVERHEAD + len(reading.terms) * (1 + size // 64))
            matched = LCSseq.similarity(terms, reading.terms) if most > 1 else 1
            if matched <= best:
                continue
            if not (conflict := _conflict(piece, reading, matched, index)):
                best, best_reading = matched, reading
            # Only a sentence that is near enough to be the passage can be the reason for its loss.
            elif 2 * matched >= size and (vetoed is None or matched > vetoed[0]):
                vetoed = matched, conflict, reading
        most -= 1
    if best == size:
        return size, (), None
    if vetoed and vetoed[0] > best:
        return best, _gone(piece, vetoed[2], vetoed[0]) or piece.words, vetoed[1]
    if size == 1 and piece.numbers and _replaced(piece, index):
        return 0, piece.words, "number changed"
    return best, _gone(piece, best_reading, best) if best_reading else piece.words, None


def _gone(piece: Piece, reading: Reading, matched: int) -> tuple[str, ...]:
    held = set(piece.terms).intersection(reading.terms)
    absent = [piece.words[at] for at, term in enumerate(piece.terms) if term not in held]
    if len(absent) + matched == len(piece.terms):  # all the others are in order
        return tuple(absent)
    edits = LCSseq.editops(piece.terms, reading.terms)
    return tuple([piece.words[edit.src_pos] for edit in edits if edit.tag == "delete"])


def _conflict(piece: Piece, reading: Reading, matched: int, index: Index) -> Conflict | None:
    any_negation = piece.polar != piece.terms or reading.polar is not reading.terms
    if any_negation and LCSseq.similarity(piece.polar, reading.polar) < matched:
        lost = (term.lstrip(NEGATED) for term in set(piece.polar) - set(reading.polar) if term[0] == NEGATED)
        return "negation added" if reading.vocabulary.isdisjoint(lost) else "negation lost"
    if piece.numbers and (
        LCSseq.similarity(piece.scaled, reading.scaled) < matched
        or any(_displaced(number, piece, reading, index) for number in piece.numbers)
    ):
        return "number changed"
    return None


def _replaced(piece: Piece, index: Index) -> bool:
    """Whether a passage that is one number, and is gone, has another in its place."""
    [number] = piece.numbers
    sides = [index.holders[term] for term in (number.before, number.after) if term and term in index.holders]
    return any(_displaced(number, piece, reading, index) for reading in min(sides, key=len, default=()))


def _displaced(number: Number, piece: Piece, reading: Reading, index: Index) -> bool:
    """Whether another number fits between this one's neighbours clearly better than it does itself."""
    terms, places = reading.terms, reading.numbers
    index.spend(_OVERHEAD * (1 + len(places)) + len(piece.numbers))
    if not (rivals := [at for at in places if terms[at] != number.term]):
        return False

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

    own = max((fit(at, True) for at in places if terms[at] == number.term), default=-1)
    if own < 0:  # a number that only closed up on a gap is no rival: "March 3, 2016" and "March 2016" agree
        others = {each.term for each in piece.numbers}
        rivals = [at for at in rivals if terms[at] not in others]
    return any(fit(at, terms[at] not in piece.reading.vocabulary) >= own + 2 for at in rivals)
