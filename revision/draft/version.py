"""A sentence together with the edits that made it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from revision.analysis.needs import Need, explains_itself
from revision.analysis.tree import Sentence, Word
from revision.draft.result import Edit, Origin
from revision.draft.splice import Splice, apply
from revision.text.length import Span


@dataclass(frozen=True, eq=False)
class Version:
    sentence: Sentence
    edits: tuple[Edit, ...] = ()

    def edited(self, rule: str, splices: Sequence[Splice]) -> Version | None:
        """The next version, or None if the words that the splices name are no longer in place."""
        old = new = self.sentence
        for splice in splices:
            if not splice.applies_to(new):
                return None
            new = apply(splice, new, rule)
        before, after = ({word.span for word in each.words} for each in (old, new))
        removed = _stretches(word for word in old.words if word.span not in after)
        added = _stretches(word for word in new.words if word.span not in before)
        source = old.source
        homes = dict.fromkeys([old.index, *(source.sentence_at(start) for start, _ in added)])
        edit = Edit(rule, old.text, new.text, tuple(source.spans[home] for home in homes), removed, added)
        return Version(new, (*self.edits, edit))

    @cached_property
    def provides(self) -> frozenset[int]:
        """The ids of the words of its own source sentence that it still has, or has a stand-in for."""
        original = self.sentence.source.sentences[self.sentence.index]
        return frozenset(self.sentence.by_id.keys() & original.by_id.keys())

    @cached_property
    def needs(self) -> list[tuple[Word, Need]]:
        """What its words lean on and it does not hold itself."""
        source, own = self.sentence.source, self.sentence.by_id
        last = source.sentences[self.sentence.index].words[-1].id
        found = []
        for word in self.sentence.words:
            for need in source.needs.get(word.id, ()):
                if word.span != source.words[word.id].span and need.kind != "quotation":
                    continue  # a rule has put a fuller phrase in its place
                if need.kind == "definite" and self.edits and explains_itself(word):
                    continue
                if any(
                    each in own and (own[each].i < word.i or word.id not in self.provides)
                    for each in need.any_of
                ):
                    continue
                if word.id not in self.provides:  # lent by a later sentence, it cannot lean on what follows
                    need = Need(need.kind, frozenset(each for each in need.any_of if each <= last))
                found.append((word, need))
        return found

    @cached_property
    def origins(self) -> list[Origin]:
        """Where its text comes from, with offsets from its own start."""
        found: list[Origin] = []
        source, at = self.sentence.source.text, 0
        verbatim = False
        for word in self.sentence.words:
            start = at + len(word.space) if found else 0
            at = start + len(word.text)
            joins, verbatim = verbatim, word.span is not None and source[slice(*word.span)] == word.text
            last = found[-1] if found else None
            if (
                joins
                and verbatim
                and last
                and last.source
                and word.span
                and last.rule == word.rule
                and source[last.source[1] : word.span[0]] == word.space
                and last.source[1] <= word.span[0]
            ):
                found[-1] = Origin(last.start, at, (last.source[0], word.span[1]), word.rule)
            else:
                found.append(Origin(start, at, word.span, word.rule))
        return found


def unmet(summary: Iterable[Version]) -> list[tuple[Word, Need]]:
    """The words of a summary that are left dangling."""
    summary = list(summary)
    present = frozenset[int]().union(*(version.provides for version in summary))
    return [each for version in summary for each in version.needs if each[1].any_of.isdisjoint(present)]


def _stretches(words: Iterable[Word]) -> tuple[Span, ...]:
    """The words' source spans, with neighbours joined."""
    found: list[Span] = []
    for word in words:
        if word.span and found and 0 <= word.span[0] - found[-1][1] <= len(word.space):
            found[-1] = found[-1][0], word.span[1]
        elif word.span:
            found.append(word.span)
    return tuple(found)
