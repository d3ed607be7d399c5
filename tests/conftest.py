"""A user's project to run commands in, and a run of the experiment without pytest."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import pytest

from revision.cli import main
from revision.experiment.cases import Experiment
from revision.experiment.gate import compare
from revision.experiment.run import Run
from revision.experiment.settings import Settings

TOPIC = 'title = "Docks"\ndescription = "Harbour news."\n[questions]\nQ1 = "What happened?"\nQ2 = "Why?"\n'
FERRY = (
    "<Q1>The red ferry sank near the old pier</Q1> on Monday. <Q2>The pump had not been serviced</Q2>. "
    "Divers will inspect the hull on Thursday. A smaller boat will cover the route until the spring."
)


@dataclass
class Result:
    status: int
    out: str
    junit: Path

    @property
    def failures(self):
        """JUnit's failed and broken tests, by name, with their text."""
        tests = ElementTree.parse(self.junit).iter("testcase")
        return {t.get("name"): each.text for t in tests for each in t if each.tag in ("failure", "error")}

    def agrees_on(self, status):
        """The exit code, JUnit and the terminal's last line all tell the same story."""
        last = self.out.splitlines()[-1]
        assert self.status == status, self.out
        assert bool(self.failures) == ("failed" in last or "error" in last) == bool(status), self.out
        return self


@dataclass
class Project:
    root: Path
    capture: pytest.CaptureFixture

    @property
    def baseline(self):
        return self.root / "evaluation/baseline.jsonl"

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def replace(self, name, old, new):
        text = (self.root / name).read_text("utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def keep_sentences(self, number):
        self.replace("evaluation/sample_summarizer.py", "SENTENCES = 3", f"SENTENCES = {number}")

    def pytest(self, *arguments):
        """In this process, which has loaded the libraries already."""
        return self._call(
            pytest.main, ["evaluation", "-p", "revision.plugin.entry", "-p", "xdist", *arguments]
        )

    def revision(self, *arguments):
        return self._call(main, list(arguments))

    def python(self, *arguments, **variables):
        """In a new process, which finds the plugin as it is installed."""
        env = {name: value for name, value in os.environ.items() if "AUTOLOAD" not in name} | variables
        done = subprocess.run(
            [sys.executable, *arguments], env=env, capture_output=True, text=True, timeout=300
        )
        return Result(done.returncode, done.stdout + done.stderr, self.root / "junit.xml")

    def _call(self, command, arguments):
        (self.root / "junit.xml").unlink(missing_ok=True)
        self.capture.readouterr()
        before = set(sys.modules)
        status = command(arguments)
        for name in sys.modules.keys() - before:
            if name.startswith(("evaluation", "conftest", "test_", "mine")):
                del sys.modules[name]
        return Result(status, "".join(self.capture.readouterr()), self.root / "junit.xml")


@pytest.fixture
def bare_project(tmp_path, monkeypatch, capsys):
    """An empty folder, which is the working directory."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTEST_ADDOPTS", "--junitxml=junit.xml --color=no -p no:unraisableexception")
    monkeypatch.delitem(sys.modules, "conftest", raising=False)
    return Project(tmp_path, capsys)


@pytest.fixture
def project(bare_project):
    """As `revision init` leaves it: three documents, one summarizer, and its baseline."""
    assert bare_project.revision("init").status == 0
    return bare_project


@pytest.fixture
def run_of(tmp_path):
    """run_of(summary) scores a stored summary of each document, and gates it on baseline.jsonl."""

    def run_of(summary, *, source=FERRY, documents=("ferry",), accept=None, **settings):
        corpus = tmp_path / "corpus"
        for old in corpus.glob("docks/*.txt"):
            old.unlink()
        rows = [{"id": n, "summary": summary if isinstance(summary, str) else summary[n]} for n in documents]
        files = {f"docks/{name}.txt": source for name in documents}
        files |= {"docks/topic.toml": TOPIC, "summaries/mine.jsonl": "\n".join(map(json.dumps, rows))}
        for name, text in files.items():
            (corpus / name).parent.mkdir(parents=True, exist_ok=True)
            (corpus / name).write_text(text, encoding="utf-8")
        table = {"corpus": "corpus", "baseline": "baseline.jsonl", "conditions": ["none"]} | settings
        experiment = Experiment(Settings.model_validate(table, context=tmp_path), accept)
        experiment.check()
        cases = experiment.cases.values()
        run = Run(
            experiment, tuple(compare(c, c.record(c.revise() if c.is_revised else None)) for c in cases)
        )
        run.accept()
        return run

    return run_of
