"""What the models say of a text, kept on disk by content and model."""

import gzip
import json
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from platformdirs import user_cache_path


def cached(inputs: object, compute: Callable[[], Any]) -> Any:
    """The JSON value that is stored for these inputs. One that is absent or damaged is made anew."""
    key = sha256(json.dumps(inputs).encode()).hexdigest()
    folder = Path(os.environ.get("REVISION_CACHE") or user_cache_path("summary-revision") / "analyses")
    path = folder / f"{key}.json.gz"
    with suppress(OSError, EOFError, zlib.error, ValueError, TypeError, KeyError):
        return json.loads(gzip.decompress(path.read_bytes()))[key]  # gzip's checksum finds the damage
    value = compute()
    with suppress(OSError):  # a cache that cannot be written only costs time
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=folder, suffix=".part", delete=False) as file:
            file.write(gzip.compress(json.dumps({key: value}).encode(), compresslevel=1))
        Path(file.name).replace(path)
    return value


@cache
def digest_of(path: str | Path) -> str:
    """Of a file that a stored value depends on: a model's description, or the code that runs it."""
    return sha256(Path(path).read_bytes()).hexdigest()
