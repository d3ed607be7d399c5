"""Which files of a folder are data, so that none is passed over in silence."""

import re
from pathlib import Path

from revision.corpus.findings import Findings, Place

_CLUTTER = re.compile(r"\..*|~\$.*|.*~|__pycache__|__MACOSX|thumbs\.db|desktop\.ini", re.IGNORECASE)
_PAPERWORK = re.compile(
    r"(?:readme|licen[cs]e|copying|notice|changelog)(?:\.(?:md|rst|txt))?|source\.md|.*\.py", re.IGNORECASE
)
_OUTPUT = re.compile(r".*(?:baseline|results).*\.jsonl?|pyproject\.toml|requirements.*\.txt", re.IGNORECASE)
_DATA = re.compile(
    r"\.(?:txt|text|jsonl?|ndjson|[ct]sv|toml|ya?ml|sgml?|trec|xml|xlsx?|docx?|gz)", re.IGNORECASE
)


def entries(folder: Path, found: Findings) -> list[Path]:
    """A folder's files and folders in order, without hidden ones and what editors leave behind."""
    try:
        return sorted(path for path in folder.iterdir() if not _CLUTTER.fullmatch(path.name))
    except OSError as error:
        found.give_up(Place(folder), f"cannot be read: {error.strerror}. Check the folder's permissions.")
        return []


def is_paperwork(path: Path) -> bool:
    return bool(_PAPERWORK.fullmatch(path.name))


def looks_like_data(path: Path) -> bool:
    """Whether something at the top of a corpus, where scripts and reports may lie too, is or holds data."""
    if path.is_dir():
        return any(looks_like_data(each) for each in path.rglob("*") if each.is_file())
    if is_paperwork(path) or _CLUTTER.fullmatch(path.name) or _OUTPUT.fullmatch(path.name):
        return False
    return bool(_DATA.fullmatch(path.suffix))


def refuse_stray(path: Path, expected: str, found: Findings) -> None:
    found.add(Place(path), f"would be ignored: {expected}. Rename or move it, or start its name with a dot.")
