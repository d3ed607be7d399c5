"""Cuts and insertions mend their seams and leave all else. In the tables, <…> marks the words in question."""

import re

import pytest

from revision.analysis.source import analyse
from revision.draft.spelling import indefinite_article, present_participle
from revision.draft.splice import Splice, own_word
from revision.draft.version import Version


def marked(text):
    """The first sentence, and the words of each marked stretch."""
    source = analyse(re.sub("[<>]", "", text))
    spans = [(m.start() - 2 * n, m.end() - 2 * n - 2) for n, m in enumerate(re.finditer("<[^>]*>", text))]
    stretches = [tuple(word for word in source.words if start <= word.span[0] < end) for start, end in spans]
    return Version(source.sentences[0]), *stretches


def text_after(version, splice):
    """Every edit must leave one tree."""
    sentence = version.edited("rule", [splice]).sentence
    assert sentence.root.subtree() == list(sentence.words)
    return sentence.text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The mill, <a ruin>, burned.", "The mill burned."),
        ("Fire took the mill, <a ruin>.", "Fire took the mill."),
        ("The mill -- <a ruin> -- burned.", "The mill burned."),
        ("The mill—<a ruin>—burned.", "The mill burned."),
        ("Fire took the mill <(a ruin)>, and the barn fell.", "Fire took the mill, and the barn fell."),
        ("When fire took the mill, <a ruin>, the town wept.", "When fire took the mill, the town wept."),
        ("Fire took the mill, <a ruin>; the barn stood.", "Fire took the mill; the barn stood."),
        ("But <on Sunday>, the mill burned.", "But the mill burned."),
        ("The city hired Harlan Inc. <in March>.", "The city hired Harlan Inc."),
        ("The city bought sand <from Harlan Inc.>", "The city bought sand."),
        ("<In fact>, the mill burned.", "The mill burned."),
        ("<In fact>, über-rich buyers left.", "Über-rich buyers left."),
        ("<In fact>, eBay raised its fees.", "eBay raised its fees."),
        ("<In fact>, example.org went down.", "example.org went down."),
        ("They faced a <very> early frost.", "They faced an early frost."),
        ("An <old> mill burned.", "A mill burned."),
        ("The  mill’s\nroof <slowly> fell ,  they\tsaid .", "The  mill’s\nroof fell ,  they\tsaid ."),
    ],
)
def test_a_cut(text, expected):
    version, words = marked(text)
    assert text_after(version, Splice(words)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<The mill> burned. It was <a ruin>.", "The mill, a ruin, burned."),
        ("Fire took <the mill>. It was <a ruin>.", "Fire took the mill, a ruin."),
        ("Fire took <the mill>, they said. It was <a ruin>.", "Fire took the mill, a ruin, they said."),
        ("<Nora Quill> resigned. <The mayor> was ill.", "Nora Quill, the mayor, resigned."),
        ("<The mayor> resigned. <Nora Quill> was ill.", "The mayor, Nora Quill, resigned."),
    ],
)
def test_an_aside_brings_its_commas(text, expected):
    version, host, lent = marked(text)
    assert text_after(version, Splice((), lent, host, commas=True)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<It> burned. Fire took <the mill>.", "The mill burned."),
        ("Fire took <it>. <The mill> was old.", "Fire took the mill."),
        ("<It> raised fees. Sellers left <eBay>.", "eBay raised fees."),
    ],
)
def test_a_replacement_takes_the_case_of_its_place(text, expected):
    version, old, new = marked(text)
    assert text_after(version, Splice(old, new)) == expected


def test_words_put_first_take_the_capital():
    version, host = marked("<The mill> burned.")
    assert text_after(version, Splice((), (own_word("then"),), host, before=True)) == "Then the mill burned."


def test_a_splice_outlasts_other_edits_but_not_the_loss_of_its_words():
    version, old, aside = marked("The <old> mill, <a ruin>, burned.")
    once = version.edited("first", [Splice(old)])
    twice = once.edited("second", [Splice(aside)])
    assert [(edit.rule, edit.before, edit.after) for edit in twice.edits] == [
        ("first", "The old mill, a ruin, burned.", "The mill, a ruin, burned."),
        ("second", "The mill, a ruin, burned.", "The mill burned."),
    ]
    assert once.edited("again", [Splice(old)]) is None
    assert version.sentence.text == "The old mill, a ruin, burned."


def test_an_edit_and_its_origins_point_into_the_source():
    version, old, new = marked("Fire took <it> at night. Rain fell. They rebuilt <the mill>.")
    edited, source = version.edited("rule", [Splice(old, new)]), version.sentence.source.text
    (edit,) = edited.edits
    assert [[source[slice(*span)] for span in each] for each in (edit.sources, edit.removed, edit.added)] == [
        ["Fire took it at night.", "They rebuilt the mill."],
        ["it"],
        ["the mill"],
    ]
    origins = [(source[slice(*each.source)], each.rule) for each in edited.origins]
    assert origins == [("Fire took", None), ("the mill", "rule"), ("at night.", None)]


@pytest.mark.parametrize(
    ("article", "words"),
    [
        ("an", "apple hour honest umbrella uninvited 8 80 11 18,000 FBI X-ray"),
        ("a", "mill house union user European one-time 7 110 UN NASA"),
    ],
)
def test_the_article_goes_by_sound(article, words):
    assert [word for word in words.split() if indefinite_article(word) != article] == []


def test_participles_are_spelt_right():
    verbs = {"hold": "holding", "use": "using", "span": "spanning", "lie": "lying", "see": "seeing"}
    verbs |= {"be": "being", "offer": "offering", "permit": "permitting", "allow": "allowing"}
    assert {verb: present_participle(verb) for verb in verbs} == verbs
