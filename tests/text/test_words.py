"""Words and their terms."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nltk.stem.porter import PorterStemmer

from revision.errors import InputError
from revision.text.display import printable
from revision.text.length import MAX_CHARACTERS, check_size, length
from revision.text.stems import stem
from revision.text.syllables import syllables
from revision.text.words import WORD, content_terms

SUFFIXES = """s es ies ied ed eed ing y ly e ll ational tional enci anci izer bli ably ally ently ely ously
    ization ation ator alism iveness fulness ousness ality ivity bility fully logy icate ative alize icity
    ical ful ness al ance ence er ic able ible ant ement ment ent sion tion ou ism ate ity ous ive ize"""


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Sales fell -3.5% to $1,200.", ["Sales", "fell", "-3.5%", "to", "$1,200"]),
        ("pages 10-20 of COVID-19", ["pages", "10", "20", "of", "COVID", "19"]),
        ("in 2019 $40 went", ["in", "2019", "$40", "went"]),
        ("the U.S. at 9 a.m.", ["the", "U.S", "at", "9", "a.m"]),
        ("O'Neil's cafe\u0301 isn’t", ["O'Neil's", "cafe\u0301", "isn’t"]),
        ("पुल बंद है", ["पुल", "बंद", "है"]),
        ("twenty-five well-fed hens", ["twenty-five", "well", "fed", "hens"]),
    ],
)
def test_words(text, words):
    assert WORD.findall(text) == words


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("the Cranes were lifting", "crane lifted"),
        ("didn't", "did not"),
        ("cannot", "can’t"),
        ("ﬁnal STRASSE", "final Straße"),
        ("cafe\u0301", "café"),
        ("1,000 ９", "1000 9"),
        ("forty-two, seven", "42 7"),
        ("−4 % $ 9", "-4% $9"),
        ("U.S.", "US"),
    ],
)
def test_spellings_with_the_same_terms(one, other):
    assert content_terms(one) == content_terms(other) != []


@pytest.mark.parametrize("word", ["not", "no", "never", "may", "May", "US", "must", "will", "one", "0"])
def test_negations_numbers_modals_and_names_are_no_stop_words(word):
    assert content_terms(word)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text("abcegilnorstuyé", max_size=7), st.sampled_from(["", "s", "ed", "ing", "ly"]))
def test_stems_are_those_of_nltk(root, inflection):
    words = [root + suffix + inflection for suffix in ["", *SUFFIXES.split()]] + ["dying", "skies", "news"]
    assert list(map(stem, words)) == list(map(PorterStemmer().stem, words))


@pytest.mark.parametrize(
    ("count", "words"),
    [
        (1, "the make walked makes league eye 1999 they're"),
        (2, "city table wanted boxes safely quiet going didn't business something rhythm"),
        (3, "media period annual video created earlier basically"),
        (4, "negotiate electrical"),
    ],
)
def test_syllables(count, words):
    assert {word: syllables(word) for word in words.split()} == dict.fromkeys(words.split(), count)


@settings(derandomize=True)
@given(st.text(st.sampled_from("ab \n\r\t\xa0\u2003\u2028\x1c\u200bé")))
def test_length_counts_all_but_white_space(text):
    assert length(text) == sum(not character.isspace() for character in text)


def test_an_accent_counts_with_its_letter():
    assert length("cafe\u0301 \ud800") == length("café ?") == 5


def test_the_size_limit_is_exact():
    check_size("x" * MAX_CHARACTERS, "the text")
    with pytest.raises(InputError, match="limit is 1,000,000"):
        check_size("x" * (MAX_CHARACTERS + 1), "the text")


def test_printable_spells_out_what_steers_a_terminal():
    assert printable("a\x1b[2J\rb\u202ec\x9b\ud800") == r"a\x1b[2J\rb\u202ec\x9b\ud800"
    assert printable("Zoë\tsaid\r\n«да»\n") == "Zoë\tsaid\n«да»\n"
