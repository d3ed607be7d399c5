"""The baseline file: its format, its faults, and writing it all or not at all."""

import json
import os

import pytest

from revision.errors import InputError
from revision.experiment.baseline import read_baseline, write_baseline

FORMAT_1 = (
    '{"topic":"docks","document":"ferry","participant":"mine","condition":"none","format":1,'
    '"revised":"Zoë paid £4.","scores":{"v4":0.5,"v5":0.5,"v6":0.5,"v7":0.5,"coverage":0.5,"nv4":0.25,'
    '"nv5":0.25,"nv6":0.25,"nv7":0.25,"ncoverage":0.25,"length":10,"fog":1.2,"kincaid":null,'
    '"verdicts":["whole","missing"]},"rules":[],"summary_digest":"a","draft_digest":"a",'
    '"signature":{"key":"b","scorer":"1-c","parser":null}}\n'
)


@pytest.fixture
def path(tmp_path):
    (tmp_path / "baseline.jsonl").write_bytes(FORMAT_1.encode())
    return tmp_path / "baseline.jsonl"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_format_1_is_read_as_windows_saves_it_and_written_back_the_same(path, encoding):
    path.write_text(f"\n{FORMAT_1}\n", encoding=encoding, newline="\r\n")
    write_baseline(path, read_baseline(path).values())
    assert path.read_bytes() == FORMAT_1.encode()


def test_lines_are_sorted_and_a_text_s_line_breaks_stay_inside_them(run_of):
    path = run_of("One.\nTwo.\u2028Three.", documents=["b", "a"], accept="all").experiment.baseline_path
    assert [json.loads(line)["document"] for line in path.read_bytes().splitlines()] == ["a", "b"]
    assert {entry.revised for entry in read_baseline(path).values()} == {"One.\nTwo.\u2028Three."}


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ('{"format": 2}', "has format 2, and this version reads format 1. Upgrade"),
        (FORMAT_1, "a second line for docks/ferry/mine/none"),
        ("<<<<<<< HEAD", "not a line of a baseline"),
        (FORMAT_1[:90], "not a line of a baseline"),
        (FORMAT_1.replace('"whole"', '"fine"'), "scores: verdicts: 0"),
        (FORMAT_1.replace('"coverage":0.5', '"coverage":NaN'), "scores: coverage"),
    ],
    ids=["later format", "twice", "conflict", "cut short", "verdict", "not a number"],
)
def test_a_bad_line_is_named(path, second, message):
    path.write_bytes(f"{FORMAT_1}{second}".encode())
    with pytest.raises(InputError, match=f"baseline.jsonl:2: .*{message}"):
        read_baseline(path)


@pytest.mark.parametrize(("fault", "seen"), [(KeyboardInterrupt, KeyboardInterrupt), (OSError, InputError)])
def test_a_write_that_is_cut_off_leaves_the_old_file_and_no_other(path, monkeypatch, fault, seen):
    def fail(_):
        raise fault

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(seen):
        write_baseline(path, [])
    assert list(path.parent.iterdir()) == [path]
    assert path.read_bytes() == FORMAT_1.encode()
