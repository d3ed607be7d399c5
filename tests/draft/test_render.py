"""Sentences joined into a text, and each of its words traced."""

from dataclasses import replace

import pytest

import revision
from revision.analysis.source import analyse
from revision.draft.render import render, rendered_length
from revision.draft.result import Origin
from revision.draft.trace import untraced
from revision.draft.version import Version, unmet
from revision.text.length import length

SPEECH = "She said, “We lost the mill. We kept the barn. We will rebuild.”"
LIBRARY = "The library lost its roof. Rain fell. The library holds nine thousand books."


def versions(text, *indexes):
    return [Version(analyse(text).sentences[index]) for index in indexes]


@pytest.mark.parametrize(
    ("source", "indexes", "expected"),
    [
        (
            "Rain fell.  Roads\nshut.\n\nSchools closed.",
            (0, 1, 2),
            "Rain fell.  Roads\nshut.\n\nSchools closed.",
        ),
        ("Rain fell. Roads shut. Schools closed.", (0, 2), "Rain fell. Schools closed."),
        ("Floods\n\nRain fell. Roads shut.", (0, 2), "Floods\n\nRoads shut."),
        (SPEECH, (0,), "She said, “We lost the mill.”"),
        (SPEECH, (1,), "“We kept the barn.”"),
        (SPEECH, (0, 2), "She said, “We lost the mill.” “We will rebuild.”"),
        (SPEECH, (0, 1, 2), SPEECH),
    ],
)
def test_a_text_keeps_its_spacing_and_closes_its_quotations(source, indexes, expected):
    summary = versions(source, *indexes)
    text, origins = render(summary)
    assert text == expected
    assert rendered_length(summary) == length(text) == sum(length(text[o.start : o.end]) for o in origins)


def test_a_word_dangles_without_what_it_leans_on():
    source = "Nora Quill won the seat. She promised a school."
    assert [word.text for word, _ in unmet(versions(source, 1))] == ["She"]
    assert unmet(versions(source, 0, 1)) == []


@pytest.fixture(scope="module")
def result():
    """A revision written out by hand, in which the rule `relative-clause` adds "which"."""
    text, rule = "The library, which holds nine thousand books, lost its roof.", "relative-clause"

    def origin(words, copied, rule):
        start, home = text.index(words), LIBRARY.find(words)
        return Origin(start, start + len(words), (home, home + len(words)) if copied else None, rule)

    origins = (
        origin("The library", True, None),
        origin(",", False, rule),
        origin("which", False, rule),
        origin("holds nine thousand books", True, rule),
        Origin(44, 45, None, rule),
        origin("lost its roof.", True, None),
    )
    return replace(revision.revise(LIBRARY, condition="E"), text=text, origins=origins)


@pytest.mark.parametrize(
    ("old", "new", "faults"),
    [
        ("", "", []),
        ("nine", "five", ["holds five thousand books"]),
        ("which", "never", ["never"]),
        ("roof.", "roof. Sadly", ["Sadly"]),
    ],
)
def test_the_trace_finds_a_word_from_nowhere(result, old, new, faults):
    changed = replace(result, text=result.text.replace(old, new))
    assert untraced(changed, LIBRARY, revision.load_rules()) == faults


def test_the_trace_finds_a_word_with_no_origin_or_no_rule(result):
    assert untraced(replace(result, origins=result.origins[1:]), LIBRARY, revision.load_rules()) == [
        "The",
        "library",
    ]
    assert untraced(result, LIBRARY, []) == ["which"]
