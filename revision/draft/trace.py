"""Checking that every word of a revision comes from the source or from a rule."""

from collections.abc import Iterable
from typing import Protocol

from revision.draft.result import Origin, Revision
from revision.text.words import WORD, all_terms


class Writer(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def words(self) -> frozenset[str]: ...


def untraced(revision: Revision, source: str, rules: Iterable[Writer]) -> list[str]:
    """The stretches of the revised text that their origins do not account for."""
    own_words = {rule.name: rule.words for rule in rules}
    faults, at = [], 0
    for origin in revision.origins:
        text = revision.text[origin.start : origin.end]
        faults += revision.text[at : origin.start].split()
        if not _accounts_for(origin, text, source, own_words.get(origin.rule or "", frozenset())):
            faults.append(text)
        at = origin.end
    return faults + revision.text[at:].split()


def _accounts_for(origin: Origin, text: str, source: str, own_words: frozenset[str]) -> bool:
    if origin.source is None:
        return text.lower() in own_words or not WORD.search(text)
    original = source[slice(*origin.source)]
    if text.casefold() == original.casefold():
        return True
    articles = {text.lower(), original.lower()} == {"a", "an"}
    return origin.rule is not None and (articles or all_terms(text) == all_terms(original))
