"""What is kept of a case once it has run: plain data, from which every total is derived."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from revision.draft.result import Edit, Origin
from revision.scoring.outcome import Outcome
from revision.scoring.scores import Verdict
from revision.text.length import Span


class CaseId(NamedTuple):
    topic: str
    document: str
    participant: str
    condition: str

    def __str__(self) -> str:
        return "/".join(self)


@dataclass(frozen=True)
class OfCase:
    """What a record and a baseline's entry begin with."""

    topic: str
    document: str
    participant: str
    condition: str

    @property
    def id(self) -> CaseId:
        return CaseId(self.topic, self.document, self.participant, self.condition)


@dataclass(frozen=True)
class Measures:
    """The scores of one text. Verdicts are in the order of the key's passages."""

    v4: float
    v5: float
    v6: float
    v7: float
    coverage: float
    nv4: float
    nv5: float
    nv6: float
    nv7: float
    ncoverage: float
    length: int
    fog: float | None
    kincaid: float | None
    verdicts: tuple[Verdict, ...]


@dataclass(frozen=True)
class Stages:
    summary: Measures
    draft: Measures
    revised: Measures


@dataclass(frozen=True)
class ScoredEdit(Edit):
    """An edit, and the passages (by their place in the key) whose verdict it raised or lowered."""

    gained: tuple[int, ...] = ()
    lost: tuple[int, ...] = ()


@dataclass(frozen=True)
class Record(OfCase):
    """Under the condition `none`, the summary stands for the draft and the revision too."""

    summary: str
    draft: str
    revised: str
    source_length: int
    scores: Stages
    outcomes: dict[str, Outcome]  # per metric, of the revision against the draft
    draft_outcomes: dict[str, Outcome]  # of the draft against the summary
    edits: tuple[ScoredEdit, ...]
    draft_sentences: tuple[Span, ...]
    origins: tuple[Origin, ...]


def grouped(records: Iterable[Record], by: Callable[[Record], str]) -> dict[str, list[Record]]:
    """Groups in the order in which they first appear."""
    groups = defaultdict(list)
    for record in records:
        groups[by(record)].append(record)
    return dict(groups)
