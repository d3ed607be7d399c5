"""Reading a rule's expressions, such as `corefer(host, subject)`. They are parsed, and never run as code."""

import ast
import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from typing import Any, Literal, get_args, get_origin

from revision.analysis.tree import Word
from revision.draft.splice import own_word
from revision.rules.labels import LABELS
from revision.rules.vocabulary import GUARDS, PAIRINGS, SELECTORS, WRITES, Keys

Binding = Mapping[str, Word]
_CONSTANTS = {"str": "a string in quotes", "int": "a whole number"}


@dataclass(frozen=True)
class Expression:
    text: str
    evaluate: Callable[..., Any]  # takes a binding, and for a guard that reads the summary, that too
    nodes: frozenset[str] = frozenset()
    writes: frozenset[str] = frozenset()
    reads_summary: bool = False
    keys: tuple[tuple[str, Keys], ...] = ()  # of a pairing on two plain nodes: each node, and its keys


@dataclass(frozen=True)
class Scope:
    """The names that one rule file defines."""

    nodes: Collection[str]
    lists: Mapping[str, Sequence[str]]

    def guard(self, text: str) -> Expression:
        tree = _parse(text)
        if not isinstance(tree, ast.Call):
            raise ValueError(f"{text!r} is no guard. Write a call, such as has_child(verb, neg)")
        return self._call(tree, GUARDS, "guard")

    def words(self, text: str) -> Expression:
        """An expression for a stretch of words: a node, a selector's call, or fixed words in quotes."""
        tree = _parse(text)
        if isinstance(tree, ast.Constant) and isinstance(tree.value, str) and (fixed := tree.value.split()):
            writes = frozenset(word.lower() for word in fixed)
            return Expression(ast.unparse(tree), lambda _: [own_word(word) for word in fixed], writes=writes)
        if isinstance(tree, ast.Name) and not get_close_matches(tree.id, list(self.nodes)):
            raise ValueError(
                f"there is no node {tree.id!r}. Name one of {', '.join(self.nodes)}, "
                f"or write fixed words in quotes of their own: \"'{tree.id}'\""
            )
        return self._words(tree)

    def _words(self, tree: ast.expr) -> Expression:
        if isinstance(tree, ast.Call):
            return self._call(tree, SELECTORS, "selector")
        node = self._node(tree)
        return Expression(node.text, lambda binding: [binding[node.text]], node.nodes)

    def _node(self, tree: ast.expr) -> Expression:
        name = one_of(ast.unparse(tree), self.nodes, "node")
        return Expression(name, lambda binding: binding[name], frozenset([name]))

    def _call(self, tree: ast.Call, known: Mapping[str, Callable[..., Any]], kind: str) -> Expression:
        name = one_of(ast.unparse(tree.func), known, kind)
        function, signature = known[name], _signature(known[name])
        reads_summary = "summary" in signature.parameters
        try:
            bound = signature.bind(*tree.args, **({"summary": None} if reads_summary else {}))
            if tree.keywords:
                raise TypeError("arguments go by position")
            if "labels" in signature.parameters.keys() - bound.arguments.keys():
                raise TypeError("missing a dependency label")
        except TypeError as error:
            raise ValueError(
                f"{ast.unparse(tree)}: {error}. It is called as {usage(name, function)}"
            ) from None
        arguments = [
            self._argument(each, signature.parameters[parameter])
            for parameter, given in bound.arguments.items()
            if parameter != "summary"
            for each in (given if isinstance(given, tuple) else [given])
        ]
        getters = [argument.evaluate for argument in arguments]

        def evaluate(binding: Binding, **context: Any) -> Any:
            values = [get(binding) for get in getters]
            # A selector that finds nothing leaves nothing to ask about, or to select from.
            return [] if [] in values else function(*values, **context)

        nodes = frozenset[str]().union(*(argument.nodes for argument in arguments))
        writes = WRITES.get(name, frozenset()).union(*(argument.writes for argument in arguments))
        paired = name in PAIRINGS and all(argument.text in self.nodes for argument in arguments)
        keys = tuple(zip((each.text for each in arguments), PAIRINGS[name], strict=True)) if paired else ()
        return Expression(ast.unparse(tree), evaluate, nodes, writes, reads_summary, keys)

    def _argument(self, tree: ast.expr, parameter: inspect.Parameter) -> Expression:
        """A parameter's annotation says how to read its argument. One with none takes it as it comes."""
        text, annotation = ast.unparse(tree), parameter.annotation
        wanted = annotation if isinstance(annotation, str) else inspect.formatannotation(annotation)
        value: object
        if parameter.name == "labels":
            value = one_of(text.strip("'"), LABELS["dep"], "dependency label")
        elif choices := get_origin(annotation) is Literal and get_args(annotation):
            value = one_of(text.strip("'"), choices, parameter.name)
        elif wanted in _CONSTANTS:
            if not isinstance(tree, ast.Constant) or type(tree.value).__name__ != wanted:
                raise ValueError(f"{text} stands for `{parameter.name}`, which must be {_CONSTANTS[wanted]}")
            value = tree.value
        elif "[str]" in wanted or text in self.lists:
            value = frozenset(each.lower() for each in self.lists[one_of(text, self.lists, "list")])
        elif "Word]" in wanted or wanted == "Words" or (isinstance(tree, ast.Call) and "Word" not in wanted):
            return self._words(tree)
        elif isinstance(tree, ast.Constant) and "Word" not in wanted:
            value = tree.value
        else:
            return self._node(tree)
        return Expression(text, lambda _: value)


_signature = cache(inspect.signature)


def usage(name: str, function: Callable[..., Any]) -> str:
    parameters = _signature(function).parameters.values()
    names = [
        each.name + "…" * (each.kind is each.VAR_POSITIONAL) for each in parameters if each.name != "summary"
    ]
    return f"{name}({', '.join(names)})"


def one_of(name: str, known: Collection[str], kind: str) -> str:
    if name not in known:
        spellings = {each.lower(): each for each in known}
        close = get_close_matches(name.lower(), spellings, 1)
        hint = (
            f"Did you mean {spellings[close[0]]}?"
            if close
            else f"There are: {', '.join(sorted(known)) or 'none'}"
        )
        raise ValueError(f"there is no {kind} {name!r}. {hint}")
    return name


def _parse(text: str) -> ast.expr:
    try:
        return ast.parse(text.strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise ValueError(f"cannot read {text!r}. Write a node, a call, or fixed words in quotes") from None
