"""The JSON Lines form: topics.json and documents.jsonl."""

from collections.abc import Mapping
from pathlib import Path

from revision.corpus.answers import MAX_UNPLACED, key_of, locate, passage_at
from revision.corpus.findings import Findings, Place
from revision.corpus.model import Document
from revision.corpus.records import (
    Record,
    as_list,
    as_offset,
    as_record,
    as_text,
    identifier,
    json_lines,
    lines_of_names,
    optional_text,
    parse_json,
    place_of,
    questions_of,
    topic_of,
    unknown,
)
from revision.errors import InputError
from revision.scoring.key import Passage
from revision.text.length import check_size

TOPICS, DOCUMENTS = "topics.json", "documents.jsonl"


def read_jsonl_corpus(folder: Path, found: Findings) -> None:
    before = len(found.problems)
    _read_topics(folder / TOPICS, found)
    topics_are_sound = len(found.problems) == before
    for place, name, record in json_lines(folder / DOCUMENTS, found):
        found.claim(name, place)
        with found.at(place):
            topic = identifier(record.get("topic"), '"topic"')
            if topic in found.topics:
                _read_document(name, topic, record, place, found)
            elif topics_are_sound:
                raise InputError(unknown("topic", topic, found.topics, TOPICS))


def _read_topics(path: Path, found: Findings) -> None:
    text = found.read(path)
    if text is None or (topics := parse_json(text, Place(path), "Correct it.", found)) is None:
        return
    lines = lines_of_names(text)
    with found.at(Place(path, 1)):
        for record in [as_record(each, "a topic") for each in as_list(topics, "the file's content")]:
            with found.at(place_of(record.get("id"), path, lines)):
                name = identifier(record.get("id"), 'a topic\'s "id"')
                if name in found.topics:
                    raise InputError(f'duplicate topic id "{name}". Rename one of them.')
                found.topics[name] = topic_of(name, record)


def _read_document(name: str, topic_id: str, record: Record, place: Place, found: Findings) -> None:
    topic = found.topics[topic_id]
    source = as_text(record.get("text"), '"text"')
    check_size(source, "the document")
    questions = dict(topic.questions)
    for question, text in questions_of(record).items():
        if questions.setdefault(question, text) != text:
            found.add(place, f'the topic has another question with the id "{question}". Rename one of them.')
    answers = [as_record(each, "an answer") for each in as_list(record.get("answers"), '"answers"')]
    if not answers:
        raise InputError('the key has no passage. Give at least one of "answers", or remove the document.')
    if sum(answer.get("start") is None for answer in answers) > MAX_UNPLACED:
        raise InputError(f'more than {MAX_UNPLACED:,} answers have no offsets. Give their "start" and "end".')
    passages = []
    for answer in answers:
        with found.at(place):
            passages.append(_passage(answer, source, questions))
    title = optional_text(record, "title")
    if len(passages) == len(answers):
        found.documents.append(Document(name, topic, title, key_of(source, passages), questions))


def _passage(answer: Record, source: str, questions: Mapping[str, str]) -> Passage:
    question = identifier(answer.get("question"), 'an answer\'s "question"')
    if question not in questions:
        raise InputError(unknown("question", question, questions, "the topic's or document's \"questions\""))
    start, end, text = answer.get("start"), answer.get("end"), answer.get("text")
    if text is not None or start is None or end is None:
        text = as_text(text, 'an answer\'s "text"')
        if start is None and end is None:
            return passage_at(source, question, *locate(source, text), None)
    start = as_offset(start, 'an answer\'s "start"')
    end = start + len(text or "") if end is None else as_offset(end, 'an answer\'s "end"')
    return passage_at(source, question, start, end, text)
