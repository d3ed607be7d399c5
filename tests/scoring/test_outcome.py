"""Win, maintain or loss."""

import pytest

import revision
from revision.scoring.outcome import outcome

KEY = "<Q1>The ferry sank</Q1> on Monday. <Q2>Divers came</Q2> from the mainland by the first boat."


@pytest.mark.parametrize(
    ("before", "after", "raw", "normalised"),
    [
        ("The ferry sank.", "The ferry sank. Divers came.", "win", "win"),
        ("The ferry sank.", "The ferry.", "loss", "loss"),
        ("The ferry sank on Monday.", "The ferry sank.", "maintain", "win"),
        ("The ferry sank.", "The ferry sank on Monday.", "maintain", "loss"),
        ("The ferry sank.", "The\nferry  sank.", "maintain", "maintain"),
        ("On Monday.", "", "maintain", "maintain"),
    ],
)
def test_outcomes(before, after, raw, normalised):
    scores = revision.score(KEY, before), revision.score(KEY, after)
    assert (outcome(*scores, "v7"), outcome(*scores, "nv7")) == (raw, normalised)


def test_equal_fractions_tie_though_their_floats_would_not():
    key = " ".join(f"<Q{q}>{word}{q}x</Q{q}>." for q in (1, 2) for word in "bcdfghjklm")
    before, after = revision.score(key, "b1x. b2x. c2x."), revision.score(key, "b1x. c1x. d1x.")
    assert 0.1 + 0.2 != 0.3 + 0.0
    assert outcome(before, after, "v7") == "maintain"
