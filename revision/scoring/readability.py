"""The FOG and Kincaid grades, by the formulas of GNU `style`."""

from dataclasses import dataclass

from revision.text.sentences import sentences
from revision.text.syllables import syllables
from revision.text.words import WORD


@dataclass(frozen=True)
class Readability:
    """Years of schooling that a text asks for. Lower is easier."""

    fog: float
    kincaid: float


def readability(text: str) -> Readability | None:
    """The text's grades, or None if it has no words."""
    worded = [words for sentence in sentences(text) if (words := WORD.findall(sentence))]
    if not worded:
        return None
    counts = [syllables(word) for words in worded for word in words]
    words_per_sentence = len(counts) / len(worded)
    percent_long = 100 * sum(count >= 3 for count in counts) / len(counts)
    return Readability(
        fog=0.4 * (words_per_sentence + percent_long),
        kincaid=0.39 * words_per_sentence + 11.8 * sum(counts) / len(counts) - 15.59,
    )
