"""Matching a rule's tree pattern. It runs on our own trees, so it also sees sentences that were edited."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from revision.analysis.tree import Sentence, Word
from revision.rules.expressions import Binding


@dataclass(frozen=True)
class Node:
    name: str
    tests: tuple[tuple[str, frozenset[str]], ...]  # an attribute of the word, and the values it may have
    child_of: str | None = None
    head_of: str | None = None

    def candidates(self, sentence: Sentence, binding: Binding) -> Sequence[Word]:
        words = sentence.words
        if self.child_of:
            words = binding[self.child_of].children
        if self.head_of:
            words = [word for word in words if binding[self.head_of] in word.children]
        for attribute, allowed in self.tests:
            words = [word for word in words if getattr(word, attribute) in allowed]
        return words


def matches(pattern: Sequence[Node], sentence: Sentence, binding: Binding | None = None) -> Iterator[Binding]:
    """Every way to give each node a word of its own, from left to right."""
    binding = binding or {}
    if not pattern:
        yield binding
        return
    for word in pattern[0].candidates(sentence, binding):
        if word not in binding.values():
            yield from matches(pattern[1:], sentence, {**binding, pattern[0].name: word})
