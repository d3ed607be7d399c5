"""What the benchmarks share: the cases of a corpus, the bare parse, and CPU time."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from time import process_time

import revision
from revision.analysis.model import ensure_model
from revision.corpus.model import Corpus, Document
from revision.corpus.participants import BUILT_IN
from revision.draft.result import Revision

WARM_UP = (
    "The harbour board, which met on Monday, approved a new crane. It will lift forty tons (about twice "
    "the old load). Ana Ruiz, the board's chair, said that work starts in May. She gave no price."
)


def summaries_of(corpus: Corpus, document: Document) -> dict[str, str]:
    """By participant: the stored summaries, or those of the built-in participants."""
    stored = {name: summaries[document.id] for name, summaries in corpus.summaries.items()}
    return stored or {name: summarize(document) for name, summarize in BUILT_IN.items()}


def topic_of(document: Document) -> str:
    return f"{document.topic.title}\n\n{document.topic.description}".strip()


def spread(documents: Sequence[Document], size: int | None) -> list[Document]:
    """At most `size` documents, evenly spaced, so that every topic has its part."""
    size = min(size or len(documents), len(documents))
    return [documents[at * len(documents) // size] for at in range(size)]


def bare_parser() -> Callable[[str], object]:
    """spaCy with the model's full default pipeline, loaded and warmed up."""
    import spacy

    parse = spacy.load(ensure_model())
    parse(WARM_UP)
    return parse


def reviser(condition: str = "joint") -> Callable[[str, str, str], Revision]:
    """`revision.revise` of a source, a summary and a topic, with its models loaded."""

    def revise(source: str, summary: str, topic: str) -> Revision:
        return revision.revise(source, summary, condition=condition, topic=topic)

    with empty_cache():  # an analysis from the cache would load nothing
        revise(WARM_UP, WARM_UP[:120], "Harbours")
    return revise


@contextmanager
def empty_cache() -> Iterator[None]:
    """Inside, this process and those that it starts have seen no document."""
    before = os.environ.get("REVISION_CACHE", "")
    with TemporaryDirectory() as folder:
        os.environ["REVISION_CACHE"] = folder
        try:
            yield
        finally:
            os.environ["REVISION_CACHE"] = before


def cpu_seconds(work: Callable[..., object], *arguments: object) -> float:
    """Of all threads."""
    start = process_time()
    work(*arguments)
    return process_time() - start
