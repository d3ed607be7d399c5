"""What a word leans on: the words that must stand in a summary for it to be read as the source meant it."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from revision.analysis import lexicon, pronouns
from revision.analysis.coreference import is_mention
from revision.analysis.phrases import (
    clause_of,
    core,
    determiner,
    initials,
    is_plural,
    is_restricted,
    name,
    opens,
)
from revision.analysis.tree import SUBJECTS, Sentence, Word, lower, text_of

if TYPE_CHECKING:
    from revision.analysis.source import Source

REACH = 3  # sentences that a pronoun may look back
MENTIONS = 12  # earlier mentions that may introduce a definite or a short name
_DEMONSTRATIVES = ("this", "that", "these", "those", "such")


class Need(NamedTuple):
    kind: str  # pronoun, demonstrative, connective, quotation, definite or name
    any_of: frozenset[int]  # word ids

    @property
    def is_close(self) -> bool:
        """Whether it is taken to point at what was just said, and not at whatever fits its description."""
        return self.kind not in ("definite", "name")


def find_needs(source: Source) -> dict[int, list[Need]]:
    needs: dict[int, list[Need]] = defaultdict(list)
    for sentence in source.sentences:
        for word, need in _of_sentence(sentence):
            needs[word.id].append(need)
        for word in sentence.words:
            for need in _of_word(word):
                needs[word.id] += _as_at_first(word, need, needs)
    return {word: found for word, found in needs.items() if found}


def _as_at_first(word: Word, need: Need, needs: dict[int, list[Need]]) -> list[Need]:
    """A definite that repeats the source's first word for the thing needs no more than that one did."""
    first = word.sentence.source.coreference.first(word)
    if (
        need.kind != "definite"
        or first is word
        or text_of(core(first)).lower() != text_of(core(word)).lower()
    ):
        return [need]
    return [Need(need.kind, need.any_of | each.any_of) for each in needs[first.id]]


def _on(kind: str, *words: Word) -> Need:
    return Need(kind, frozenset(word.id for word in words))


def _on_previous(kind: str, word: Word) -> Iterator[Need]:
    if index := word.sentence.index:
        yield _on(kind, word.sentence.source.sentences[index - 1].root)


def _of_sentence(sentence: Sentence) -> Iterator[tuple[Word, Need]]:
    """A quotation goes with its speaker and its other sentences, and a lead-in with what it announces."""
    source, index, root = sentence.source, sentence.index, sentence.root
    plain = [word for word in sentence.words if not word.is_punctuation]
    announces = sentence.text.endswith(":")
    if (index in source.open_after or announces) and index + 1 < len(source.sentences):
        yield root, _on("quotation", source.sentences[index + 1].root)
    unattributed = plain and index not in source.open_after and all(word.quoted for word in plain)
    announced = index and source.sentences[index - 1].text.endswith(":")
    if index - 1 in source.open_after or unattributed or announced:
        yield from ((root, need) for need in _on_previous("quotation", root))
    if plain and index and _is_elliptical(plain):
        verbs = (word for word in source.sentences[index - 1].words if word.pos == "VERB")
        yield from ((plain[0], _on("demonstrative", verb)) for verb in verbs)
    if plain and _is_connective(plain):
        yield from ((plain[0], need) for need in _on_previous("connective", root))


def _is_elliptical(words: Sequence[Word]) -> bool:
    """ "If granted," and "If so," may take up any clause of the sentence before."""
    second = words[min(1, len(words) - 1)]
    return (
        words[0].lower in ("if", "once") and lower(second.next) == "," and second.tag in ("VBN", "JJ", "RB")
    )


def _is_connective(words: Sequence[Word]) -> bool:
    """Whether a sentence opens with "But", "As a result," or "Two days later,"."""
    first, opening = words[0], text_of(words[:5]).lower() + " "
    if first.lower in lexicon.CONNECTIVES and first.dep in ("cc", "advmod", "intj"):
        return lower(first.next) not in ("far", "than")
    timed = any(
        word.lower in ("later", "earlier", "after", "before") and lower(word.next) == ","
        for word in words[:5]
    )
    return timed or opening.startswith(tuple(f"{each} " for each in lexicon.CONNECTIVE_PHRASES))


def _of_word(word: Word) -> Iterator[Need]:
    if word.lower in pronouns.THIRD_PERSON:
        yield from _of_pronoun(word) if word.text != "IT" or word.sentence.text.isupper() else ()
    elif _is_pro_form(word):
        yield from _of_pro_form(word)
    elif word.lower in _DEMONSTRATIVES and word.tag == "DT" and word.dep != "det":
        if not is_restricted(word):
            yield from _on_previous("demonstrative", word) if _in_first_clause(word) else _on_own_start(word)
    elif word.lower in lexicon.BACKWARD_ADVERBS and word.dep == "advmod" and word.head.pos in ("VERB", "AUX"):
        if _in_first_clause(word) and lower(word.next) != "of" and not opens([word]):
            yield from _on_previous("connective", word)
    elif word.pos == "PROPN":
        yield from _of_name(word)
    elif word.pos == "NOUN" and is_mention(word):
        yield from _of_noun(word)


