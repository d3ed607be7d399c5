"""The experiment, and its cases: each document, as each participant summarized it, under each condition."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import revision
from revision.control.conditions import CONDITIONS
from revision.corpus.load import load_corpus
from revision.corpus.model import Corpus, Document
from revision.draft.result import Revision
from revision.errors import InputError
from revision.experiment import bundled, measuring
from revision.experiment.baseline import Entry, read_baseline
from revision.experiment.participants import Participant, participants, summarizer
from revision.experiment.records import CaseId, Record
from revision.experiment.settings import ALL_CONDITIONS, AS_IT_STANDS, Settings

if TYPE_CHECKING:
    from revision.rules.rule import RuleSet

Accept = Literal["all", "gains"]


@dataclass(frozen=True, eq=False)
class Experiment:
    """Reads each of its parts when it is first needed, so that no process pays for what it does not use."""

    settings: Settings
    accept: Accept | None = None
    _summaries: dict[tuple[str, str], str] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def corpus(self) -> Corpus:
        return load_corpus(self.settings.corpus or bundled.CORPUS)

    @cached_property
    def participants(self) -> Mapping[str, Participant]:
        return participants(self.corpus, self.settings)

    @cached_property
    def conditions(self) -> tuple[str, ...]:
        return tuple(name for name in ALL_CONDITIONS if name in self.settings.conditions)

    @cached_property
    def rules(self) -> RuleSet | None:
        """None if nothing is revised."""
        return None if self.conditions == (AS_IT_STANDS,) else self.settings.rule_set()

    @cached_property
    def baseline_path(self) -> Path | None:
        is_bundled = self.settings.corpus in (None, bundled.CORPUS)
        return self.settings.baseline or (bundled.BASELINE if is_bundled else None)

    @cached_property
    def baseline(self) -> Mapping[CaseId, Entry] | None:
        path = self.baseline_path
        if self.accept and (path is None or (bundled.INSTALLED and path == bundled.BASELINE)):
            raise InputError(
                "there is no baseline of yours to accept into. Name one: --revision-baseline=FILE."
            )
        if path is None:
            return None
        return {} if self.accept == "all" and not path.exists() else read_baseline(path)

    @cached_property
    def cases(self) -> Mapping[CaseId, Case]:
        cases = (
            Case(self, document, participant, condition)
            for document in self.corpus.documents
            for participant in self.participants
            for condition in self.conditions
        )
        return {case.id: case for case in cases}

    def check(self) -> None:
        """Read everything now, so that bad input is one message and not a failure in every case."""
        _ = self.cases, self.rules, self.baseline
        for name in self.settings.participants:
            summarizer(name, self.settings)
        if self.settings.gate.max_losses is not None and self.rules is None:
            raise InputError(
                "gate.max_losses limits losses against the draft, and `none` has no draft. Remove it."
            )

    def summary(self, document: Document, participant: str) -> str:
        """Made once, so that every condition starts from the same text."""
        if (document.id, participant) not in self._summaries:
            self._summaries[document.id, participant] = self.participants[participant](document)
        return self._summaries[document.id, participant]


@dataclass(frozen=True, repr=False)
class Case:
    experiment: Experiment
    document: Document
    participant: str
    condition: str

    def __repr__(self) -> str:
        return f"<case {self.id}>"

    @property
    def id(self) -> CaseId:
        return CaseId(self.document.topic.id, self.document.id, self.participant, self.condition)

    @property
    def is_revised(self) -> bool:
        return self.condition != AS_IT_STANDS

    @property
    def summary(self) -> str:
        return self.experiment.summary(self.document, self.participant)

    def revise(self) -> Revision:
        """Weigh the source by the summary, take a draft, and revise it. The reviser never sees the key."""
        topic, settings = self.document.topic, self.experiment.settings
        sees_questions = CONDITIONS[self.condition].sees_questions
        return revision.revise(
            self.document.text,
            summary=self.summary,
            condition=self.condition,
            topic=f"{topic.title}\n\n{topic.description}".strip(),
            questions=tuple(self.document.questions.values()) if sees_questions else (),
            slack=settings.slack,
            adjust_references=settings.adjust_references,
            rules=self.experiment.rules,
        )

    def untraced(self, result: Revision) -> list[str]:
        """The words of a revision that neither the source nor a rule accounts for."""
        from revision.draft.trace import untraced  # a run that revises nothing must not load the reviser

        assert self.experiment.rules is not None
        return untraced(result, self.document.text, self.experiment.rules)

    def record(self, result: Revision | None = None) -> Record:
        return measuring.record(self.id, self.document.key, self.summary, result)
