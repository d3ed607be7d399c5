"""Finding the edits that rules propose for a source's sentences. Which to make is the control's choice."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from revision.analysis.phrases import name
from revision.analysis.source import Source
from revision.analysis.tree import Sentence
from revision.draft.splice import Splice
from revision.draft.version import Version
from revision.rules.expressions import Binding
from revision.rules.lenders import Lenders
from revision.rules.pattern import matches
from revision.rules.rule import Guard, Rule, RuleSet, allow
from revision.rules.safety import SAFEGUARDS, Attempt


@dataclass(frozen=True, eq=False)
class Proposal:
    """An edit that has passed every guard that does not depend on the rest of the summary."""

    rule: Rule
    binding: Binding
    splices: tuple[Splice, ...]
    lender: int | None  # the second sentence of a binary rule
    pending: tuple[Guard, ...]

    def suits(self, summary: Sequence[Version]) -> bool:
        return allow(self.pending, self.binding, summary=summary)

    @cached_property
    def removed(self) -> frozenset[int]:
        return frozenset(word.id for splice in self.splices for word in splice.removed)

    @cached_property
    def lent(self) -> frozenset[int]:
        """The ids of the second sentence's words that it brings."""
        inserted = (word for splice in self.splices for word in splice.inserted if word.id >= 0)
        return frozenset(word.id for word in inserted if self.lender is not None and not word.is_punctuation)


class Engine:
    """The rules at work on one source. It remembers its answers, which all summaries of the source share."""

    def __init__(self, source: Source, rules: RuleSet, waived: str | None = None) -> None:
        self.source, self.rules, self.waived = source, rules, waived
        self.originals = [Version(sentence) for sentence in source.sentences]
        self._proposals: dict[tuple[Rule, Sentence], list[Proposal]] = {}
        self._filed: dict[Rule, Lenders] = {}
        self._applied: dict[tuple[Proposal, Version], Version | None] = {}

    def proposals(self, rule: Rule, sentence: Sentence) -> list[Proposal]:
        if (rule, sentence) not in self._proposals:
            self._proposals[rule, sentence] = list(self._propose(rule, sentence))
        return self._proposals[rule, sentence]

    def apply(self, proposal: Proposal, version: Version) -> Version | None:
        if (proposal, version) not in self._applied:
            self._applied[proposal, version] = version.edited(proposal.rule.name, proposal.splices)
        return self._applied[proposal, version]

    def speakers(self, rule: Rule, sentence: Sentence) -> list[int]:
        """The ids of the words that a commentator rule finds."""
        return [binding[rule.marks].id for _, binding in self._bindings(rule, sentence) if rule.marks]

    @cached_property
    def commentators(self) -> frozenset[int]:
        """The speakers, and every other mention of one who is a person.

        A firm or an agency that speaks is often the story's subject too, so it counts only where it speaks.
        """
        rules, coreference = self.rules.of("commentator"), self.source.coreference
        found = {
            each
            for rule in rules
            for sentence in self.source.sentences
            for each in self.speakers(rule, sentence)
        }
        speakers = coreference.distinct(
            [self.source.words[each] for each in sorted(found) if each in coreference.chains]
        )
        people = [each for each in speakers if coreference.is_person(each)]
        heads = [
            *(self.source.words[each] for each in found),
            *(word for each in people for word in coreference.chain(each)),
        ]
        return frozenset(word.id for head in heads for word in (head, *name(head)))

    def harms(
        self, rule: Rule, sentence: Sentence, binding: Binding, splices: tuple[Splice, ...]
    ) -> Iterator[str]:
        """The names of the engine's own guards that stop this edit."""
        commentators = self.commentators if rule.family == "aggregation" else frozenset()
        attempt = Attempt(rule.family, sentence, binding, splices, commentators)
        return (guard for guard, harm in SAFEGUARDS.items() if guard != self.waived and harm(attempt))

    def _propose(self, rule: Rule, sentence: Sentence) -> Iterator[Proposal]:
        if not self._is_sound(sentence):
            return
        seen = set()
        for lender, binding in self._bindings(rule, sentence):
            splices = splices_of(rule, binding)
            effect = tuple(each.effect for each in splices)
            if not splices or effect in seen or not splices[0].applies_to(sentence):
                continue
            if not any(self.harms(rule, sentence, binding, splices)):
                seen.add(effect)
                yield Proposal(rule, binding, splices, lender, self._guards(rule)["summary"])

    def _bindings(self, rule: Rule, sentence: Sentence) -> Iterator[tuple[int | None, Binding]]:
        """The matches that the rule's own guards allow, each with the sentence that lends to it."""
        guards = self._guards(rule)
        for host in matches(rule.draft, sentence):
            partners = self._lenders(rule).partners(sentence.index, host) if rule.source else [(None, {})]
            if partners and allow(guards["draft"], host):
                for lender, lent in partners:
                    if allow(guards["both"], binding := {**host, **lent}):
                        yield lender, binding

    def _is_sound(self, sentence: Sentence) -> bool:
        return self.source.sound[sentence.index] or self.waived == "doubtful_parse"

    def _lenders(self, rule: Rule) -> Lenders:
        if rule not in self._filed:
            found = ((form.index, each) for form in self._forms for each in matches(rule.source, form))
            self._filed[rule] = Lenders(found, self._guards(rule)["source"], self._guards(rule)["both"])
        return self._filed[rule]

    @cached_property
    def _forms(self) -> list[Sentence]:
        """What can lend words: each sentence whole, and after every safe cut for where that would not fit."""
        cuts = [rule for rule in self.rules.of("elimination", "compression") if not rule.reads_summary]
        forms: list[Sentence] = []
        for original in self.originals:
            lean = original
            for rule in cuts:
                for proposal in self.proposals(rule, lean.sentence):
                    # Without its "also", it would seem to tell of the same thing as its new neighbour.
                    if all(self.source.words[each].lower != "also" for each in proposal.removed):
                        lean = self.apply(proposal, lean) or lean
            forms += dict.fromkeys([original.sentence, lean.sentence])
        return list(filter(self._is_sound, forms))

    def _guards(self, rule: Rule) -> Mapping[str, tuple[Guard, ...]]:
        return _stages(rule, self.waived)


@lru_cache(maxsize=1024)
def _stages(rule: Rule, waived: str | None) -> Mapping[str, tuple[Guard, ...]]:
    """A rule's guards by what they look at, so that each is asked as early and as seldom as it can be."""
    sides = {"draft": {node.name for node in rule.draft}, "source": {node.name for node in rule.source}}

    def stage(guard: Guard) -> str:
        within = (side for side, nodes in sides.items() if guard.expression.nodes <= nodes)
        return "summary" if guard.expression.reads_summary else next(within, "both")

    guards = [guard for guard in rule.guards if guard.expression.text != waived]
    return {
        part: tuple(each for each in guards if stage(each) == part) for part in (*sides, "both", "summary")
    }


def splices_of(rule: Rule, binding: Binding) -> tuple[Splice, ...]:
    """The rule's edits on these words; none where a selector finds nothing."""
    splices = [action.splice(binding) for action in rule.actions]
    return tuple(each for each in splices if each) if all(splices) else ()
