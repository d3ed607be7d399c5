"""Turning answers that are given by offsets or by their text into a key."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from itertools import islice

from revision.corpus.records import shown
from revision.errors import InputError
from revision.scoring.key import Key, Passage, check_passage
from revision.scoring.reading import NEGATED, read
from revision.text.files import unix_lines
from revision.text.length import Span

MAX_UNPLACED = 1_000
"""Answers without offsets in one document. Each takes a search of the whole text."""
_COMPARED = 100
_NEARBY = 100


def passage_at(source: str, question: str, start: int, end: int, text: str | None) -> Passage:
    """The passage between two offsets, which must hold `text` if that is given."""
    if text is not None and unix_lines(source[start:end]) != unix_lines(text):
        at = source.find(text, max(start - _NEARBY, 0), end + _NEARBY)
        hint = f", so that text is at {at} to {at + len(text)}" if at >= 0 else ""
        raise InputError(
            f"offsets {start} to {end} hold {shown(source[start:end])}, not the answer's text {shown(text)}. "
            f"Correct them: they count characters from 0, and the end is exclusive{hint}."
        )
    if not start < end <= len(source):
        raise InputError(
            f"offsets {start} to {end} are no stretch of a text of {len(source):,} characters. Correct them."
        )
    passage = Passage(start, end, question)
    check_passage(source, passage)
    return passage


def locate(source: str, text: str) -> Span:
    """Where an answer without offsets first stands, as whole words if it ever does."""
    if not text.strip():
        raise InputError('an answer\'s "text" is empty. Give the words of the answer, or remove it.')
    pattern = re.compile(r"\s+".join(map(re.escape, text.split())))
    if not (first := pattern.search(source)):
        raise InputError(f"the answer {shown(text)} is not in the document. Copy it from the text exactly.")
    whole = (match.span() for match in pattern.finditer(source) if not _cuts_a_word(source, match.span()))
    spans = list(islice(whole, _COMPARED)) or [first.span()]
    # Repeats score alike, so any will do, unless a negation stands before some of them.
    if len(spans) > 1 and len({_negated(source, start) for start, _ in spans}) > 1:
        raise InputError(f'the answer {shown(text)} occurs both negated and not. Give its "start" and "end".')
    return spans[0]


def _cuts_a_word(source: str, span: Span) -> bool:
    return any(0 < at < len(source) and source[at - 1 : at + 1].isalnum() for at in span)


def _negated(source: str, start: int) -> bool:
    before = re.split(r"[.!?;]\s", source[max(start - 80, 0) : start])[-1]
    return read(f"{before} answer", False).polar[-1].startswith(NEGATED)


def key_of(source: str, passages: Iterable[Passage]) -> Key:
    """A key with Unix line ends, its offsets moved to match."""
    pairs = [match.start() for match in re.finditer("\r\n", source)]
    moved = {
        Passage(
            each.start - bisect_left(pairs, each.start),
            each.end - bisect_left(pairs, each.end),
            each.question,
        )
        for each in passages
    }
    return Key(unix_lines(source), tuple(sorted(moved)))
