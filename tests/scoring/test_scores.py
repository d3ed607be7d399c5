"""Each rule of scoring, by example."""

from fractions import Fraction

import pytest

from revision import InputError, score
from revision.scoring import index
from revision.scoring.key import Passage, parse_key
from revision.scoring.readability import readability


def tagged(key):
    return key.replace("[", "<Q1>").replace("]", "</Q1>")


@pytest.mark.parametrize(
    ("key", "summary"),
    [
        ("[The cranes lifted a hull].", "Crane lifting, HULLS!"),
        ("[The tug hit a pier].", "The tug, which had not left port, hit a pier."),
        ("[The tug didn't sink].", "The tug did not sink."),
        ("The [light]house shut.", "A lighthouse."),
        ("The film was [It].", "They saw it."),
        ("[Bells rang. Doors shut].", "Doors shut. Rain fell. Bells rang."),
        ("[Prof. Ek of Acme Corp. in Oslo] spoke.", "Prof. Ek of\nAcme Corp. in Oslo spoke."),
        ("[The tug sank].", "The tug never sank. The tug sank."),
        ("Nobody thinks [the tug sank].", "The tug sank."),
        ("It [hired 1,200 clerks].", "It hired, in 2019, 1200 clerks."),
        ("It [paid Acme $5 million].", "It paid Acme, which has 3 mills, $5 million."),
        ("It [sold twenty-five boats].", "It sold 25 boats."),
        ("[The tug didn’t sink].", "The tug didn´t sink."),
        ("[Tolls rose 5%].", "Tolls rose +5 per cent."),
        ("[The ferry returned].", "The ferry (est. 1990) re\xadturned."),
        ("It ends in [ʼs].", "Add ʼs."),
        ("[桥关了]。", "昨天桥关了。"),
        ("[8 boats] sank.", "8 old boats and 3 boats of the navy sank."),
    ],
)
def test_whole(key, summary):
    [passage] = score(tagged(key), summary).passages
    assert (passage.verdict, passage.reason, passage.share, passage.gone) == ("whole", "whole", 1, ())


@pytest.mark.parametrize(
    ("key", "summary", "verdict", "share", "gone"),
    [
        ("[Frost split old Pipes].", "Frost split.", "truncated", 1 / 2, "old Pipes"),
        ("[Frost split pipes].", "Frost came.", "missing", 1 / 3, "split pipes"),
        ("[Frost split pipes].", "Frost came. Logs split; pipes held.", "missing", 1 / 3, "split pipes"),
        ("[Frost split pipes].", "Frost\n\nsplit pipes", "truncated", 2 / 3, "Frost"),
        ("[Frost split pipes].", "- frost\n- split pipes", "truncated", 2 / 3, "Frost"),
        ("[Frost split pipes].", "# Frost\nsplit pipes", "truncated", 2 / 3, "Frost"),
        ("[Hens chase grey foxes].", "Grey foxes hens, chase none.", "truncated", 1 / 2, None),
        ("[Bells rang. Doors shut].", "Doors shut.", "truncated", 1 / 2, "Bells rang"),
        ("[Tolls may rise].", "Tolls rise.", "truncated", 2 / 3, "may"),
        ("It shut on [March 3, 2016].", "It shut in March 2016.", "truncated", 2 / 3, "3"),
        ("It [sold 8 boats] in 2010.", "It sold boats in 2010.", "truncated", 2 / 3, "8"),
        ("The film was [It].", "The film ran.", "missing", 0, "It"),
    ],
)
def test_partly_or_not_at_all(key, summary, verdict, share, gone):
    [passage] = score(tagged(key), summary).passages
    assert (passage.verdict, passage.reason, passage.share) == (verdict, verdict, share)
    assert gone is None or passage.gone == tuple(gone.split())


