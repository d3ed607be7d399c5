"""How long and how deep an edit may make a sentence."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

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
    sizes = np.array([(each.word_count, each.depth) for each in source.sentences])
    words, depth = (sizes.mean(axis=0) + 2 * sizes.std(axis=0)).round(6)
    return Limits(max(words, WORDS_FLOOR), max(depth, DEPTH_FLOOR))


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
