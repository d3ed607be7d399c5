"""TREC's SGML: files of documents, which may hold keys, and files of topics.

No XML or HTML parser will do: tags overlap, topics leave theirs open, and a bare "<" or "&" is text.
"""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from revision.corpus.findings import Findings, Place
from revision.scoring.key import TAG, Markup, Passage, read_markup

_PROLOGUE = r"(?:\s|<[?!][^>]*+>)*+"
_ELEMENT = re.compile(r"<(/?)([A-Za-z][\w-]*+)(?:\s[^<>]*+)?>")
_COMMENT = re.compile(r"<!--[^<>]*+>")
_ENTITY = re.compile(r"&#?\w{1,30};")
_TREC_ENTITIES = {"&hyph;": "-", "&blank;": " "}
_BODY = ("TEXT", "LP", "LEADPARA")
_HEADLINES = ("HEAD", "HEADLINE", "HL", "TITLE", "TI")
_METADATA = (
    "DOCNO",
    "DOCID",
    "DOCHDR",
    "FILEID",
    "FIRST",
    "SECOND",
    "DATE",
    "DATELINE",
    "BYLINE",
    *_HEADLINES,
)
_FIELD = re.compile(r"<(\w+)>\s*(?:(?:Number|Topic|Description|Summary|Narrative)\s*:)?", re.IGNORECASE)


@dataclass(frozen=True)
class MarkedDocument:
    """A <DOC>, or a whole tagged file. The lines of its markup count from the line of its place."""

    place: Place
    id: str
    title: str
    markup: Markup


@dataclass(frozen=True)
class TrecTopic:
    place: Place
    number: str
    title: str
    description: str


def holds(kind: str, text: str) -> bool:
    """Whether a file opens with <DOC> or <top>."""
    return bool(re.match(rf"{_PROLOGUE}<{kind}(?:\s[^<>]*+)?>", text, re.IGNORECASE))


def trec_documents(path: Path, text: str, found: Findings) -> Iterator[MarkedDocument]:
    for place, content in _records("DOC", path, text, found):
        elements = _elements(content)
        name = _first(content, elements, "DOCNO")
        if not name:
            found.give_up(place, "this <DOC> has no id. Give it a <DOCNO>…</DOCNO>.")
        elif content.count("<TEXT>") > len(elements.get("TEXT", [])):
            found.claim(name, place)
            found.add(place, "the <TEXT> of this <DOC> is never closed. Put </TEXT> where it ends.")
        else:
            yield MarkedDocument(
                place, name, _first(content, elements, *_HEADLINES), _markup(content, elements)
            )


def trec_topics(path: Path, text: str, found: Findings) -> Iterator[TrecTopic]:
    for place, content in _records("top", path, text, found):
        _, *parts = _FIELD.split(re.sub(r"</\w+>", "", content))
        fields = {
            name.lower(): " ".join(_decode(value).split())
            for name, value in zip(parts[::2], parts[1::2], strict=True)
        }
        if fields.get("num"):
            description = fields.get("desc") or fields.get("smry") or fields.get("narr", "")
            yield TrecTopic(place, fields["num"], fields.get("title", ""), description)
        else:
            found.give_up(place, "this <top> has no number. Give it one, as in <num> Number: 151.")


def _records(kind: str, path: Path, text: str, found: Findings) -> Iterator[tuple[Place, str]]:
    """The content of each <DOC> or <top>."""
    opened: Place | None = None
    line, done = 1, 0
    # The last match is the empty one at the end of the file.
    for tag in re.finditer(rf"<(/?){kind}(?:[ \t][^<>\n]*+)?>|\Z", text, re.IGNORECASE):
        between = text[done : tag.start()]
        first_line, line, done = line, line + between.count("\n"), tag.end()
        if opened and tag[1]:
            yield opened, between
        elif opened:
            found.give_up(opened, f"<{kind}> is never closed. Put </{kind}> where it ends.")
        elif tag[1] or not re.fullmatch(rf"{_PROLOGUE}\x1a?", between):
            blank = between[: len(between) - len(between.lstrip())]
            problem = f"this stands outside any <{kind}>…</{kind}>. Move it into one, or remove it."
            found.give_up(Place(path, first_line + blank.count("\n")), problem)
        opened = None if tag[1] else Place(path, line)


Elements = dict[str, list[tuple[int, int]]]
"""By upper-case name, where the content of each closed element lies."""


def _elements(content: str) -> Elements:
    elements: Elements = {}
    opened: dict[str, int] = {}
    for tag in _ELEMENT.finditer(content):
        name = tag[2].upper()
        if not tag[1]:
            opened.setdefault(name, tag.end())
        elif name in opened:
            elements.setdefault(name, []).append((opened.pop(name), tag.start()))
    return elements


def _first(content: str, elements: Elements, *names: str) -> str:
    spans = [span for name in names for span in elements.get(name, [])]
    return " ".join(_decode(_ELEMENT.sub("", content[slice(*spans[0])])).split()) if spans else ""


def _markup(content: str, elements: Elements) -> Markup:
    def without_tag(tag: re.Match[str]) -> str:
        # Only what is plainly SGML goes, so that "<script>" or "<Enter>" in an article stays.
        name = tag[2].upper()
        if name == "P":
            return "\n\n"
        return "" if name in _METADATA or (tag[2].isupper() and name in elements) else tag[0]

    def plain(stretch: str) -> str:
        return _decode(_ELEMENT.sub(without_tag, _COMMENT.sub("", stretch)))

    kept, strays, done = "", [], 0
    for start, end in [*_body(content, elements), (len(content), len(content))]:
        if start >= done:
            skipped = content[done:start]
            strays += [done + tag.start() for tag in [TAG.search(skipped)] if tag]
            # A comment in place of what is skipped keeps the lines' numbers.
            kept += "<!--" + "\n" * skipped.count("\n") + "--><P>" + content[start:end]
            done = end
    markup = read_markup(kept, plain)
    problem = "a key's tag stands outside the article. Mark the answer in the <TEXT> or the headline."
    faults = markup.faults + [(content.count("\n", 0, at) + 1, problem) for at in strays[:1]]
    return _stripped(Markup(markup.source, markup.lines, sorted(faults)))


def _body(content: str, elements: Elements) -> list[tuple[int, int]]:
    """The stretches that make the source. A headline is one only if the key marks an answer in it."""

    def spans(names: tuple[str, ...]) -> list[tuple[int, int]]:
        return sorted(span for name in names for span in elements.get(name, []))

    body = spans(_BODY)
    if not body:
        done = 0
        for start, end in [*spans(_METADATA), (len(content), len(content))]:
            body += [(done, start)] if start >= done else []
            done = max(done, end)
    return sorted(body + [span for span in spans(_HEADLINES) if TAG.search(content, *span)])


def _stripped(markup: Markup) -> Markup:
    source = markup.source.strip()
    cut = len(markup.source) - len(markup.source.lstrip())
    lines = {
        Passage(max(passage.start - cut, 0), min(passage.end - cut, len(source)), passage.question): line
        for passage, line in markup.lines.items()
    }
    return Markup(source, lines, markup.faults)


def _decode(text: str) -> str:
    """Only entities with their semicolon, since `html.unescape` would also take the "&copy" of a URL."""
    return _ENTITY.sub(lambda entity: _TREC_ENTITIES.get(entity[0]) or html.unescape(entity[0]), text)
