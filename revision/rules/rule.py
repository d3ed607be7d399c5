"""A loaded rule, and a set of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from revision.analysis.tree import Word
from revision.draft.splice import Splice
from revision.rules.expressions import Binding, Expression
from revision.rules.pattern import Node

FAMILIES = ("commentator", "elimination", "compression", "aggregation", "smoothing", "reference")
_ROLES = {
    "which": "relcl",
    "who": "relcl",
    "and": "conj",
    ";": "conj",
    ",": "conj",
}  # of an inserted phrase, by the word that joins it on


@dataclass(frozen=True)
class Guard:
    expression: Expression
    wanted: bool  # True under `require`, False under `forbid`

    def allows(self, binding: Binding, **context: object) -> bool:
        return bool(self.expression.evaluate(binding, **context)) == self.wanted


def allow(guards: Iterable[Guard], binding: Binding, **context: object) -> bool:
    return all(guard.allows(binding, **context) for guard in guards)


@dataclass(frozen=True)
class Action:
    """One [[edit]] of a rule."""

    removes: Expression | None = None
    inserts: tuple[Expression, ...] = ()
    beside: Expression | None = None
    before: bool = False
    commas: bool = False

    def splice(self, binding: Binding) -> Splice | None:
        """None where one of its selectors finds nothing."""
        place = self.removes or self.beside
        parts: list[list[Word]] = [each.evaluate(binding) for each in (place, *self.inserts) if each]
        if not all(parts):
            return None
        inserted = tuple(word for part in parts[1:] for word in part)
        if self.removes:
            return Splice(tuple(parts[0]), inserted, commas=self.commas)
        dep = _ROLES.get(inserted[-1 if self.before else 0].text) or ("compound" if self.before else None)
        return Splice((), inserted, tuple(parts[0]), self.before, self.commas, dep)


@dataclass(frozen=True)
class Example:
    """A draft and what the rule makes of it; or, with `blocked_by`, the guard that must stop the rule."""

    id: str
    draft: str
    source: str = ""  # sentences that follow the draft and are not in it
    earlier: str = ""  # sentences that come before the draft and are not in it
    becomes: str | None = None
    blocked_by: str | None = None


@dataclass(frozen=True, eq=False)
class Rule:
    name: str
    path: Path
    text: str  # of its file
    family: str
    summary: str
    order: int
    draft: tuple[Node, ...]
    source: tuple[Node, ...]  # empty for a unary rule
    guards: tuple[Guard, ...]
    actions: tuple[Action, ...]
    marks: str | None  # the node that a commentator rule finds
    examples: tuple[Example, ...]

    @cached_property
    def reads_summary(self) -> bool:
        """Whether a guard asks what else the summary holds."""
        return any(guard.expression.reads_summary for guard in self.guards)

    @cached_property
    def words(self) -> frozenset[str]:
        """The words that this rule may write itself."""
        return frozenset[str]().union(*(each.writes for action in self.actions for each in action.inserts))


@dataclass(frozen=True, eq=False)
class RuleSet:
    """Rules in the order in which they run."""

    rules: tuple[Rule, ...]

    def __iter__(self) -> Iterator[Rule]:
        return iter(self.rules)

    def __len__(self) -> int:
        return len(self.rules)

    def of(self, *families: str) -> list[Rule]:
        return [rule for rule in self.rules if rule.family in families]

    @cached_property
    def digest(self) -> str:
        return sha256("\0".join(f"{rule.name}\0{rule.text}" for rule in self.rules).encode()).hexdigest()[:16]
