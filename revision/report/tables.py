"""The report's tables, which the terminal, Markdown and the page all show."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from revision.experiment.records import Record, ScoredEdit
from revision.experiment.run import Run
from revision.experiment.settings import AS_IT_STANDS
from revision.report.table import Table, count, interval, label, p_value, starred
from revision.report.totals import FIGURE_3_METRICS, Contrast, breakdown, by_participant, contrasts, summaries
from revision.scoring.significance import Paired
from revision.text.length import length

PAPER = {"E": "loses 65%", "A": "47% / 13% / 40%", "A+E": "holds level"}  # by nV7, on its own data
MEASURES = {"v7": ("V7", 3), "coverage": ("coverage", 3), "length": ("length", 0)}  # name and digits
GRADES = {"fog": "FOG", "kincaid": "Kincaid"}
BAR = 30
COLUMNS = 5  # the draft and four conditions fill 100 characters
LEFT = tuple(range(COLUMNS + 2))  # cells that hold two figures line up only from the left


def counts(run: Run) -> str:
    records = run.records
    parts = [
        count(len({getattr(record, noun) for record in records}), noun)
        for noun in ("topic", "document", "participant")
    ]
    conditions = ", ".join(dict.fromkeys(record.condition for record in records))
    cases = count(len(summaries(records)), "case")
    return f"{', '.join(parts)}: {cases}, under {conditions}" if records else "No case gave a result."


def tables(run: Run, *, intervals: bool = True) -> Iterator[Table]:
    """`intervals` adds the long table that has those of each participant and topic."""
    if any(record.condition == AS_IT_STANDS for record in run.records):
        yield as_they_stand(run)
    if every := contrasts(run.records):
        yield outcomes(every)
        yield means(every)
    for at in range(0, len(every), COLUMNS):
        names = [contrast.name for contrast in every[at : at + COLUMNS]]
        yield informativeness_by_group(run, names)
        yield coverage_by_group(run, names)
        yield readability(run, names)
    if every:
        yield rules(run)
    if every and intervals:
        yield means_by_group(run)


def outcomes(every: Sequence[Contrast]) -> Table:
    rows = []
    for contrast in every:
        for at, metric in enumerate(FIGURE_3_METRICS if contrast.after == "revised" else ["nv7"]):
            shares = contrast.shares(metric)
            paper = PAPER.get(contrast.name, "") if metric == "nv7" else ""
            percents = (f"{share:.0%}" for share in shares)
            rows.append(
                ["" if at else contrast.name, metric.replace("v", "V"), *percents, _bar(shares), paper]
            )
    return Table(
        "Outcomes (the paper's Figure 3)",
        "Draft against summary, then each condition against the draft.",
        ["", "metric", "win", "maintain", "loss", "+ win  = maintain  - loss", "the paper, on its data"],
        rows,
        words=(0, 1, 5, 6),
    )


def means(every: Sequence[Contrast], title: str = "Raw scores and length") -> Table:
    rows = []
    for contrast in every:
        for at, (measure, (name, digits)) in enumerate(MEASURES.items()):
            if pair := contrast.paired(measure):
                rows.append(["" if at else contrast.name, name, *_figures(pair, digits)])
    return Table(
        title,
        "Means. The interval and the paired test resample documents.",
        ["", "measure", "before", "after", "change", "relative", "95% interval", "p"],
        rows,
        words=(0, 1),
    )


def means_by_group(run: Run) -> Table:
    every = [
        replace(contrast, name=f"{label(name, 21)} {contrast.name}")
        for name, group in breakdown(run)
        for contrast in contrasts(group)
    ]
    return means(every, "Intervals by participant and topic")


def informativeness_by_group(run: Run, names: Sequence[str]) -> Table:
    def cell(contrast: Contrast) -> str:
        wins, _, losses = contrast.shares("nv7")
        return f"{_short(starred(contrast.paired('v7'), 3)):5} {100 * wins:2.0f}/{100 * losses:.0f}"

    rows = [
        [label(name, 21), _short(f"{_mean(group, 'v7'):.3f}"), *_cells(group, names, cell)]
        for name, group in breakdown(run)
    ]
    note = "Mean V7, then % of nV7 wins/losses. * marks a change with p < .05."
    return Table("By participant and topic", note, ["", "summary", *names], rows, LEFT)


def coverage_by_group(run: Run, names: Sequence[str]) -> Table:
    def cell(contrast: Contrast) -> str:
        return f"{_short(starred(contrast.paired('coverage'), 3)):5} {starred(contrast.paired('length'), 0)}"

    rows = [
        [
            label(name, 21),
            _short(f"{_mean(group, 'coverage'):.3f} {_mean(group, 'length'):.0f}"),
            *_cells(group, names, cell),
        ]
        for name, group in breakdown(run)
    ]
    note = "Mean coverage, then mean length in characters other than white space."
    return Table("Coverage and length", note, ["", "summary", *names], rows, LEFT)


def readability(run: Run, names: Sequence[str]) -> Table:
    def row(name: str, group: Sequence[Record], cell: Callable[[Contrast], str], original: str) -> list[str]:
        return [
            label(name, 21),
            original,
            *_cells(group, names, lambda c: cell(replace(c, before="summary"))),
        ]

    def grades(contrast: Contrast) -> str:
        return " ".join(f"{starred(contrast.paired(grade), 1):5}" for grade in GRADES)

    def tests(contrast: Contrast) -> str:
        return " ".join(f"{p_value(contrast.paired(grade)):5}" for grade in GRADES)

    groups = [*by_participant(run), ("all", run.records)]
    rows = [row(name, group, grades, "{:5} {}".format(*_grades(group))) for name, group in groups]
    return Table(
        "FOG and Kincaid",
        "Against the summary. The paper's Table 3: 16.48 to 15.82, and 13.15 to 12.51.",
        ["", "summary", *names],
        [*rows, row("p", run.records, tests, "")],
        LEFT,
    )


def as_they_stand(run: Run) -> Table:
    scores = {"v4": "V4", "v5": "V5", "v6": "V6", "v7": "V7", "coverage": "coverage", "nv7": "nV7"}
    rows = [
        [
            label(name, 24),
            *(f"{_mean(group, m):.3f}" for m in scores),
            f"{_mean(group, 'length'):.0f}",
            *_grades(group),
        ]
        for name, group in [*breakdown(run), ("all", run.records)]
    ]
    note = "V7 is the share of passages kept whole, coverage that of their words."
    return Table(
        "The summaries as they stand", note, ["", *scores.values(), "length", *GRADES.values()], rows
    )


def rules(run: Run) -> Table:
    """The user's own rules, fired or not, and then the built-in ones by their effect."""
    fired: dict[str, list[ScoredEdit]] = defaultdict(list)
    for record in run.records:
        for edit in record.edits:
            fired[edit.rule].append(edit)
    editing = [rule for rule in run.experiment.rules or () if rule.family != "commentator"]
    folders = run.experiment.settings.rules
    theirs = [rule for rule in editing if any(map(rule.path.is_relative_to, folders))]
    ours = sorted(
        (rule for rule in editing if rule not in theirs and rule.name in fired),
        key=lambda rule: (-sum(len(e.gained + e.lost) for e in fired[rule.name]), -len(fired[rule.name])),
    )

    def effect(edits: Sequence[ScoredEdit]) -> list[str]:
        return [
            f"{len(edits):,}",
            f"{sum(length(edit.after) - length(edit.before) for edit in edits):+,}",
            f"{sum(len(edit.gained) for edit in edits):,}",
            f"{sum(len(edit.lost) for edit in edits):,}",
        ]

    rows = [[label(rule.name, 36), rule.family, *effect(fired[rule.name])] for rule in (*theirs, *ours)]
    unused = count(len(editing) - len(rows), "built-in rule")
    note = f"Over all conditions, against the draft. {unused} never fired."
    headers = ["rule", "family", "fired", "characters", "passages gained", "lost"]
    return Table("Rules", note, headers, rows, words=(0, 1), brief=len(theirs) + 5)


def _figures(pair: Paired, digits: int) -> list[str]:
    relative = f"{pair.change / pair.before:+z.1%}" if pair.before else "-"
    plain = f"{pair.before:.{digits}f}", f"{pair.after:.{digits}f}", f"{pair.change:+z.{digits}f}"
    return [*plain, relative, interval(pair, digits), p_value(pair)]


def _cells(group: Sequence[Record], names: Sequence[str], cell: Callable[[Contrast], str]) -> list[str]:
    found = {contrast.name: contrast for contrast in contrasts(group)}
    return [cell(found[name]) if name in found else "-" for name in names]


def _short(figure: str) -> str:
    return figure.removeprefix("0")


def _mean(records: Sequence[Record], measure: str) -> float:
    return fmean(getattr(record.scores.summary, measure) for record in summaries(records))


def _grades(records: Sequence[Record]) -> list[str]:
    graded = [record for record in records if record.scores.summary.fog is not None]
    return [f"{_mean(graded, grade):.1f}" if graded else "-" for grade in GRADES]


def _bar(shares: Sequence[float]) -> str:
    wins, others = round(BAR * shares[0]), round(BAR * (shares[0] + shares[1]))
    return "+" * wins + "=" * (others - wins) + "-" * (BAR - others)
