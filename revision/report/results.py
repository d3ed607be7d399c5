"""The results file: every case's record, sorted and free of timestamps."""

from importlib.metadata import version
from typing import Any

from pydantic_core import to_json

from revision.experiment.run import Run
from revision.experiment.signature import SCORER, digest

FORMAT = 1


def results(run: Run) -> str:
    """One case a line, so that a difference between two files can be read."""
    ordered = sorted(run.records, key=lambda record: record.id)
    cases = b",\n".join(to_json(record, exclude={"origins"}) for record in ordered).decode()
    return (
        f'{{"format": {FORMAT}, "signature": {to_json(_signature(run)).decode()}, "cases": [\n{cases}\n]}}\n'
    )


def _signature(run: Run) -> dict[str, Any]:
    settings, rules = run.experiment.settings, run.experiment.rules
    signatures = [each.now.signature for each in run.comparisons]
    return {
        "must_match": {
            "keys": digest(" ".join(sorted({each.key for each in signatures}))),
            "scorer": SCORER,
            "parser": next((each.parser for each in signatures if each.parser), None),
        },
        "may_differ": {
            "version": version("summary-revision"),
            "rules": rules.digest if rules else None,
            "slack": settings.slack,
            "adjust_references": settings.adjust_references,
        },
    }
