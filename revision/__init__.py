"""Revise summaries with syntactic rules, and score them against answer keys."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from revision.control.reviser import revise
    from revision.errors import InputError
    from revision.rules.loader import load_rules
    from revision.rules.vocabulary import guard
    from revision.scoring.scores import score

__all__ = ["InputError", "guard", "load_rules", "revise", "score"]

# Loaded on first use, so that `import revision` and an idle pytest plugin cost nothing.
_HOMES = {
    "InputError": "revision.errors",
    "guard": "revision.rules.vocabulary",
    "load_rules": "revision.rules.loader",
    "revise": "revision.control.reviser",
    "score": "revision.scoring.scores",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'revision' has no attribute {name!r}")
    globals()[name] = getattr(import_module(_HOMES[name]), name)
    return globals()[name]
