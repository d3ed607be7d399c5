"""What a revision returns: plain data, which loads no parser."""

from dataclasses import dataclass

from revision.text.length import Span


@dataclass(frozen=True)
class Edit:
    """One application of a rule to one sentence. Spans are offsets into the source."""

    rule: str
    before: str
    after: str
    sources: tuple[Span, ...]  # the sentence that was edited, then those that lent it words
    removed: tuple[Span, ...] = ()
    added: tuple[Span, ...] = ()


@dataclass(frozen=True)
class Origin:
    """Where a stretch of the revised text comes from."""

    start: int
    end: int
    source: Span | None  # None for a rule's own words, and for the punctuation that it needed
    rule: str | None  # the rule that put it here; None where its sentence was chosen and it stayed


@dataclass(frozen=True)
class Revision:
    """A revised summary, the draft that it started from, and the way from one to the other."""

    text: str
    draft: str
    edits: tuple[Edit, ...]
    origins: tuple[Origin, ...]  # in order; they cover all of `text` but its white space
    draft_sentences: tuple[Span, ...]
    sentences: tuple[Span, ...]  # the source sentences that `text` is built on
    limit: int  # the length that the condition allows
    fits: bool  # False where not even one sentence could be made to fit the limit
