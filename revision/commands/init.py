"""Write a small suite, a sample corpus and a CI workflow into a project. Overwrites nothing."""

import argparse
import json
import os
from collections.abc import Iterator
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from revision.errors import InputError
from revision.experiment.bundled import SUITES
from revision.text.display import printable

TEMPLATE = Path(__file__).with_name("template")
BASELINE = Path("evaluation/baseline.jsonl")
CONFTEST = Path("evaluation/conftest.py")
SECOND_CONFTEST = Path("evaluation/test_options/conftest.py")  # pytest takes options from test*/ folders too
NEXT = """
Run the gate:      pytest evaluation/ --report
See it fail:       in evaluation/sample_summarizer.py, set SENTENCES = 2
Accept a change:   pytest evaluation/ --revision-accept
Make it your own:  name your corpus and your summarizer in evaluation/revision.toml"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, nargs="?", default=Path(), metavar="DIR", help="default: here")


def run(args: argparse.Namespace) -> int:
    for name, content in _files():
        path = args.folder / name
        if name == CONFTEST and path.is_file() and b"revision.plugin.alias" not in path.read_bytes():
            path = args.folder / SECOND_CONFTEST
        print(printable(f"{'wrote' if _create(path, content) else 'kept '} {path}"))
    if not _requirement():
        print("In .github/workflows/revision.yml, say where CI is to install summary-revision from.")
    print(NEXT)
    return 0


def _create(path: Path, content: str) -> bool:
    """False if the name is taken."""
    if os.path.lexists(path):
        return False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, encoding="utf-8")
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}. Choose another folder.") from None
    return True


def _files() -> Iterator[tuple[Path, str]]:
    install = _requirement() or "git+URL-OF-SUMMARY-REVISION"
    for path in sorted(TEMPLATE.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            yield path.relative_to(TEMPLATE), path.read_text("utf-8").replace("@REQUIREMENT@", install)
    for path in sorted(SUITES.glob("test_*.py")):
        yield Path("evaluation", path.name), path.read_text("utf-8")
    if find_spec("pytest_reporter"):
        yield (
            Path("evaluation/pytest.ini"),
            "[pytest]\n# It has a --report of its own.\naddopts = -p no:reporter\n",
        )
    yield BASELINE, _sample_baseline()


def _requirement() -> str | None:
    """The git URL and commit that this copy was installed from, if a CI machine could reach them."""
    origin = json.loads(distribution("summary-revision").read_text("direct_url.json") or "{}")
    if origin.get("vcs_info", {}).get("vcs") != "git" or origin["url"].startswith("file:"):
        return None
    return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"


def _sample_baseline() -> str:
    """Scored now and not shipped, so that it always has this version's signature."""
    from revision.commands.template.evaluation.sample_summarizer import summarize
    from revision.corpus.load import load_corpus
    from revision.experiment.baseline import entry_of, lines
    from revision.experiment.measuring import record
    from revision.experiment.records import CaseId
    from revision.experiment.settings import AS_IT_STANDS
    from revision.experiment.signature import signature

    return lines(
        entry_of(
            record(
                CaseId(each.topic.id, each.id, "sample", AS_IT_STANDS), each.key, summarize(each.text), None
            ),
            signature(each.key, parsed=False),
        )
        for each in load_corpus(TEMPLATE / "evaluation/corpus").documents
    )
