"""The guards that every rule is held to. Each says whether an edit would do one kind of harm."""

from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass
from functools import cached_property

from revision.analysis import lexicon
from revision.analysis.phrases import closes, is_separator
from revision.analysis.tree import SUBJECTS, Sentence, Word, Words
from revision.draft.punctuation import ends_in_a_quoted_stop
from revision.draft.splice import Splice
from revision.rules.expressions import Binding

_ARGUMENTS = (
    *SUBJECTS,
    *("csubj", "expl", "dobj", "dative", "attr", "acomp", "oprd", "ccomp", "xcomp", "pobj", "pcomp", "agent"),
    *("aux", "auxpass", "prt", "det", "poss", "case", "nummod", "quantmod"),
)


@dataclass(frozen=True)
class Attempt:
    """An edit that a rule wants to make."""

    family: str
    sentence: Sentence
    binding: Binding
    splices: tuple[Splice, ...]
    commentators: Set[int]

    @cached_property
    def lost(self) -> list[Word]:
        """The words that go and do not come back."""
        back = {word.id for splice in self.splices for word in splice.inserted}
        return [word for splice in self.splices for word in splice.removed if word.id not in back]

    @cached_property
    def lent(self) -> list[Word]:
        """The words that come from another sentence."""
        inserted = (word for splice in self.splices for word in splice.inserted if word.id >= 0)
        return [word for word in inserted if word.id not in self.sentence.by_id]

    @property
    def cuts(self) -> bool:
        """Smoothing and reference adjustment say the same in other words; the rest say less or more."""
        return self.family not in ("smoothing", "reference")


def doubtful_parse(attempt: Attempt) -> bool:
    """A sentence is not English, is not one finite statement, or has a tree with signs of a misparse."""
    sound = attempt.sentence.source.sound
    if not all(sound[word.sentence.index] for word in attempt.binding.values()):
        return True
    lost = set(attempt.lost)
    strands = (
        child for word in lost for child in word.children if child not in lost and not child.is_punctuation
    )
    stranded = [
        child for child in strands if child.dep not in ("conj", "cc", "advmod") and not _heads_a_clause(child)
    ]
    emptied = all(word in lost or word.is_punctuation for word in attempt.sentence.words)
    return emptied or (attempt.cuts and bool(stranded))


def _heads_a_clause(word: Word) -> bool:
    return word.dep == "ccomp" and word.i < word.head.i and word.head.lemma not in lexicon.REPORTING_VERBS


def quotation(attempt: Attempt) -> bool:
    """It is inside a quotation, cuts a long one, or copies quoted words without their sentence."""
    for splice in attempt.splices:
        for word, after in splice.edges:
            if word.span and attempt.sentence.source.is_inside_quotation(word.span[after]):
                return True
    lost, lent = (sum(word.quoted for word in words) for words in (attempt.lost, attempt.lent))
    # Quoted words may move only with their whole sentence, which says whose they are.
    whole = (
        lent and attempt.lent[0].sentence.root in attempt.lent and not attempt.lent[0].sentence.root.quoted
    )
    return lost > 5 or (bool(lent) and not (whole and attempt.lent[0].i == 0))


def unpaired_mark(attempt: Attempt) -> bool:
    """It takes or brings a bracket or a quotation mark without its partner."""
    source = attempt.sentence.source
    return not all(
        source.is_balanced(words) for each in attempt.splices for words in (each.removed, each.inserted)
    )


def negation(attempt: Attempt) -> bool:
    """It removes a negation."""
    return any(word.lower in lexicon.NEGATIVES for word in attempt.lost)


def qualifier(attempt: Attempt) -> bool:
    """It removes a condition, an exception or a hedge."""
    lost = (word for word in attempt.lost if word.entity != "DATE" or word.pos != "PROPN")  # the month of May
    return any(
        word.lower in lexicon.CONDITIONS or (word.lower in lexicon.HEDGES and not _goes_whole(word, attempt))
        for word in lost
    )


def _goes_whole(hedge: Word, attempt: Attempt) -> bool:
    """A hedge on a number goes with that number, and leaves nothing unhedged."""
    return hedge.head.pos == "NUM" and hedge.head in attempt.lost


def retraction(attempt: Attempt) -> bool:
    """It removes words that take back the rest or make it unreal: "later revoked", "a toy"."""
    lost = attempt.lost if attempt.cuts else []
    return any(
        word.lemma in lexicon.RETRACTIONS
        or (word.lower in ("later", "since") and word.head.tag == "VBN" and word.head in lost)
        for word in lost
    )


