"""Answer keys: the passages of a source that answer each question, and the paper's inline tags."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from revision.errors import InputError
from revision.scoring.matching import Piece, pieces
from revision.text.length import check_size, length
from revision.text.sentences import sentence_spans

TAG = re.compile(r"<(/?)[Qq](\d+)\s*>")


@dataclass(frozen=True, order=True)
class Passage:
    """A stretch of the source that answers a question."""

    start: int
    end: int
    question: str


@dataclass(frozen=True)
class Key:
    """A source, without tags, and its passages."""

    source: str
    passages: tuple[Passage, ...]

    def __post_init__(self) -> None:
        check_size(self.source, "the source")
        if not self.passages:
            raise InputError("the key has no passage. Mark at least one answer, as in <Q1>the answer</Q1>.")
        for passage in self.passages:
            if not any(character.isalnum() for character in self.text(passage)):
                problem = f"a passage of {passage.question} has no word in it. Mark the answer, or remove it."
                raise MarkupError(self.source.count("\n", 0, passage.start) + 1, problem)

    def text(self, passage: Passage) -> str:
        return self.source[passage.start : passage.end]

    @cached_property
    def source_length(self) -> int:
        return length(self.source)

    @cached_property
    def pieces(self) -> tuple[tuple[Piece, ...], ...]:
        """Each passage cut at the source's sentence ends, ready for matching."""
        spans = sentence_spans(self.source, matching=True)
        starts = [start for start, _ in spans]

        def sentences_of(passage: Passage) -> Iterator[tuple[str, int, int]]:
            first = max(bisect_right(starts, passage.start) - 1, 0)
            for start, end in spans[first : bisect_right(starts, passage.end - 1)]:
                yield self.source[start:end], passage.start - start, passage.end - start

        return tuple(pieces(list(sentences_of(passage))) for passage in self.passages)


class MarkupError(InputError):
    """A fault at one line of a key. A reader of files puts the file's name before it."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"line {line}: {problem}")
        self.line, self.problem = line, problem


def parse_key(tagged: str) -> Key:
    """Read a source with <Q1>…</Q1> tags, which may nest, overlap and be in either case."""
    opened: dict[str, list[tuple[int, int]]] = defaultdict(list)
    passages = set()
    removed = 0
    for tag in TAG.finditer(tagged):
        question, at = f"Q{int(tag[2])}", tag.start() - removed
        removed += len(tag[0])
        if not tag[1]:
            opened[question].append((at, tag.start()))
        elif opened[question]:
            passages.add(Passage(opened[question].pop()[0], at, question))
        else:
            problem = f"{tag[0]} closes nothing. Put <{question}> where the passage starts."
            raise MarkupError(tagged.count("\n", 0, tag.start()) + 1, problem)
    for question, unclosed in opened.items():
        if unclosed:
            problem = f"<{question}> is never closed. Put </{question}> where the passage ends."
            raise MarkupError(tagged.count("\n", 0, unclosed[0][1]) + 1, problem)
    return Key(TAG.sub("", tagged), tuple(sorted(passages)))