def _of_pro_form(word: Word) -> Iterator[Need]:
    """The sentence before. The two that "both" or "the latter" choose from may have a sentence each."""
    yield from _on_previous("demonstrative", word)
    if word.lower in ("both", "neither", "either", "latter", "former") and word.sentence.index:
        previous = word.sentence.source.sentences[word.sentence.index - 1].root
        if not any(subject.kids("conj") for subject in previous.kids(*SUBJECTS)):
            yield from _on_previous("demonstrative", previous)


def _is_pro_form(word: Word) -> bool:
    bare = word.lower in lexicon.PRO_FORMS and word.dep in SUBJECTS and not is_restricted(word)
    return bare and not word.quoted and _in_first_clause(word)


def _in_first_clause(word: Word) -> bool:
    """Whether no statement of its own sentence comes before it, for it to point at."""
    own = {word.head, *clause_of(word).kids("aux", "auxpass"), clause_of(word)}
    return not any(
        each.kids(*SUBJECTS) and each not in own and each.lemma not in lexicon.REPORTING_VERBS
        for each in word.sentence.words[: word.i]
    )


def _on_own_start(word: Word) -> Iterator[Need]:
    yield from (_on("demonstrative", each) for each in word.sentence.words[: word.i] if each.kids(*SUBJECTS))


def _of_pronoun(pronoun: Word) -> Iterator[Need]:
    """Its antecedent; or, where that is unsure, all that it could be, and every sentence on the way."""
    source, index = pronoun.sentence.source, pronoun.sentence.index
    if link := source.coreference.links.get(pronoun.id):
        mates = _before(pronoun, source.coreference.chain(pronoun))
        yield _on(
            "pronoun", link.antecedent, *(each for each in mates if each.sentence is link.antecedent.sentence)
        )
        return
    if pronouns.is_empty(pronoun):
        return
    for sentence in source.sentences[max(index - REACH, 0) : index + 1][::-1]:
        candidates = [
            word
            for word in sentence.words[:200]
            if word.id < pronoun.id
            and is_mention(word)
            and word.quoted >= (pronoun.quoted and sentence.index == index)
            and pronouns.agrees(pronoun, word, source.coreference)
        ]
        yield from (_on("pronoun", word) for word in candidates)
        if sentence.index < index:
            yield _on("pronoun", sentence.root)
        if candidates:
            return


def _of_name(word: Word) -> Iterator[Need]:
    """A surname or an acronym needs the name that it is short for."""
    coreference = word.sentence.source.coreference
    full = coreference.best_name(word)
    is_short = len(name(word)) == 1 < len(full) and full[-1].id < word.id and lower(word.previous) != "("
    if is_short and (full[-1].entity == "PERSON" or initials(full) == word.text):
        yield _on("name", *_before(word, coreference.chain(word)))


def _of_noun(noun: Word) -> Iterator[Need]:
    namesakes = _namesakes(noun)
    earlier = _before(noun, noun.sentence.source.coreference.chain(noun))
    pointers = {child.lower for child in noun.kids("det", "predet", "amod")}
    points_back, introductions = False, []
    if noun.lemma in lexicon.TIME_NOUNS or noun.dep == "appos":
        points_back = bool(pointers & {"that", "same", "following"}) and not is_restricted(noun)
    elif not pointers.isdisjoint(_DEMONSTRATIVES):
        if earlier or namesakes:
            yield _on("demonstrative", *(earlier or namesakes[-1:]))
        points_back = not (earlier or namesakes)
    elif pointers & {"another", "other", "latter", "same"} and _leads_a_clause(noun):
        points_back = True
    elif determiner(noun) == "the" and not explains_itself(noun):
        guesses = [] if noun.kids("amod", "compound") else namesakes or _bodies(noun)
        introductions = earlier or guesses
    if introductions:
        yield _on("definite", *introductions)
    if points_back and _in_first_clause(noun):
        yield from _on_previous("demonstrative", noun)


def _leads_a_clause(noun: Word) -> bool:
    """A subject, or a speaker after "said", whom the parser often takes for an object."""
    return noun.dep in SUBJECTS or noun.head.lemma == "say"


def explains_itself(noun: Word) -> bool:
    """Whether a definite says which one it is: by a name, by what follows it, or by there being but one."""
    named = any(child.pos == "PROPN" for child in noun.children) or noun.kids("acl", "relcl")
    return (
        bool(named)
        or (is_restricted(noun) and core(noun)[-1].lower != "question")
        or noun.lemma in lexicon.UNIQUE_NOUNS
    )


def _before(word: Word, chain: Sequence[Word]) -> list[Word]:
    """The first mention, and the latest ones before this word."""
    at = bisect_left(chain, word.id, key=lambda each: each.id)
    return [*chain[: min(at, 1)], *chain[max(at - MENTIONS, 1) : at]]


def _namesakes(noun: Word) -> list[Word]:
    """The latest nouns before this one with the same lemma."""
    nouns = noun.sentence.source.nouns[noun.lemma]
    at = bisect_left(nouns, noun.id, key=lambda each: each.id)
    return nouns[max(at - MENTIONS, 0) : at]


def _bodies(noun: Word) -> list[Word]:
    """The names that an unlinked "the company" may mean."""
    if noun.lemma not in lexicon.ORGANISATION_NOUNS or is_plural(noun):
        return []
    words = noun.sentence.source.words[max(noun.id - 200, 0) : noun.id]
    return [word for word in words if word.entity == "ORG" and is_mention(word)][-3:]
