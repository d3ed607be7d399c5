"""Reading a user's text file."""

from math import inf
from pathlib import Path

from charset_normalizer import from_bytes

from revision.errors import InputError

MAX_BYTES = 200_000_000
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # in order of trust


def read_text(path: Path) -> str:
    """The text of a UTF-8, UTF-16 or cp1252 file, with Unix line ends."""
    try:
        with path.open("rb") as file:
            data = None if path.stat().st_size > MAX_BYTES else file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}. Check the name and the path.") from None
    if data is None or len(data) > MAX_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_BYTES:,} bytes. Split it into parts.")
    # The library's own ranking goes by how tidy the text looks: it refuses "£40", and reads it as "Â£40".
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    reading = min(readings, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    if reading is None or "\0" in str(reading):
        raise InputError(f"{path}: not text in UTF-8, UTF-16 or cp1252. Save it as plain text in UTF-8.")
    return unix_lines(str(reading).removeprefix("\ufeff"))


def unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
