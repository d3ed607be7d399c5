"""Finding the edits that rules propose for a source's sentences. Which to make is the control's choice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from revision.analysis.source import Source
from revision.analysis.tree import Sentence
from revision.draft.splice import Splice
from revision.draft.version import Version
from revision.rules.expressions import Binding
from revision.rules.pattern import Node, matches
from revision.rules.rule import Guard, Rule, RuleSet
from revision.rules.safety import SAFEGUARDS, Attempt

REACH = 40  # sentences on either side that may lend words; it keeps long sources linear


@dataclass(frozen=True, eq=False)
class Proposal:
    """An edit that has passed every guard that does not depend on the rest of the summary."""

    rule: Rule
    binding: Binding
    splices: tuple[Splice, ...]
    lender: int | None  # the second sentence of a binary rule
    pending: tuple[Guard, ...]

    def suits(self, summary: Sequence[Version]) -> bool:
        return all(guard.allows(self.binding, summary=summary) for guard in self.pending)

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
        self._lenders: dict[tuple[Rule, int], list[Binding]] = {}
        self._stages: dict[Rule, dict[str, list[Guard]]] = {}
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
        return [binding[rule.marks].id for binding in self._matches(rule, "draft", sentence) if rule.marks]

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
        return frozenset(found).union(word.id for each in people for word in coreference.chain(each))

    def harms(
        self, rule: Rule, sentence: Sentence, binding: Binding, splices: tuple[Splice, ...]
    ) -> Iterator[str]:
        """The names of the engine's own guards that stop this edit."""
        commentators = self.commentators if rule.family == "aggregation" else frozenset()
        attempt = Attempt(rule.family, sentence, binding, splices, commentators)
        return (name for name, harm in SAFEGUARDS.items() if name != self.waived and harm(attempt))

    def _propose(self, rule: Rule, sentence: Sentence) -> Iterator[Proposal]:
        if not self.source.sound[sentence.index] and self.waived != "doubtful_parse":
            return
        guards = self._guards(rule)
        seen = set()
        for host in self._matches(rule, "draft", sentence):
            for lender, lent in self._partners(rule, sentence.index) if rule.source else [(None, {})]:
                binding = {**host, **lent}
                if not all(guard.allows(binding) for guard in guards["both"]):
                    continue
                splices = splices_of(rule, binding)
                if (
                    not splices
                    or not splices[0].applies_to(sentence)
                    or any(self.harms(rule, sentence, binding, splices))
                ):
                    continue
                effect = tuple(
                    tuple(word.id for word in (*each.removed, *each.beside, *each.inserted))
                    for each in splices
                )
                if effect not in seen:
                    seen.add(effect)
                    yield Proposal(rule, binding, splices, lender, tuple(guards["summary"]))

    def _partners(self, rule: Rule, index: int) -> Iterator[tuple[int | None, Binding]]:
        for other in range(max(index - REACH, 0), min(index + REACH + 1, len(self.originals))):
            if other != index:
                if (rule, other) not in self._lenders:
                    self._lenders[rule, other] = self._matches(rule, "source", self.source.sentences[other])
                for binding in self._lenders[rule, other]:
                    yield other, binding

    def _matches(self, rule: Rule, side: str, sentence: Sentence) -> list[Binding]:
        guards = self._guards(rule)[side]
        found = matches(rule.draft if side == "draft" else rule.source, sentence)
        return [binding for binding in found if all(guard.allows(binding) for guard in guards)]

    def _guards(self, rule: Rule) -> dict[str, list[Guard]]:
        """A rule's guards by what they look at, so that each is asked as early and as seldom as it can be."""
        if rule not in self._stages:
            stages = self._stages[rule] = {"draft": [], "source": [], "both": [], "summary": []}
            for guard in rule.guards:
                if guard.expression.text != self.waived:
                    stages[_stage(guard, rule.draft, rule.source)].append(guard)
        return self._stages[rule]


def _stage(guard: Guard, draft: Sequence[Node], source: Sequence[Node]) -> str:
    if guard.expression.reads_summary:
        return "summary"
    sides = {"draft": draft, "source": source}
    return next(
        (side for side, nodes in sides.items() if guard.expression.nodes <= {node.name for node in nodes}),
        "both",
    )


def splices_of(rule: Rule, binding: Binding) -> tuple[Splice, ...]:
    """The rule's edits on these words; none where a selector finds nothing."""
    splices = [action.splice(binding) for action in rule.actions]
    return tuple(each for each in splices if each) if all(splices) else ()
