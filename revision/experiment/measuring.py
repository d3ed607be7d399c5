"""Scoring a case's summary, draft and revision into its record."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from revision.draft.result import Edit, Origin, Revision
from revision.experiment.records import CaseId, Measures, Record, ScoredEdit, Stages
from revision.scoring.key import Key
from revision.scoring.outcome import Outcome, outcome
from revision.scoring.readability import readability
from revision.scoring.scores import METRICS, Verdict, score

RANK: dict[Verdict, int] = {"missing": 0, "truncated": 1, "whole": 2}

# A document's cases run together, and share summaries, drafts and edits.
scored = lru_cache(maxsize=512)(score)


def record(case: CaseId, key: Key, summary: str, revision: Revision | None) -> Record:
    draft, revised = (revision.draft, revision.text) if revision else (summary, summary)
    scores = Stages(_measures(key, summary), _measures(key, draft), _measures(key, revised))
    return Record(
        *case,
        summary=summary,
        draft=draft,
        revised=revised,
        source_length=scored(key, summary).source_length,
        scores=scores,
        outcomes=_outcomes(key, draft, revised),
        draft_outcomes=_outcomes(key, summary, draft),
        edits=_scored_edits(key, revision.edits, scores) if revision else (),
        draft_sentences=revision.draft_sentences if revision else (),
        origins=tuple(_joined(revision.origins)) if revision else (),
    )


def verdict_changes(before: Sequence[Verdict], after: Sequence[Verdict], sign: int) -> list[int]:
    """The passages whose verdict rose (sign 1) or fell (sign -1)."""
    pairs = enumerate(zip(before, after, strict=True))
    return [at for at, (old, new) in pairs if sign * (RANK[new] - RANK[old]) > 0]


def movers(key: Key, edits: Sequence[Edit], at: int, sign: int, verdict: Verdict) -> list[int]:
    """The edits that raised a passage to a verdict (sign 1), or lowered it from there (sign -1)."""
    passage = key.passages[at]

    def moves(edit: Edit) -> bool:
        fuller, poorer = (edit.after, edit.before) if sign > 0 else (edit.before, edit.after)
        held = scored(key, fuller).passages[at]
        if RANK[held.verdict] < RANK[verdict]:
            # No one sentence holds a passage that runs over several, so there the spans must tell.
            spans = edit.added if sign > 0 else edit.removed
            if not any(start < passage.end and passage.start < end for start, end in spans):
                return False
        return held.matched > scored(key, poorer).passages[at].matched

    return [index for index, edit in enumerate(edits) if moves(edit)]


@lru_cache(maxsize=128)
def _measures(key: Key, text: str) -> Measures:
    scores, grades = scored(key, text), readability(text)
    return Measures(
        **{metric: getattr(scores, metric) for metric in METRICS},
        length=scores.length,
        fog=grades.fog if grades else None,
        kincaid=grades.kincaid if grades else None,
        verdicts=tuple(passage.verdict for passage in scores.passages),
    )


@lru_cache(maxsize=128)
def _outcomes(key: Key, before: str, after: str) -> dict[str, Outcome]:
    old, new = scored(key, before), scored(key, after)
    return {metric: outcome(old, new, metric) for metric in METRICS}


def _scored_edits(key: Key, edits: Sequence[Edit], scores: Stages) -> tuple[ScoredEdit, ...]:
    """Each verdict that differs from the draft's goes to the first edit that moved it, if one did."""
    draft, revised = scores.draft.verdicts, scores.revised.verdicts
    gained = {at: movers(key, edits, at, 1, revised[at])[:1] for at in verdict_changes(draft, revised, 1)}
    lost = {at: movers(key, edits, at, -1, draft[at])[:1] for at in verdict_changes(draft, revised, -1)}
    return tuple(
        ScoredEdit(
            **vars(edit),
            gained=tuple(at for at in gained if index in gained[at]),
            lost=tuple(at for at in lost if index in lost[at]),
        )
        for index, edit in enumerate(edits)
    )


def _joined(origins: Sequence[Origin]) -> Iterator[Origin]:
    """Neighbours that are neighbours in the source too become one, which keeps records small."""
    for (rule, shift), group in groupby(origins, lambda o: (o.rule, o.source and o.source[1] - o.end)):
        run = list(group)
        start, end = run[0].start, run[-1].end
        yield Origin(start, end, None if shift is None else (start + shift, end + shift), rule)
