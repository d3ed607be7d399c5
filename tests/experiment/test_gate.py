"""What fails a case against its baseline, and what accepting writes."""

import pytest

BOTH = "The red ferry sank near the old pier. The pump had not been serviced."
FIRST = "The red ferry sank near the old pier. Divers will inspect the hull."
SECOND = "The pump had not been serviced. Divers will inspect the hull."
NEITHER = "Divers will inspect the hull."


def headlines(findings):
    return [finding.headline for finding in findings]


@pytest.mark.parametrize(
    ("was", "now", "headline"),
    [
        (BOTH, FIRST, "whole -> missing"),
        (BOTH, BOTH.replace("red ", ""), "whole -> truncated"),
        (BOTH, BOTH.replace("not ", ""), "whole -> missing (negation lost)"),
        (
            "The ferry sank near the old pier.",
            "The ferry sank near the pier.",
            "coverage fell from 0.417 to 0.333",
        ),
        (BOTH, f"{BOTH} {NEITHER}", "grew from 56 to 81 characters"),
        (NEITHER, " ", "is now empty"),
    ],
)
def test_what_fails(run_of, was, now, headline):
    run_of(was, accept="all")
    run = run_of(now)
    assert headlines(run.losses) == [headline]
    assert run.losses[0].cause == "the summary by mine"
    assert not run.passed


def test_a_harmless_change_passes(run_of):
    run_of(FIRST, accept="all")
    run = run_of("The red ferry sank near the old pier, officials said.")
    assert run.passed
    assert run.losses == run.gains == []


def test_a_gain_cancels_no_loss(run_of):
    run_of(FIRST, accept="all")
    run = run_of(SECOND, accept="gains")
    assert len(run.gains) == len(run.losses) == 1
    assert not run.passed
    assert run.accepted == []


def test_growth_of_exactly_the_limit_passes(run_of):
    run_of("x" * 40, accept="all")
    assert run_of("x" * 50).passed
    assert not run_of("x" * 51).passed
    assert run_of("x" * 51, gate={"max_growth": 0.3}).passed


def test_a_tolerated_drop_does_not_creep_in_with_the_gains(run_of):
    lenient = {"max_coverage_drop": 0.5}
    run_of("The ferry sank near the old pier.", accept="all")
    run = run_of("The ferry sank near the pier.", accept="gains", gate=lenient)
    assert run.passed
    assert run.accepted == []


def test_a_scorer_that_judges_the_same_text_otherwise_is_blamed(run_of):
    path = run_of(FIRST, accept="all").experiment.baseline_path
    path.write_text(path.read_text().replace('"missing"', '"whole"'))
    assert run_of(FIRST).losses[0].cause.startswith("the scorer")


def test_a_changed_source_is_a_changed_key(run_of):
    run_of(BOTH, source="<Q1>The red ferry sank</Q1>.", accept="all")
    assert run_of(BOTH, source="<Q1>The old ferry sank</Q1>.").losses[0].cause == "a changed key"


def test_a_run_under_one_condition_leaves_the_others_in_the_baseline(run_of):
    path = run_of(BOTH, accept="all").experiment.baseline_path
    other = path.read_text().replace('"condition":"none"', '"condition":"E"')
    path.write_text(other)
    run = run_of(BOTH, accept="all")
    assert other in path.read_text()
    assert [case.condition for case in run.not_run] == ["E"]


def failed_checks(run):
    return [check.name for check in run.checks if not check.passed]


def test_a_gate_on_means_lets_a_gain_make_up_for_a_loss(run_of):
    gate = {"mode": "means", "max_drop": {"v7": 0.1}, "max_topic_drop": {"coverage": 0.1}}
    run_of({"a": FIRST, "b": BOTH}, documents="ab", accept="all")
    assert run_of({"a": BOTH, "b": FIRST}, documents="ab", gate=gate).passed
    run = run_of(FIRST, documents="ab", gate=gate)
    assert failed_checks(run) == ["max_drop[v7/none]", "max_topic_drop[coverage/docks/none]"]


def test_a_gate_on_means_passes_neither_padding_nor_a_new_document(run_of):
    gate = {"mode": "means", "max_drop": {"v7": 0.1}}
    run_of(BOTH, documents="a", accept="all")
    assert failed_checks(run_of(BOTH * 2, documents="a", gate=gate)) == ["max_growth[none]"]
    assert not run_of(BOTH, documents="ab", gate=gate).passed


@pytest.mark.parametrize(
    ("met", "missed", "name"),
    [
        ({"floor": {"v7": 0.5}}, {"floor": {"v7": 0.51}}, "floor[v7/none]"),
        ({"max_rate": 0.4}, {"max_rate": 0.3}, "max_rate[none]"),
        ({"max_fog": 3}, {"max_fog": 2}, "max_fog[none]"),
        ({"max_kincaid": 2}, {"max_kincaid": 0}, "max_kincaid[none]"),
    ],
)
def test_floors_and_limits_need_no_baseline(run_of, met, missed, name):
    assert run_of(FIRST, baseline=None, gate=met).passed
    assert failed_checks(run_of(FIRST, baseline=None, gate=missed)) == [name]


def test_empty_texts_do_not_meet_a_limit_on_readability(run_of):
    assert not run_of("", baseline=None, gate={"max_fog": 12}).passed


def test_the_share_of_losses(run_of, tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/bare.toml").write_text(
        'family = "elimination"\nsummary = "Drop an adjective."\nedit = [{ delete = "word" }]\n'
        'match.draft.word = { dep = "amod" }\nexample = [{ draft = "Red cars go.", becomes = "Cars go." }]'
    )
    run = run_of(BOTH, baseline=None, conditions=["E"], rules=["rules"], gate={"max_losses": 0.5})
    assert failed_checks(run) == ["max_losses[E]"]
