"""Parses kept on disk, by content and model."""

import gzip
import json
import os
import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_cache_path

from revision.analysis import parser
from revision.analysis.model import ensure_model
from revision.analysis.parser import Token


def cached_parse(sentences: Sequence[str]) -> list[list[Token]]:
    """The parse from disk. One that is absent or damaged is made anew."""
    key = sha256(_parser_digest() + json.dumps(sentences).encode()).hexdigest()
    folder = Path(os.environ.get("REVISION_CACHE") or user_cache_path("summary-revision") / "parses")
    path = folder / f"{key}.json.gz"
    with suppress(OSError, EOFError, zlib.error, ValueError, TypeError, KeyError):
        stored = json.loads(gzip.decompress(path.read_bytes()))[key]  # gzip's checksum finds the damage
        return [[Token(*token) for token in sentence] for sentence in stored]
    parsed = parser.parse(sentences)
    with suppress(OSError):  # a cache that cannot be written only costs time
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=folder, suffix=".part", delete=False) as file:
            file.write(gzip.compress(json.dumps({key: parsed}).encode(), compresslevel=1))
        Path(file.name).replace(path)
    return parsed


@cache
def _parser_digest() -> bytes:
    return sha256((ensure_model() / "meta.json").read_bytes() + Path(parser.__file__).read_bytes()).digest()
