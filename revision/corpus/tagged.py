"""The tagged form: a folder for each topic, with topic.toml and documents that have inline tags."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from revision.corpus.findings import Findings, Place
from revision.corpus.folders import entries, is_paperwork, looks_like_data, refuse_stray
from revision.corpus.model import Document, Topic
from revision.corpus.records import identifier, topic_of, unknown
from revision.corpus.trec import MarkedDocument, TrecTopic, holds, trec_documents, trec_topics
from revision.errors import InputError
from revision.scoring.key import TAG, Key, read_markup
from revision.text.files import read_text

TOPIC_FILE = "topic.toml"
_SETTINGS = ("id", "title", "description", "questions")


def read_tagged_corpus(paths: Sequence[Path], found: Findings) -> None:
    """Read the topic folders among `paths`, and any TREC topic files that they share."""
    texts = {path: _peek(path) for path in paths}
    topic_files = [path for path in paths if holds("top", texts[path])]
    shared = _trec_topics(topic_files, found)
    for path in paths:
        if path.is_dir():
            _read_folder(path, shared, found)
        elif path not in topic_files and (looks_like_data(path) or holds("DOC", texts[path])):
            refuse_stray(path, "documents belong in a topic's folder, and summaries in summaries/", found)


def marked_documents(path: Path, found: Findings) -> Iterator[MarkedDocument]:
    """The one document of a tagged file, or all those of a TREC file."""
    if (text := found.read(path)) is None:
        return
    if holds("DOC", text):
        yield from trec_documents(path, text, found)
    elif stray := re.search(r"^<DOCNO>", text, re.MULTILINE):
        place = Place(path, text.count("\n", 0, stray.start()) + 1)
        found.give_up(place, "a TREC document in a file that does not start with <DOC>. Start it so.")
    else:
        yield MarkedDocument(Place(path, 1), path.stem, "", read_markup(text))


def checked_key(document: MarkedDocument, questions: Mapping[str, str] | None, found: Findings) -> Key | None:
    """The document's key if it is sound. With no `questions`, it may answer any."""
    markup, place = document.markup, document.place
    faults = markup.faults + [
        (line, unknown("question", passage.question, questions, TOPIC_FILE))
        for passage, line in markup.lines.items()
        if questions is not None and passage.question not in questions
    ]
    for line, problem in sorted(faults):
        found.add(Place(place.path, (place.line or 1) + line - 1), problem)
    if not faults:
        with found.at(place):
            return Key(markup.source, tuple(sorted(markup.lines)))
    return None


def _read_folder(folder: Path, shared: Sequence[TrecTopic], found: Findings) -> None:
    topic_files, files, others = [], [], []
    for path in entries(folder, found):
        text = _peek(path)
        if holds("top", text):
            topic_files.append(path)
        elif holds("DOC", text) or _is_tagged_file(path, text):
            files.append(path)
        elif path.name != TOPIC_FILE and not is_paperwork(path):
            others.append(path)
    if not (files or topic_files or looks_like_data(folder)):
        return
    before = len(found.problems)
    topic = _topic(folder, _trec_topics(topic_files, found), shared, found)
    # A TREC topic lists no questions, and a faulty topic.toml cannot be trusted to.
    listed = topic.questions if (folder / TOPIC_FILE).exists() and len(found.problems) == before else None
    for path in others:
        # What cannot be decoded may be a damaged or packed TREC file, and the cause is then its content.
        if path.is_dir() or found.read(path) is not None:
            refuse_stray(path, f"a topic's folder holds {TOPIC_FILE}, .txt documents and TREC files", found)
    keys = []
    for path in files:
        for document in marked_documents(path, found):
            with found.at(document.place):
                name = identifier(document.id, "the document's id")
                found.claim(name, document.place)
                if key := checked_key(document, listed, found):
                    keys.append((name, document.title, key))
    if listed is None:
        asked = {passage.question for _, _, key in keys for passage in key.passages}
        topic = replace(topic, questions=dict.fromkeys(sorted(asked, key=lambda name: int(name[1:])), ""))
        found.notes.append(f"the questions of topic {topic.id} have no text, since it has no {TOPIC_FILE}")
    found.topics[topic.id] = topic
    found.documents += [Document(name, topic, title, key, topic.questions) for name, title, key in keys]


