"""Reading one rule file, and refusing whatever in it is unknown."""

import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from keyword import iskeyword
from pathlib import Path
from typing import Any

from revision.errors import InputError
from revision.rules.expressions import Expression, Scope, one_of
from revision.rules.labels import LABELS
from revision.rules.pattern import Node
from revision.rules.rule import FAMILIES, Action, Example, Guard, Rule
from revision.rules.safety import SAFEGUARDS
from revision.text.files import read_text

Table = Mapping[str, Any]
Kinds = Mapping[str, type | tuple[type, ...]]

_WORDS = (str, list)
_RULE: Kinds = {"family": str, "summary": str, "order": int, "lists": dict, "match": dict, "guards": dict} | {
    "edit": list,
    "commentator": str,
    "example": list,
    "counterexample": list,
}
_NODE: Kinds = dict.fromkeys([*LABELS, "lemma", "lower"], _WORDS) | {"child_of": str, "head_of": str}
_EDIT: Kinds = dict.fromkeys(["delete", "replace", "after", "before", "set_off"], str) | {
    "insert": _WORDS,
    "with": _WORDS,
}
_CONTEXT = {"draft": str, "source": str, "earlier": str}
_KIND_NAMES = {str: "a string", int: "a whole number", dict: "a table", list: "an array"}


class _Fault(Exception):
    """A fault with the keys that lead to it."""


@contextmanager
def _at(key: str) -> Iterator[None]:
    try:
        yield
    except _Fault as fault:
        raise _Fault(f"{key}.{fault}") from None
    except ValueError as error:
        raise _Fault(f"{key}: {error}") from None


def read_rule(path: Path) -> Rule:
    text = read_text(path)
    try:
        return _rule(path, text, tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path}: not valid TOML: {error}.") from None
    except (_Fault, ValueError) as fault:
        raise InputError(f"{path}: {fault}" + "." * (not str(fault).endswith("?"))) from None


def _rule(path: Path, text: str, table: Table) -> Rule:
    _check(table, _RULE, "family", "summary", "match")
    with _at("family"):
        family = one_of(table["family"], FAMILIES, "family")
    with _at("match"):
        _check(table["match"], {"draft": dict, "source": dict}, "draft")
        draft, source = (_pattern(table["match"], side) for side in ("draft", "source"))
        names = [node.name for node in (*draft, *source)]
        if len(set(names)) < len(names):
            raise ValueError("draft and source have a node of the same name. Rename one")
        if source and family != "aggregation":
            raise ValueError("only an aggregation takes a second sentence. Remove match.source")
    with _at("lists"):
        scope = Scope(names, _lists(table.get("lists", {})))
    with _at("guards"):
        guards = _guards(table.get("guards", {}), scope)
    marks = None
    if family == "commentator":
        with _at("commentator"):
            marks = one_of(table.get("commentator", ""), names, "node")
    actions = []
    for number, edit in enumerate(table.get("edit", []), 1):
        with _at(f"edit[{number}]"):
            actions.append(_action(edit, scope, {node.name for node in draft}))
    if bool(actions) == bool(marks) or ("commentator" in table) != bool(marks):
        raise ValueError(
            "edit: a commentator rule has the key `commentator`, and any other rule has an [[edit]]"
        )
    if not table.get("example"):
        raise ValueError("example: the rule has none. Add an [[example]] with `draft` and `becomes`")
    examples = (
        *_examples(table, "example", "becomes", guards),
        *_examples(table, "counterexample", "blocked_by", guards),
    )
    about = family, table["summary"], table.get("order", 50)
    return Rule(path.stem, path, text, *about, draft, source, guards, tuple(actions), marks, examples)


def _check(table: object, kinds: Kinds, *required: str) -> None:
    if not isinstance(table, dict):
        raise ValueError("must be a table")
    for key, value in table.items():
        kind = kinds[one_of(key, kinds, "key")]
        if not isinstance(value, kind):
            wanted = " or ".join(_KIND_NAMES[each] for each in (kind if isinstance(kind, tuple) else [kind]))
            hint = f". Write [[{key}]], in two pairs of brackets" if kind is list else ""
            raise _Fault(f"{key}: must be {wanted}{hint}")
    for key in required:
        if not table.get(key):
            raise _Fault(f"{key}: is missing or empty. Add it")


