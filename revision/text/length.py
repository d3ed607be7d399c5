"""How long a text is, and how long it may be."""

from revision.errors import InputError

Span = tuple[int, int]
"""Character offsets into a text; the end is exclusive."""

MAX_CHARACTERS = 1_000_000


def length(text: str) -> int:
    """Characters other than white space, so that wrapping and line ends change nothing."""
    if text.replace("\n", "").isprintable():  # so it has no other white space, and counting is far quicker
        return len(text) - text.count(" ") - text.count("\n")
    return len("".join(text.split()))


def check_size(text: str, what: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"{what} has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}. Split it into parts."
        )
