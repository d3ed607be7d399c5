"""Finding the parser model, and fetching it on first use."""

import json
import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from revision.errors import InputError

PACKAGE = "en_core_web_sm"
VERSION = "3.8.0"
SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
PATIENCE = 120  # seconds
_PARTS = ("config.cfg", "meta.json", "vocab/strings.json")


@cache
def ensure_model() -> Path:
    """The model's folder: the one in REVISION_MODEL, else the installed package's, else our own copy."""
    if configured := os.environ.get("REVISION_MODEL"):
        if found := _model_in(Path(configured)):
            return found
        raise InputError(f"REVISION_MODEL is {configured}, which holds no spaCy model. Correct or unset it.")
    installed = find_spec(PACKAGE)
    if installed and installed.origin and (found := _model_in(Path(installed.origin).parent)):
        return found
    folder = user_cache_path("summary-revision") / f"{PACKAGE}-{VERSION}"
    if not _model_in(folder):
        try:
            _fetch(folder)
        except Exception as error:  # rattler's errors share no base class
            raise InputError(
                f"the parser model {PACKAGE} is not installed, and fetching it from conda-forge failed "
                f"({str(error).partition(chr(10))[0] or type(error).__name__}). Run again with a network, "
                f"or install it with `python -m spacy download {PACKAGE}`, "
                "or set REVISION_MODEL to a folder that holds it."
            ) from None
    return folder


@cache
def model_name() -> str:
    """The model and its version, as in "en_core_web_sm-3.8.0"."""
    meta = json.loads((ensure_model() / "meta.json").read_bytes())
    return f"{meta['lang']}_{meta['name']}-{meta['version']}"


def _model_in(folder: Path) -> Path | None:
    """The folder itself, or the one within it where an installed package keeps its model."""
    homes = [folder, *sorted(folder.glob("*/"))]
    return next((home for home in homes if all((home / part).is_file() for part in _PARTS)), None)


def _fetch(folder: Path) -> None:
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    from filelock import FileLock

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"), TemporaryDirectory(dir=folder.parent) as scratch:
        if _model_in(folder):  # another process was first
            return
        with ThreadPoolExecutor(1) as thread:  # the caller may be in an event loop, as notebooks are
            thread.submit(asyncio.run, asyncio.wait_for(_download(Path(scratch)), PATIENCE)).result()
        if folder.exists():
            folder.rename(Path(scratch) / "damaged")
        next(Path(scratch).glob(f"package/**/{folder.name}/config.cfg")).parent.rename(folder)


async def _download(scratch: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    spec = f"spacy-model-{PACKAGE} =={VERSION}"
    found = await Gateway(scratch / "index").query(["conda-forge"], ["noarch"], [spec], recursive=False)
    digest = bytes.fromhex(SHA256)
    urls = [record.url for records in found for record in records if record.sha256 == digest]
    if not urls:
        raise LookupError(f"the channel lists no {spec} with the expected checksum")
    await download_and_extract(Client(), urls[0], scratch / "package", digest)
