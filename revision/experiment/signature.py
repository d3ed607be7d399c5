"""What must be the same for two scores to be compared."""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256

from revision.analysis.model import model_name
from revision.scoring.key import Key
from revision.text.words import NEGATIONS, STOP_WORDS


def digest(text: str) -> str:
    return sha256(text.encode(errors="surrogatepass")).hexdigest()[:12]


SCORER = f"1-{digest(' '.join(sorted(STOP_WORDS | NEGATIONS)))[:6]}"
"""Raise the number when a release scores the same text differently."""


@dataclass(frozen=True)
class Signature:
    key: str
    scorer: str
    parser: str | None  # None where nothing was parsed


@lru_cache(maxsize=8)
def signature(key: Key, *, parsed: bool) -> Signature:
    passages = [(passage.question, passage.start, passage.end) for passage in key.passages]
    return Signature(digest(f"{passages}{key.source}"), SCORER, model_name() if parsed else None)
