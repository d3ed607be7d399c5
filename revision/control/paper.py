"""The paper's control loop: rules in order, each until it no longer applies, on heavier sentences first."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence

from revision.analysis.needs import Need
from revision.control.limits import limits_of
from revision.draft.render import rendered_length
from revision.draft.version import Version
from revision.rules.engine import Engine, Proposal
from revision.rules.rule import Rule

EDITS_A_SENTENCE = 25  # ends the loop even under rules that undo one another


def revise_draft(
    engine: Engine, rules: Iterable[Rule], draft: Sequence[Version], weights: Sequence[float], limit: int
) -> list[Version]:
    summary = _Summary(engine, draft, limit)
    heaviest_first = sorted((each.sentence.index for each in draft), key=lambda index: -weights[index])
    for rule in rules:
        for index in heaviest_first:
            while (version := summary.at(index)) and len(version.edits) < EDITS_A_SENTENCE:
                proposals = engine.proposals(rule, version.sentence)
                ordered = sorted(
                    proposals, key=lambda each: 0 if each.lender is None else -weights[each.lender]
                )
                if not any(summary.attempt(proposal, version) for proposal in ordered):
                    break
    return summary.versions


class _Summary:
    """The draft as it is revised. It takes an edit only if the whole is still within its limits."""

    def __init__(self, engine: Engine, draft: Sequence[Version], limit: int) -> None:
        self.engine, self.limits = engine, limits_of(engine.source)
        self.versions = list(draft)
        self.room = limit - rendered_length(draft)
        self.present = {each for version in draft for each in version.provides}
        self.wanted = Counter(need for version in draft for _, need in version.needs)
        self.lent: set[int] = set()

    def at(self, index: int) -> Version | None:
        place = bisect_left(self.versions, index, key=lambda version: version.sentence.index)
        return next((each for each in self.versions[place : place + 1] if each.sentence.index == index), None)

    def attempt(self, proposal: Proposal, old: Version) -> bool:
        if not proposal.lent.isdisjoint(self.lent) or not proposal.suits(self.versions):
            return False
        new = self.engine.apply(proposal, old)
        if new is None or new.sentence.text == old.sentence.text:
            return False
        # A sentence of the draft can lend only all that it says, and then it goes.
        merged = None if proposal.lender is None else self.at(proposal.lender)
        if merged and not self._absorbs(proposal, merged):
            return False
        leaving = [old, merged] if merged else [old]
        growth = new.sentence.length - sum(each.sentence.length for each in leaving)
        gone = {each for version in leaving for each in version.provides} - new.provides
        if (
            growth > self.room
            or not self.limits.allow(old.sentence, new.sentence)
            or self._strands(leaving, new, gone)
        ):
            return False
        self.versions[self.versions.index(old)] = new
        if merged:
            self.versions.remove(merged)
        self.room -= growth
        self.present -= gone
        self.wanted += Counter(need for _, need in new.needs)
        self.wanted -= Counter(need for version in leaving for _, need in version.needs)
        self.lent |= proposal.lent
        return True

    def _absorbs(self, proposal: Proposal, lender: Version) -> bool:
        shared = {
            word.id
            for node in proposal.binding.values()
            if node.dep in ("nsubj", "nsubjpass")
            for word in node.subtree()
            if word.i <= node.i
        }
        left = [word for word in lender.sentence.words if word.id not in proposal.lent | shared]
        index, open_after = lender.sentence.index, self.engine.source.open_after
        quoted = index in open_after or index - 1 in open_after
        return (
            not lender.edits
            and not quoted
            and all(word.is_punctuation or word.dep in ("cc", "advmod") for word in left)
        )

    def _strands(self, leaving: Sequence[Version], new: Version, gone: set[int]) -> bool:
        """Whether a word that has what it leans on would lose it, or a new word would come without it."""

        def unmet(need: Need) -> bool:
            return all(each in gone or each not in self.present for each in need.any_of)

        own = Counter(need for version in leaving for _, need in version.needs)
        # A second "the firm" is no worse off than the first, if the sentence has that already.
        assumed = {each for need in own if not need.is_close for each in need.any_of}
        added = (need for _, need in new.needs if need not in own)
        if any(unmet(need) and (need.is_close or need.any_of.isdisjoint(assumed)) for need in added):
            return True
        return bool(gone) and any(
            count > own[need] and not need.any_of.isdisjoint(gone) and unmet(need)
            for need, count in self.wanted.items()
        )
