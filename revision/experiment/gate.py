"""Comparing one case with its entry in the baseline."""

from dataclasses import dataclass

from revision.experiment import bundled
from revision.experiment.baseline import Entry, entry_of
from revision.experiment.blame import blame_growth, blame_passage, blame_stage
from revision.experiment.cases import Case
from revision.experiment.findings import Details, Finding, fate, passage_details
from revision.experiment.measuring import scored, verdict_changes
from revision.experiment.records import Record
from revision.experiment.settings import DEFAULT_CONDITIONS
from revision.experiment.signature import signature
from revision.scoring.key import Passage

_RESCORED = "the scorer, which now judges the baseline's own text otherwise"


@dataclass(frozen=True)
class Comparison:
    record: Record
    now: Entry
    was: Entry | None = None  # None unless the baseline has an entry that can be compared
    losses: tuple[Finding, ...] = ()
    gains: tuple[Finding, ...] = ()
    fails: bool = False
    is_gated: bool = True

    @property
    def is_pure_gain(self) -> bool:
        """Small drops pass the gate, but must not creep into the baseline as gains."""
        return bool(
            self.was
            and self.gains
            and not self.losses
            and self.now.scores.coverage >= self.was.scores.coverage
        )


def compare(case: Case, record: Record) -> Comparison:
    experiment = case.experiment
    now = entry_of(record, signature(case.document.key, parsed=case.is_revised))
    if not _is_gated(case):
        return Comparison(record, now, is_gated=False)
    was = (experiment.baseline or {}).get(case.id)
    if mismatch := _mismatch(case, was, now):
        return Comparison(record, now, losses=(mismatch,), fails=experiment.accept != "all")
    assert was
    lost = _lost_passages(case, record, was) or _emptied(case, record, was)
    losses = (*lost, *_growth(case, record, was))
    fails = bool(losses) and experiment.accept != "all" and experiment.settings.gate.mode == "passages"
    return Comparison(record, now, was, losses, _gains(case, record, was), fails)


def exceeds(amount: float, limit: float) -> bool:
    """Rounding must not decide: 0.52 - 0.50 is not more than 0.02."""
    return amount > limit + 1e-9


def _is_gated(case: Case) -> bool:
    """The bundled baseline makes no claim about the user's summarizers, or conditions that it lacks."""
    experiment = case.experiment
    if experiment.baseline_path == bundled.BASELINE and not experiment.accept:
        theirs = case.participant in experiment.settings.participants
        return not theirs and case.condition in DEFAULT_CONDITIONS
    return experiment.baseline is not None


def _finding(case: Case, cause: str, headline: str, details: Details = ()) -> Finding:
    return Finding(str(case.id), case.document.id, cause, headline, details)


def _mismatch(case: Case, was: Entry | None, now: Entry) -> Finding | None:
    if was is None:
        return _finding(case, "not in the baseline", "a new document, participant or condition")
    if was.signature.key != now.signature.key or len(was.scores.verdicts) != len(now.scores.verdicts):
        return _finding(case, "a changed key", "the source or its passages are not the baseline's")
    for part in ("scorer", "parser"):
        old, new = getattr(was.signature, part), getattr(now.signature, part)
        if old != new:
            return _finding(case, "an incomparable signature", f"the {part} was {old} and is {new}")
    return None


def _lost_passages(case: Case, record: Record, was: Entry) -> list[Finding]:
    old, new = was.scores, record.scores.revised
    lost = verdict_changes(old.verdicts, new.verdicts, -1)
    fell = exceeds(old.coverage - new.coverage, case.experiment.settings.gate.max_coverage_drop)
    if not (lost or fell):
        return []
    before, after = (scored(case.document.key, text).passages for text in (was.revised, record.revised))
    headlines = {at: fate(old.verdicts[at], after[at]) for at in lost}
    if not lost:
        headline = f"coverage fell from {old.coverage:.3f} to {new.coverage:.3f}"
        headlines = {at: headline for at, each in enumerate(after) if each.matched < before[at].matched}
        if not headlines:
            return [_finding(case, _RESCORED, headline)]
    return [
        _finding(
            case,
            blame_passage(case, record, was, at, -1) if before[at].verdict == old.verdicts[at] else _RESCORED,
            headline,
            passage_details(
                after[at], case.document.questions.get(after[at].question, ""), was.revised, record.revised
            ),
        )
        for at, headline in headlines.items()
    ]


def _emptied(case: Case, record: Record, was: Entry) -> list[Finding]:
    """For a text that had no passage to lose."""
    if record.scores.revised.length or not was.scores.length:
        return []
    return [_finding(case, blame_stage(case, record, was), "is now empty", (("before", was.revised),))]


def _growth(case: Case, record: Record, was: Entry) -> list[Finding]:
    old, new = was.scores.length, record.scores.revised.length
    if not exceeds(new - old, old * case.experiment.settings.gate.max_growth):
        return []
    texts = ("before", was.revised), ("after", record.revised)
    return [_finding(case, blame_growth(case, record, was), f"grew from {old} to {new} characters", texts)]


def _gains(case: Case, record: Record, was: Entry) -> tuple[Finding, ...]:
    key, old, new = case.document.key, was.scores, record.scores.revised

    def named(passage: Passage) -> str:
        return f'{passage.question} "{key.text(passage)}"'

    gains = tuple(
        _finding(
            case,
            blame_passage(case, record, was, at, 1),
            f"{old.verdicts[at]} -> {new.verdicts[at]}, {named(key.passages[at])}",
        )
        for at in verdict_changes(old.verdicts, new.verdicts, 1)
    )
    if gains or not exceeds(new.coverage, old.coverage):
        return gains
    return (_finding(case, "coverage", f"coverage rose from {old.coverage:.3f} to {new.coverage:.3f}"),)
