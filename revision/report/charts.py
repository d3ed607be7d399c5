"""The page's two charts, as markup that needs no script."""

from collections.abc import Iterator, Sequence
from html import escape
from math import ceil, floor
from statistics import fmean

from revision.experiment.records import Record
from revision.experiment.run import Run
from revision.report.totals import FIGURE_3_METRICS, Contrast, Stage, by_participant, contrasts, summaries
from revision.scoring.outcome import OUTCOMES

WIDTH, HEIGHT, LEFT, BOTTOM, MARGIN = 560, 400, 52, 44, 16
Point = tuple[float, float]  # mean rate, mean V7


def outcome_bars(every: Sequence[Contrast]) -> str:
    """Win, maintain and loss for each condition and metric."""

    def bar(contrast: Contrast, metric: str) -> str:
        parts = (
            f'<span class="{name}" style="width:{share:.2%}" title="{name} {share:.0%}">'
            f"{f'{share:.0%}' if share >= 0.07 else ''}</span>"
            for name, share in zip(OUTCOMES, contrast.shares(metric), strict=True)
        )
        return f'<small>{metric.replace("v", "V")}</small><div class="bar">{"".join(parts)}</div>'

    return "".join(
        f'<div class="bars"><b>{each.name}</b>{"".join(bar(each, m) for m in FIGURE_3_METRICS)}</div>'
        for each in every
    )


def scatter(run: Run) -> str:
    """Mean V7 against mean rate: a small dot for each participant, and a large one for all of them."""
    if not run.records:
        return ""
    dots = [
        (series, name, point)
        for name, records in [*by_participant(run), (None, run.records)]
        for series, point in _points(records)
    ]
    order = list(dict.fromkeys(series for series, _, _ in dots))
    across, up = (_ticks([point[axis] for _, _, point in dots]) for axis in (0, 1))

    def x(rate: float) -> str:
        return f"{LEFT + (rate - across[0]) / (across[-1] - across[0]) * (WIDTH - LEFT - MARGIN):.1f}"

    def y(v7: float) -> str:
        return f"{MARGIN + (up[-1] - v7) / (up[-1] - up[0]) * (HEIGHT - BOTTOM - MARGIN):.1f}"

    def dot(series: str, name: str | None, point: Point) -> str:
        look = (
            f'class="s{order.index(series)}" r="4"' if name else f'class="s{order.index(series)} all" r="8"'
        )
        about = f"{escape(name or 'all participants')}, {series}: V7 {point[1]:.3f} at {point[0]:.1%}"
        return f'<circle {look} cx="{x(point[0])}" cy="{y(point[1])}"><title>{about}</title></circle>'

    marks = [
        *(f'<path d="M{LEFT} {y(tick)}H{WIDTH - MARGIN}"/>' for tick in up),
        *(f'<text x="{LEFT - 20}" y="{y(tick)}" dy="4">{tick:.2f}</text>' for tick in up),
        *(f'<text x="{x(tick)}" y="{HEIGHT - BOTTOM + 18}">{tick:.0%}</text>' for tick in across),
        f'<text x="{WIDTH / 2}" y="{HEIGHT - 4}">length, as a share of the source</text>',
        f'<text transform="translate(9 {HEIGHT / 2 - MARGIN}) rotate(-90)">mean V7</text>',
        *(dot(*each) for each in dots),
    ]
    legend = "".join(f'<span><i class="s{at}"></i>{series}</span>' for at, series in enumerate(order))
    return (
        f'<p class="legend">{legend}</p><svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img">{"".join(marks)}</svg>'
    )


def _points(records: Sequence[Record]) -> Iterator[tuple[str, Point]]:
    def point(cases: Sequence[Record], stage: Stage) -> Point:
        rate = fmean(getattr(case.scores, stage).length / case.source_length for case in cases)
        return rate, fmean(getattr(case.scores, stage).v7 for case in cases)

    yield "summary", point(summaries(records), "summary")
    for contrast in contrasts(records):
        yield contrast.name, point(contrast.records, contrast.after)


def _ticks(values: Sequence[float]) -> list[float]:
    step = 0.05 * max(1, ceil((max(values) - min(values)) / 0.4))
    return [step * at for at in range(floor(min(values) / step), floor(max(values) / step) + 2)]
