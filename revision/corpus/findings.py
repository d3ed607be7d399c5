"""What the readers have found so far, good and bad, so that one pass can list every problem."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from revision.corpus.model import Document, Topic
from revision.errors import InputError
from revision.text.files import read_text


@dataclass(frozen=True)
class Place:
    """A file, and a line of it if one is to blame."""

    path: Path
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.path}:{self.line}" if self.line else str(self.path)


@dataclass
class Findings:
    """A corpus in the making."""

    topics: dict[str, Topic] = field(default_factory=dict)
    documents: list[Document] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    places: dict[str, Place] = field(default_factory=dict)
    """Where each document id was given, those of faulty documents too."""
    left_out: set[str] = field(default_factory=set)
    """Ids of documents that need no summary, though they may have one."""
    unread: int = 0
    """Files and records that could not be read at all. Ids may hide in them, so none can be called absent."""

    def add(self, place: Place, problem: str) -> None:
        self.problems.append(f"{place}: {problem}")

    def give_up(self, place: Place, problem: str) -> None:
        self.add(place, problem)
        self.unread += 1

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """Record an InputError as a problem at this place, and go on after the block."""
        try:
            yield
        except InputError as error:
            self.add(place, str(error))

    def read(self, path: Path) -> str | None:
        try:
            return read_text(path)
        except InputError as error:
            self.problems.append(str(error))
            self.unread += 1
            return None

    def claim(self, name: str, place: Place) -> None:
        """Reserve a document id."""
        if name in self.places:
            self.add(place, f'duplicate id "{name}", first used at {self.places[name]}. Rename one of them.')
        self.places.setdefault(name, place)

    def note(self, count: int, one: str, many: str) -> None:
        if count:
            self.notes.append(f"{count:,} {one if count == 1 else many}")
