"""The names that a rule file may call: guards, which say yes or no, and selectors, which pick words."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from revision.analysis.tree import Word
from revision.errors import InputError

Function = TypeVar("Function", bound=Callable[..., Any])

Keys = Callable[[Word], Iterable[Hashable]]

GUARDS: dict[str, Callable[..., Any]] = {}
SELECTORS: dict[str, Callable[..., Any]] = {}
WRITES: dict[str, frozenset[str]] = {}  # the words that a selector may write itself
# For a guard on two words: keys of the first and of the second, of which they share one wherever it holds.
PAIRINGS: dict[str, tuple[Keys, Keys]] = {}


def guard(function: Function) -> Function:
    """Let rule files call this predicate by its name."""
    known = GUARDS.get(function.__name__) or SELECTORS.get(function.__name__)
    if known and known.__module__.startswith("revision.") and known.__module__ != function.__module__:
        raise InputError(
            f"{function.__name__} is built in. Give the guard in {function.__module__} another name."
        )
    GUARDS[function.__name__] = function
    return function


def selector(*writes: str) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        SELECTORS[function.__name__], WRITES[function.__name__] = function, frozenset(writes)
        return function

    return register


def pairing(first: Keys, second: Keys | None = None) -> Callable[[Function], Function]:
    """Register a guard with its keys, so that the engine looks up a host's partners and need not try all."""

    def register(function: Function) -> Function:
        PAIRINGS[function.__name__] = first, second or first
        return guard(function)

    return register
