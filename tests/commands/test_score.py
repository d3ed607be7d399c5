"""`revision score`."""

import argparse
import json

import pytest

from revision.commands import score
from revision.errors import InputError


@pytest.fixture
def run(tmp_path, capsys):
    def run(key, summary, *options):
        (tmp_path / "key.txt").write_text(key, encoding="utf-8")
        (tmp_path / "summary.txt").write_text(summary, encoding="utf-8")
        parser = argparse.ArgumentParser()
        score.configure(parser)
        assert score.run(parser.parse_args([f"{tmp_path}/key.txt", f"{tmp_path}/summary.txt", *options])) == 0
        return capsys.readouterr().out

    return run


KEY = "<Q1>The tug</Q1> <Q2>did not sink</Q2>."


def test_text_names_the_reason_and_the_words(run):
    output = " ".join(run(KEY, "The tug sinks.").split())
    assert "raw 0.500 0.500 0.500 0.500 0.500" in output
    assert "Q2 missing did not sink negation lost; gone: not" in output


def test_json(run):
    scores = json.loads(run(KEY, "The tug.", "--json"))
    assert (scores["v7"], scores["nv7"], scores["fog"]) == (0.5, 5 / 17, 0.8)
    assert [(each["verdict"], each["gone"]) for each in scores["passages"]] == [
        ("whole", []),
        ("missing", ["not", "sink"]),
    ]


def test_an_empty_summary_has_no_grade(run):
    assert "no FOG" in run(KEY, "")


def test_a_key_cannot_steer_the_terminal(run):
    assert "\x1b" not in run("<Q1>a \x1b[2J tug</Q1>", "")


def test_a_faulty_key_names_its_file_and_line(run):
    with pytest.raises(InputError, match=r"key\.txt:2: <Q1> is never closed"):
        run("A\n<Q1>tug", "")