def attribution(attempt: Attempt) -> bool:
    """It removes the verb that says whose claim the rest is."""
    for word in attempt.lost:
        if word.lemma in lexicon.REPORTING_VERBS and word.pos == "VERB" and word.dep != "amod":
            content = [
                child for child in word.kids("ccomp", "dobj", "xcomp", "nsubjpass") if child in attempt.lost
            ]
            if not content and (word.kids("nsubj") or word.lemma in ("say", "claim", "allege")):
                return True
    return False


def argument(attempt: Attempt) -> bool:
    """It takes from a word that stays its subject, object, complement, determiner or number."""
    if not attempt.cuts:
        return False
    lost = set(attempt.lost)
    replaced = {word for splice in attempt.splices if splice.inserted for word in splice.removed}
    taken = (word for word in lost - replaced if word.head not in lost and not _is_second_clause(word))
    deleted = (splice.removed for splice in attempt.splices if not splice.inserted)
    return any(map(_is_argument, taken)) or any(map(_strands_a_preposition, deleted))


def _strands_a_preposition(removed: Words) -> bool:
    before = removed[0].previous
    return (
        before is not None
        and before.dep == "prep"
        and not any(each.i > removed[-1].i for each in before.children)
    )


def _is_argument(word: Word) -> bool:
    return word.dep in _ARGUMENTS or (word.dep == "mark" and word.lower != "that")


def _is_second_clause(word: Word) -> bool:
    return _heads_a_clause(word) and any(
        each.text == ";" for each in word.sentence.words[word.i : word.head.i]
    )


def antecedent(attempt: Attempt) -> bool:
    """It removes what a later word of the sentence refers to, or copies a word that points elsewhere."""
    needs = attempt.sentence.source.needs
    lost = {word.id for word in attempt.lost}
    here = attempt.sentence.by_id.keys()
    if attempt.cuts and any(
        (need.any_of & here) and (need.any_of & here) <= lost
        for kept in here - lost
        for need in needs.get(kept, ())
        if need.kind != "definite" or not need.any_of - here
    ):
        return True
    return attempt.family == "aggregation" and any(_points_elsewhere(attempt))


def _points_elsewhere(attempt: Attempt) -> Iterator[bool]:
    source, place = attempt.sentence.source, attempt.splices[0].beside
    lent = {word.id for word in attempt.lent}
    # The next sentence, put at the end of this one, still follows what it points at.
    in_place = (
        bool(lent and place)
        and attempt.lent[0].sentence.index == attempt.sentence.index + 1
        and closes(place)
    )
    within = lent | attempt.sentence.by_id.keys() if in_place else lent
    hosts = [word for word in attempt.binding.values() if word.sentence is attempt.sentence]
    for word in attempt.lent:
        if not any(source.coreference.same(word, host) for host in hosts):
            needs = [need for need in source.needs.get(word.id, ()) if need.is_close]
            unsure = (
                word.lower in ("he", "she", "him", "it", "them") and word.id not in source.coreference.links
            )
            yield any(need.any_of.isdisjoint(within) or (unsure and not in_place) for need in needs)


def commentator(attempt: Attempt) -> bool:
    """It aggregates around a speaker of reported speech."""
    hosts = (word for word in attempt.binding.values() if word.sentence is attempt.sentence)
    return attempt.family == "aggregation" and any(word.id in attempt.commentators for word in hosts)


def split_word(attempt: Attempt) -> bool:
    """It parts a hyphenated word, a contraction, a number or an address, or runs on from a quoted stop."""
    for splice in attempt.splices:
        seams = [(word, word.next) if after else (word.previous, word) for word, after in splice.edges]
        seams += [(word.previous, word) for word in attempt.lent[:1]]
        if any(
            left and right and not (right.space or _is_a_break(left) or _is_a_break(right))
            for left, right in seams
        ):
            return True
        if splice.inserted and ends_in_a_quoted_stop(
            splice.inserted[:-1] if splice.before else splice.beside
        ):
            return True
    return False


def _is_a_break(word: Word) -> bool:
    return is_separator(word) or (word.is_punctuation and word.text not in ("-", "–", "/", "@", "_"))


SAFEGUARDS: dict[str, Callable[[Attempt], bool]] = {
    harm.__name__: harm
    for harm in (
        doubtful_parse,
        quotation,
        unpaired_mark,
        split_word,
        negation,
        qualifier,
        retraction,
        attribution,
        argument,
        antecedent,
        commentator,
    )
}
