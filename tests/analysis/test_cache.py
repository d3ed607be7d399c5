"""An analysis is made once, and kept on disk by its content."""

import gzip
from unittest.mock import Mock

import pytest

from revision.analysis import encoder, parser
from revision.analysis.cache import cached


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("REVISION_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_value_is_kept_by_its_inputs(folder):
    assert [cached([text], lambda n=n: n) for n, text in enumerate(["a", "b", "a"])] == [0, 1, 0]
    assert [path.suffixes for path in folder.iterdir()] == [[".json", ".gz"]] * 2


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: b"", id="empty"),
        pytest.param(lambda data: data[:-9], id="cut short"),
        pytest.param(lambda data: data[:30] + bytes([data[30] ^ 1]) + data[31:], id="one bit"),
        pytest.param(lambda data: b"text", id="not gzip"),
        pytest.param(lambda data: gzip.compress(b"{"), id="not JSON"),
        pytest.param(lambda data: gzip.compress(b"[]"), id="another shape"),
        pytest.param(lambda data: gzip.compress(b'{"other": "old"}'), id="another entry"),
    ],
)
def test_a_damaged_entry_is_made_anew(folder, damage):
    cached("text", lambda: "old")
    (path,) = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert [cached("text", lambda: "new"), cached("text", lambda: "newer")] == ["new", "new"]


def test_a_cache_that_cannot_be_written_is_no_error(folder):
    folder.write_text("a file in the folder's place")
    assert [cached("text", lambda: 1), cached("text", lambda: 2)] == [1, 2]


def test_a_text_is_parsed_once_for_each_model(monkeypatch):
    parse = Mock(wraps=parser._parse)
    monkeypatch.setattr(parser, "_parse", parse)
    first = parser.parse(["The mill burned."])
    assert parser.parse(["The mill burned."]) == first != parser.parse(["The mill fell."])
    assert parse.call_count == 2
    monkeypatch.setattr(parser, "digest_of", lambda path: "another model")
    parser.parse(["The mill burned."])
    assert parse.call_count == 3


def test_similarities_are_rounded_and_computed_once(monkeypatch):
    texts = ["Flames destroyed the building.", "Ticket prices will rise."]
    ((near, far),) = encoder.similarities(["A house fire"], texts)
    assert near > far
    assert near / encoder.STEP == pytest.approx(round(near / encoder.STEP))
    monkeypatch.delattr(encoder, "_encode")
    assert encoder.similarities(["A house fire"], texts) == [[near, far]]
