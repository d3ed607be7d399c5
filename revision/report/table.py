"""A table of any report, and the way that its figures are written."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tabulate import tabulate

from revision.experiment.findings import one_line
from revision.scoring.significance import Paired


@dataclass(frozen=True)
class Table:
    title: str
    note: str
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    words: tuple[int, ...] = (0,)  # the columns that hold words, and so are aligned left
    brief: int | None = None  # how many of its rows a terminal shows unless asked for all

    def rendered(self, style: str, headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
        """In one of tabulate's styles, with cells that the caller has made safe for it."""
        align = ["left" if at in self.words else "right" for at in range(len(headers))]
        return tabulate(rows, headers, tablefmt=style, colalign=align, disable_numparse=True)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def label(text: str, width: int) -> str:
    """Cut in the middle, since long names tend to differ at one end."""
    text = one_line(text)
    return text if len(text) <= width else f"{text[: width // 2]}~{text[width // 2 + 1 - width :]}"


def interval(pair: Paired, digits: int) -> str:
    return "[{:+z.{d}f}, {:+z.{d}f}]".format(*pair.interval, d=digits) if pair.interval else "-"


def p_value(pair: Paired | None) -> str:
    return "-" if pair is None else "<.001" if pair.p < 0.001 else f"{pair.p:.3f}".removeprefix("0")


def starred(pair: Paired | None, digits: int) -> str:
    return "-" if pair is None else f"{pair.after:.{digits}f}{'*' if pair.p < 0.05 else ''}"
