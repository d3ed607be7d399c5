"""How long a text is, and how long it may be."""

import unicodedata

from revision.errors import InputError

Span = tuple[int, int]
"""Character offsets into a text; the end is exclusive."""

MAX_CHARACTERS = 1_000_000
_ASCII_SPACES = bytes(code for code in range(128) if chr(code).isspace())


def length(text: str) -> int:
    """Characters other than white space, so that wrapping and line ends change nothing."""
    # Bytes shed the usual white space several times faster than `split` does.
    packed = text.encode(errors="surrogatepass").translate(None, _ASCII_SPACES)
    if text.isascii():
        return len(packed)
    rest = "".join(packed.decode(errors="surrogatepass").split())
    return len(unicodedata.normalize("NFC", rest))  # an accent counts with its letter


def check_size(text: str, what: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"{what} has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}. Split it into parts."
        )
