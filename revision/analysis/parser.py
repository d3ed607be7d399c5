"""Running spaCy over a source's sentences. Nothing else in the package imports it."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import normalize

from revision.analysis.cache import cached, digest_of
from revision.analysis.model import ensure_model
from revision.errors import InputError

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

LONGEST_SENTENCE = 2000  # characters; a longer run of text is no sentence, and is not worth parsing


class Token(NamedTuple):
    """What the parser says of one token. Offsets and heads count from the start of its sentence."""

    start: int
    end: int
    tag: str
    pos: str
    lemma: str
    entity: str
    dep: str
    head: int
    known: bool  # the model met this word in training


def parse(sentences: Sequence[str]) -> list[list[Token]]:
    """The tokens of each sentence, from the cache if they are there."""
    inputs = digest_of(ensure_model() / "meta.json"), digest_of(__file__), sentences
    return [[Token(*token) for token in tokens] for tokens in cached(inputs, lambda: _parse(sentences))]


def _parse(sentences: Sequence[str]) -> list[list[Token]]:
    """Each sentence is parsed alone, so that its tree does not depend on its neighbours."""
    from spacy.tokens import Doc

    nlp = _pipeline()
    offsets = [_tokenise(text) if len(text) <= LONGEST_SENTENCE else [] for text in sentences]

    def documents() -> Iterator["Doc"]:
        for text, spans in zip(sentences, offsets, strict=True):
            words = [normalize("NFC", _encodable(text[start:end])) for start, end in spans]
            if text.isupper():  # the model takes every word in capitals for a name
                words = [word.lower() for word in words]
            yield Doc(nlp.vocab, words, [text[end : end + 1].isspace() for _, end in spans])

    parsed = zip(sentences, offsets, nlp.pipe(documents(), batch_size=64), strict=True)
    return [_tokens(spans, doc) if spans else _unparsed(text) for text, spans, doc in parsed]


@cache
def _pipeline() -> "Language":
    import spacy

    try:
        return spacy.load(ensure_model())
    except (OSError, ValueError) as error:
        raise InputError(
            f"the parser model in {ensure_model()} is damaged ({type(error).__name__}). "
            "Delete that folder, or install the model again."
        ) from None


@cache
def _vocabulary() -> frozenset[str]:
    """Read from the model's file, since the pipeline's own store grows with every text that it sees."""
    return frozenset(json.loads((ensure_model() / "vocab" / "strings.json").read_bytes()))


def _encodable(text: str) -> str:
    """With "?" for half a surrogate pair, on which spaCy fails."""
    return text.encode(errors="replace").decode()


def _tokenise(text: str) -> list[tuple[int, int]]:
    tokens = _pipeline().make_doc(_encodable(text))
    return [(token.idx, token.idx + len(token)) for token in tokens if not token.is_space]


def _tokens(spans: list[tuple[int, int]], doc: "Doc") -> list[Token]:
    known = _vocabulary()
    root = next(token.i for token in doc if token.dep_ == "ROOT")
    tokens = []
    for (start, end), token in zip(spans, doc, strict=True):
        # Where the parser sees a second sentence, it hangs under the first by the label for "unclear".
        dep, head = ("dep", root) if token.dep_ == "ROOT" and token.i != root else (token.dep_, token.head.i)
        analysis = token.tag_, token.pos_, token.lemma_.lower(), token.ent_type_, dep, head
        tokens.append(Token(start, end, *analysis, token.lower_ in known))
    return tokens


def _unparsed(text: str) -> list[Token]:
    return [
        Token(*word.span(), "XX", "X", word[0].lower(), "", "dep" if at else "ROOT", 0, False)
        for at, word in enumerate(re.finditer(r"\S+", text))
    ]
