"""Reading a corpus or a key, in whichever form it has."""

from pathlib import Path

from revision.corpus.findings import Findings, Place
from revision.corpus.folders import entries, looks_like_data, refuse_stray
from revision.corpus.jsonl import DOCUMENTS, TOPICS, read_jsonl_corpus
from revision.corpus.model import Corpus
from revision.corpus.squad import read_squad
from revision.corpus.summaries import read_summaries
from revision.corpus.tagged import TOPIC_FILE, checked_key, marked_documents, read_tagged_corpus
from revision.errors import InputError
from revision.scoring.key import Key

_FORMS = f"A corpus is a folder with <topic>/{TOPIC_FILE} or with {DOCUMENTS} in it, or a SQuAD file."


def load_corpus(path: Path | str) -> Corpus:
    """The corpus at `path`. Raises an InputError that names the first problem, if it has any."""
    corpus, problems = read_corpus(path)
    if len(problems) > 1:
        raise InputError(
            f"{problems[0]} (`revision check {path}` lists this and {len(problems) - 1:,} more.)"
        )
    if problems:
        raise InputError(problems[0])
    return corpus


def check_corpus(path: Path | str) -> list[str]:
    """Every problem of the corpus at `path`, each with its place and a remedy."""
    return read_corpus(path)[1]


def read_key(path: Path | str) -> Key:
    """The key in a tagged file, or in a TREC file of one document."""
    found = Findings()
    documents = list(marked_documents(Path(path), found))
    if len(documents) > 1:
        found.add(
            documents[1].place, f"a key is one document, and this file has {len(documents):,}. Split it."
        )
    key = None if found.problems else checked_key(documents[0], None, found)
    if key is None:
        raise InputError(found.problems[0])
    return key


def read_corpus(path: Path | str) -> tuple[Corpus, list[str]]:
    """What could be read, and the problems. The corpus is fit for use only if there are none."""
    path, found = Path(path), Findings()
    summaries = {}
    if path.is_dir():
        paths = entries(path, found)
        stored = [each for each in paths if each.name.lower() == "summaries" and each.is_dir()][:1]
        _read_documents(path, [each for each in paths if each not in stored], found)
        if stored and found.places:
            summaries = read_summaries(stored[0], found)
    elif not path.exists():
        found.add(Place(path), f"no such file or folder. {_FORMS}")
    elif path.name in (DOCUMENTS, TOPICS, TOPIC_FILE):
        found.add(Place(path), f"is only a part of a corpus. {_FORMS}")
    else:
        read_squad(path, found)
    if not found.documents and not found.problems:
        found.add(Place(path), f"has no document with an answer. {_FORMS}")
    documents = sorted(found.documents, key=lambda document: (document.topic.id, document.id))
    topics = [found.topics[name] for name in sorted({document.topic.id for document in documents})]
    found.note(len(found.topics) - len(topics), "topic has no document", "topics have no document")
    return Corpus(path, tuple(topics), tuple(documents), summaries, tuple(found.notes)), found.problems


def _read_documents(folder: Path, paths: list[Path], found: Findings) -> None:
    names = {path.name for path in paths}
    if TOPIC_FILE in names:
        found.add(Place(folder), "is one topic's folder. Give the folder above it, which is the corpus.")
    elif names & {DOCUMENTS, TOPICS}:
        read_jsonl_corpus(folder, found)
        for path in paths:
            if path.name not in (DOCUMENTS, TOPICS) and looks_like_data(path):
                refuse_stray(path, f"this corpus is read from {TOPICS}, {DOCUMENTS} and summaries/", found)
    elif len(data := [path for path in paths if looks_like_data(path)]) == 1 and data[0].suffix == ".json":
        read_squad(data[0], found)
    else:
        read_tagged_corpus(paths, found)
