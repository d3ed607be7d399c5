"""Finding a project's settings, and refusing those that would be misread."""

import re

import pytest

from revision.errors import InputError
from revision.experiment.cases import Experiment
from revision.experiment.settings import load_settings


def test_the_defaults_are_the_paper_s_conditions_and_joint(tmp_path):
    assert load_settings(tmp_path).conditions == ("E", "A", "A+E", "joint")


def test_settings_are_found_from_below_and_paths_start_at_their_folder(bare_project):
    bare_project.write("evaluation/revision.toml", 'corpus = "data"\nslack = 0.1')
    bare_project.write("pyproject.toml", "[tool.revision]\nslack = 0.2")
    settings = load_settings(bare_project.root / "evaluation")
    assert (settings.corpus, settings.slack) == (bare_project.root / "data", 0.2)


def test_the_command_line_adds_rules_and_another_corpus_leaves_the_baseline_behind(bare_project):
    root = bare_project.root
    bare_project.write("pyproject.toml", '[tool.revision]\ncorpus = "a"\nbaseline = "a.jsonl"\nrules = ["x"]')
    same = load_settings().overridden({"corpus": "../a", "rules": ["y"]}, root / "below")
    assert (same.baseline, same.rules) == (root / "a.jsonl", (root / "x", root / "below/y"))
    assert load_settings().overridden({"corpus": "b"}, root).baseline is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[tool.revision]\nbasline = 'x'", "basline: no such setting. Choose from corpus, baseline"),
        ("[tool.revision]\nroot = 'x'", "root: no such setting"),
        ("[tool.revision]\nconditions = []", "conditions"),
        ("[tool.revision]\nbaseline = ''", "baseline: is empty"),
        ("[tool.revision]\nrules = 'x'", "rules: Input should be a list"),
        ("[tool.revision.gate]\nmax_drops = 1", "gate.max_drops: no such setting. Choose from mode"),
        ("[tool.revision.gate]\nfloor = { v9 = 0.5 }", "there is no metric 'v9'"),
        (
            "[tool.revision.gate]\nfloor = { v7 = 50 }",
            "gate.floor.v7: Input should be less than or equal to 1",
        ),
        ("[tool.revision.gate]\nmax_growth = nan", "gate.max_growth"),
        ("[tool.revision.gate]\nmode = 'means'", "needs a largest drop"),
        ("[revision]\ncorpus = 'x'", "Write [tool.revision]"),
        ("[tool.summary-revision]\ncorpus = 'x'", "Write [tool.revision]"),
        ("[tool]\nrevision = 3", "Write [tool.revision]"),
        ("[tool.revision", "not valid TOML"),
    ],
)
def test_a_bad_setting_is_named_with_its_file(bare_project, text, message):
    bare_project.write("pyproject.toml", text)
    with pytest.raises(InputError, match=f"pyproject.toml: .*{re.escape(message)}"):
        load_settings()


def test_the_bundled_corpus_has_the_paper_s_630_cases(tmp_path):
    assert (
        len(Experiment(load_settings(tmp_path).overridden({"conditions": ["none"]}, tmp_path)).cases) == 630
    )


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"participants": {"mine": "json:dumps"}}, "stores summaries by 'mine'"),
        ({"participants": {"a/b": "json:dumps"}}, "without a slash"),
        ({"baseline": None, "accept": "all"}, "no baseline of yours"),
        ({"accept": "gains"}, "is missing"),
        ({"baseline": None, "gate": {"max_losses": 0.1}}, "`none` has no draft"),
    ],
)
def test_settings_that_do_not_fit_the_run_are_refused(run_of, settings, message):
    with pytest.raises(InputError, match=message):
        run_of("The ferry sank.", **settings)
