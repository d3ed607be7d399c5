"""A sentence as a dependency tree of words that know where in the source they stand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING

from revision.text.length import Span, length

if TYPE_CHECKING:
    from revision.analysis.source import Source

SUBJECTS = ("nsubj", "nsubjpass")


@dataclass(eq=False, slots=True)
class Word:
    """A token. Its id is its place in the source and outlasts edits; a rule's own words have negative ids."""

    id: int
    text: str
    space: str  # the white space before it
    span: Span | None
    tag: str
    pos: str
    lemma: str
    entity: str
    dep: str
    head_id: int
    quoted: bool = False
    rule: str | None = None  # the rule that put it in this sentence

    # Set by the sentence that takes it.
    i: int = field(init=False, repr=False)
    lower: str = field(init=False, repr=False)
    head: Word = field(init=False, repr=False)
    children: list[Word] = field(init=False, repr=False)
    sentence: Sentence = field(init=False, repr=False)

    def copy(self) -> Word:
        analysis = self.tag, self.pos, self.lemma, self.entity, self.dep, self.head_id
        return Word(self.id, self.text, self.space, self.span, *analysis, self.quoted, self.rule)

    @property
    def is_punctuation(self) -> bool:
        return not any(map(str.isalnum, self.text)) and self.pos not in ("SYM", "NOUN", "CCONJ", "PART")

    @property
    def previous(self) -> Word | None:
        return self.sentence.words[self.i - 1] if self.i else None

    @property
    def next(self) -> Word | None:
        words = self.sentence.words
        return words[self.i + 1] if self.i + 1 < len(words) else None

    def kids(self, *deps: str) -> list[Word]:
        """Its children with any of these dependency labels."""
        return [child for child in self.children if child.dep in deps]

    def ancestors(self) -> Iterator[Word]:
        word = self
        while word.head is not word:
            word = word.head
            yield word

    def subtree(self) -> list[Word]:
        found = [self]
        for word in found:
            found += word.children
        return sorted(found, key=lambda word: word.i)


Words = Sequence[Word]
Test = tuple[str, frozenset[str]]  # an attribute of a word, and the values that it may have


class Sentence:
    """A source sentence, as it stands or after edits. It owns its words and never changes."""

    def __init__(self, source: Source, index: int, words: Sequence[Word]) -> None:
        self.source, self.index, self.words = source, index, words
        self.by_id = {word.id: word for word in words}
        self._passing: dict[tuple[Test, ...], Words] = {(): words}
        for i, word in enumerate(words):
            word.i, word.lower, word.children, word.sentence = i, word.text.lower(), [], self
        for word in words:
            word.head = self.by_id[word.head_id]
            if word.head is word:
                self.root = word
            else:
                word.head.children.append(word)

    def passing(self, tests: tuple[Test, ...]) -> Words:
        """The words that pass all the tests. Many rules ask the same."""
        if (found := self._passing.get(tests)) is None:
            value, allowed = attrgetter(tests[-1][0]), tests[-1][1]
            found = self._passing[tests] = [
                word for word in self.passing(tests[:-1]) if value(word) in allowed
            ]
        return found

    @cached_property
    def text(self) -> str:
        return text_of(self.words)

    @cached_property
    def length(self) -> int:
        return length(self.text)

    @cached_property
    def word_count(self) -> int:
        return len(self.text.split())

    @cached_property
    def depth(self) -> int:
        depth, level = 0, [self.root]
        while level:
            depth, level = depth + 1, [child for word in level for child in word.children]
        return depth


def text_of(words: Iterable[Word]) -> str:
    return "".join([word.space + word.text for word in words]).lstrip()


def lower(word: Word | None) -> str:
    """The word in small letters, or nothing at the edge of a sentence."""
    return word.lower if word else ""


def top(words: Sequence[Word]) -> Word:
    """The word of a phrase that stands highest in its tree."""
    return min(words, key=lambda word: (word.is_punctuation, sum(1 for _ in word.ancestors())))
