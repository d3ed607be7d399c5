"""Reading a user's text file."""

from pathlib import Path

from charset_normalizer import from_bytes

from revision.errors import InputError

MAX_BYTES = 200_000_000


def read_text(path: Path) -> str:
    """The text of a UTF-8, UTF-16 or cp1252 file, with Unix line ends."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: larger than the limit of {MAX_BYTES:,} bytes. Split it into parts.")
        decoded = from_bytes(path.read_bytes(), cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}.") from None
    if decoded is None:
        raise InputError(f"{path}: not text in UTF-8, UTF-16 or cp1252. Save it as UTF-8.")
    return str(decoded).replace("\r\n", "\n").replace("\r", "\n")
