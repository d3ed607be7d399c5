"""Sentences and edits chosen together, and the search that chooses them."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import revision
from revision import InputError
from revision.analysis.source import analyse
from revision.control.options import options_of
from revision.control.search import Selection
from revision.rules.engine import Engine
from revision.text.length import MAX_CHARACTERS, length

FIXTURES = Path(__file__).parents[2] / "fixtures"
ARTICLE = re.sub(r"</?Q\d>", "", (FIXTURES / "solar-power/solar-01.txt").read_text("utf-8"))
PARAGRAPHS = ARTICLE.split("\n\n")
TOWN = (
    "Fire destroyed a timber mill on Sunday. Bus fares will rise by ten percent. "
    "Doctors opened a clinic for children. Heavy snow closed four mountain roads."
)


def solve(text, values, limit):
    """The sentences that the search takes, given what each says and what that is worth."""
    source = analyse(text)
    options = options_of(Engine(source, revision.load_rules()), ())
    worth = {option: each for (option,), each in zip(options, values, strict=True)}
    return [
        option.index for option in Selection(source, options, worth, dict.fromkeys(worth, 0), limit).solve()
    ]


@pytest.mark.parametrize(
    ("text", "values", "limit", "chosen"),
    [
        ("Rain fell. Dogs bark. Cats purr.", [{"a": 1}, {"b": 3}, {"c": 2}], 18, [1, 2]),
        ("Rain fell. Dogs bark. Cats purr.", [{"a": 1}, {"b": 3}, {"c": 2}], 8, []),
        ("Rain fell. Dogs bark. Cats purr.", [{"a": 9}, {"a": 8}, {"c": 1}], 99, [0, 2]),
        ("Rain fell. Big dogs bark loudly.", [{"a": 6}, {"b": 9}], 18, [1]),
        ("Nora won. She wept. Cats purr.", [{}, {"b": 9}, {"c": 2}], 16, [0, 1]),
        ("Nora won. She wept. Cats purr.", [{}, {"b": 9}, {"c": 2}], 15, [2]),
    ],
    ids=["most worth", "no room", "nothing twice", "an exchange", "with its antecedent", "or not at all"],
)
def test_the_search(text, values, limit, chosen):
    assert solve(text, values, limit) == chosen


FOLDED = "The library, which holds rare maps, lost its roof."


@pytest.mark.parametrize(
    ("text", "worth", "chosen"),
    [
        (
            "The library lost its roof. The library holds rare maps.",
            {FOLDED: 90, "The library holds rare maps.": 10},
            [FOLDED],
        ),
        (
            "Fire destroyed the mill (a gift from Nora Quill). She wept.",
            {"She wept.": 90, "Fire destroyed the mill.": 10},
            ["Fire destroyed the mill (a gift from Nora Quill).", "She wept."],
        ),
    ],
    ids=["lent words are not said again", "a cut strands no other sentence"],
)
def test_the_search_among_edited_sentences(text, worth, chosen):
    source = analyse(text)
    options = options_of(Engine(source, revision.load_rules()), ("elimination", "aggregation"))
    texts = {option: option.version.sentence.text for each in options for option in each}
    assert worth.keys() <= set(texts.values())
    values = {option: {text: worth.get(text, 0)} for option, text in texts.items()}
    found = Selection(source, options, values, dict.fromkeys(texts, 0), 999).solve()
    assert [texts[option] for option in found] == chosen


@pytest.mark.parametrize("condition", ["joint", "select"])
@pytest.mark.parametrize(
    "summary", [PARAGRAPHS[0], " ".join(PARAGRAPHS[2:5]), ARTICLE], ids=["lead", "middle", "all"]
)
def test_a_revision_is_never_longer_than_its_draft(summary, condition):
    result = revision.revise(ARTICLE, summary, condition=condition, slack=1)
    assert 0 < length(result.text) <= length(result.draft) == result.limit
    assert result.fits


@pytest.mark.parametrize("rate", [0.05, 0.1, None, 0.5, 1])
def test_a_rate_is_a_cap(rate):
    result = revision.revise(ARTICLE, rate=rate)
    assert 0 < length(result.text) <= result.limit <= (rate or 0.25) * length(ARTICLE)
    assert result.fits


def test_select_takes_whole_sentences():
    result = revision.revise(ARTICLE, rate=0.3, condition="select")
    assert result.edits == ()
    assert all(ARTICLE[slice(*span)] in result.text for span in result.sentences)


def test_where_nothing_fits_the_shortest_safe_sentence_is_returned():
    source = "The council sold the old depot (a brick shed) to a brewer. However, it failed."
    result = revision.revise(source, rate=0.01)
    assert (result.text, result.fits) == ("The council sold the old depot to a brewer.", False)


@pytest.mark.parametrize("condition", ["joint", "select"])
@pytest.mark.parametrize("rate", [0.1, 0.3, 0.5, 0.7, 0.9])
def test_no_pronoun_dangles(condition, rate):
    source = "Rain fell all day. Nora Quill arrived. She bought 40 tractors and 900 goats for $2 million."
    text = revision.revise(source, rate=rate, condition=condition).text
    assert "She" not in text or "Nora Quill arrived. She" in text


@pytest.mark.parametrize(("about", "word"), [("bus fares", "Bus"), ("snow on mountain roads", "snow")])
def test_a_topic_steers_joint_and_a_question_focused(about, word):
    assert word in revision.revise(TOWN, rate=0.4, topic=about).text
    assert word in revision.revise(TOWN, rate=0.4, condition="focused", questions=f"What of {about}?").text


@pytest.mark.parametrize("condition", ["E", "A", "A+E", "joint", "select"])
def test_questions_reach_no_other_condition(condition):
    asked = [["What will bus fares do?"], ["Which roads did snow close?"]]
    one, other = (revision.revise(TOWN, rate=0.3, condition=condition, questions=each) for each in asked)
    assert one == other


def test_a_topic_does_not_reach_the_paper_s_conditions():
    one, other = (
        revision.revise(TOWN, rate=0.3, condition="A+E", topic=each) for each in ("bus fares", "snow")
    )
    assert one == other


def test_the_hash_seed_changes_nothing():
    script = (
        "import revision, sys; source = sys.stdin.read()\n"
        "print(ascii([revision.revise(source, rate=0.3, condition=each) for each in ('A+E', 'joint')]))"
    )
    expected = ascii([revision.revise(ARTICLE, rate=0.3, condition=each) for each in ("A+E", "joint")])
    for seed in "12":
        env = os.environ | {"PYTHONHASHSEED": seed, "PYTHONUTF8": "1"}
        output = subprocess.check_output([sys.executable, "-c", script], input=ARTICLE.encode(), env=env)
        assert output.decode().strip() == expected


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"source": " \n"}, "the source is empty"),
        ({"source": "a" * (MAX_CHARACTERS + 1)}, "the source has 1,000,001 characters"),
        ({"summary": "a" * (MAX_CHARACTERS + 1)}, "the summary has 1,000,001 characters"),
        ({"summary": "Fire.", "rate": 0.5}, "a summary or a rate, not both"),
        ({"rate": 0}, "the rate is 0"),
        ({"rate": 25}, "the rate is 25"),
        ({"rate": float("nan")}, "the rate is nan"),
        ({"slack": -1}, "the slack is -1"),
        ({"slack": float("inf")}, "the slack is inf"),
        ({"condition": "B"}, "there is no condition 'B'"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(InputError, match=message):
        revision.revise(**{"source": TOWN} | arguments)


def test_a_list_of_fragments_is_summarized_like_sentences():
    source = "- new crane\n- wider lock\n- night ferry\n- fish market\n- tide gauge\n- fuel depot"
    assert len(revision.revise(source, rate=0.6).sentences) == 3


def test_a_caption_does_not_fill_the_room_that_is_left():
    source = (
        "The county closed the northern lock for repairs on Monday.\n\nLock, from above\n\n"
        "Barges will use the southern canal until the steel gates have been replaced in June."
    )
    assert "from above" not in revision.revise(source, rate=0.55).text


def test_another_language_is_kept_whole_where_there_is_room():
    source = "Der Hafen wurde am Montag geschlossen. Die Fähre fährt nicht mehr. Es regnete."
    assert revision.revise(source, source).text == source
