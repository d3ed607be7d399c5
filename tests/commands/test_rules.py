"""`revision rules`."""

import json
import re

import pytest

import revision

RULE = """
family = "elimination"
summary = "Drop an adjective.\\u001b[2J"
match.draft.adjective = { dep = "amod" }
edit = [{ delete = "adjective" }]
example = [{ draft = "The old mill burned.", becomes = "The mill burned." }]
"""


@pytest.fixture
def project(bare_project):
    """With a rule of its own, and of the built-in ones only `adverbial-opener`."""
    off = [rule.name for rule in revision.load_rules() if rule.name != "adverbial-opener"]
    bare_project.write("pyproject.toml", f"[tool.revision]\ndisable = {json.dumps(off)}\n")
    bare_project.write("rules/plain.toml", RULE)
    return bare_project


def test_it_lists_the_rules_that_are_on_and_runs_their_examples(project):
    result = project.revision("rules", "rules")
    assert result.status == 0
    assert re.findall(r"^(\S+) +elimination +(\d+)/\2 ", result.out, re.MULTILINE)[1] == ("plain", "1")
    assert re.search(r"\n2 rules; (\d+) of \1 examples hold\n$", result.out)


def test_the_settings_name_a_folder_too(project):
    assert "plain" not in project.revision("rules").out
    project.replace("pyproject.toml", "disable", "rules = ['rules']\ndisable")
    assert "plain" in project.revision("rules").out


def test_a_failed_example_is_explained_with_status_1(project):
    project.replace("rules/plain.toml", "The mill burned.", "It burned.")
    result = project.revision("rules", "rules")
    assert result.status == 1
    assert "0/1 FAILED" in result.out
    assert "plain.toml: example-1\n\nexpected: It burned.\n     got: The mill burned." in result.out


def test_a_faulty_file_is_one_line_with_status_2(project):
    project.replace("rules/plain.toml", "amod", "amodd")
    result = project.revision("rules", "rules")
    assert (result.status, result.out.count("\n")) == (2, 1)
    assert "plain.toml: match.draft.adjective.dep: there is no label 'amodd'" in result.out


def test_the_reference_has_a_user_s_rule(project):
    out = project.revision("rules", "rules", "--reference").out
    assert "### plain\n" in out
    assert "```text\ndraft       The old mill burned.\nbecomes     The mill burned.\n```" in out


@pytest.mark.parametrize("options", [[], ["--reference"]])
def test_text_from_a_rule_cannot_steer_the_terminal(project, options):
    assert r"Drop an adjective.\x1b[2J" in project.revision("rules", "rules", *options).out
