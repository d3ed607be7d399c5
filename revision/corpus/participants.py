"""Quick summarizers that serve when a corpus stores no summaries. They read no key and need no parser."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import sqrt

from revision.corpus.model import Document
from revision.text.length import length
from revision.text.sentences import sentences
from revision.text.words import content_terms

RATE = 0.25


def lead(document: Document, rate: float = RATE) -> str:
    """The first sentences."""
    said = sentences(document.text)
    return extract(said, [0] * len(said), rate)


def frequency(document: Document, rate: float = RATE) -> str:
    """The sentences whose words recur in the most sentences."""
    said = sentences(document.text)
    terms = [set(content_terms(sentence)) for sentence in said]
    counts = Counter(term for each in terms for term in each)
    return extract(said, [sum(counts[term] for term in each) / (len(each) or 1) for each in terms], rate)


def topical(document: Document, rate: float = RATE) -> str:
    """The sentences that share the most words with the topic's title and description."""
    said = sentences(document.text)
    wanted = set(content_terms(f"{document.topic.title}\n{document.topic.description}"))
    terms = [set(content_terms(sentence)) for sentence in said]
    return extract(said, [len(each & wanted) / sqrt(len(each) or 1) for each in terms], rate)


def extract(said: Sequence[str], weights: Sequence[float], rate: float) -> str:
    """The heaviest sentences, earlier ones first among equals, up to the nearest sentence to the rate."""
    room = rate * sum(map(length, said))
    chosen: list[int] = []
    for at in sorted(range(len(said)), key=lambda at: -weights[at]):
        if chosen and length(said[at]) > 2 * room:
            break
        chosen.append(at)
        room -= length(said[at])
    # Blank lines, since a heading has no stop to part it from the next sentence.
    return "\n\n".join(said[at] for at in sorted(chosen))


BUILT_IN: Mapping[str, Callable[[Document], str]] = {"frequency": frequency, "lead": lead, "topical": topical}
