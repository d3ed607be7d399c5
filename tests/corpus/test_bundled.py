"""The bundled corpus has the paper's size, and articles that were each written on their own."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import mean

import pytest

from revision.corpus.load import load_corpus
from revision.corpus.participants import BUILT_IN
from revision.scoring.key import Key, Passage
from revision.scoring.scores import score
from revision.text.length import length
from revision.text.sentences import sentences


@pytest.fixture(scope="module")
def corpus():
    return load_corpus(Path(__file__).parents[2] / "fixtures")


def test_size(corpus):
    assert [len(topic.questions) for topic in corpus.topics] == [5, 5, 5]
    assert all(topic.description for topic in corpus.topics)
    assert list(Counter(document.topic.id for document in corpus.documents).values()) == [30, 30, 30]
    assert [sum(map(bool, each.values())) for each in corpus.summaries.values()] == [90] * 7


def test_word_counts(corpus):
    counts = {document.id: len(document.text.split()) for document in corpus.documents}
    assert {name: count for name, count in counts.items() if not 300 <= count <= 700} == {}
    assert mean(counts.values()) >= 400


def test_under_five_percent_of_an_articles_five_grams_recur_in_another(corpus):
    def five_grams(text):
        words = re.findall(r"\w+", text.lower())
        return {tuple(words[at : at + 5]) for at in range(len(words) - 4)}

    grams = {document.id: five_grams(document.text) for document in corpus.documents}
    articles = Counter(gram for each in grams.values() for gram in each)
    assert [name for name, each in grams.items() if mean(articles[gram] > 1 for gram in each) >= 0.05] == []


def test_not_every_article_answers_every_question(corpus):
    answered = {len({passage.question for passage in each.key.passages}) for each in corpus.documents}
    assert min(answered) < max(answered) == 5


def test_every_source_scores_one_however_it_is_spaced(corpus):
    assert {score(each.key, each.text.replace(" ", "  ")).v7 for each in corpus.documents} == {1}


def test_rates_vary_and_only_one_participant_truncates(corpus):
    rates, truncators = [], set()
    for name, summaries in corpus.summaries.items():
        rates.append(mean(length(summaries[each.id]) / length(each.text) for each in corpus.documents))
        for each in corpus.documents:
            if any(part not in each.text for part in summaries[each.id].split("\n\n")):
                truncators.add(name)
    assert min(rates) < 0.2 and max(rates) > 0.3
    assert truncators == {"truncating"}


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_participants_extract_a_quarter_without_reading_the_key(corpus, name):
    for document in corpus.documents[::15]:
        summary = BUILT_IN[name](document)
        assert set(sentences(summary)) <= set(sentences(document.text))
        assert 0.18 < length(summary) / length(document.text) < 0.32
        other_key = Key(document.text, (Passage(0, len(document.text), "Q1"),))
        assert BUILT_IN[name](replace(document, key=other_key)) == summary
