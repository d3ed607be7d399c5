"""Win, maintain or loss: how one summary fares against another."""

from typing import Literal

from revision.scoring.scores import Scores

Outcome = Literal["win", "maintain", "loss"]
OUTCOMES: tuple[Outcome, ...] = ("win", "maintain", "loss")


def outcome(before: Scores, after: Scores, metric: str) -> Outcome:
    old, new = getattr(before, metric), getattr(after, metric)
    # Rounding never reverses an order, so only a tie needs the slower exact fractions.
    if old == new and before is not after:
        old, new = before.exact(metric), after.exact(metric)
    return "win" if new > old else "loss" if new < old else "maintain"
