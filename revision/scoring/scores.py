"""V4 to V7 and coverage: how much of an answer key a summary holds."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache
from math import lcm
from typing import Literal, NamedTuple

from revision.scoring.index import Index
from revision.scoring.key import Key, Passage, parse_key
from revision.scoring.matching import Conflict, find
from revision.scoring.pieces import Piece, pieces
from revision.scoring.readability import Readability, readability
from revision.scoring.reading import Reading, Terms, read
from revision.text.length import check_size, length
from revision.text.sentences import sentences

Verdict = Literal["whole", "truncated", "missing"]

RAW_METRICS = ("v4", "v5", "v6", "v7", "coverage")
METRICS = (*RAW_METRICS, *(f"n{metric}" for metric in RAW_METRICS))


class PassageScore(NamedTuple):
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
        return Fraction(*_ratios(self.passages, self.length, self.source_length)[METRICS.index(metric)])


def score(tagged_source: str | Key, summary: str) -> Scores:
    """Score a summary against a source with <Q1>…</Q1> tags, or against a key that is already read."""
    key = _prepared(tagged_source)
    check_size(summary, "the summary")
    said = dict.fromkeys(sentences(summary, matching=True))  # in order, and each once
    index = full_index = Index([key.readings.get(each) or read(each, False) for each in said], key.terms)
    if key.needs_stop_words:
        full_index = Index([read(sentence, True) for sentence in said], key.terms)
    passages = []
    present = set(full_index.holders)
    for parts, home, terms, absent, whole in key.targets:
        if home in said:  # an extract holds the very sentence
            passages.append(whole)
        elif present.isdisjoint(terms):
            passages.append(absent)
        else:
            passages.append(_judge(parts, whole, full_index if parts[0].with_stop_words else index))
    size = length(summary)
    values = [part / whole for part, whole in _ratios(passages, size, key.length)]
    v4, v5, v6, v7, coverage, nv4, nv5, nv6, nv7, ncoverage = values
    return Scores(
        v4, v5, v6, v7, coverage, nv4, nv5, nv6, nv7, ncoverage, size, key.length, tuple(passages), summary
    )


class _Target(NamedTuple):
    """A passage, ready to be looked for. Most end up absent or whole, so those two results are made once."""

    pieces: list[Piece]
    home: str | None  # its sentence, if it has only one
    terms: Terms
    absent: PassageScore
    whole: PassageScore


class _Prepared(NamedTuple):
    targets: list[_Target]
    terms: frozenset[str]
    readings: Mapping[str, Reading]  # of the sentences that have a passage, which summaries often repeat
    needs_stop_words: bool
    length: int


@lru_cache(maxsize=128)  # a key is usually scored against one summary after another
def _prepared(tagged_source: str | Key) -> _Prepared:
    key = parse_key(tagged_source) if isinstance(tagged_source, str) else tagged_source
    targets = [_target(key, passage, parts) for passage, parts in zip(key.passages, pieces(key), strict=True)]
    terms = frozenset().union(*[target.terms for target in targets])
    needs_stop_words = any(target.pieces[0].with_stop_words for target in targets)
    parts = [piece for target in targets for piece in target.pieces if not piece.with_stop_words]
    readings = {piece.sentence: piece.reading for piece in parts}
    return _Prepared(targets, terms, readings, needs_stop_words, length(key.source))


def _target(key: Key, passage: Passage, parts: list[Piece]) -> _Target:
    terms: list[str] = []
    words: list[str] = []
    for piece in parts:
        words += piece.words
        terms += piece.terms
        for number in piece.numbers:
            terms += filter(None, (number.before, number.after))
    place = passage.question, key.text(passage), passage.start, passage.end
    absent = PassageScore(*place, 0, len(words), "missing", "missing", tuple(words))
    whole = PassageScore(*place, len(words), len(words), "whole", "whole", ())
    return _Target(parts, parts[0].sentence if len(parts) == 1 else None, tuple(terms), absent, whole)


def _judge(parts: list[Piece], whole: PassageScore, index: Index) -> PassageScore:
    gone: list[str] = []
    matched, conflict = 0, None
    for piece in parts:
        held, lost, reason = find(piece, index)
        matched += held
        gone += lost
        conflict = conflict or reason
    if matched == whole.words:
        return whole
    verdict: Verdict = "truncated" if 2 * matched >= whole.words else "missing"
    place = whole.question, whole.text, whole.start, whole.end
    return PassageScore(*place, matched, whole.words, verdict, conflict or verdict, tuple(gone))


def _ratios(passages: Sequence[PassageScore], size: int, source_size: int) -> list[tuple[int, int]]:
    """Each of METRICS as a numerator and a denominator: exact, and far quicker than sums of fractions."""
    questions = defaultdict(list)
    for passage in passages:
        questions[passage.question].append(passage)
    unit = lcm(*map(len, questions.values())) * lcm(*[each.words for each in passages if each.matched])
    v4 = v6 = v7 = partial = 0
    for answers in questions.values():
        whole, missing, weight = 0, False, unit // len(answers)
        for each in answers:
            if each.verdict == "whole":
                whole += 1
            elif not each.matched:
                missing = True
            else:
                missing = missing or each.verdict == "missing"
                partial += weight * each.matched // each.words
        v4 += unit * (whole == len(answers))
        v6 += unit * (not missing)
        v7 += weight * whole
    total = unit * len(questions)
    raw = [(v4, total), (v4 + v6, 2 * total), (v6, total), (v7, total), (v7 + partial, total)]
    saved = max(source_size - size, 0)
    return raw + [(part * saved, of * source_size) for part, of in raw]
