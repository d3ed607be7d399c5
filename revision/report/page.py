"""The report as one self-contained page, with a browser of cases."""

from html import escape
from importlib.resources import files
from string import Template
from typing import Any

from pydantic_core import to_json

from revision.corpus.model import Document
from revision.experiment.gate import Comparison
from revision.experiment.records import Measures
from revision.experiment.run import Run
from revision.report import charts, tables, verdict
from revision.report.table import Table
from revision.report.totals import contrasts


def page(run: Run) -> str:
    assets, every = files("revision.report") / "assets", contrasts(run.records)
    documents = {record.document for record in run.records}
    data = {
        "documents": [_document(each) for each in run.experiment.corpus.documents if each.id in documents],
        "cases": [_case(each) for each in run.comparisons],
    }
    return Template((assets / "page.html").read_text("utf-8")).substitute(
        style=(assets / "page.css").read_text("utf-8"),
        script=(assets / "page.js").read_text("utf-8"),
        counts=escape(tables.counts(run)),
        state="passed" if run.passed else "failed",
        gate=escape(verdict.summary(run, everything=False)),
        bars=charts.outcome_bars(every) or "<p>Nothing was revised in this run.</p>",
        scatter=charts.scatter(run),
        tables="".join(map(_table, tables.tables(run))),
        data=to_json(data).decode().replace("<", "\\u003c"),  # so that no text can end the script element
    )


def _table(table: Table) -> str:
    body = table.rendered("html", table.headers, table.rows)  # tabulate escapes the cells
    opened = " open" if table.title.startswith(("Rules", "The summaries")) else ""
    heading = f"<summary>{escape(table.title)}</summary><p>{escape(table.note)}</p>"
    return f"<details{opened}>{heading}{body}</details>"


def _document(document: Document) -> dict[str, Any]:
    return {
        "id": document.id,
        "title": document.title,
        "text": document.text,
        "questions": dict(document.questions),
        "passages": [(each.start, each.end, each.question) for each in document.key.passages],
    }


def _case(comparison: Comparison) -> dict[str, Any]:
    """Spans in place of text wherever the source has it, to keep the page small."""
    record = comparison.record
    return {
        **record.id._asdict(),
        "outcome": record.outcomes["nv7"] if record.draft_sentences else "not revised",
        "gate": [f"{each.headline}; cause: {each.cause}" for each in comparison.losses],
        "revised": record.revised,
        "draft": record.draft_sentences,
        "origins": [
            (each.start, each.end, each.source and each.source[0], each.rule) for each in record.origins
        ],
        "edits": [(edit.rule, edit.removed) for edit in record.edits],
        "before": _scores(record.scores.draft),
        "after": _scores(record.scores.revised),
    }


def _scores(measures: Measures) -> dict[str, Any]:
    verdicts = "".join(each[0] for each in measures.verdicts)
    return {
        "v7": round(measures.v7, 3),
        "nv7": round(measures.nv7, 3),
        "length": measures.length,
        "verdicts": verdicts,
    }
