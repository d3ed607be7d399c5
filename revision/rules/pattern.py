"""Matching a rule's tree pattern. It runs on our own trees, so it also sees sentences that were edited."""

from collections.abc import Sequence
from dataclasses import dataclass

from revision.analysis.tree import Sentence, Test, Word
from revision.rules.expressions import Binding


@dataclass(frozen=True)
class Node:
    name: str
    tests: tuple[Test, ...]
    child_of: str | None = None
    head_of: str | None = None


def matches(pattern: Sequence[Node], sentence: Sentence) -> list[Binding]:
    """Every way to give each node a word of its own, from left to right."""
    candidates = []
    for node in reversed(pattern):  # the last node is the likeliest to have none
        if not (words := sentence.passing(node.tests)):
            return []
        candidates.append(words)
    found: list[Binding] = [{}]
    for node, words in zip(pattern, reversed(candidates), strict=True):
        found = [
            {**binding, node.name: word} for binding in found for word in words if _fits(node, word, binding)
        ]
    return found


def _fits(node: Node, word: Word, binding: Binding) -> bool:
    if node.child_of and word.head is not binding[node.child_of]:
        return False
    return (not node.head_of or binding[node.head_of].head is word) and word not in binding.values()
