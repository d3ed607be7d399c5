"""Paired comparisons that resample documents, since the cases of one document are not independent."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 4000


@dataclass(frozen=True)
class Paired:
    """Two means over the same cases, and how far their difference can be trusted."""

    before: float
    after: float
    interval: tuple[float, float] | None  # 95%, of the difference; one document gives none
    p: float

    @property
    def change(self) -> float:
        return self.after - self.before


def paired(cases: Iterable[tuple[str, float, float]]) -> Paired:
    """Compare (document, before, after) triples: a percentile bootstrap and a two-sided sign-flip test."""
    ordered = sorted(cases)
    changes = defaultdict(list)
    for document, before, after in ordered:
        changes[document].append(after - before)
    sums = np.array([sum(each) for each in changes.values()], dtype=float)
    sizes = np.array([len(each) for each in changes.values()], dtype=float)
    draws, signs = _resamples(len(sums))
    low, high = np.quantile(draws @ sums / (draws @ sizes), [0.025, 0.975])
    as_extreme = np.count_nonzero(np.abs(signs @ sums) >= abs(sums.sum()) - 1e-9)
    return Paired(
        before=fmean(case[1] for case in ordered),
        after=fmean(case[2] for case in ordered),
        interval=(float(low), float(high)) if len(sums) > 1 else None,
        p=(int(as_extreme) + 1) / (RESAMPLES + 1),
    )


@lru_cache(maxsize=4)
def _resamples(documents: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """How often each document is drawn, and its sign, in each resample."""
    random = np.random.RandomState(0)  # unlike Generator, it promises the same stream in every NumPy
    draws = random.multinomial(documents, np.full(documents, 1 / documents), RESAMPLES)
    return draws.astype(float), random.choice([-1.0, 1.0], (RESAMPLES, documents))
