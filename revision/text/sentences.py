"""Where sentences end, in running, hard-wrapped, all-capital and lower-case text."""

import re
from collections.abc import Iterator

from revision.text.length import Span
from revision.text.words import STOP_WORDS

_NEWLINE = r"(?:\r\n|\r(?!\n)|\n)"
_SEMICOLONS, _OTHER_STOPS = ";；؛", "。！？؟।"  # other scripts' stops end no abbreviation
_MARKS = f".!?…{_SEMICOLONS}{_OTHER_STOPS}"
_CLOSERS = r"""(?:["'”’“»«」)\]*_]|\[\d{1,3}\])*+"""  # with Markdown's emphasis, and footnotes
_CANDIDATE = re.compile(rf"[{_MARKS}\r\n\u2029](?:(?<=[{_MARKS}])[.!?…]*+{_CLOSERS})?(\s*)")
_BLANK_LINE = re.compile(rf"{_NEWLINE}\s*{_NEWLINE}|\u2029")
_NEXT_LINES = re.compile(r"([^\r\n]*)\s*([^\r\n]*)")
_LAST_WORD = re.compile(r"[^\s\"'“‘(\[/–—-]*$")
_BULLETS = "•●▪◦‣·#"
LIST_MARKER = re.compile(
    r"(?:[•●▪◦‣·]\s*|(?:[-*+–]|\#{1,6}|\(?(?:\d{1,2}|[a-z])[.)]|\(?[A-Z]\))[ \t]+)(?=\S)"
)
_HEADING = re.compile(r"#{1,6}\s.*|={3,}|-{3,}|\*\*[^*]+\*\*:?")  # in Markdown, or the rule below one

_TITLES = """mr mrs ms messrs dr prof rev fr st mt gen col lt maj capt sgt cpl adm cmdr gov sen rep pres supt
    insp det hon pvt pfc spc brig cdr ens amb atty mme mlle vs v e.g i.e cf approx"""
_ABBREVIATIONS = """inc corp co ltd bros jr sr ph.d etc al dept univ assn ave blvd rd ft lb lbs oz mi govt
    jan feb aug sept sep oct nov dec calif fla colo conn mich minn okla tenn ariz ala va wis
    nev neb ky vt wyo"""
_BEFORE_NUMBERS = "no nos vol fig art sec p pp ch est pop ca mar apr jun jul"
TITLES, ABBREVIATIONS, BEFORE_NUMBERS = (
    frozenset(words.split()) for words in (_TITLES, _ABBREVIATIONS, _BEFORE_NUMBERS)
)
_SHORTENED = TITLES | ABBREVIATIONS | BEFORE_NUMBERS
_INITIALS = re.compile(r"(?:[^\W\d_]\.)*[^\W\d_]")
# Capitalised like this, and not as the start of a name or title, these words open a sentence.
_OPENER = re.compile(
    r"[\"“]?(?:(?:The|A|An|In|On|At|For|As|If|When|After|This|That|These|Those|Its|His|Her|Their|Some|Many)"
    r"\s+[a-z\d]|(?:He|She|It|They|We|But|However|There)\b[,'’\s]+[a-z])"
)
_CAPITALISED = re.compile(r"[\"“‘(]?(?:[A-Z](?:[a-z]|\w*\s+[a-z]))")
_BRAND = re.compile(r"[a-z][A-Z]")  # "iOS" and "eBay" open sentences too
_NARROWEST_WRAP, _WIDEST_WRAP = 30, 135


def sentence_spans(text: str, *, matching: bool = False) -> list[Span]:
    """The text's sentences, without the white space between them.

    For `matching`, a semicolon ends a sentence too, and so does final punctuation before a small letter.
    """
    spans = []
    start = len(text) - len(text.lstrip())
    for end, following in _breaks(text, matching):
        if end > start:
            spans.append((start, start + len(text[start:end].rstrip())))
        start = following
    return spans


def sentences(text: str, *, matching: bool = False) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text, matching=matching)]


def _breaks(text: str, matching: bool) -> Iterator[Span]:
    start = 0
    for candidate in _CANDIDATE.finditer(text):
        at, following = candidate.span()
        mark, space = text[at], candidate[1]
        if mark.isspace():
            ends, space = False, candidate[0]
        elif mark in _SEMICOLONS:
            ends = matching
        elif mark in _OTHER_STOPS:
            ends = True
        else:
            ends = bool(space) and _stop_ends(text, start, at, following, matching)
        end = following - len(space)
        if ends or (space.strip(" ") and _layout_ends(text, start, end, following)):
            yield end, following
            start = following
    yield len(text), len(text)


def _stop_ends(text: str, start: int, at: int, following: int, matching: bool) -> bool:
    """Whether the stop, question mark or exclamation mark at `at` is final."""
    after = text[following : following + 1]
    if not matching and (after in ",." or (after.islower() and not _BRAND.match(text, following))):
        return False
    if text[at] != ".":
        return True
    tail = text[max(start, at - 12) : at]
    word = tail.rpartition(" ")[2].lower()
    if not word.isalpha():
        word = _LAST_WORD.findall(word)[0]
    if len(word) > 2 and word.isalpha() and word not in _SHORTENED:
        return True
    if word in TITLES:
        return False
    if word in BEFORE_NUMBERS and after.isdigit():
        return False
    if word in ABBREVIATIONS or _INITIALS.fullmatch(word):
        return text[at + 1] in '"”' or bool(_OPENER.match(text, following))
    return not (word.isdigit() and len(word) <= 2 and tail.strip() == word)  # the "1." of a list item


def _layout_ends(text: str, start: int, end: int, following: int) -> bool:
    """Whether the white space from `end` is a blank line, or comes after a heading or before a list item."""
    space = text[end:following]
    if _BLANK_LINE.search(space):
        return True
    if not ("\n" in space or "\r" in space) or end <= start:
        return False
    line = text[max(0, end - 2 * _WIDEST_WRAP) : end].splitlines()[-1].strip()
    if not line:
        return False
    if _HEADING.fullmatch(line):
        return True
    next_line, after_next = next(_NEXT_LINES.finditer(text, following, following + 4 * _WIDEST_WRAP)).groups()
    # A wrap falls where the next word no longer fits. A heading or a last list item stops well short.
    stops_short = len(line) + len("".join(next_line.split()[:1])) < 0.8 * len(next_line)
    if marker := LIST_MARKER.match(next_line):
        # A wrap can bring a dash, or the "10." of a date, to the start of a line, but seldom of two in a row.
        could_be_wrap = _NARROWEST_WRAP <= len(line) <= _WIDEST_WRAP and not stops_short and line[-1] != ":"
        in_list = LIST_MARKER.match(text, start) or LIST_MARKER.match(after_next)
        return bool(in_list) or marker[0][0] in _BULLETS or not could_be_wrap
    if line[-1] in ",-" or line.split()[-1].lower() in STOP_WORDS or not _CAPITALISED.match(next_line):
        return False
    if len(line) > _WIDEST_WRAP or _OPENER.match(next_line):
        return True
    is_whole_line = end - start <= 2 * _WIDEST_WRAP and text[start:end].strip() == line
    return stops_short and (is_whole_line or line[-1] == ":")
