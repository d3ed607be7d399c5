import pytest

import revision
from revision.rules.rule import RuleSet

ADJECTIVE = """
family = "elimination"
summary = "Drop a dull adjective."

[lists]
dull = ["old", "nice"]

[match.draft]
noun = { pos = "NOUN" }
adjective = { child_of = "noun", dep = "amod" }

[guards]
require = ["among(adjective, dull)"]

[[edit]]
delete = "adjective"

[[example]]
draft = "The old mill burned."
becomes = "The mill burned."

[[counterexample]]
draft = "The northern mill burned."
blocked_by = "among(adjective, dull)"
"""


@pytest.fixture
def rules_of(tmp_path):
    """rules_of(name=text, …) loads these rule files, without the built-in rules."""

    def rules_of(**texts):
        for name, text in texts.items():
            (tmp_path / f"{name}.toml").write_text(text, encoding="utf-8")
        return RuleSet(tuple(rule for rule in revision.load_rules(tmp_path) if rule.name in texts))

    return rules_of


@pytest.fixture
def rule_with(rules_of):
    """rule_with(old, new) loads mine.toml: a sound rule, with one change to its text."""

    def rule_with(old="", new=""):
        assert old in ADJECTIVE
        return rules_of(mine=ADJECTIVE.replace(old, new)).rules[0]

    return rule_with
