"""Where sentences end. In these texts, "|" stands after each end."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from revision.text.sentences import sentence_spans, sentences

PROSE = (
    "The harbour board - which last met on May 12. Its chair, Ana Ruiz, said: Nobody from Port Ellis "
    "Marine Services – the contractor – had seen Dr. Okafor of the U.S. Coast Guard since June 10. Work "
    "resumes at 9 a.m. Monday."
)


@pytest.mark.parametrize(
    "marked",
    [
        "Rain fell.| Did it stop?| No!| It rose 3.5 cm.",
        'She said, "Go."| They went.',
        '"Why?" she asked.| Nobody knew.',
        "Mr. J. R. Vane met Gen. Ito of Acme Inc. in St. Paul on Jan. 5.| They talked.",
        "He left the U.S.| The rest stayed.",
        "See No. 4 and fig. 2.| Then stop.",
        "Phones were patched.| iOS was not.",
        "One thing; another.",
        "THE DOCK SHUT.| U.S. SHIPS\nLEFT AT NOON.",
        "No stop here|\n\nnor here",
        "Dock Shuts|\nOfficials closed the northern dock on Monday after a crane fell.",
        "# Title|\nsome text",
        "Bring these:|\n- a rope to hold on|\n- a lamp|\n• a map",
        "The inspectors asked the owners for two things|\n1. Fix the roof|\n2. Drain the cellar",
        "**The dock shut.**| Ships left.[1]| Rain fell.",
        "**Docks**|\nships left",
        "Docks\n=====|\nships left",
        "Posts tagged\n#docks called for\nrepairs.",
        "a. rope|\nb. tar",
        "पुल बंद है।| नाव गई।",
        "桥关了。|船走了。",
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_ends(marked, line_end):
    marked = marked.replace("\n", line_end)
    assert sentences(marked.replace("|", "")) == [each.strip() for each in marked.split("|")]


def test_for_matching_a_semicolon_and_a_stop_before_a_small_letter_end_a_sentence():
    assert sentences("one thing; another. a third", matching=True) == ["one thing;", "another.", "a third"]


@pytest.mark.parametrize("width", range(40, 134, 3))
def test_a_hard_wrap_ends_nothing(width):
    wrapped = sentences(textwrap.fill(PROSE, width))
    assert [" ".join(each.split()) for each in wrapped] == sentences(PROSE)


@settings(derandomize=True, max_examples=300)
@given(st.text('aA1.?;:"-•#() \n\r\x0c\u2029。', max_size=40), st.booleans())
def test_sentences_hold_all_of_the_text_once_and_in_order(text, matching):
    found = [text[start:end] for start, end in sentence_spans(text, matching=matching)]
    assert all(each and each == each.strip() for each in found)
    assert "".join("".join(found).split()) == "".join(text.split())
