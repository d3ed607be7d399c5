"""A user's rules, measured and gated. The built-in rules that edit are off, so they cannot interfere."""

import json
import re

import pytest

import revision

HARMFUL = """
family = "elimination"
summary = "Drop an adjective."
match.draft.noun = { pos = "NOUN" }
match.draft.adjective = { child_of = "noun", dep = "amod" }
edit = [{ delete = "adjective" }]
example = [{ draft = "The crew faced a hard frost.", becomes = "The crew faced a frost." }]
"""
HELPFUL = """
family = "aggregation"
summary = "Say what a firm is."
match.draft.host = { pos = "PROPN", dep = "dobj" }
match.source.name = { pos = "PROPN" }
match.source.aside = { child_of = "name", dep = "appos", pos = "NOUN" }
guards.require = ["corefer(host, name)"]
edit = [{ insert = "phrase(aside)", after = "phrase(host)", set_off = "commas" }]

[[example]]
draft = "The city hired Harlan Paving in March."
source = "Harlan Paving, a family firm, has built forty roads."
becomes = "The city hired Harlan Paving, a family firm, in March."
"""
ROADS = (
    "The city hired Harlan Paving in March. The work starts in June. The road closes for a week. "
    "Harlan Paving, <Q2>a family firm</Q2>, has built forty roads. Buses will run along the river."
)


@pytest.fixture
def project(project):
    off = [rule.name for rule in revision.load_rules() if rule.family != "commentator"]
    table = f"conditions = ['E', 'A']\nslack = 0.2\ndisable = {json.dumps(off)}"
    project.write("pyproject.toml", f"[tool.revision]\n{table}")
    project.write("evaluation/corpus/incidents/roads.txt", ROADS)
    project.baseline.unlink()
    project.pytest("--revision-accept", "-k", "test_revision").agrees_on(0)
    return project


def with_rule(project, name, text, *arguments):
    project.write(f"rules/{name}.toml", text)
    return project.pytest("--report", "--revision-rules=rules", "-k", f"test_revision or {name}", *arguments)


def rule_row(result, name):
    """Times fired, characters, passages gained and lost."""
    return [int(cell) for cell in re.search(f"^{name} .*", result.out, re.MULTILINE)[0].split()[2:]]


def test_a_harmful_rule_fails_by_name(project):
    result = with_rule(project, "no-adjectives", HARMFUL).agrees_on(1)
    assert "FAILED rule no-adjectives" in result.out
    failure = result.failures["test_revision[incidents/water/sample/E-only]"]
    assert "whole -> truncated; cause: rule no-adjectives" in failure
    assert "after    Engineers blamed a week of frost." in failure
    fired, characters, gained, lost = rule_row(result, "no-adjectives")
    assert fired >= lost > gained == 0 > characters


def test_a_helpful_rule_passes_and_its_gain_is_listed(project):
    result = with_rule(project, "what-firm", HELPFUL).agrees_on(0)
    assert 'roads/sample/A: missing -> whole, Q2 "a family firm", by rule what-firm' in result.out
    assert rule_row(result, "what-firm") == [1, len(",afamilyfirm,"), 1, 0]


def test_switching_off_a_rule_that_held_a_fact_names_it(project):
    with_rule(project, "what-firm", HELPFUL, "--revision-accept-gains").agrees_on(0)
    result = with_rule(project, "what-firm", HELPFUL, "--revision-disable=what-firm").agrees_on(1)
    assert "FAILED rule what-firm, which is no longer on" in result.out


def test_a_rule_s_examples_run_alone_and_a_failure_shows_the_parse(project):
    project.write("rules/no-adjectives.toml", HARMFUL)
    assert "1 passed" in project.pytest("--revision-rules=rules", "-k", "no-adjectives").agrees_on(0).out
    project.replace("rules/no-adjectives.toml", "faced a frost", "faced frost")
    result = project.pytest("--revision-rules=rules", "-k", "no-adjectives").agrees_on(1)
    assert "amod" in result.failures["test_rule[no-adjectives/example-1]"]


def test_the_settings_add_a_rule_and_its_guard(project):
    guard = (
        "import revision\n\n@revision.guard\ndef is_about_weather(word):\n    return word.text == 'frost'\n"
    )
    project.write("mine.py", guard)
    project.write("rules/weather.toml", f'{HARMFUL}guards.require = ["is_about_weather(noun)"]')
    project.replace("pyproject.toml", "slack", "rules = ['rules']\nguards = ['mine']\nslack")
    result = project.python("-m", "pytest", "evaluation", "-k", "test_revision").agrees_on(1)
    assert "FAILED rule weather: 1 case in 1 document" in result.out


def test_every_file_has_the_same_bytes_whatever_the_hash_seed_and_the_workers(project):
    project.write("rules/no-adjectives.toml", HARMFUL)
    project.write("rules/what-firm.toml", HELPFUL)
    kinds = "json", "html", "markdown", "baseline"
    options = [f"--revision-{kind}=out/{kind}" for kind in kinds]
    options += ["--revision-rules=rules", "--revision-accept", "--report", "-k", "test_revision"]

    def written(seed, *way):
        out = (
            project.python("-m", "pytest", "evaluation", *options, *way, PYTHONHASHSEED=seed).agrees_on(0).out
        )
        files = [(project.root / "out" / kind).read_bytes() for kind in kinds]
        (project.root / "out/baseline").unlink()
        return files, out.partition("revision report")[2].splitlines()[:-1]

    assert written("1") == written("2", "-n", "2")
