"""What a corpus holds, whichever files it was read from."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from revision.scoring.key import Key


@dataclass(frozen=True)
class Topic:
    """A subject, and the questions (id to text) that are asked of all its documents."""

    id: str
    title: str
    description: str
    questions: Mapping[str, str]


@dataclass(frozen=True)
class Document:
    """A source with its answer key. `questions` are the topic's and its own."""

    id: str
    topic: Topic
    title: str
    key: Key
    questions: Mapping[str, str]

    @property
    def text(self) -> str:
        return self.key.source


@dataclass(frozen=True)
class Corpus:
    """Topics sorted by id, documents by topic and id, and participants by name."""

    path: Path
    topics: tuple[Topic, ...]
    documents: tuple[Document, ...]
    summaries: Mapping[str, Mapping[str, str]]
    """Each participant's summary of every document, by document id. Empty if the corpus stores none."""
    notes: tuple[str, ...] = ()
    """What the output should own up to, such as questions that were left out."""
