"""Answer keys: the passages of a source that answer each question, and the paper's inline tags."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from revision.errors import InputError
from revision.text.length import MAX_CHARACTERS, check_size

MAX_MARKED = 5_000_000  # passages may overlap, so a short key could otherwise ask for endless work
MAX_TAGGED = 10 * MAX_CHARACTERS  # past this, the tags are not even read
TAG = re.compile(r"<(/?)(?:(?<=/) )?[Qq] ?0{0,8}([0-9]{1,9}) {0,9}>")
_WORDLIKE = re.compile(r"[^\W_]")


class Passage(NamedTuple):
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
        if sum(passage.end - passage.start for passage in self.passages) > MAX_MARKED:
            raise InputError(f"the passages add up to more than {MAX_MARKED:,} characters. Mark less.")
        for passage in self.passages:
            check_passage(self.source, passage)

    def text(self, passage: Passage) -> str:
        return self.source[passage.start : passage.end]


def check_passage(source: str, passage: Passage) -> None:
    if not _WORDLIKE.search(source, passage.start, passage.end):
        raise InputError(f"a passage of {passage.question} has no word in it. Mark the answer, or remove it.")


@dataclass(frozen=True)
class Markup:
    """What the tags of a text say, and all that is wrong with them. Lines count from 1."""

    source: str
    lines: Mapping[Passage, int]
    faults: list[tuple[int, str]]


def read_markup(tagged: str, plain: Callable[[str], str] = str) -> Markup:
    """Read <Q1>…</Q1> tags, which may nest, overlap and be in either case. `plain` decodes the rest."""
    if len(tagged) > MAX_TAGGED:
        problem = (
            f"the source has {len(tagged):,} characters with its tags, and the limit is {MAX_CHARACTERS:,}"
        )
        return Markup("", {}, [(1, f"{problem} without them. Split it into parts.")])
    opened: dict[str, list[tuple[int, int]]] = defaultdict(list)
    lines, faults, stretches = {}, [], []
    at, line = 0, 1
    *parts, rest = TAG.split(tagged)
    for before, closes, number in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        stretches.append(stretch := plain(before))
        at += len(stretch)
        line += before.count("\n")
        question = "Q" + number
        if not closes:
            opened[question].append((at, line))
        elif opened[question]:
            start, first_line = opened[question].pop()
            lines[Passage(start, at, question)] = first_line
        else:
            faults.append((line, f"</{question}> closes nothing. Put <{question}> where the passage starts."))
    source = "".join(stretches) + plain(rest)
    for question, unclosed in opened.items():
        problem = f"<{question}> is never closed. Put </{question}> where the passage ends."
        faults += [(line, problem) for _, line in unclosed]
    for passage, line in lines.items():
        try:
            check_passage(source, passage)
        except InputError as error:
            faults.append((line, str(error)))
    return Markup(source, lines, sorted(faults))


def parse_key(tagged: str) -> Key:
    """The key of a source with inline tags."""
    markup = read_markup(tagged)
    if markup.faults:
        raise InputError("line {}: {}".format(*markup.faults[0]))
    return Key(markup.source, tuple(sorted(markup.lines)))
