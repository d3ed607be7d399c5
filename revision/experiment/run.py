"""A finished run: its cases in order, the verdicts on the whole, and what it does to the baseline."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from revision.experiment.baseline import Entry, write_baseline
from revision.experiment.cases import Experiment
from revision.experiment.findings import Finding
from revision.experiment.gate import Comparison
from revision.experiment.limits import Check, bounds, drops
from revision.experiment.records import CaseId, Record


@dataclass(frozen=True)
class Run:
    experiment: Experiment
    comparisons: tuple[Comparison, ...]  # in the order of the experiment's cases
    errors: tuple[Finding, ...] = ()  # what failed apart from the gate: an assertion, a summarizer, a worker

    @cached_property
    def records(self) -> list[Record]:
        return [each.record for each in self.comparisons]

    @cached_property
    def losses(self) -> list[Finding]:
        return [finding for each in self.comparisons for finding in each.losses]

    @cached_property
    def gains(self) -> list[Finding]:
        return [finding for each in self.comparisons for finding in each.gains]

    @cached_property
    def removed(self) -> list[CaseId]:
        """The baseline's cases whose document or participant is gone. Not being selected is another thing."""
        documents = {(document.topic.id, document.id) for document in self.experiment.corpus.documents}
        return [
            case
            for case in self.experiment.baseline or ()
            if (case.topic, case.document) not in documents
            or case.participant not in self.experiment.participants
        ]

    @cached_property
    def not_run(self) -> set[CaseId]:
        """What a filter, a skip or a failure left out, and the baseline's cases under other conditions."""
        known = {*self.experiment.cases, *(self.experiment.baseline or ())}
        return known - {record.id for record in self.records} - {*self.removed}

    @cached_property
    def checks(self) -> list[Check]:
        return list(self._checks())

    @property
    def passed(self) -> bool:
        failed = any(each.fails for each in self.comparisons)
        return not failed and not self.errors and all(check.passed for check in self.checks)

    @cached_property
    def accepted(self) -> list[Entry]:
        """The entries that accepting changes. A run with errors is not to be trusted, and changes none."""
        baseline, accept = self.experiment.baseline or {}, self.experiment.accept
        if not accept or self.errors:
            return []
        chosen = (each.now for each in self.comparisons if accept == "all" or each.is_pure_gain)
        return [entry for entry in chosen if entry != baseline.get(entry.id)]

    @cached_property
    def dropped(self) -> list[CaseId]:
        """The removed cases that accepting deletes. A filtered run leaves other entries alone."""
        experiment = self.experiment
        if experiment.accept != "all" or self.errors or len(self.comparisons) < len(experiment.cases):
            return []
        return [case for case in self.removed if case.condition in experiment.conditions]

    def accept(self) -> None:
        if self.experiment.baseline_path and (self.accepted or self.dropped):
            entries = {**(self.experiment.baseline or {}), **{entry.id: entry for entry in self.accepted}}
            kept = entries.keys() - self.dropped
            write_baseline(self.experiment.baseline_path, (entries[case] for case in kept))

    def _checks(self) -> Iterator[Check]:
        experiment, gate = self.experiment, self.experiment.settings.gate
        removed = [case for case in self.removed if case.condition in experiment.conditions]
        if removed and experiment.accept != "all":
            yield Check("removed", False, f"the baseline has cases that are gone: {self.name(removed)}")
        for condition in experiment.conditions:
            if ours := [each for each in self.comparisons if each.record.condition == condition]:
                if experiment.accept != "all":
                    yield from drops(gate, condition, ours)
                yield from bounds(gate, condition, [each.record for each in ours])

    def name(self, removed: list[CaseId]) -> str:
        """Removed cases, by the participant or the document that is gone."""
        known = self.experiment.participants
        names = {
            f"document {c.document}" if c.participant in known else f"participant {c.participant}"
            for c in removed
        }
        return ", ".join(sorted(names))
