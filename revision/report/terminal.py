"""The report, for a terminal of 100 columns."""

from textwrap import fill

from revision.experiment.findings import WIDTH
from revision.experiment.run import Run
from revision.report.tables import counts, tables


def report(run: Run, *, everything: bool) -> str:
    blocks = [counts(run)]
    for table in tables(run, intervals=everything):
        rows = table.rows[: None if everything else table.brief]
        lines = [fill(f"{table.title}. {table.note}", WIDTH), table.rendered("simple", table.headers, rows)]
        if len(rows) < len(table.rows):
            lines.append(f"and {len(table.rows) - len(rows)} more (-v shows all)")
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)
