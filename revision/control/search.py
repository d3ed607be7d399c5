"""Choosing at most one option a sentence, for the most worth within a length.

A term counts once, at the best value of any option that says it. This is budgeted maximum coverage, and
the search is greedy by worth per character, followed by a few exchanges. Nothing in it depends on the clock.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from heapq import heapify, heappop, heappush

from revision.analysis.source import Source
from revision.control.options import Option

Values = Mapping[Option, Mapping[str, int]]
Move = dict[int, Option]  # by sentence

EXCHANGES = 6  # how many of the weakest sentences are tried against what would fit in their place
LONGEST_MOVE = 8  # sentences that one option may bring with it
NOVELTY = 0.3  # the least share of its worth that a new sentence must add; less is a repetition


class Selection:
    def __init__(
        self,
        source: Source,
        options: Sequence[Sequence[Option]],
        values: Values,
        costs: Mapping[Option, int],
        limit: int,
    ) -> None:
        self.source, self.options, self.values, self.costs, self.room = source, options, values, costs, limit
        self.chosen: dict[int, Option] = {}
        self.worth = 0
        self._holders: dict[str, dict[int, int]] = defaultdict(dict)
        self._best: dict[str, int] = {}
        self._said: dict[int, int] = {}  # word id to the sentence that uses it
        self._leaning: dict[int, set[int]] = defaultdict(set)  # sentence to those that may lean on it
        for each in options:
            for word in {word for option in each for need in option.needs for word in need.any_of}:
                self._leaning[self._home(word)].add(each[0].index)

    def solve(self) -> list[Option]:
        self.fill()
        weakest = sorted(self.chosen.values(), key=lambda option: self._loss(option.index) / option.size)
        for option in weakest[:EXCHANGES]:
            self._exchange(option.index)
        return sorted(self.chosen.values(), key=lambda option: option.index)

    def fill(self, barred: Option | None = None) -> None:
        """Keep making the move with the most worth per character. Stale ranks are renewed lazily."""

        def ranked(indexes: Iterable[int]) -> list[tuple[float, int, int]]:
            places = ((index, at) for index in indexes for at in range(len(self.options[index])))
            return [(rank, index, at) for index, at in places if (rank := rank_of(index, at)[0])]

        def rank_of(index: int, at: int) -> tuple[float, Move]:
            option = self.options[index][at]
            move = self.move_to(option) if option is not barred else None
            return (self._rank(move), move) if move else (0.0, {})

        heap = ranked(range(len(self.options)))
        heapify(heap)
        while heap:
            _, index, at = heappop(heap)
            rank, move = rank_of(index, at)
            if rank and heap and rank > heap[0][0]:
                heappush(heap, (rank, index, at))
            elif rank:
                self._make(move)
                near = {other for index in move for other in self._leaning[index] if abs(other - index) < 30}
                for entry in ranked(sorted({*move, *near})):
                    heappush(heap, entry)

    def move_to(self, option: Option) -> Move | None:
        """The option with the shortest ones that it leans on, or None if they cannot all stand."""
        old = self.chosen.get(option.index)
        if option is old or option.size - (old.size if old else 0) > self.room:
            return None
        move, waiting = {option.index: option}, list(option.needs)
        while waiting:
            need = waiting.pop()
            if self._is_met(need.any_of, move):
                continue
            homes = sorted({self._home(word) for word in need.any_of} - move.keys())
            able = [
                each
                for home in homes
                for each in self.options[home]
                if not need.any_of.isdisjoint(each.version.provides)
            ]
            if not able or len(move) == LONGEST_MOVE:
                return None
            support = min(able, key=lambda each: (len(each.needs), each.size - self._size(each.index)))
            move[support.index] = support
            waiting += support.needs
        fits = sum(each.size - self._size(index) for index, each in move.items()) <= self.room
        return move if fits and self._repeats_nothing(move) and self._strands_nothing(move) else None

    def _rank(self, move: Move) -> float:
        """Less is better, and 0 means not worth making."""
        gain, growth = self._gain(move), sum(each.size - self._size(index) for index, each in move.items())
        first = next(iter(move.values()))
        if first.index not in self.chosen and gain + self.costs[first] < NOVELTY * sum(
            self.values[first].values()
        ):
            return 0.0
        if growth < 0 and gain >= 0:
            return -float("inf") if gain else 0.0
        return -gain / max(growth, 1) if gain > 0 else 0.0

    def _gain(self, move: Move) -> int:
        best = self._best
        if len(move) == 1 and move.keys().isdisjoint(self.chosen):  # by far the commonest case
            (option,) = move.values()
            more = [value - best.get(term, 0) for term, value in self.values[option].items()]
            return sum([each for each in more if each > 0]) - self.costs[option]
        leaving = [self.chosen[index] for index in move if index in self.chosen]
        after = {term: self._without(term, move) for option in leaving for term in self.values[option]}
        for option in move.values():
            for term, value in self.values[option].items():
                after[term] = max(value, after.get(term, best.get(term, 0)))
        costs = sum(self.costs[each] for each in move.values()) - sum(self.costs[each] for each in leaving)
        return sum(value - best.get(term, 0) for term, value in after.items()) - costs

    def _without(self, term: str, indexes: Iterable[int]) -> int:
        return max([value for index, value in self._holders[term].items() if index not in indexes], default=0)

    def _loss(self, index: int) -> int:
        return sum(
            self._best[term] - self._without(term, [index]) for term in self.values[self.chosen[index]]
        )

    def _make(self, move: Move) -> None:
        for index in move.keys() & self.chosen.keys():
            self._drop(index)
        for index, option in move.items():
            self.worth += self._gain({index: option})
            self.chosen[index] = option
            self.room -= option.size
            self._said.update(dict.fromkeys(option.says, index))
            for term, value in self.values[option].items():
                self._holders[term][index] = value
                self._best[term] = max(value, self._best.get(term, 0))

    def _drop(self, index: int) -> None:
        self.worth -= self._loss(index) - self.costs[self.chosen[index]]
        option = self.chosen.pop(index)
        self.room += option.size
        for word in option.says:
            del self._said[word]
        for term in self.values[option]:
            del self._holders[term][index]
            self._best[term] = self._without(term, ())

    def _exchange(self, index: int) -> None:
        before, worth = dict(self.chosen), self.worth
        if index not in before:
            return
        self._drop(index)
        while stranded := [each.index for each in self.chosen.values() if not self._is_supported(each, {})]:
            for each in stranded:
                self._drop(each)
        self.fill(barred=before[index])
        if self.worth <= worth:
            for each in [each for each, option in self.chosen.items() if before.get(each) is not option]:
                self._drop(each)
            self._make({each: option for each, option in before.items() if each not in self.chosen})

    def _is_met(self, words: Iterable[int], move: Move) -> bool:
        for word in words:
            home = self._home(word)
            option = move.get(home) or self.chosen.get(home)
            if option and word in option.version.provides:
                return True
        return False

    def _is_supported(self, option: Option, move: Move) -> bool:
        return all(self._is_met(need.any_of, move) for need in option.needs)

    def _strands_nothing(self, move: Move) -> bool:
        replaced = [
            index
            for index in move
            if index in self.chosen
            and not self.chosen[index].version.provides <= move[index].version.provides
        ]
        leaning = {other for index in replaced for other in self._leaning[index] if other in self.chosen} | (
            move.keys() if replaced else set()
        )
        return all(self._is_supported(move.get(index) or self.chosen[index], move) for index in leaning)

    def _repeats_nothing(self, move: Move) -> bool:
        says = [option.says for option in move.values()]
        if len(says) > 1 and len(frozenset[int]().union(*says)) < sum(map(len, says)):
            return False
        return all(self._said[word] in move for each in says for word in self._said.keys() & each)

    def _home(self, word: int) -> int:
        return self.source.words[word].sentence.index

    def _size(self, index: int) -> int:
        return self.chosen[index].size if index in self.chosen else 0
