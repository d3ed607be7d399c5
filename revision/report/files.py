"""Writing a report to the file that the user named."""

from pathlib import Path

from revision.errors import InputError
from revision.experiment.run import Run
from revision.report.markdown import markdown
from revision.report.page import page
from revision.report.results import results

KINDS = {"json": results, "html": page, "markdown": markdown}


def write(kind: str, run: Run, path: Path) -> None:
    content = KINDS[kind](run).encode(errors="backslashreplace")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}. Name another file.") from None
