"""The paper's first two steps: sentence weights from a summary, and the initial draft."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache

from revision.analysis.source import Source
from revision.text.sentences import sentences
from revision.text.words import content_terms


def weights_from(summary: str, source: Source) -> tuple[float, ...]:
    """A sentence weighs the share of its content-word occurrences in its best-matching summary sentence."""
    holders = defaultdict(list)
    for number, sentence in enumerate(sentences(summary)):
        for term in set(content_terms(sentence)):
            holders[term].append(number)

    def weight(terms: Sequence[str]) -> float:
        found = Counter([number for term in terms for number in holders.get(term, ())])
        return max(found.values()) / len(terms) if found else 0.0

    return tuple(map(weight, _terms(source)))


@lru_cache(maxsize=2)
def _terms(source: Source) -> list[list[str]]:
    return [content_terms(sentence.text) for sentence in source.sentences]


def initial_draft(source: Source, weights: Sequence[float], target: float) -> list[int]:
    """Sentences by falling weight, up to the target length rounded to the nearest sentence; at least one."""
    chosen: list[int] = []
    total = 0
    for index in sorted(range(len(weights)), key=lambda index: -weights[index]):
        size = source.sentences[index].length
        if chosen and total + size / 2 > target:
            break
        chosen.append(index)
        total += size
    return sorted(chosen)
