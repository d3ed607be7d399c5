"""What the gate has to say about a case, and the words that explain a passage's fate."""

from dataclasses import dataclass
from textwrap import fill

from revision.scoring.scores import PassageScore
from revision.text.display import printable
from revision.text.sentences import sentences
from revision.text.words import content_terms

WIDTH = 100

Details = tuple[tuple[str, str], ...]
"""Labelled lines, such as the question, the passage, and the text before and after."""


@dataclass(frozen=True)
class Finding:
    """One regression, or one gain. Those with the same cause are shown together."""

    case: str
    document: str
    cause: str
    headline: str
    details: Details = ()


def passage_details(now: PassageScore, question: str, before: str, after: str) -> Details:
    """The question and passage, and the sentence that held it beside what has become of that sentence."""
    held = _closest(before, now.text, at_least=0) or before
    became = _closest(after, held, at_least=0.4) or _closest(after, now.text, at_least=0.5) or after
    return (
        ("question", f"{now.question}: {question}" if question else now.question),
        ("passage", now.text),
        *([("gone", " ".join(now.gone))] if now.gone else []),
        ("before", held),
        ("after", became),
    )


def fate(was: str, now: PassageScore) -> str:
    return f"{was} -> {now.verdict}" + (f" ({now.reason})" if now.reason != now.verdict else "")


def explained(headline: str, details: Details, max_lines: int | None = None) -> str:
    """Text that is safe on a terminal, with each detail wrapped under its label."""
    lines = [one_line(headline)]
    for label, text in details:
        indents = {"initial_indent": f"  {label:9}", "subsequent_indent": " " * 11}
        lines.append(fill(one_line(text) or "(empty)", WIDTH - 2, max_lines=max_lines, **indents))  # type: ignore[arg-type]
    return "\n".join(lines)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def _closest(text: str, to: str, at_least: float) -> str:
    """The run of sentences most like `to`, or "" if none has enough of its words."""
    said, wanted, count = sentences(text), set(content_terms(to)), len(sentences(to))
    runs = [" ".join(said[at : at + count]) for at in range(len(said))]
    best = max(runs, key=lambda run: len(wanted.intersection(content_terms(run))), default="")
    return best if len(wanted.intersection(content_terms(best))) > at_least * len(wanted) else ""