@pytest.mark.parametrize(
    ("key", "summary", "reason"),
    [
        ("[The tug did not sink].", "The tug did sink.", "negation lost"),
        ("[The tug wasn’t insured].", "The tug was insured.", "negation lost"),
        ("They found no [leak].", "They found a leak.", "negation lost"),
        ("It sailed without a [pilot].", "It sailed with a pilot.", "negation lost"),
        ("[The tug sank].", "The tug never sank.", "negation added"),
        ("[The tug docked].", "The tug didnt dock.", "negation added"),
        ("[The pier is safe].", "The pier is no longer safe.", "negation added"),
        ("It has not yet [docked].", "It has docked.", "negation lost"),
        ("[Tolls rose 5 percent].", "Tolls rose 5 cents.", "number changed"),
        ("[Boats sank].", "None of the boats sank.", "negation added"),
        ("It [sold 8 boats].", "It sold 80 boats.", "number changed"),
        ("It [sold eight boats].", "It sold nine boats.", "number changed"),
        ("It [sold five boats].", "It sold twenty-five boats.", "number changed"),
        ("It [sold 8 boats].", "It sold about 9 new boats.", "number changed"),
        ("It [sold 8 boats].", "It sold 80 boats and bought 8 boats.", "number changed"),
        ("It [cost $8 million].", "It cost $8 billion.", "number changed"),
        ("It [cost $8].", "It cost $8 million.", "number changed"),
        ("It [cost $8].", "It cost £8.", "number changed"),
        ("It [rose 8%].", "It rose 8.", "number changed"),
        ("It [was fined $300].", "It was fined $500 instead of $300.", "number changed"),
        ("Tolls [rose from 5 to 7].", "Tolls rose from 7 to 5.", "number changed"),
        ("The low was [–4] degrees.", "The low was 4 degrees.", "number changed"),
        ("Output grew [2.5%] in May.", "Output grew 7% in May, and prices 2.5%.", "number changed"),
    ],
)
def test_a_sentence_that_says_otherwise_gives_nothing(key, summary, reason):
    [passage] = score(tagged(key), summary).passages
    assert (passage.verdict, passage.reason, passage.share) == ("missing", reason, 0)
    assert passage.gone


def test_credit_is_per_question_and_the_score_is_their_mean():
    key = (
        "<Q1>Owls hoot</Q1>. <Q2>Cats purr</Q2>, <Q2>dogs bark</Q2>. <Q7>Cows moo</Q7>, <Q7>hens cluck</Q7>."
    )
    scores = score(key, "Owls hoot. Cats purr at dogs. Cows moo.")
    right = {"v4": (1, 3), "v5": (1, 2), "v6": (2, 3), "v7": (2, 3), "coverage": (3, 4)}
    for metric, ratio in right.items():
        assert scores.exact(metric) == Fraction(*ratio)
        assert getattr(scores, metric) == ratio[0] / ratio[1]


def test_normalised_scores_shrink_with_length_but_not_below_zero():
    key = "<Q1>Owls</Q1> hoot at dusk, I'm told"
    assert score(key, " Owls\n").exact("nv7") == 1 - Fraction(4, 22)
    assert score(key, "Owls " * 20).nv7 == 0


def test_tags_nest_overlap_and_take_either_case():
    key = parse_key("<q1>a <Q2>b</Q1> c < d <Q2>e</q2></Q2>")
    assert key.source == "a b c < d e"
    assert key.passages == (Passage(0, 3, "Q1"), Passage(2, 11, "Q2"), Passage(10, 11, "Q2"))


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("No tags.", "no passage"),
        ("a\n<Q1>b", "line 2: <Q1> is never closed"),
        ("a\n\nb</Q3>", "line 3: </Q3> closes nothing"),
        ("a <Q1>, </Q1> b", "line 1: a passage of Q1 has no word"),
    ],
)
def test_a_faulty_key_is_an_error_and_not_a_score(key, message):
    with pytest.raises(InputError, match=message):
        score(key, "a b")


def test_spaces_and_zeros_in_a_tag_do_not_turn_it_into_text():
    assert parse_key("<Q 01>a</ Q1 > < Q2 >").passages == (Passage(0, 1, "Q1"),)


def log(lines):
    """A key of sentences that differ only in a number, and a summary that rewords every third."""
    key = " ".join(f"On Monday <Q1>crew {at} fixed the pump</Q1>." for at in range(lines))
    return key, " ".join(f"Crew {at} fixed pumps." for at in range(0, lines, 3))


def test_like_sentences_are_told_apart_without_comparing_every_pair(monkeypatch):
    monkeypatch.setattr(index, "MAX_STEPS", 2_000_000)  # every pair would take 15 million
    reasons = [passage.reason for passage in score(*log(600)).passages]
    assert reasons == ["whole", "number changed", "number changed"] * 200


def test_the_one_sentence_that_agrees_is_found_among_many_that_do_not():
    summary = " ".join(f"Crew {at} never fixed pumps." for at in range(99)) + " Crew 100 later fixed pumps."
    assert score("Crews <Q1>fixed the pump</Q1>.", summary).v7 == 1


def test_endless_work_is_refused(monkeypatch):
    monkeypatch.setattr(index, "MAX_STEPS", 1000)
    with pytest.raises(InputError, match="more than 1,000 comparisons"):
        score(*log(60))


def test_grades():
    # 2 sentences, 8 words, 12 syllables, and one word of three
    scores = score("<Q1>City</Q1>", "Dr. Vale left the city.\nHospitals are\nbusy.")
    assert scores.fog == pytest.approx(0.4 * (4 + 100 / 8))
    assert scores.kincaid == pytest.approx(0.39 * 4 + 11.8 * 12 / 8 - 15.59)


@pytest.mark.parametrize("text", ["", " \n", "... !"])
def test_text_without_words_has_no_grade(text):
    assert readability(text) is None
    assert score("<Q1>City</Q1>", text).fog is None
