"""What each word of a source is worth to a reader. It sees the topic and the questions, and never a key."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from math import exp, log
from statistics import fmean

from revision.analysis import lexicon
from revision.analysis.encoder import similarities
from revision.analysis.source import Source
from revision.analysis.tree import Sentence, Word
from revision.text.words import content_terms

# Answers are mostly names, things and amounts.
KINDS = {"NUM": 1.5, "PROPN": 1.2, "NOUN": 1.0, "ADJ": 0.7}
OTHER_KINDS = 0.3
# A word's worth is multiplied by a power of each of these:
RECURRENCE = 0.3  # the number of sentences that have its term
LATENESS = -0.1  # its sentence's place in the source
TOPIC_TERMS = 0.3  # one more than the number of the topic's terms in its sentence
TOPIC_MEANING = 5.0  # e to the similarity of its sentence and the topic
# And by these factors:
SPEAKER = 0.5  # it only tells who spoke, or where
PERSONAL = 0.6  # its sentence is about the writer or the reader
# A topic says nothing if its nearest sentences are no nearer than the first, and counts fully at the second.
VAGUE, APT = 0.3, 0.4
# A sentence matches a question by its rare terms, its meaning, and its neighbours, since an answer runs on.
QUESTION_TERMS, QUESTION_MEANING = 4.0, 4.0
BEFORE, AFTER = 0.3, 0.15
QUESTIONS = 3.0  # the questions together, against all else that the source says


@dataclass(frozen=True)
class Interest:
    topic: str = ""
    questions: tuple[str, ...] = ()


@lru_cache(maxsize=2)
def terms_of(source: Source) -> list[list[str]]:
    """By word id."""
    by_spelling = {text: content_terms(text) for text in {word.text for word in source.words}}
    return [by_spelling[word.text] for word in source.words]


@lru_cache(maxsize=4)
def word_values(source: Source, interest: Interest) -> list[float]:
    """By word id. Content words are worth 1 on average, and questions add to that."""
    said = [{term for word in each.words for term in terms_of(source)[word.id]} for each in source.sentences]
    frequency = Counter(term for terms in said for term in terms)
    values = _in_general(source, interest.topic, said, frequency)
    if interest.questions:
        asked = _for_questions(source, interest.questions, said, frequency)
        values = [one + QUESTIONS * other for one, other in zip(values, asked, strict=True)]
    return values


def own_weights(source: Source, interest: Interest) -> list[float]:
    """Sentence weights where no summary gives them: worth per character, with a handicap for the short."""
    values = word_values(source, interest)
    return [sum(values[word.id] for word in each.words) / (each.length + 30) for each in source.sentences]


def _in_general(source: Source, topic: str, said: list[set[str]], frequency: Counter[str]) -> list[float]:
    terms = ["".join(each[:1]) for each in terms_of(source)]
    weights = [
        _standing(each) * bearing
        for each, bearing in zip(source.sentences, _bearing(source, topic, said), strict=True)
    ]
    speaking = _attributing(source)
    here = [
        weights[word.sentence.index]
        * _kind(word)
        * SPEAKER ** (word in speaking)
        * frequency[term] ** RECURRENCE
        for word, term in zip(source.words, terms, strict=True)
    ]
    # A term that matters in one sentence matters a little wherever it stands.
    best = {term: value for value, term in sorted(zip(here, terms, strict=True))}
    return _averaging_one([(value * best[term]) ** 0.5 for value, term in zip(here, terms, strict=True)])


def _bearing(source: Source, topic: str, said: list[set[str]]) -> list[float]:
    """How far each sentence bears on the topic."""
    wanted = set(content_terms(topic))
    if not wanted:
        return [1.0] * len(said)
    (nearness,) = similarities([topic], _gists(source))
    trust = min(max((fmean(sorted(nearness)[-3:]) - VAGUE) / (APT - VAGUE), 0), 1)
    weights = [
        (1 + len(wanted & terms)) ** TOPIC_TERMS * exp(TOPIC_MEANING * max(near, 0.1))
        for terms, near in zip(said, nearness, strict=True)
    ]
    return [weight**trust for weight in weights]


def _for_questions(
    source: Source, questions: tuple[str, ...], said: list[set[str]], frequency: Counter[str]
) -> list[float]:
    """Every question has the same worth to share out, so that an easy one does not crowd out the rest."""
    shares = [0.0] * len(said)
    for question, nearness in zip(questions, similarities(questions, _gists(source)), strict=True):
        asked = sorted(frequency.keys() & content_terms(question))
        rarity = {term: log(1 + len(said) / frequency[term]) for term in asked}
        overlap = [sum(rarity[term] for term in asked if term in terms) for terms in said]
        most = max(overlap) or 1
        own = [
            QUESTION_TERMS * shared / most + QUESTION_MEANING * near
            for shared, near in zip(overlap, nearness, strict=True)
        ]
        around = zip([own[0], *own[:-1]], own, [*own[1:], own[-1]], strict=True)
        odds = [exp(BEFORE * before + match + AFTER * after) for before, match, after in around]
        total = sum(odds)
        shares = [share + each / total for share, each in zip(shares, odds, strict=True)]
    homes = [word.sentence.index for word in source.words]
    return _averaging_one(
        [
            shares[home] / (len(said[home]) + 5) if terms else 0.0
            for home, terms in zip(homes, terms_of(source), strict=True)
        ]
    )


def _standing(sentence: Sentence) -> float:
    personal = any(word.lower in ("you", "your", "we", "our", "i") for word in sentence.words)
    return float((1 + sentence.index) ** LATENESS * PERSONAL**personal)


def _attributing(source: Source) -> set[Word]:
    """The words that only tell who spoke, or where."""
    found = set()
    for word in source.words:
        if word.lower == "according":
            found.update(word.subtree())
        elif word.lemma in lexicon.SAYING_VERBS and word.kids("ccomp"):
            found.update([word], *(each.subtree() for each in word.kids("nsubj", "prep", "npadvmod")))
    return found


def _kind(word: Word) -> float:
    return KINDS["NUM"] if word.entity in ("DATE", "MONEY") else KINDS.get(word.pos, OTHER_KINDS)


def _gists(source: Source) -> list[str]:
    """The words that say what each sentence is about. They match a topic as well, in a third of the time."""

    def is_telling(word: Word) -> bool:
        return word.pos in ("NOUN", "VERB", "ADJ") and word.entity not in ("DATE", "TIME")

    return [" ".join(word.text for word in each.words if is_telling(word)) for each in source.sentences]


def _averaging_one(values: list[float]) -> list[float]:
    scale = sum(map(bool, values)) / (sum(values) or 1)
    return [value * scale for value in values]
