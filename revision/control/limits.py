"""How long and how deep an edit may make a sentence."""

from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean, stdev

from revision.analysis.source import Source
from revision.analysis.tree import Sentence

# Floors, so that a short or plain source can be revised too. A news sentence of 35 words is about 10 deep.
WORDS_FLOOR, DEPTH_FLOOR = 35, 10
STACKED_CLAUSES = 2


@dataclass(frozen=True)
class Limits:
    words: float
    depth: float

    def allow(self, old: Sentence, new: Sentence) -> bool:
        """A sentence that is over a limit already may be edited, but not made worse."""
        return (
            new.word_count <= max(self.words, old.word_count)
            and new.depth <= max(self.depth, old.depth)
            and _stack(new) <= max(STACKED_CLAUSES, _stack(old))
        )


@lru_cache(maxsize=2)
def limits_of(source: Source) -> Limits:
    """The mean plus two standard deviations of the source's own sentences."""

    def bound(sizes: list[int], floor: int) -> float:
        return max(round(fmean(sizes) + 2 * stdev(sizes), 6), floor) if len(sizes) > 1 else floor

    words, depths = ([getattr(each, size) for each in source.sentences] for size in ("word_count", "depth"))
    return Limits(bound(words, WORDS_FLOOR), bound(depths, DEPTH_FLOOR))


def _stack(sentence: Sentence) -> int:
    """The most relative clauses that hang on one noun or within one another."""
    clauses = [
        word
        for word in sentence.words
        if word.dep == "relcl"
        or (word.dep == "conj" and any(child.tag in ("WDT", "WP") for child in word.children))
    ]
    return max(
        (
            sum(other.head in (each, *each.ancestors()) or other is each for other in clauses)
            for each in clauses
        ),
        default=0,
    )
