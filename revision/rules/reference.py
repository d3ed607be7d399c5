"""The rule reference, written from the rule files and from the guards' and selectors' docstrings."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from revision.rules.expressions import usage
from revision.rules.rule import FAMILIES, Example, RuleSet
from revision.rules.safety import SAFEGUARDS
from revision.rules.vocabulary import GUARDS, SELECTORS


def reference(rules: RuleSet) -> str:
    return "\n\n".join(_blocks(rules)) + "\n"


def _blocks(rules: RuleSet) -> Iterator[str]:
    yield "# Rule reference"
    yield (
        "`revision rules --reference` writes this page. Rules stand in the order in which they run. "
        "In an example, `earlier` and `source` are the sentences before and after the draft, which it leaves "
        "out. [The rule language](rule-language.md) explains the terms."
    )
    for family in FAMILIES:
        yield f"## {family.capitalize()}"
        for rule in rules.of(family):
            yield f"### {rule.name}"
            yield rule.summary
            yield "```text\n" + "\n\n".join(map(_example, rule.examples)) + "\n```"
    yield "## The engine's guards"
    yield "Every rule is held to these. Each stops an edit where the following is so."
    yield "\n".join(f"- `{name}`: {_about(harm)}" for name, harm in SAFEGUARDS.items())
    yield "## Guards"
    yield _functions(GUARDS)
    yield "## Selectors"
    yield _functions(SELECTORS)


def _example(example: Example) -> str:
    keys = "earlier", "draft", "source", "becomes", "blocked_by"
    return "\n".join(f"{key:<12}{' '.join(text.split())}" for key in keys if (text := getattr(example, key)))


def _functions(functions: Mapping[str, Callable[..., Any]]) -> str:
    return "\n".join(
        f"- `{usage(name, functions[name])}`: {_about(functions[name])}" for name in sorted(functions)
    )


def _about(function: Callable[..., Any]) -> str:
    return (inspect.getdoc(function) or "").partition("\n")[0].strip()
