"""Which sentences of a summary hold each term of a key."""

from collections import Counter, defaultdict
from collections.abc import Collection

from revision.errors import InputError
from revision.scoring.reading import Reading
from revision.text.words import NEGATIONS, SCALES, is_number

MAX_STEPS = 100_000_000
"""Words compared for one summary. Prose stays far below this; text without sentence ends may not."""
_FEW = 16


class Index:
    """The sentences that hold each wanted term, and the work that has been done on them."""

    __slots__ = ("holders", "steps")

    def __init__(self, said: Collection[Reading], wanted: frozenset[str]) -> None:
        self.holders: dict[str, list[Reading]] = defaultdict(list)
        self.steps = 0
        for reading in said:
            for term in wanted.intersection(reading.terms):
                self.holders[term].append(reading)
        if len(said) > _FEW:
            self._thin(said)

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise InputError(
                f"the key and the summary need more than {MAX_STEPS:,} comparisons of words: they have very "
                "long or very repetitive sentences. Split the document into parts, or mark less."
            )

    def _thin(self, said: Collection[Reading]) -> None:
        """Under a common term, list only a few of the sentences that differ in nothing but rare terms.

        The others are still found by their rare terms, and a passage that has none of those fares the same in
        all of them. Without this, every passage of a log or a table would be compared with every line.
        """
        common = {term for term, readings in self.holders.items() if len(readings) > _FEW}
        plain = common | NEGATIONS | SCALES
        shapes = Counter[tuple[str | bool, ...]]()
        kept = set()
        for reading in said:
            shape = tuple([term if term in plain else is_number(term) for term in reading.terms])
            shapes[shape] += 1
            if shapes[shape] <= _FEW + 1:  # one more, so that rare terms are still looked up first
                kept.add(reading)
        for term in common:
            self.holders[term] = [reading for reading in self.holders[term] if reading in kept]
