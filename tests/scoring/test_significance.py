"""The paired test and its interval resample documents."""

import pytest

from revision.scoring.significance import paired

CHANGES = [0.3, -0.1, 0.2, 0.4, 0.0, 0.1, -0.2, 0.5]
CASES = [(f"d{at}", 0.5, 0.5 + change) for at, change in enumerate(CHANGES)]


def test_identical_systems_do_not_differ():
    result = paired([(name, before, before) for name, _, before in CASES])
    assert (result.change, result.interval, result.p) == (0, (0, 0), 1)


def test_p_is_near_that_of_every_flip_of_signs():
    sums = [sum(c if flips >> at & 1 else -c for at, c in enumerate(CHANGES)) for flips in range(256)]
    exact = sum(abs(each) >= sum(CHANGES) - 1e-9 for each in sums) / 256
    assert paired(CASES).p == pytest.approx(exact, abs=0.02)


def test_the_interval_is_near_the_normal_one():
    result = paired([(f"d{at}", 0, at % 2) for at in range(400)])
    assert (result.before, result.after) == (0, 0.5)
    assert result.interval == pytest.approx((0.5 - 1.96 * 0.025, 0.5 + 1.96 * 0.025), abs=0.005)
    assert result.p < 0.001


def test_more_participants_on_the_same_documents_add_no_evidence():
    once, sevenfold = paired(CASES), paired(CASES * 7)
    assert sevenfold.p == once.p
    assert sevenfold.interval == pytest.approx(once.interval)


def test_one_document_shows_nothing():
    result = paired([("d", 0, 1)] * 30)
    assert (result.interval, result.p) == (None, 1)


def test_order_changes_nothing():
    assert paired(CASES) == paired(reversed(CASES))
