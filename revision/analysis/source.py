"""A source, analysed once: its sentences, quotations, coreference and what each word leans on."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property, lru_cache

from revision.analysis.coreference import Coreference, resolve
from revision.analysis.doubt import foreign_sentences, is_sound
from revision.analysis.marks import pair_marks
from revision.analysis.needs import Need, find_needs
from revision.analysis.parser import Token, parse
from revision.analysis.phrases import NOUNS
from revision.analysis.tree import Sentence, Word
from revision.text.length import length
from revision.text.sentences import sentence_spans


class Source:
    def __init__(self, text: str) -> None:
        self.text, self.length = text, length(text)
        self.spans = sentence_spans(text)
        texts = [text[start:end] for start, end in self.spans]
        parses = parse(texts)
        self.foreign = foreign_sentences(texts, parses)
        self.marks = pair_marks(text)
        self._quoted = bytearray(len(text))
        for start, end in self.marks.quotations:
            self._quoted[start:end] = b"\1" * (end - start)
        self.words: list[Word] = []
        self.sentences = [self._sentence(index, tokens) for index, tokens in enumerate(parses)]

    def _sentence(self, index: int, tokens: list[Token]) -> Sentence:
        offset = previous = self.spans[index][0]
        first = len(self.words)
        for token in tokens:
            start, end = offset + token.start, offset + token.end
            text, space, quoted = (
                self.text[start:end],
                self.text[previous:start],
                1 in self._quoted[start:end],
            )
            analysis = token.tag, token.pos, token.lemma, token.entity, token.dep, first + token.head
            self.words.append(Word(len(self.words), text, space, (start, end), *analysis, quoted))
            previous = end
        return Sentence(self, index, self.words[first:])

    @cached_property
    def common_words(self) -> frozenset[str]:
        """The words that the source writes in small letters somewhere."""
        return frozenset(word.text for word in self.words if word.text.islower())

    @cached_property
    def capitalised(self) -> frozenset[str]:
        """The words that the source writes with a capital in mid-sentence."""
        return frozenset(
            word.text for each in self.sentences for word in each.words[2:] if word.text.istitle()
        )

    @cached_property
    def nouns(self) -> dict[str, list[Word]]:
        """Nouns and names by lemma, in source order."""
        found: dict[str, list[Word]] = {}
        for word in self.words:
            if word.pos in NOUNS:
                found.setdefault(word.lemma, []).append(word)
        return found

    @cached_property
    def apostrophe(self) -> str:
        return "’" if "’" in self.text else "'"

    @cached_property
    def last_use(self) -> dict[str, int]:
        """The id of the last word with each spelling, a plural's "s" aside."""
        return {word.text.removesuffix("s"): word.id for word in self.words}

    @cached_property
    def coreference(self) -> Coreference:
        return resolve(self.sentences)

    @cached_property
    def needs(self) -> dict[int, list[Need]]:
        """By word id: what a reader must have met for that word to make sense."""
        return find_needs(self)

    @cached_property
    def with_strays(self) -> frozenset[int]:
        """The sentences that hold a quotation mark or a bracket with no partner."""
        return frozenset(map(self.sentence_at, self.marks.strays))

    @cached_property
    def sound(self) -> list[bool]:
        """For each sentence, whether rules may act on its parse."""
        return [
            is_sound(each) and not self.foreign[each.index] and each.index not in self.with_strays
            for each in self.sentences
        ]

    @cached_property
    def open_after(self) -> dict[int, list[tuple[str, str]]]:
        """By sentence: the pairs of marks, innermost first, that are still open at its end."""
        found: dict[int, list[tuple[str, str]]] = {}
        for opening, closing in self.marks.pairs:
            for index in range(self.sentence_at(opening[0]), self.sentence_at(closing[0])):
                found.setdefault(index, []).append((self.text[slice(*opening)], self.text[slice(*closing)]))
        return found

    @cached_property
    def _partners(self) -> tuple[list[int], dict[int, int]]:
        partner = {one[0]: other[0] for pair in self.marks.pairs for one, other in (pair, pair[::-1])}
        return sorted(partner), partner

    def is_balanced(self, words: Iterable[Word]) -> bool:
        """Whether every quotation mark and bracket among the words has its partner among them."""
        places, partner = self._partners
        marks = {
            place
            for word in words
            if word.span and not word.text.isalnum()
            for place in places[bisect_left(places, word.span[0]) : bisect_left(places, word.span[1])]
        }
        return all(partner[place] in marks for place in marks)

    def is_inside_quotation(self, offset: int) -> bool:
        """Whether the gap before this character lies within a quotation."""
        return 0 < offset < len(self.text) and bool(self._quoted[offset - 1] and self._quoted[offset])

    def sentence_at(self, offset: int) -> int:
        return bisect_right(self.spans, offset, key=lambda span: span[0]) - 1


@lru_cache(maxsize=2)
def analyse(text: str) -> Source:
    return Source(text)
