"""Finding rule files, and putting their rules in order."""

from collections.abc import Iterable
from functools import cache
from os import PathLike
from pathlib import Path

from revision.errors import InputError
from revision.rules import guards, selectors  # noqa: F401  (importing them registers their functions)
from revision.rules.expressions import one_of
from revision.rules.reader import read_rule
from revision.rules.rule import FAMILIES, Rule, RuleSet

BUILTIN = Path(__file__).parent / "builtin"


def load_rules(*folders: str | PathLike[str], disable: Iterable[str] = ()) -> RuleSet:
    """The built-in rules and those in the folders, less the ones named in `disable`."""
    rules = {rule.name: rule for rule in builtin_rules()}
    disabled = {disable} if isinstance(disable, str) else set(disable)
    added: dict[str, Rule] = {}
    for folder in dict.fromkeys(Path(folder).resolve() for folder in folders):
        for rule in _rules_in(folder) if folder != BUILTIN.resolve() else ():
            if twin := added.get(rule.name) or rules.get(rule.name):
                raise InputError(f"{rule.path}: {twin.path} has the same name. Rename this file.")
            added[rule.name] = rule
    rules |= added
    try:
        for name in sorted(disabled):
            one_of(name, rules, "rule")
    except ValueError as error:
        raise InputError(f"disable: {error}") from None
    return _ordered(rule for rule in rules.values() if rule.name not in disabled)


@cache
def builtin_rules() -> RuleSet:
    return _ordered(_rules_in(BUILTIN))


def _rules_in(folder: Path) -> list[Rule]:
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder. Name a folder that holds rule files.")
    paths = sorted(
        path for path in folder.rglob("*") if path.suffix.lower() == ".toml" and path.name[0] != "."
    )
    if not paths:
        raise InputError(f"{folder}: holds no rule. A rule is a file whose name ends in .toml.")
    return [read_rule(path) for path in paths]


def _ordered(rules: Iterable[Rule]) -> RuleSet:
    return RuleSet(
        tuple(sorted(rules, key=lambda rule: (FAMILIES.index(rule.family), rule.order, rule.name)))
    )
