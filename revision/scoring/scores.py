"""V4 to V7 and coverage: how much of an answer key a summary holds."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache
from math import lcm
from typing import Literal

from revision.scoring.key import Key, Passage, parse_key
from revision.scoring.matching import Conflict, Summary, find
from revision.scoring.pieces import Piece, pieces
from revision.scoring.readability import Readability, readability
from revision.text.length import check_size, length

Verdict = Literal["whole", "truncated", "missing"]

RAW_METRICS = ("v4", "v5", "v6", "v7", "coverage")
METRICS = (*RAW_METRICS, *(f"n{metric}" for metric in RAW_METRICS))


@dataclass(frozen=True)
class PassageScore:
    """What became of one passage in a summary."""

    question: str
    text: str
    start: int
    end: int
    matched: int
    words: int
    verdict: Verdict
    reason: Verdict | Conflict
    gone: tuple[str, ...]

    @property
    def share(self) -> float:
        return self.matched / self.words


@dataclass(frozen=True)
class Scores:
    """Means over the questions that the key answers. The `n` forms are scaled by the length saved."""

    v4: float
    v5: float
    v6: float
    v7: float
    coverage: float
    nv4: float
    nv5: float
    nv6: float
    nv7: float
    ncoverage: float
    length: int
    source_length: int
    passages: tuple[PassageScore, ...]
    summary: str = field(repr=False)

    @cached_property
    def _grades(self) -> Readability | None:
        return readability(self.summary)

    @property
    def fog(self) -> float | None:
        return self._grades.fog if self._grades else None

    @property
    def kincaid(self) -> float | None:
        return self._grades.kincaid if self._grades else None

    def exact(self, metric: str) -> Fraction:
        """A metric as a fraction, for comparisons that rounding must not decide."""
        return Fraction(*_ratios(self.passages, self.length, self.source_length)[metric])


def score(tagged_source: str | Key, summary: str) -> Scores:
    """Score a summary against a source with <Q1>…</Q1> tags, or against a key that is already read."""
    key, source_size, cut = _prepared(tagged_source)
    check_size(summary, "the summary")
    said = Summary(summary)
    passages = tuple(_judge(key, *each, said) for each in zip(key.passages, cut, strict=True))
    size = length(summary)
    values = {name: part / whole for name, (part, whole) in _ratios(passages, size, source_size).items()}
    return Scores(**values, length=size, source_length=source_size, passages=passages, summary=summary)


@lru_cache(maxsize=128)  # a key is usually scored against one summary after another
def _prepared(tagged_source: str | Key) -> tuple[Key, int, list[list[Piece]]]:
    key = parse_key(tagged_source) if isinstance(tagged_source, str) else tagged_source
    return key, length(key.source), pieces(key)


def _judge(key: Key, passage: Passage, parts: Sequence[Piece], said: Summary) -> PassageScore:
    matched, words, gone, conflict = 0, 0, [], None
    for piece in parts:
        found = find(piece, said)
        matched += found.matched
        words += len(piece.terms)
        gone += found.gone
        conflict = conflict or found.conflict
    verdict: Verdict = "whole" if matched == words else "truncated" if 2 * matched >= words else "missing"
    place = passage.question, key.text(passage), passage.start, passage.end
    return PassageScore(*place, matched, words, verdict, conflict or verdict, tuple(gone))


def _ratios(passages: Sequence[PassageScore], size: int, source_size: int) -> dict[str, tuple[int, int]]:
    """Every metric as a numerator and a denominator: exact, and far quicker than sums of fractions."""
    questions = defaultdict(list)
    for passage in passages:
        questions[passage.question].append(passage)
    unit = lcm(*(len(answers) * each.words for answers in questions.values() for each in answers))
    v4 = v6 = v7 = coverage = 0
    for answers in questions.values():
        verdicts = [each.verdict for each in answers]
        whole = verdicts.count("whole")
        v4 += unit * (whole == len(answers))
        v6 += unit * ("missing" not in verdicts)
        v7 += unit * whole // len(answers)
        coverage += sum(unit * each.matched // (each.words * len(answers)) for each in answers)
    total = unit * len(questions)
    parts = (v4, total), (v4 + v6, 2 * total), (v6, total), (v7, total), (coverage, total)
    saved = max(source_size - size, 0)
    scaled = ((part * saved, whole * source_size) for part, whole in parts)
    return dict(zip(METRICS, (*parts, *scaled), strict=True))
