"""What the gate found, in words: grouped by cause for people, and case by case for JUnit."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from textwrap import fill

from revision.experiment.findings import WIDTH, Finding, explained, one_line
from revision.experiment.gate import Comparison
from revision.experiment.run import Run
from revision.report.table import count

EXAMPLES = 4  # shared among the causes, each of which gets at least one
GAINS = 8


def failure(comparison: Comparison) -> str:
    """One case in full."""
    blocks = [
        explained(f"{each.case}: {each.headline}; cause: {each.cause}", each.details)
        for each in comparison.losses
    ]
    if comparison.was:
        blocks.append(
            explained(
                "The whole text", (("before", comparison.was.revised), ("after", comparison.now.revised))
            )
        )
    return "\n\n".join(blocks)


def summary(run: Run, *, everything: bool) -> str:
    """About a screen, however many cases fail, unless `everything` is asked for."""
    accept = run.experiment.accept
    blocks = [one_line(note) for note in run.experiment.corpus.notes]
    if run.gains:
        blocks.append(_gains(run.gains, everything))
    if run.losses:
        failing = any(each.fails for each in run.comparisons)
        accepted = accept == "all" and not run.errors
        blocks += _by_cause(
            "FAILED" if failing else "ACCEPTED" if accepted else "CHANGED", run.losses, everything
        )
    blocks += _by_cause("FAILED", run.errors, everything)
    if failed := [check for check in run.checks if not check.passed]:
        blocks.append(
            "\n".join(_wrapped(f"FAILED {check.name}: {check.message}", everything) for check in failed)
        )
    return "\n\n".join([*blocks, "\n".join(map(one_line, _closing(run)))])


def _by_cause(verb: str, findings: Sequence[Finding], everything: bool) -> Iterator[str]:
    groups = defaultdict(list)
    for finding in findings:
        groups[finding.cause].append(finding)
    for cause, group in sorted(groups.items(), key=lambda each: -len(each[1])):
        documents = list(dict.fromkeys(finding.document for finding in group if finding.document))
        cases = count(len({finding.case for finding in group}), "case")
        lines = [
            one_line(
                f"{verb} {cause}" + (f": {cases} in {count(len(documents), 'document')}" if documents else "")
            )
        ]
        shown = group if everything else _varied(group)[: max(1, EXAMPLES // len(groups))]
        lines += [explained(f"{f.case}: {f.headline}", f.details, None if everything else 3) for f in shown]
        if len(shown) < len(group):
            lines.append(
                _wrapped(
                    f"and {len(group) - len(shown):,} more (-v shows all), in {', '.join(documents)}", False
                )
            )
        yield "\n".join(lines)


def _varied(findings: Iterable[Finding]) -> list[Finding]:
    """One for each passage, since the participants and conditions of a document tend to lose the same."""
    distinct: dict[object, Finding] = {}
    for finding in findings:
        distinct.setdefault(finding.details[:2] or finding.headline, finding)
    return list(distinct.values())


def _gains(gains: Sequence[Finding], everything: bool) -> str:
    shown = gains if everything else gains[:GAINS]
    lines = [f"GAINED in {count(len({gain.case for gain in gains}), 'case')}"]
    lines += [_wrapped(f"{gain.case}: {gain.headline}, by {gain.cause}", everything) for gain in shown]
    if len(shown) < len(gains):
        lines.append(f"and {len(gains) - len(shown):,} more (-v shows all)")
    return "\n".join(lines)


def _closing(run: Run) -> Iterator[str]:
    experiment, cases = run.experiment, len(run.comparisons)
    if experiment.baseline is None:
        yield "No baseline is named or configured for this corpus, so nothing was gated against one."
    elif experiment.accept and run.errors:
        yield "Nothing was accepted, since the run had failures that are not the gate's."
    elif experiment.accept:
        yield f"Accepted {len(run.accepted):,} of {count(cases, 'case')} into {experiment.baseline_path}"
        if run.dropped:
            yield f"Dropped {count(len(run.dropped), 'case')}: {run.name(run.dropped)}"
        if left := sorted({*run.removed} - {*run.dropped}):
            yield f"Left for an unfiltered --revision-accept to drop: {run.name(left)}"
    else:
        gated = sum(each.is_gated for each in run.comparisons)
        failed = sum(each.fails for each in run.comparisons)
        yield f"{count(gated, 'case')} gated, {failed:,} failed, against {experiment.baseline_path}"
        if gated < cases:
            yield f"Not gated: {count(cases - gated, 'case')} that the bundled baseline does not cover."
        if unrun := len(
            experiment.baseline.keys() - {each.record.id for each in run.comparisons} - {*run.removed}
        ):
            yield f"Not run: {count(unrun, 'case')} of the baseline."
        if failed or run.removed or (run.losses and not run.passed):
            yield "If the change is meant, run again with --revision-accept (`revision evaluate --accept`)."
        elif run.gains:
            yield "To hold on to the gains, run again with --revision-accept-gains."
    if run.checks:
        passed = sum(check.passed for check in run.checks)
        yield f"{passed} of {count(len(run.checks), 'check')} on the whole run passed."


def _wrapped(text: str, everything: bool) -> str:
    lines = None if everything else 3
    return fill(one_line(text), WIDTH, subsequent_indent="  ", max_lines=lines, break_on_hyphens=False)
