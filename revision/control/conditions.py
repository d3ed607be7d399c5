"""The conditions of the experiment: which rules a revision may use, and what chooses among them."""

from dataclasses import dataclass

from revision.errors import InputError


@dataclass(frozen=True)
class Condition:
    name: str
    families: tuple[str, ...]
    joint: bool = False  # chosen together with the sentences, and not by the paper's loop
    sees_questions: bool = False


_ALL = ("elimination", "compression", "aggregation", "smoothing", "reference")

CONDITIONS = {
    condition.name: condition
    for condition in (
        Condition("E", ("elimination",)),
        Condition("A", ("aggregation", "smoothing")),
        Condition("A+E", ("elimination", "aggregation", "smoothing")),
        Condition("joint", _ALL, joint=True),
        Condition("select", (), joint=True),
        Condition("focused", _ALL, joint=True, sees_questions=True),
    )
}


def condition_named(name: str) -> Condition:
    if name not in CONDITIONS:
        raise InputError(f"there is no condition {name!r}. Choose from {', '.join(CONDITIONS)}.")
    return CONDITIONS[name]
