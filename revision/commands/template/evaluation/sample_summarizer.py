"""A summarizer to try the gate on. Name your own in revision.toml."""

import re

SENTENCES = 3


def summarize(source: str) -> str:
    return " ".join(re.split(r"(?<=[.!?])\s+", source.strip())[:SENTENCES])
