"""What each word of a source is worth to a reader. It sees the topic and the questions, and never a key."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from math import log

from revision.analysis.source import Source
from revision.text.words import content_terms


@dataclass(frozen=True)
class Interest:
    topic: str = ""
    questions: tuple[str, ...] = ()


@lru_cache(maxsize=2)
def terms_of(source: Source) -> list[list[str]]:
    return [content_terms(word.text) for word in source.words]


@lru_cache(maxsize=4)
def word_values(source: Source, interest: Interest) -> list[float]:
    terms = terms_of(source)
    frequency = Counter(
        term for each in source.sentences for term in {t for w in each.words for t in terms[w.id]}
    )
    return [
        {"NOUN": 1, "PROPN": 1, "NUM": 1}.get(word.pos, 0.4) * (1 + log(frequency[terms[word.id][0]]))
        if terms[word.id]
        else 0.0
        for word in source.words
    ]


def own_weights(source: Source, interest: Interest) -> list[float]:
    """Sentence weights where no summary gives them: worth per character."""
    values = word_values(source, interest)
    return [sum(values[word.id] for word in each.words) / (each.length + 30) for each in source.sentences]