def _strings(value: object) -> list[str]:
    values: list[Any] = value if isinstance(value, list) else [value]
    if not all(isinstance(each, str) for each in values):
        raise ValueError("must be a string or an array of strings")
    return values


def _name(name: str) -> str:
    if not name.isidentifier() or iskeyword(name):
        raise ValueError("an expression could not name this. Use letters and _, and no keyword of Python")
    return name


def _lists(table: Table) -> dict[str, list[str]]:
    lists = {}
    for name, entries in table.items():
        with _at(name):
            lists[_name(name)] = _strings(entries)
    return lists


def _values(attribute: str, values: list[str]) -> frozenset[str]:
    """What one word may have for an attribute. A test that no word could pass is refused."""
    if not values:
        raise ValueError("is empty, so no word would match. Give a value, or leave the key out")
    if attribute in LABELS:
        return frozenset(one_of(each, LABELS[attribute], "label") for each in values)
    for each in values:
        if each.split() != [each]:
            raise ValueError(f"{each!r} is not one word. Give each word a node of its own")
    return frozenset(each.lower() for each in values)


def _pattern(match: Table, side: str) -> tuple[Node, ...]:
    nodes: dict[str, Node] = {}
    for name, table in match.get(side, {}).items():
        with _at(f"{side}.{name}"):
            _check(table, _NODE)
            tests, relations = [], {}
            for key, value in table.items():
                with _at(key):
                    if key.endswith("_of"):
                        relations[key] = one_of(value, nodes, "earlier node")
                    else:
                        tests.append((key, _values(key, _strings(value))))
            nodes[name] = Node(_name(name), tuple(sorted(tests, key=lambda test: test[0])), **relations)
    return tuple(nodes.values())


def _guards(table: Table, scope: Scope) -> tuple[Guard, ...]:
    _check(table, {"require": _WORDS, "forbid": _WORDS})
    guards = []
    for key, texts in table.items():
        with _at(key):
            guards += [Guard(scope.guard(text), key == "require") for text in _strings(texts)]
    return tuple(guards)


def _action(table: Table, scope: Scope, draft_nodes: set[str]) -> Action:
    _check(table, _EDIT)
    shapes = [{"delete"}, {"replace", "with"}, {"insert", "after"}, {"insert", "before"}]
    if table.keys() - {"set_off"} not in shapes or not all(table.values()):
        raise ValueError("write `delete`, or `replace` and `with`, or `insert` and `after` or `before`")
    place: Expression | None = None
    inserts: tuple[Expression, ...] = ()
    for key, value in table.items():
        with _at(key):
            if key == "set_off":
                one_of(value, ["commas"], "way to set off")
            elif key in ("insert", "with"):
                inserts = tuple(scope.words(text) for text in _strings(value))
            elif not (
                (place := scope.words(value)).nodes and place.nodes <= draft_nodes and not place.writes
            ):
                raise ValueError("must name words of the draft")
    commas = "set_off" in table and bool(inserts)
    if "insert" in table:
        return Action(None, inserts, place, "before" in table, commas)
    return Action(place, inserts, commas=commas)


def _examples(rule: Table, kind: str, outcome: str, guards: tuple[Guard, ...]) -> Iterator[Example]:
    names = {
        "".join(name.split()): name for name in [*(guard.expression.text for guard in guards), *SAFEGUARDS]
    }
    for number, table in enumerate(rule.get(kind, []), 1):
        with _at(f"{kind}[{number}]"):
            _check(table, _CONTEXT | {outcome: str}, "draft", outcome)
            if outcome == "blocked_by":
                with _at(outcome):
                    spelt = "".join(table[outcome].replace('"', "'").split())
                    table = table | {
                        outcome: names.get(spelt)
                        or one_of(table[outcome], list(names.values()), "guard in this rule")
                    }
        yield Example(f"{kind}-{number}", **table)
