"""Quotation marks and brackets are paired by their order in the text."""

import pytest

from revision.analysis.marks import pair_marks


@pytest.mark.parametrize(
    ("text", "enclosed"),
    [
        ("The mill (a ruin [since 1920]) burned.", ["[since 1920]", "(a ruin [since 1920])"]),
        ('She said "no" and "never".', ['"no"', '"never"']),
        ("She said “it is ‘odd’ to me”.", ["‘odd’", "“it is ‘odd’ to me”"]),
        ('He said, “We paid "the Fox" in May.”', ['"the Fox"', '“We paid "the Fox" in May.”']),
        ("He said, ``We lost.''", ["``We lost.''"]),
        ("Er sagte „nein“ und «non».", ["„nein“", "«non»"]),
        ("It's the miners' hall, built in the '90s.", []),
        ("He said 'the miners' hall is shut' today.", ["'the miners' hall is shut'"]),
        ('A 12" pipe burst.', []),
    ],
)
def test_marks_find_their_partners(text, enclosed):
    marks = pair_marks(text)
    assert [text[opening[0] : closing[1]] for opening, closing in marks.pairs] == enclosed
    assert marks.strays == []


@pytest.mark.parametrize(("text", "strays"), [("a) Rest.", ")"), ("It (sank.", "("), ("It (sank].", "](")])
def test_a_mark_with_no_partner_is_a_stray(text, strays):
    assert "".join(text[at] for at in pair_marks(text).strays) == strays


def test_a_speech_of_several_paragraphs_is_quoted_throughout():
    text = '"We lost the mill.\n\n"We will rebuild," she said (in May).'
    quoted = [text[start:end] for start, end in pair_marks(text).quotations]
    assert quoted == ['"We lost the mill.', '"We will rebuild,"']
