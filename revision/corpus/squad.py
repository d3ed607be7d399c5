"""SQuAD 1.1 and 2.0: an article is a document, and a question's first answer is its passage."""

from collections.abc import Callable
from pathlib import Path

from revision.corpus.answers import key_of, passage_at
from revision.corpus.findings import Findings, Place
from revision.corpus.model import Document, Topic
from revision.corpus.records import (
    Record,
    as_list,
    as_offset,
    as_record,
    as_text,
    identifier,
    lines_of_names,
    parse_json,
    place_of,
)
from revision.errors import InputError
from revision.scoring.key import Passage

_BETWEEN_PARAGRAPHS = "\n\n"


def read_squad(path: Path, found: Findings) -> None:
    text = found.read(path)
    remedy = "A corpus is a folder, or one file in SQuAD's JSON."
    if text is None or (content := parse_json(text, Place(path), remedy, found)) is None:
        return
    if not isinstance(content, dict) or not isinstance(content.get("data"), list):
        found.give_up(Place(path, 1), f'has no list of articles under "data". {remedy}')
        return
    # The file's name says nothing of its subject, so the topic has no title that could mislead a summarizer.
    topic = found.topics[path.stem] = Topic(path.stem, "", "", {})
    lines = lines_of_names(text)
    unanswerable = 0
    for number, article in enumerate(content["data"], 1):
        title = article.get("title") if isinstance(article, dict) else None
        place = place_of(title, path, lines)
        with found.at(place):
            name = identifier(title or f"article-{number}", 'an article\'s "title"')
            found.claim(name, place)
            record = as_record(article, "an article")
            unanswerable += _read_article(name, topic, record, lambda id: place_of(id, path, lines), found)
    found.note(unanswerable, "unanswerable question left out", "unanswerable questions left out")
    reason = "with no answerable question left out"
    found.note(len(found.left_out), f"article {reason}", f"articles {reason}")


def _read_article(
    name: str, topic: Topic, article: Record, place: Callable[[object], Place], found: Findings
) -> int:
    """Add the article as a document, and return how many of its questions have no answer."""
    source, unanswerable = "", 0
    questions: dict[str, str] = {}
    passages = []
    for paragraph in as_list(article.get("paragraphs"), f'"paragraphs" of "{name}"'):
        context = as_text(as_record(paragraph, "a paragraph").get("context"), f'a "context" of "{name}"')
        source += _BETWEEN_PARAGRAPHS if source else ""
        for entry in as_list(paragraph.get("qas"), f'"qas" of "{name}"'):
            with found.at(place(as_record(entry, "a question").get("id"))):
                question = identifier(entry.get("id"), f'a question\'s "id" in "{name}"')
                if question in questions:
                    raise InputError(f'duplicate question id "{question}". Rename one of them.')
                if answer := _first_answer(question, entry, context):
                    questions[question] = as_text(entry.get("question"), f'the text of question "{question}"')
                    passages.append(Passage(len(source) + answer.start, len(source) + answer.end, question))
                else:
                    unanswerable += 1
        source += context
    if passages:
        found.documents.append(
            Document(name, topic, name.replace("_", " "), key_of(source, passages), questions)
        )
    else:
        found.left_out.add(name)
    return unanswerable


def _first_answer(question: str, entry: Record, context: str) -> Passage | None:
    try:
        if entry.get("is_impossible") is True or not as_list(entry.get("answers"), '"answers"'):
            return None
        answer = as_record(entry["answers"][0], "an answer")
        text = as_text(answer.get("text"), 'an answer\'s "text"')
        if text.strip() and not any(map(str.isalnum, text)):  # crowd workers have marked a lone "." or "$"
            return None
        start = as_offset(answer.get("answer_start"), '"answer_start"')
        return passage_at(context, question, start, start + len(text), text)
    except InputError as error:
        raise InputError(f'question "{question}": {error}') from None
