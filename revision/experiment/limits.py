"""The gates on a whole run: drops of the means, floors and limits. Each condition is judged alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from revision.experiment.gate import Comparison, exceeds
from revision.experiment.records import Record
from revision.experiment.settings import AS_IT_STANDS, Gate


@dataclass(frozen=True)
class Check:
    """A verdict on the run, which becomes a test of its own."""

    name: str
    passed: bool
    message: str


def drops(gate: Gate, condition: str, comparisons: Sequence[Comparison]) -> Iterator[Check]:
    """Means against the baseline's, over the cases that both have."""
    pairs = [(each.was, each.now) for each in comparisons if each.was]

    def means(measure: str, topic: str | None = None) -> list[float]:
        sides = zip(*(pair for pair in pairs if topic in (None, pair[0].topic)), strict=True)
        return [fmean(getattr(entry.scores, measure) for entry in side) for side in sides]

    if not pairs:
        return
    topics = sorted({was.topic for was, _ in pairs})
    for topic, limits in [(None, gate.max_drop), *((topic, gate.max_topic_drop) for topic in topics)]:
        for metric, limit in limits.items():
            old, new = means(metric, topic)
            name = (
                f"max_topic_drop[{metric}/{topic}/{condition}]"
                if topic
                else f"max_drop[{metric}/{condition}]"
            )
            message = f"mean {metric} went from {old:.3f} to {new:.3f}, and may drop by {limit:g}"
            yield Check(name, not exceeds(old - new, limit), message)
    if gate.mode == "means":  # or the whole source would pass
        old, new = means("length")
        message = f"mean length went from {old:.0f} to {new:.0f}, and may grow by {gate.max_growth:.0%}"
        yield Check(f"max_growth[{condition}]", not exceeds(new - old, old * gate.max_growth), message)


def bounds(gate: Gate, condition: str, records: Sequence[Record]) -> Iterator[Check]:
    """Floors and limits, which need no baseline."""
    revised = [record.scores.revised for record in records]
    for metric, floor in gate.floor.items():
        mean = fmean(getattr(each, metric) for each in revised)
        message = f"mean {metric} is {mean:.3f}, and the floor is {floor:g}"
        yield Check(f"floor[{metric}/{condition}]", not exceeds(floor, mean), message)
    limited: dict[str, tuple[str, Sequence[float]]] = {
        "max_rate": ("the mean rate", [each.scores.revised.length / each.source_length for each in records]),
        "max_fog": ("mean FOG", [each.fog for each in revised if each.fog is not None]),
        "max_kincaid": ("mean Kincaid", [each.kincaid for each in revised if each.kincaid is not None]),
    }
    if condition != AS_IT_STANDS:
        limited["max_losses"] = (
            "the share of nV7 losses",
            [each.outcomes["nv7"] == "loss" for each in records],
        )
    for name, (what, values) in limited.items():
        if (limit := getattr(gate, name)) is None:
            continue
        if values:
            message = f"{what} is {fmean(values):.3f}, and the limit is {limit:g}"
            yield Check(f"{name}[{condition}]", not exceeds(fmean(values), limit), message)
        else:
            yield Check(f"{name}[{condition}]", False, f"{what} is unknown, since every text is empty")
