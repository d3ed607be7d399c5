"""The totals that reports show, derived from the records."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from revision.experiment.records import Record, grouped
from revision.experiment.run import Run
from revision.experiment.settings import AS_IT_STANDS
from revision.scoring.outcome import OUTCOMES
from revision.scoring.significance import Paired, paired

Stage = Literal["summary", "draft", "revised"]

FIGURE_3_METRICS = ("nv4", "nv5", "nv6", "nv7")


@dataclass(frozen=True)
class Contrast:
    """Two stages of the same cases: a condition's revisions and their drafts, or the drafts and summaries."""

    name: str
    records: Sequence[Record]
    before: Stage = "draft"
    after: Stage = "revised"

    def shares(self, metric: str) -> list[float]:
        """Of wins, maintains and losses."""
        revised = self.after == "revised"
        counts = Counter((each.outcomes if revised else each.draft_outcomes)[metric] for each in self.records)
        return [counts[outcome] / len(self.records) for outcome in OUTCOMES]

    def paired(self, measure: str) -> Paired | None:
        """None if no case has the measure on both sides, as empty texts have no grade."""
        values = [
            (record.document, old, new)
            for record in self.records
            if (old := getattr(getattr(record.scores, self.before), measure)) is not None
            and (new := getattr(getattr(record.scores, self.after), measure)) is not None
        ]
        return paired(values) if values else None


def contrasts(records: Sequence[Record]) -> list[Contrast]:
    """The draft against the summary, and then each condition against the draft."""
    revised = [record for record in records if record.condition != AS_IT_STANDS]
    conditions = [Contrast(*each) for each in grouped(revised, lambda record: record.condition).items()]
    return [Contrast("draft", summaries(revised), "summary", "draft"), *conditions] if revised else []


def summaries(records: Sequence[Record]) -> list[Record]:
    """One record for each summary, since the conditions share it and its draft."""
    return list({(record.document, record.participant): record for record in records}.values())


def breakdown(run: Run) -> list[tuple[str, list[Record]]]:
    """Each participant's records, and then each topic's."""
    return [*by_participant(run), *grouped(run.records, lambda record: record.topic).items()]


def by_participant(run: Run) -> list[tuple[str, list[Record]]]:
    return list(grouped(run.records, lambda record: record.participant).items())
