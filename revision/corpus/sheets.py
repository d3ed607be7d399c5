"""Summaries in a CSV file, as programs and spreadsheets save it."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

from revision.corpus.findings import Findings, Place
from revision.corpus.records import Record, identifier
from revision.errors import InputError
from revision.text.files import MAX_BYTES

_LINES_ABOVE_HEADER = 20
_DELIMITERS = "\t;|,"  # the comma last, since a heading may have one in it


def csv_records(path: Path, found: Findings) -> Iterator[tuple[Place, str, Record]]:
    """Each row below the header, with its place and its id."""
    if (text := found.read(path)) is None:
        return
    lines = io.StringIO(text)
    for number, line in zip(range(1, _LINES_ABOVE_HEADER + 2), lines, strict=False):  # noqa: B007
        delimiter, header = _as_header(line)
        if header.count("id") == header.count("summary") == 1:
            break
    else:
        problem = 'no header with one column "id" and one column "summary". Put id,summary on the first line.'
        found.give_up(Place(path, 1), problem)
        return
    for place, row in _rows(lines, delimiter, Place(path, number), found):
        try:
            yield place, *_record(header, row, delimiter)
        except InputError as error:
            found.give_up(place, str(error))


def _as_header(line: str) -> tuple[str, list[str]]:
    """Only this line is sniffed: prose is so full of commas and apostrophes that it misleads the sniffer."""
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_DELIMITERS)
    try:
        delimiter = sniffer.sniff(line[:1000], _DELIMITERS).delimiter
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return "", []
    return delimiter, [cell.strip().casefold() for cell in cells]


def _rows(
    lines: io.StringIO, delimiter: str, header: Place, found: Findings
) -> list[tuple[Place, list[str]]]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows = []
    first = line = (header.line or 0) + 1
    limit = csv.field_size_limit(MAX_BYTES)  # the setting is the whole process's, so it is put back
    try:
        for row in reader:
            if "".join(row).strip():
                rows.append((Place(header.path, line), row))
            line = first + reader.line_num
    except csv.Error as error:
        problem = f"not valid CSV: {error}. Put the cell in quotation marks, and double those inside it."
        found.give_up(Place(header.path, line), problem)
    finally:
        csv.field_size_limit(limit)
    return rows


def _record(header: list[str], row: list[str], delimiter: str) -> tuple[str, Record]:
    at = header.index("summary")
    # A cell under no heading, after the summary, is most likely the rest of a summary that was not quoted.
    named = max(place for place, name in enumerate(header) if name) + 1
    if "".join(row[named:]).strip() or len(row) <= max(at, header.index("id")):
        raise InputError(
            f"the header has {named} columns, and this row {len(row)}. "
            f"Put a summary in quotation marks if it has a line break or {delimiter!r} in it."
        )
    return identifier(row[header.index("id")], '"id"'), {"summary": row[at]}
