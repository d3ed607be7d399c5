"""The report as Markdown, short enough for $GITHUB_STEP_SUMMARY."""

import re

from revision.experiment.run import Run
from revision.report import verdict
from revision.report.table import Table
from revision.report.tables import counts, tables


def markdown(run: Run) -> str:
    said = verdict.summary(run, everything=False)
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", said))])
    blocks = [
        f"## Revision gate: {'passed' if run.passed else 'failed'}",
        counts(run),
        f"{fence}text\n{said}\n{fence}",
    ]
    return "\n\n".join([*blocks, *map(_table, tables(run, intervals=False))]) + "\n"


def _table(table: Table) -> str:
    body = table.rendered("pipe", [*map(_text, table.headers)], ([*map(_text, row)] for row in table.rows))
    return "\n\n".join(filter(None, [f"### {table.title}", _text(table.note), body]))


def _text(text: str) -> str:
    """Escapes what could start markup, and the marks by which GitHub finds addresses and emoji."""
    return re.sub(r"[\\`*_\[\]<>|~&$@:#!]|(?<=www)\.", lambda mark: f"\\{mark[0]}", text)
