"""Quotation marks and brackets, paired by their order in the text, since the parser often parts them."""

import re
from dataclasses import dataclass

from revision.text.length import Span

_MARK = re.compile(r"``|''|[\"“”„«»()\[\]{}]|(?<!\w)['‘`](?=[^\W\d])(?!(?:s|em|til|n)\b)|(?<=\S)['’](?!\w)")
_CURLY = re.compile("[“”]")
_BRACKETS = {")": "(", "]": "[", "}": "{"}
_PARAGRAPH_END = re.compile(r"\n\s*\n|\Z")
_LONGEST_OPEN_QUOTATION = 1500  # characters


@dataclass(frozen=True)
class Marks:
    pairs: list[tuple[Span, Span]]  # the opening and the closing mark
    strays: list[int]  # marks with no partner
    quotations: list[Span]  # what is quoted, or may be where a mark is missing


def pair_marks(text: str) -> Marks:
    marks = Marks([], [], [])
    opened: dict[str, list[Span]] = {kind: [] for kind in "([{\"'"}

    def abandon(kind: str, before: int) -> None:
        """An unclosed quotation, as in a speech of several paragraphs, runs to its paragraph's end."""
        for start, _ in opened[kind]:
            marks.strays.append(start)
            end = _PARAGRAPH_END.search(text, start, min(before, start + _LONGEST_OPEN_QUOTATION))
            if kind in "\"'" and end:
                marks.quotations.append((start, end.start()))
        opened[kind].clear()

    for mark in _MARK.finditer(text):
        kind, opens = _role(text, mark, opened)
        if opens is None:
            continue
        if opens:
            if kind in "\"'" and not _nests(text, mark, opened[kind]):
                abandon(kind, mark.start())
            opened[kind].append(mark.span())
        elif opened[kind]:
            opening = opened[kind].pop()
            marks.pairs.append((opening, mark.span()))
            if kind in "\"'":
                marks.quotations.append((opening[0], mark.end()))
        else:
            marks.strays.append(mark.start())
    for kind in opened:
        abandon(kind, len(text))
    return marks


def _nests(text: str, mark: re.Match[str], opened: list[Span]) -> bool:
    """Whether straight quotation marks open within curly ones that close later."""
    following = _CURLY.search(text, mark.end(), mark.end() + _LONGEST_OPEN_QUOTATION)
    within = mark[0] == '"' and bool(opened) and text[opened[-1][0]] == "“"
    return (
        within
        and following is not None
        and following[0] == "”"
        and '"' in text[mark.end() : following.start()]
    )


def _role(text: str, mark: re.Match[str], opened: dict[str, list[Span]]) -> tuple[str, bool | None]:
    """The kind of a mark, and whether it opens, closes or (None) is an apostrophe or an inch sign."""
    sign, before, after = mark[0], text[mark.start() - 1 : mark.start()], text[mark.end() : mark.end() + 1]
    if sign in "([{" or sign in _BRACKETS:
        return _BRACKETS.get(sign, sign), sign not in _BRACKETS
    if sign in ("'", "‘", "’", "`"):
        if after.isalpha():
            return "'", True
        if not opened["'"]:
            return "'", None
        following = _MARK.search(text, mark.end(), mark.end() + _LONGEST_OPEN_QUOTATION)
        closes_later = following and following[0] in "'’" and not text[following.end() :][:1].isalpha()
        return "'", None if before == "s" and closes_later else False
    if sign in ("``", "„", "«") or (sign == "“" and (after.strip() or not before.strip())):
        return '"', True
    if sign == '"' and after.strip() and (not before.strip() or before in "([—–-:") and after not in ",.;)":
        return '"', True
    return '"', None if before.isdigit() and not opened['"'] else False
