"""The accepted result of each case: a JSON Lines file, one sorted line a case."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Final, Literal

from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config

from revision.errors import InputError
from revision.experiment.records import CaseId, Measures, OfCase, Record
from revision.experiment.signature import Signature, digest
from revision.text.files import read_text

FORMAT: Final = 1


@with_config(ConfigDict(allow_inf_nan=False))  # no comparison with NaN ever fails
@dataclass(frozen=True)
class Entry(OfCase):
    """Each line has its own format and signature, so that accepting some cases vouches for no others."""

    format: Literal[1]
    revised: str
    scores: Measures
    rules: tuple[str, ...]  # these and the two digests tell a later run which stage has changed
    summary_digest: str
    draft_digest: str
    signature: Signature


_ENTRY = TypeAdapter(Entry)


def entry_of(record: Record, signature: Signature) -> Entry:
    rules = tuple(sorted({edit.rule for edit in record.edits}))
    digests = digest(record.summary), digest(record.draft)
    return Entry(*record.id, FORMAT, record.revised, record.scores.revised, rules, *digests, signature)


def read_baseline(path: Path) -> dict[CaseId, Entry]:
    if not path.exists():
        raise InputError(
            f"the baseline {path} is missing. Correct its name, or create it with --revision-accept "
            "(`revision evaluate --accept`) and commit it."
        )
    entries: dict[CaseId, Entry] = {}
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            entry = _parsed(line, f"{path}:{number}")
            if entries.setdefault(entry.id, entry) is not entry:
                raise InputError(f"{path}:{number}: a second line for {entry.id}. Remove one of them.")
    return entries


def lines(entries: Iterable[Entry]) -> str:
    return "".join(f"{_ENTRY.dump_json(entry).decode()}\n" for entry in sorted(entries, key=lambda e: e.id))


def write_baseline(path: Path, entries: Iterable[Entry]) -> None:
    """All or nothing: the old file stays until the new one is complete."""
    scratch = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with scratch.open("wb") as file:
            file.write(lines(entries).encode())
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            scratch.unlink()


def _parsed(line: str, where: str) -> Entry:
    try:
        return _ENTRY.validate_json(line)
    except ValidationError as error:
        faults = error.errors()
    for fault in faults:
        if fault["loc"] == ("format",) and isinstance(found := fault["input"], int) and found > FORMAT:
            raise InputError(
                f"{where}: the baseline has format {found}, and this version reads format {FORMAT}. "
                "Upgrade summary-revision."
            )
    problem = ": ".join([*map(str, faults[0]["loc"]), faults[0]["msg"]])
    raise InputError(
        f"{where}: not a line of a baseline ({problem}). Restore the file, or delete it and accept a new run."
    )
