"""Examples are a rule's tests, and one that fails says why."""

import pytest

import revision
from revision.rules.examples import failure

FOLD = """
family = "aggregation"
summary = "Fold another sentence in as a relative clause."
match.draft.host = { pos = ["NOUN", "PROPN"], dep = ["nsubj", "nsubjpass", "dobj", "pobj"] }
match.source.verb = { dep = "ROOT", pos = ["VERB", "AUX"] }
match.source.subject = { child_of = "verb", dep = ["nsubj", "nsubjpass"] }
guards = { require = ["corefer(host, subject)"], forbid = ["has_child(subject, conj)"] }
edit = [{ insert = ["relative_pronoun(host)", "after(subject)"], after = "phrase(host)", set_off = "commas" }]

[[example]]
draft = "The truck hit a wall."
source = "The truck held six pianos."
becomes = "The truck, which held six pianos, hit a wall."

[[counterexample]]
draft = "The truck hit a wall."
source = "The truck and a van held six pianos."
blocked_by = "has_child( subject,conj )"
"""


def failures(rule):
    return "\n".join(filter(None, (failure(rule, example) for example in rule.examples)))


@pytest.mark.parametrize("rule", revision.load_rules().rules, ids=lambda rule: rule.name)
def test_a_built_in_rule_s_examples_hold(rule):
    assert not (report := failures(rule)), report


def test_a_user_s_examples_hold(rule_with, rules_of):
    assert [failures(rule) for rule in (rule_with(), *rules_of(fold=FOLD))] == ["", ""]


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("The mill burned.", "A mill burned.", "expected: A mill burned.\n     got: The mill burned."),
        ('"amod"', '"compound"', "the pattern matches nowhere"),
        ('["old", ', "[", "match noun=mill, adjective=old: blocked by among(adjective, dull)"),
        ("The old mill burned.", "He said 'the old mill burned' today.", "blocked by quotation"),
        ("The old mill burned.", "The old mill", "blocked by doubtful_parse"),
        ('delete = "adjective"', 'delete = "name(adjective)"', "blocked by a selector that finds nothing"),
        ("northern", "nice", "among(adjective, dull) should stop the rule, which gave: The mill burned."),
        ("The northern mill", "The mill", "does not fire even without among(adjective, dull)"),
        ('by = "among(adjective, dull)"', 'by = "negation"', "does not fire even without negation"),
    ],
)
def test_a_failure_shows_the_file_the_cause_and_the_parse(rule_with, old, new, told):
    rule = rule_with(old, new)
    report = failures(rule)
    assert report.startswith(f"{rule.path}: ")
    assert told in report
    assert ["mill", "mill", "NOUN", "NN"] in [line.split()[:4] for line in report.splitlines()]
