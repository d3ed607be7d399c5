"""Joining a summary's sentences into one text."""

from collections.abc import Iterator, Sequence

from revision.analysis.tree import Sentence
from revision.draft.result import Origin
from revision.draft.version import Version
from revision.text.length import length
from revision.text.sentences import sentence_spans


def render(summary: Sequence[Version]) -> tuple[str, tuple[Origin, ...]]:
    """The text and its origins. A quotation or bracket of which only a part is taken keeps both its marks."""
    parts, origins, at = [], [], 0
    previous: tuple[Sentence, str] | None = None
    for version, (opening, closing) in zip(summary, _supplied_marks(summary), strict=True):
        text = opening + version.sentence.text + closing
        space = _space(*previous, version.sentence, text) if previous else ""
        at += len(space)
        inner, end = at + len(opening), at + len(text)
        origins += [Origin(at, inner, None, None)] * bool(opening)
        origins += [
            Origin(inner + each.start, inner + each.end, each.source, each.rule) for each in version.origins
        ]
        origins += [Origin(end - len(closing), end, None, None)] * bool(closing)
        parts += [space, text]
        at, previous = end, (version.sentence, text)
    return "".join(parts), tuple(origins)


def rendered_length(summary: Sequence[Version]) -> int:
    marks = "".join(opening + closing for opening, closing in _supplied_marks(summary))
    return sum(version.sentence.length for version in summary) + length(marks)


def _supplied_marks(summary: Sequence[Version]) -> Iterator[tuple[str, str]]:
    present = {version.sentence.index for version in summary}
    for version in summary:
        index, open_after = version.sentence.index, version.sentence.source.open_after
        at_start = [] if index - 1 in present else open_after.get(index - 1, [])
        at_end = [] if index + 1 in present else open_after.get(index, [])
        yield "".join(pair[0] for pair in reversed(at_start)), "".join(pair[1] for pair in at_end)


def _space(first: Sentence, first_text: str, second: Sentence, second_text: str) -> str:
    """The source's own white space, unless the two would then read as one sentence."""
    source = first.source
    space = source.text[source.spans[first.index][1] : source.spans[first.index + 1][0]]
    if second.index == first.index + 1 and (first_text, second_text) == tuple(
        source.text[slice(*source.spans[each.index])] for each in (first, second)
    ):
        return space
    ends = [end for _, end in sentence_spans(first_text + (space or " ") + second_text)]
    return (space or " ") if len(first_text) in ends else "\n\n"
