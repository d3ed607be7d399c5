"""Which matches of a binary rule's second pattern are worth trying with a match of its first."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import cache

from revision.rules.expressions import Binding
from revision.rules.rule import Guard, allow

REACH = 40  # sentences on either side that may lend words; it keeps long sources linear


class Lenders:
    """The matches of one rule in one source, filed by the keys of a pairing that the rule requires."""

    def __init__(
        self, found: Iterable[tuple[int, Binding]], own: Sequence[Guard], joint: Sequence[Guard]
    ) -> None:
        """`own` are the guards on a lender alone, and `joint` those on it and a host."""
        self._pairing = next(
            (each.expression.keys for each in joint if each.wanted and each.expression.keys), ()
        )
        self._found = list(found)
        self._is_allowed = cache(lambda at: allow(own, self._found[at][1]))
        self._filed: dict[tuple[Hashable, int], list[int]] = defaultdict(list)
        for at, (index, binding) in enumerate(self._found):
            for key in self._keys(binding):
                self._filed[key, index // REACH].append(at)

    def partners(self, index: int, host: Binding) -> Sequence[tuple[int | None, Binding]]:
        """For a host in this sentence: each lender's sentence and match, in the source's order."""
        shelves = [(key, index // REACH + step) for key in self._keys(host) for step in (-1, 0, 1)]
        places = sorted({at for shelf in shelves for at in self._filed.get(shelf, ())})
        near = (at for at in places if 0 < abs(self._found[at][0] - index) <= REACH)
        return [self._found[at] for at in near if self._is_allowed(at)]

    def _keys(self, binding: Binding) -> Iterable[Hashable]:
        return next((keys(binding[node]) for node, keys in self._pairing if node in binding), [None])
