"""Which parses to trust. A rule leaves every other sentence alone."""

import re
from collections.abc import Sequence

from revision.analysis.parser import Token
from revision.analysis.phrases import tense
from revision.analysis.tree import SUBJECTS, Sentence, Word

LONGEST = 70  # words
_FOOTNOTE = re.compile(r"\[\d{1,3}\]$")


def foreign_sentences(texts: Sequence[str], parses: Sequence[Sequence[Token]]) -> list[bool]:
    """Which sentences have too many plain words that the English model never met."""

    def count(text: str, tokens: Sequence[Token]) -> tuple[int, int]:
        plain = [token for token in tokens if _is_plain(text[token.start : token.end])]
        return sum(not token.known for token in plain), len(plain)

    counts = [count(text, tokens) for text, tokens in zip(texts, parses, strict=True)]
    english = sum(unknown for unknown, _ in counts) <= 0.15 * sum(plain for _, plain in counts)
    return [unknown > max((0.4 if english else 0.25) * plain, 1) for unknown, plain in counts]


def _is_plain(word: str) -> bool:
    return word.isalpha() and not word[0].isupper()


def is_complete(sentence: Sentence) -> bool:
    """Whether it reads as a sentence, and not as a heading, a caption or a fragment."""
    ends = _FOOTNOTE.sub("", sentence.text).rstrip("\"'”’»)]").endswith((".", "!", "?", "。", "！", "？"))
    return ends and any(word.pos in ("VERB", "AUX") for word in sentence.words)


def is_sound(sentence: Sentence) -> bool:
    """Whether the tree is that of one finite statement, with none of the usual signs of a misparse."""
    root = sentence.root
    return (
        is_complete(sentence)
        and sentence.word_count <= LONGEST
        and not sentence.text.isupper()
        and sentence.words[-1].text != "?"
        and not _FOOTNOTE.search(sentence.text)
        and bool(tense(root) and (root.kids(*SUBJECTS, "expl", "csubj") or _is_inverted(root)))
        and not any(map(_is_odd, _editable(sentence)))
    )


def _is_inverted(verb: Word) -> bool:
    """In "…, said Quill", the parser often takes the speaker for an object."""
    return (
        verb.lemma == "say"
        and bool(verb.kids("dobj"))
        and any(each.i < verb.i for each in verb.kids("ccomp"))
    )


def _editable(sentence: Sentence) -> list[Word]:
    """What is in brackets or quoted goes whole or stays whole, so its parse does not matter."""
    found, depth = [], 0
    for word in sentence.words:
        depth += (word.text == "(") - (word.text == ")")
        if depth <= 0 and not word.quoted:
            found.append(word)
    return found


def _is_odd(word: Word) -> bool:
    if word.is_punctuation:
        return bool(word.children)
    unclear = word.dep in ("dep", "meta") or (word.dep == "punct" and word.text.isalpha())
    return unclear or len(word.kids(*SUBJECTS)) > 1
