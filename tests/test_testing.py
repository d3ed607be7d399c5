"""`assert_keeps`."""

import pytest

from revision import InputError
from revision.testing import assert_keeps

KEY = "<Q1>The ferry sank</Q1> on Monday. <Q2>The pump had not been serviced</Q2> since spring."
WRONG = "The ferry sank. The pump had been serviced."


def test_a_lost_fact_is_explained():
    assert_keeps("The pump had not been serviced, and the ferry sank.", KEY)
    with pytest.raises(AssertionError) as failure:
        assert_keeps(WRONG, KEY)
    lines = str(failure.value).splitlines()
    assert lines[:4] == [
        "the summary loses 1 of 2 passages",
        "whole -> missing (negation lost)",
        "  question Q2",
        "  passage  The pump had not been serviced",
    ]
    assert lines[-2:] == [
        "  before   The pump had not been serviced since spring.",
        "  after    The pump had been serviced.",
    ]


def test_a_key_may_be_a_file_and_questions_may_be_picked(tmp_path):
    (tmp_path / "key.txt").write_text(KEY, encoding="utf-16")
    assert_keeps(WRONG, tmp_path / "key.txt", ["Q1"])
    with pytest.raises(AssertionError, match="1 of 1"):
        assert_keeps(WRONG, tmp_path / "key.txt", "Q2")


@pytest.mark.parametrize(("key", "questions"), [("No tags.", None), (KEY, ["Q3"]), (KEY, [])])
def test_nothing_to_check_is_no_pass(key, questions):
    with pytest.raises(InputError):
        assert_keeps(WRONG, key, questions)