def _peek(path: Path) -> str:
    """A file's text, if it has any. TREC files have no usual suffix, so only their content tells."""
    try:
        return read_text(path) if path.is_file() else ""
    except InputError:
        return ""


def _is_tagged_file(path: Path, text: str) -> bool:
    # A licence with tags in it is a document.
    return path.suffix.lower() == ".txt" and (not is_paperwork(path) or bool(TAG.search(text)))


def _trec_topics(paths: Sequence[Path], found: Findings) -> list[TrecTopic]:
    return [topic for path in paths for topic in trec_topics(path, found.read(path) or "", found)]


def _topic(folder: Path, own: Sequence[TrecTopic], shared: Sequence[TrecTopic], found: Findings) -> Topic:
    """The folder's topic: what topic.toml says, over what a TREC topic of the folder's number says."""
    numbered = [each for each in own or shared if _number(each.number) == _number(folder.name)]
    trec = own if len(own) == 1 else numbered
    path = folder / TOPIC_FILE
    if len(trec) > 1:
        found.add(trec[1].place, f"duplicate topic {trec[1].number}, first at {trec[0].place}. Remove one.")
    elif not trec and (own or (shared and not path.exists())):
        example = (own or shared)[0]
        problem = (
            f"is named after no topic of {example.place.path}. Give it a number, such as {example.number}."
        )
        found.add(Place(folder), problem)
    elif not trec and not path.exists():
        found.add(Place(folder), f"has no {TOPIC_FILE}. Add one with a title, a description and questions.")
    given = {"title": trec[0].title, "description": trec[0].description} if trec else {}
    return (_read_toml(path, given, found) if path.exists() else None) or topic_of(folder.name, given)


def _number(name: str) -> str:
    """What "051", "51" and "topic-51" have in common."""
    digits = re.findall("[0-9]+", name)
    return digits[0].lstrip("0") if len(digits) == 1 else name


def _read_toml(path: Path, given: Mapping[str, str], found: Findings) -> Topic | None:
    if (text := found.read(path)) is None:
        return None

    def place_of(word: str) -> Place:
        match = re.search(rf"^[ \t\[\"']*{re.escape(word)}\b", text, re.MULTILINE)
        return Place(path, text.count("\n", 0, match.start()) + 1 if match else 1)

    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        place = Place(path, int(line[1]) if line else text.rstrip().count("\n") + 1)
        found.add(
            place, f'not valid TOML: {error}. Write each entry once, as name = "text" in straight quotes.'
        )
        return None
    for name in table:
        if name not in _SETTINGS:
            found.add(place_of(name), f'unknown setting "{name}". Use title, description and [questions].')
    wrong = [name for name in ("title", "description") if not isinstance(table.get(name, ""), str)]
    with found.at(place_of(wrong[0] if wrong else "questions")):
        topic = topic_of(path.parent.name, {**given, **table})
        return replace(topic, questions=_by_tag(topic.questions))
    return None


def _by_tag(questions: Mapping[str, str]) -> dict[str, str]:
    """The questions under the names that their tags give: "q1" and "1" are Q1."""
    if not questions:
        raise InputError('the topic has no questions. Add [questions], and under it Q1 = "Who…?".')
    renamed = {}
    for name, text in questions.items():
        if not (number := re.fullmatch("[Qq]?([0-9]{1,9})", name)):
            raise InputError(f'no tag can mark the question "{name}". Name the questions Q1, Q2 and so on.')
        if (tag := f"Q{int(number[1])}") in renamed:
            raise InputError(f'duplicate question id "{tag}". Rename one of them.')
        renamed[tag] = text
    return renamed
