"""Each rule, built in or yours, does what its examples show, and its counterexamples stop it."""

import pytest


@pytest.mark.each_rule_example
def test_rule(rule, example):
    from revision.rules.examples import failure  # loads the parser, which the condition `none` must not

    if explanation := failure(rule, example):
        pytest.fail(explanation, pytrace=False)
