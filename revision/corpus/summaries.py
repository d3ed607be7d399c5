"""The participants' stored summaries: a .jsonl file, a .csv file or a folder of .txt files for each."""

from collections.abc import Iterator
from pathlib import Path

from revision.corpus.findings import Findings, Place
from revision.corpus.folders import entries, is_paperwork, refuse_stray
from revision.corpus.records import Record, as_text, identifier, json_lines
from revision.corpus.sheets import csv_records
from revision.errors import InputError
from revision.text.files import unix_lines
from revision.text.length import check_size

_READERS = {".jsonl": json_lines, ".csv": csv_records, ".tsv": csv_records}


def read_summaries(folder: Path, found: Findings) -> dict[str, dict[str, str]]:
    """Each participant's summaries by document id. The documents must have been read."""
    all_ids_known = not found.unread
    summaries, homes = {}, dict[str, Path]()
    for path in entries(folder, found):
        if not (path.is_dir() or path.suffix.lower() in _READERS):
            if not is_paperwork(path):
                refuse_stray(path, "a participant is a .jsonl file, a .csv file or a folder", found)
            continue
        with found.at(Place(path)):
            name = identifier(path.name if path.is_dir() else path.stem, "the participant's name")
            if homes.setdefault(name, path) != path:
                raise InputError(
                    f'duplicate participant "{name}", first in {homes[name]}. Rename one of them.'
                )
            summaries[name] = _read_participant(path, all_ids_known, found)
    return dict(sorted(summaries.items()))


def _read_participant(path: Path, all_ids_known: bool, found: Findings) -> dict[str, str]:
    unread = found.unread
    summaries, places = {}, dict[str, Place]()
    similar = {_loosely(name): name for name in found.places}
    for place, name, record in (_text_files if path.is_dir() else _READERS[path.suffix.lower()])(path, found):
        with found.at(place):
            if name in places:
                raise InputError(f'duplicate id "{name}", first used at {places[name]}. Keep one summary.')
            places[name] = place
            if all_ids_known and name not in found.places:
                near = similar.get(_loosely(name))
                remedy = f'Write it as "{near}" if that is meant.' if near else "Correct or remove it."
                raise InputError(f'a summary for no document: none has the id "{name}". {remedy}')
            summary = as_text(record.get("summary"), '"summary"')
            check_size(summary, "the summary")
            if name not in found.left_out:
                summaries[name] = unix_lines(summary).strip()
    lacking = sorted(found.places.keys() - found.left_out - places.keys())
    if lacking and found.unread == unread:
        some = ", ".join(f'"{name}"' for name in lacking[:10])
        some += f" and {len(lacking) - 10:,} more" if lacking[10:] else ""
        found.add(
            Place(path), f"has no summary of {some}. Give one for every document, if only an empty one."
        )
    return dict(sorted(summaries.items()))


def _loosely(name: str) -> str:
    """What is left of an id after a spreadsheet or a slip: "007" is like "7.0", and "a" like "A.txt"."""
    return name.casefold().removesuffix(".txt").removesuffix(".0").lstrip("0")


def _text_files(folder: Path, found: Findings) -> Iterator[tuple[Place, str, Record]]:
    # The folder is listed, and no path is ever built from an id, so no id can reach outside it.
    for path in entries(folder, found):
        if is_paperwork(path) and not (path.suffix.lower() == ".txt" and path.stem in found.places):
            continue
        if path.suffix.lower() != ".txt":
            refuse_stray(path, "a participant's folder holds a <document>.txt for each document", found)
        elif (text := found.read(path)) is not None:
            yield Place(path, 1), identifier(path.stem, "the file's name"), {"summary": text}
