"""Cutting words out of a sentence and putting others in, with the tree kept whole."""

from collections.abc import Sequence
from dataclasses import dataclass

from revision.analysis.tree import Sentence, Word, top
from revision.draft import punctuation, spelling


@dataclass(frozen=True)
class Splice:
    """One contiguous change. It names words by id, so it still applies after edits elsewhere."""

    removed: tuple[Word, ...] = ()
    inserted: tuple[Word, ...] = ()
    beside: tuple[Word, ...] = ()  # with nothing removed: the phrase that the inserted words attach to
    before: bool = False
    commas: bool = False
    dep: str | None = None  # of the inserted phrase, where it is not the one that it had

    @property
    def effect(self) -> tuple[int, ...]:
        """Equal for two splices that make the same change."""
        return tuple(word.id for word in (*self.removed, *self.beside, *self.inserted))

    @property
    def edges(self) -> list[tuple[Word, bool]]:
        """Where it parts the sentence: each word, and whether after it and not before."""
        if self.removed:
            return [(self.removed[0], False), (self.removed[-1], True)]
        return [(self.beside[0], False) if self.before else (self.beside[-1], True)]

    def applies_to(self, sentence: Sentence) -> bool:
        """Its words are still there and side by side, and it brings none that the sentence keeps."""
        ids = [word.id for word in self.removed or self.beside]
        first = sentence.by_id.get(ids[0])
        if first is None or [word.id for word in sentence.words[first.i : first.i + len(ids)]] != ids:
            return False
        kept = sentence.by_id.keys() - {word.id for word in self.removed}
        return kept.isdisjoint(word.id for word in self.inserted if word.id >= 0)


def own_word(text: str, tag: str = "XX", pos: str = "X") -> Word:
    """A word that a rule writes itself. It gets its id when it is put in a sentence."""
    return Word(-1, text, " ", None, tag, pos, text.lower(), "", "dep", -1)


def apply(splice: Splice, sentence: Sentence, rule: str) -> Sentence:
    place = [sentence.by_id[word.id] for word in splice.removed or splice.beside]
    if splice.removed:
        start, end = place[0].i, place[-1].i + 1
    else:
        start = end = place[0].i if splice.before else place[-1].i + 1
    if not splice.inserted:
        start, end = punctuation.widen_cut(sentence, start, end)
    left, right = ([word.copy() for word in part] for part in (sentence.words[:start], sentence.words[end:]))
    middle = _graft(splice, top(place), rule)
    if splice.commas:
        middle = punctuation.set_off(left, middle, right, own_word)
    right = punctuation.end_like(sentence, left + middle, right, own_word)
    _adopt(left + middle + right, sentence, rule)
    spelling.mend_seams(sentence, left, middle, right, rule)
    return Sentence(sentence.source, sentence.index, left + middle + right)


def _graft(splice: Splice, host: Word, rule: str) -> list[Word]:
    """Copies of the inserted words, hung from the host, or in its place if it is removed."""
    if not splice.inserted:
        return []
    words = [word.copy() for word in splice.inserted]
    lent = [word for word in splice.inserted if word.id >= 0]
    main = words[splice.inserted.index(top(lent))] if lent else words[0]
    inside, old_id = {word.id for word in lent}, main.id
    if splice.removed:
        # It takes the id too, so that whatever referred to the old phrase refers to the new one.
        main.id, main.dep = host.id, host.dep
    elif splice.dep or main.dep not in ("prep", "relcl", "acl"):
        main.dep = splice.dep or "appos"
    for word, original in zip(words, splice.inserted, strict=True):
        word.rule = rule
        if word.id >= 0 and spelling.is_capital_by_position(original):
            spelling.lower_first(word)
        if word is main:
            word.head_id = host.head_id if splice.removed else host.id
        elif word.head_id == old_id or word.head_id not in inside:
            word.head_id = main.id if main.id >= 0 else host.id
    return words


def _adopt(words: Sequence[Word], old: Sentence, rule: str) -> None:
    """Give ids to the rule's own words, and a head to every word that lost its own."""
    fresh = min(-1, *old.by_id)
    for word in words:
        if word.id == -1:
            word.id, word.rule = (fresh := fresh - 1), rule
    present = {word.id for word in words}
    orphans = [word for word in words if word.head_id not in present]
    heirs: dict[int, Word] = {}
    for word in sorted(
        orphans, key=lambda word: (word.dep != "conj", word.dep != "pobj", word.is_punctuation)
    ):
        lost = old.by_id.get(word.head_id, old.root)
        while lost.head is not lost and lost.head.id not in present:
            lost = lost.head
        if lost.id in present:
            word.head_id = lost.id
        elif lost.id in heirs:
            word.head_id = heirs[lost.id].id
        elif word.is_punctuation and lost.head is not lost:
            word.head_id = lost.head.id
        else:
            heirs[lost.id] = word
            word.dep, word.head_id = lost.dep, word.id if lost.head is lost else lost.head.id
