"""JSON, JSON Lines and the fields of their records, with messages for a person."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from revision.corpus.findings import Findings, Place
from revision.corpus.model import Topic
from revision.errors import InputError

Record = Mapping[str, Any]

_NAMED = re.compile(r'"(?:id|title)"\s*:\s*("(?:[^"\\]|\\.)*+"|-?\d+)|\n')
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_MAX_ID = 500


def parse_json(text: str, place: Place, remedy: str, found: Findings) -> Any:
    """The value of a file, or of the line at `place`. None if it is faulty."""
    try:
        if (value := json.loads(text, object_pairs_hook=_without_repeats, strict=False)) is not None:
            return value
        found.give_up(place, f"null is no record. {remedy}")
    except json.JSONDecodeError as error:
        found.give_up(Place(place.path, place.line or error.lineno), f"{_fault(error)}. {remedy}")
    except InputError as error:
        found.give_up(place, str(error))
    except (RecursionError, ValueError):
        found.give_up(place, f"JSON that is nested too deeply or has too long a number. {remedy}")
    return None


def _fault(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "the file is empty"
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].partition("\n")[0]
    cause = error.msg.removesuffix(" at")
    if before.endswith(",") and rest.startswith(("}", "]")):
        cause = "a comma after the last item"
    return f"not valid JSON at column {error.colno}, before {shown(rest[:20])}: {cause}"


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise InputError(f'"{name}" is given twice in one object. Keep one.')
    return record


def json_lines(path: Path, found: Findings) -> Iterator[tuple[Place, str, Record]]:
    """Each record of a JSON Lines file, with its place and its id."""
    for number, line in enumerate((found.read(path) or "").split("\n"), 1):
        place = Place(path, number)
        if not line.strip():
            continue
        if (value := parse_json(line, place, "Write one whole object on each line.", found)) is None:
            if line.strip() in ("[", "{"):
                return  # indented JSON, of which every line would be a problem
            continue
        try:
            name = identifier(as_record(value, "each line").get("id"), '"id"')
        except InputError as error:
            found.give_up(place, str(error))
        else:
            yield place, name, value


def lines_of_names(text: str) -> dict[str, list[int]]:
    """The lines on which each id and title stands in valid JSON, which the parser does not tell."""
    lines: dict[str, list[int]] = {}
    line = 1
    for match in _NAMED.finditer(text):
        if match[1]:
            lines.setdefault(str(json.loads(match[1], strict=False)), []).append(line)
        line += match[0].count("\n")
    return lines


def place_of(name: object, path: Path, lines: dict[str, list[int]]) -> Place:
    """Where the next record with this id or title stands."""
    remaining = lines.get(str(name))
    return Place(path, remaining.pop(0) if remaining else None)


def shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 70 else f"{text[:69]}…"


def _refusal(value: object, what: str, wanted: str) -> InputError:
    if value is None:
        return InputError(f"{what} is missing. Give it as {wanted}.")
    return InputError(f"{what} cannot be {shown(value)}. Give it as {wanted}.")


def as_record(value: object, what: str) -> Record:
    if not isinstance(value, dict):
        raise _refusal(value, what, "an object, in { }")
    return value


def as_list(value: object, what: str) -> list[Any]:
    if not isinstance(value, list):
        raise _refusal(value, what, "a list, in [ ]")
    return value


def as_text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise _refusal(value, what, "text in quotation marks")
    if not value.isascii() and (half := _SURROGATE.search(value)):
        raise InputError(f"{what} holds half a character, {half[0]!a}. Complete or remove it.")
    return value


def optional_text(record: Record, name: str) -> str:
    return "" if record.get(name) is None else as_text(record[name], f'"{name}"')


def as_offset(value: object, what: str) -> int:
    if isinstance(value, float) and value.is_integer():  # as data frames write whole numbers
        value = int(value)
    if isinstance(value, str) and re.fullmatch("[0-9]{1,18}", value):
        value = int(value)
    if type(value) is not int or value < 0:
        raise _refusal(value, what, "a count of characters from 0")
    return value


def identifier(value: object, what: str) -> str:
    """An id as text. 7 and "7" are one id, and so are the two ways in which file systems spell an accent."""
    name = str(value) if type(value) is int else as_text(value, what).strip()
    if not name or len(name) > _MAX_ID or _CONTROL.search(name):
        raise _refusal(value, what, f"1 to {_MAX_ID} printable characters")
    return unicodedata.normalize("NFC", name)


def questions_of(record: Record) -> dict[str, str]:
    """Questions by id, from a table, a list of {id, text}, or a list of texts, which become Q1, Q2, …"""
    given = record.get("questions")
    if isinstance(given, dict):
        given = [{"id": name, "text": text} for name, text in given.items()]
    questions = {}
    for number, item in enumerate([] if given is None else as_list(given, '"questions"'), 1):
        entry = item if isinstance(item, dict) else {"id": f"Q{number}", "text": item}
        name = identifier(entry.get("id"), f'the "id" of question {number}')
        if name in questions:
            raise InputError(f'duplicate question id "{name}". Rename one of them.')
        questions[name] = as_text(entry.get("text"), f'the text of question "{name}"')
    return questions


def topic_of(name: str, record: Record) -> Topic:
    title, description = optional_text(record, "title"), optional_text(record, "description")
    return Topic(name, title or name, description, questions_of(record))


def unknown(kind: str, name: str, known: Mapping[str, object], home: str) -> str:
    """The problem of a name that refers to nothing."""
    some = ", ".join(name for name, _ in zip(known, range(12), strict=False)) + ", …" * (len(known) > 12)
    return f'unknown {kind} "{name}". Add it to {home}' + (f", or use one of: {some}." if known else ".")
