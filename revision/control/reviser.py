"""`revise`: from a source and a summary or a rate to a revised summary."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import floor, isfinite
from numbers import Real

from revision.analysis.source import analyse
from revision.control.collector import collector_paused
from revision.control.conditions import condition_named
from revision.control.joint import choose
from revision.control.paper import revise_draft
from revision.control.relevance import Interest, own_weights
from revision.control.weights import initial_draft, weights_from
from revision.draft.render import render
from revision.draft.result import Revision
from revision.errors import InputError
from revision.rules.engine import Engine
from revision.rules.loader import builtin_rules
from revision.rules.rule import RuleSet
from revision.text.length import check_size, length

DEFAULT_RATE = 0.25


@collector_paused()
def revise(
    source: str,
    summary: str | None = None,
    rate: float | None = None,
    condition: str = "joint",
    topic: str | None = None,
    questions: Iterable[str] = (),
    slack: float = 0.05,
    adjust_references: bool = False,
    rules: RuleSet | None = None,
) -> Revision:
    """Revise a summary of `source`, or with a `rate` in its place, a draft of our own of that length.

    `joint` and `select` also read the `topic`, and `focused` the `questions` too. The paper's conditions
    (E, A and A+E) may pass the rate by the `slack`, and adjust references only when asked to.
    """
    chosen = condition_named(condition)
    _check(source, summary, rate, slack)
    engine = _engine(source, builtin_rules() if rules is None else rules)
    analysed = engine.source
    asked = (questions,) if isinstance(questions, str) else tuple(questions)
    interest = Interest(topic or "", asked if chosen.sees_questions else ()) if chosen.joint else Interest()
    weights: Sequence[float]
    if summary is None:
        target, weights = (rate or DEFAULT_RATE) * analysed.length, own_weights(analysed, interest)
    else:
        target, weights = length(summary), weights_from(summary, analysed)
    draft = [engine.originals[index] for index in initial_draft(analysed, weights, target)]
    draft_text = render(draft)[0]
    limit = length(draft_text)
    if chosen.joint:
        limit = min(limit, _whole(target)) if summary is None else limit
        revised = choose(engine, chosen.families, interest, draft if summary is not None else [], limit)
    else:
        families = chosen.families + ("reference",) * adjust_references
        if families != ("elimination",):
            limit = max(limit, _whole(target + slack * analysed.length))
        revised = revise_draft(engine, engine.rules.of(*families), draft, weights, limit)
    text, origins = render(revised)
    spans = [tuple(analysed.spans[each.sentence.index] for each in versions) for versions in (draft, revised)]
    edits = tuple(edit for version in revised for edit in version.edits)
    return Revision(text, draft_text, edits, origins, spans[0], spans[1], limit, length(text) <= limit)


@lru_cache(maxsize=2)
def _engine(source: str, rules: RuleSet) -> Engine:
    return Engine(analyse(source), rules)


def _whole(characters: float) -> int:
    return floor(round(characters, 6))  # 0.7 × 90 is 63, not 62.99999999999999


def _check(source: str, summary: str | None, rate: float | None, slack: float) -> None:
    if not isinstance(source, str) or not isinstance(summary, str | None):
        raise InputError("the source and the summary must be strings. Decode bytes, and read a file, first.")
    if not isinstance(rate, Real | None) or not isinstance(slack, Real):
        raise InputError("the rate and the slack must be numbers, such as 0.25.")
    check_size(source, "the source")
    check_size(summary or "", "the summary")
    if not source.strip():
        raise InputError("the source is empty. Give the text that the summary is of.")
    if summary is not None and rate is not None:
        raise InputError("give a summary or a rate, not both: a summary's own length is its rate.")
    if rate is not None and not 0 < rate <= 1:
        raise InputError(
            f"the rate is {rate}. Give a share of the source's length above 0 and up to 1, such as 0.25."
        )
    if not (isfinite(slack) and slack >= 0):
        raise InputError(
            f"the slack is {slack}. Give a share of the source's length, 0 or more, such as 0.05."
        )
