"""Decoding."""

import pytest

from revision.errors import InputError
from revision.text import files
from revision.text.files import read_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["", "a", "£40", "€5", "—", "It’s 5°", "§¶†‡•…", "charset=latin-1 café"])
def test_short_files_read_the_same_in_each_encoding(tmp_path, text, encoding):
    (tmp_path / "a.txt").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "a.txt") == text


@pytest.mark.parametrize(
    "text", ["Мост", "桥", "🙂", "a\u202eb\x1b[0m", "x" * 900 + "é" + "x" * 9000], ids=len
)
def test_valid_utf8_is_always_utf8(tmp_path, text):
    (tmp_path / "a.txt").write_bytes(text.encode())
    assert read_text(tmp_path / "a.txt") == text


def test_line_ends(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"a\r\nb\rc\n")
    assert read_text(tmp_path / "a.txt") == "a\nb\nc\n"


@pytest.mark.parametrize("data", [b"PK\x03\x04\x00\x00", "no mark".encode("utf-16-le"), b"\x81\x8d"])
def test_what_is_not_text_is_refused(tmp_path, data):
    (tmp_path / "a.txt").write_bytes(data)
    with pytest.raises(InputError, match=r"a\.txt: not text"):
        read_text(tmp_path / "a.txt")


def test_a_missing_file_and_a_large_one_are_refused(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="cannot be read"):
        read_text(tmp_path / "a.txt")
    monkeypatch.setattr(files, "MAX_BYTES", 3)
    (tmp_path / "a.txt").write_text("four")
    with pytest.raises(InputError, match="limit of 3 bytes"):
        read_text(tmp_path / "a.txt")
