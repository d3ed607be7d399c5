"""A revision, edit by edit, for a terminal."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from revision.draft.result import Revision
from revision.text.display import printable
from revision.text.length import Span, length

_COLOURS = {"delete": "\x1b[31;9m{}\x1b[0m", "insert": "\x1b[32m{}\x1b[0m"}
_BRACKETS = {"delete": "[-{}-]", "insert": "{{+{}+}}"}


def explain(revision: Revision, source: str, colour: bool) -> str:
    marks = _COLOURS if colour else _BRACKETS

    def sentence(span: Span) -> str:
        return f"  source {span[0]}-{span[1]}: {_line(source[slice(*span)])}"

    edits = f"{len(revision.edits)} edit" + "s" * (len(revision.edits) != 1)
    lines = [f"\n{length(revision.draft)} characters in the draft, {length(revision.text)} after {edits}"]
    for title, these, others in (
        ("left out of the draft", revision.draft_sentences, set(revision.sentences)),
        ("taken from the source", revision.sentences, set(revision.draft_sentences)),
    ):
        if changed := [sentence(span) for span in these if span not in others]:
            lines += [f"\nsentences {title}", *changed]
    for edit in revision.edits:
        lines += [f"\n{_line(edit.rule)}", "  " + "".join(_difference(edit.before, edit.after, marks))]
        lines += map(sentence, edit.sources)
    return "\n".join(lines)


def _line(text: str) -> str:
    return printable(" ".join(text.split()))


def _difference(before: str, after: str, marks: dict[str, str]) -> Iterator[str]:
    old, new = (re.findall(r" ?(?:\w+|\S)", _line(text)) for text in (before, after))
    matcher = SequenceMatcher(
        None, [each.strip() for each in old], [each.strip() for each in new], autojunk=False
    )
    for change, *ends in matcher.get_opcodes():
        removed, added = "".join(old[ends[0] : ends[1]]), "".join(new[ends[2] : ends[3]])
        if change == "equal":
            yield added
        else:
            yield from (
                marks[kind].format(text) for kind, text in (("delete", removed), ("insert", added)) if text
            )
