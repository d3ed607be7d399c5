"""What the gate found, in words: grouped by cause for people, and case by case for JUnit."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from textwrap import fill

from revision.experiment import bundled
from revision.experiment.cases import Experiment
from revision.experiment.findings import WIDTH, Finding, explained, one_line
from revision.experiment.gate import Comparison
from revision.experiment.run import Run
from revision.report.table import count

EXAMPLES = 3  # shared among the largest causes; the other causes are only counted
GAINS = 8  # unless failures need the screen


def failure(comparison: Comparison) -> str:
    """One case in full."""
    blocks = [
        explained(f"{each.case}: {each.headline}; cause: {each.cause}", each.details)
        for each in comparison.losses
    ]
    if comparison.was:
        texts = ("before", comparison.was.revised), ("after", comparison.now.revised)
        blocks.append(explained("The whole text", texts))
    return "\n\n".join(blocks)


def summary(run: Run, *, everything: bool) -> str:
    """About a screen, however many cases fail, unless `everything` is asked for."""

    def losses(*, fail: bool) -> list[Finding]:
        return [finding for each in run.comparisons if each.fails == fail for finding in each.losses]

    is_accepted = run.experiment.accept == "all" and not run.errors
    failed_checks = (f"FAILED {check.name}: {check.message}" for check in run.checks if not check.passed)
    blocks = [
        *map(one_line, run.experiment.corpus.notes),
        _gains(run, everything),
        *_by_cause("ACCEPTED" if is_accepted else "CHANGED", losses(fail=False), everything),
        *_by_cause("FAILED", [*losses(fail=True), *run.errors], everything),
        "\n".join(_wrapped(line, None if everything else 3) for line in failed_checks),
        "\n".join(_wrapped(line, None if everything else 3) for line in _closing(run)),
    ]
    return "\n\n".join(filter(None, blocks))


def _by_cause(verb: str, findings: Sequence[Finding], everything: bool) -> Iterator[str]:
    groups = defaultdict(list)
    for finding in findings:
        groups[finding.cause].append(finding)
    ranked = sorted(groups.values(), key=len, reverse=True)
    largest = ranked if everything else ranked[:EXAMPLES]
    for group in largest:
        shown = group if everything else _varied(group)[: EXAMPLES // len(largest)]
        lines = [one_line(f"{verb} {_extent(group)}")]
        lines += [explained(f"{f.case}: {f.headline}", f.details, None if everything else 3) for f in shown]
        if rest := len(group) - len(shown):
            where = ", ".join(_documents(group))
            lines.append(_wrapped(f"and {rest:,} more (-v shows all){where and ', in '}{where}", 2))
        yield "\n".join(lines)
    if others := ranked[len(largest) :]:
        yield _wrapped(f"{verb} also (-v shows all): {'; '.join(map(_extent, others))}", 4)


def _extent(group: Sequence[Finding]) -> str:
    cases, documents = len({finding.case for finding in group}), len(_documents(group))
    where = f": {count(cases, 'case')} in {count(documents, 'document')}" if documents else ""
    return group[0].cause + where


def _documents(group: Sequence[Finding]) -> list[str]:
    return list(dict.fromkeys(finding.document for finding in group if finding.document))


def _varied(findings: Iterable[Finding]) -> list[Finding]:
    """One for each passage, since the participants and conditions of a document tend to lose the same."""
    distinct: dict[object, Finding] = {}
    for finding in findings:
        distinct.setdefault(finding.details[:2] or finding.headline, finding)
    return list(distinct.values())


def _gains(run: Run, everything: bool) -> str:
    gains = run.gains
    shown = gains if everything else _varied(gains)[: GAINS if run.passed else 2]
    lines = [f"GAINED in {count(len({gain.case for gain in gains}), 'case')}"]
    lines += [_wrapped(f"{g.case}: {g.headline}, by {g.cause}", None if everything else 3) for g in shown]
    if len(shown) < len(gains):
        lines.append(f"and {len(gains) - len(shown):,} more (-v shows all)")
    return "\n".join(lines) if gains else ""


def _closing(run: Run) -> Iterator[str]:
    experiment = run.experiment
    if experiment.baseline is None:
        yield "No baseline is named or configured for this corpus, so nothing was gated against one."
    elif experiment.accept:
        yield from _acceptance(run)
    else:
        yield from _gating(run)
    if run.not_run:
        yield f"Not run: {count(len(run.not_run), 'case')}. Means and checks cover only those that ran."
    if run.checks:
        passed = sum(check.passed for check in run.checks)
        yield f"{passed} of {count(len(run.checks), 'check')} on the whole run passed."


def _acceptance(run: Run) -> Iterator[str]:
    if run.errors:
        yield "Nothing was accepted, since the run had failures that are not the gate's."
        return
    cases = count(len(run.comparisons), "case")
    yield f"Accepted {len(run.accepted):,} of {cases} into {_baseline_name(run.experiment)}"
    if run.dropped:
        yield f"Dropped {count(len(run.dropped), 'case')}: {run.name(run.dropped)}"
    if left := sorted({*run.removed} - {*run.dropped}):
        yield f"Left for an unfiltered --revision-accept to drop: {run.name(left)}"


def _gating(run: Run) -> Iterator[str]:
    gated = sum(each.is_gated for each in run.comparisons)
    failed = sum(each.fails for each in run.comparisons)
    yield f"{count(gated, 'case')} gated, {failed:,} failed, against {_baseline_name(run.experiment)}"
    if ungated := len(run.comparisons) - gated:
        yield f"Not gated: {count(ungated, 'case')} that the bundled baseline does not cover."
    if failed or run.removed or (run.losses and not run.passed):
        yield "If the change is meant, run again with --revision-accept (`revision evaluate --accept`)."
    elif run.gains:
        yield "To hold on to the gains, run again with --revision-accept-gains."


def _baseline_name(experiment: Experiment) -> str:
    """From the project's root, so that a report reads the same in every checkout."""
    path, root = experiment.baseline_path, experiment.settings.root
    if path == bundled.BASELINE and not experiment.accept:
        return "the bundled baseline"
    return path.relative_to(root).as_posix() if path and path.is_relative_to(root) else str(path)


def _wrapped(text: str, lines: int | None) -> str:
    return fill(
        one_line(text),
        WIDTH,
        subsequent_indent="  ",
        max_lines=lines,
        break_on_hyphens=False,
        break_long_words=False,
    )
