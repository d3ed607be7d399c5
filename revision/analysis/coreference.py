"""Which noun phrases name the same thing. When in doubt, there is no link."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from revision.analysis import definites, lexicon, pronouns
from revision.analysis.phrases import (
    NOUNS,
    core,
    determiner,
    initials,
    is_negated,
    is_person,
    is_plural,
    may_be_person,
    name,
)
from revision.analysis.tree import Sentence, Word, lower


class Link(NamedTuple):
    kind: str
    anaphor: Word
    antecedent: Word


@dataclass
class Coreference:
    """Links between head words, and the chains that they form."""

    links: dict[int, Link] = field(default_factory=dict)  # by the anaphor's id
    chains: dict[int, list[Word]] = field(default_factory=dict)  # by any mention's id, in source order

    def chain(self, word: Word) -> list[Word]:
        return self.chains.get(word.id, [])

    def first(self, word: Word) -> Word:
        """The referent's first mention, which may be this one."""
        return (self.chain(word) or [word])[0]

    def same(self, one: Word, other: Word) -> bool:
        return one.id in self.chains and self.chains[one.id] is self.chains.get(other.id)

    def distinct(self, mentions: Sequence[Word]) -> list[Word]:
        """The latest mention of each thing."""
        return list({id(self.chains[word.id]): word for word in mentions}.values())

    def best_name(self, word: Word) -> list[Word]:
        """The name that the word's referent is introduced by, if it has one."""
        return next((found for each in self.chain(word)[:8] if (found := name(each))), [])

    def is_person(self, word: Word) -> bool | None:
        """None where it could be a person or a thing."""
        chain = self.chain(word)[:30] or [word]
        relatives = (child for each in chain for clause in each.kids("relcl") for child in clause.children)
        if any(each.lower in (*pronouns.PERSONAL, "who", "whom") for each in (*chain, *relatives)):
            return True
        described = [*chain, *(child for each in chain for child in each.kids("appos"))]
        nouns = [each for each in described if each.pos == "NOUN"]
        if sure := [each for each in nouns if not may_be_person(each)]:
            return is_person(sure[0])
        if word.pos == "NOUN" or (nouns and not any(map(is_person, chain))):
            return False if any(each.lower in pronouns.NEUTER for each in chain) else None
        # The name finder takes firms for people and people for places, so it must never waver.
        names = [each for each in chain if each.entity and name(each)]
        verdicts = {is_person(each) for each in names}
        if verdicts == {True}:
            return (
                True
                if any(len(name(each)) > 1 for each in names) and not _has_common_word(names[0])
                else None
            )
        return False if verdicts == {False} else None


def _has_common_word(word: Word) -> bool:
    return any(each.lower in word.sentence.source.common_words for each in name(word) if each.text.istitle())


def is_mention(word: Word) -> bool:
    return (
        word.pos in NOUNS and word.dep not in ("compound", "nmod", "amod")
    ) or word.lower in pronouns.THIRD_PERSON


def resolve(sentences: Sequence[Sentence]) -> Coreference:
    found = Coreference()
    mentions = [[word for word in sentence.words if is_mention(word)] for sentence in sentences]
    names = _Names([word for each in mentions for word in each])
    for index, current in enumerate(mentions):
        earlier = [word for each in mentions[max(index - definites.WINDOW, 0) : index] for word in each]
        for word in current:
            if word.lower in pronouns.THIRD_PERSON:
                link = pronouns.antecedent(word, earlier, found)
            elif word.pos == "PROPN":
                link = names.antecedent(word)
            else:
                link = definites.antecedent(word, earlier, found)
            if link:
                found.links[word.id] = Link(link[0], word, link[1])
            elif (other := _renamed(word)) and other.id in found.chains:
                link = "apposition", other
            found.chains[word.id] = found.chains[link[1].id] if link else []
            found.chains[word.id].append(word)
            earlier.append(word)
            del earlier[:-400]  # keeps an endless sentence linear
    return found


def _renamed(word: Word) -> Word | None:
    """What this word is the name or the description of: "a ferry called Aurora", "Aurora is a ferry"."""
    verb = word.head
    if word.dep == "oprd" and word.pos == "PROPN" and verb.lemma in ("call", "name", "dub", "codename"):
        if verb.dep not in ("acl", "relcl"):
            return next(iter(verb.kids("nsubjpass")), None)
        # In "the gang behind the raids, named Magpie", the parser often takes the wrong noun.
        nested = verb.head.dep == "pobj" and verb.head.head.head.pos in NOUNS and lower(verb.previous) == ","
        return None if nested or is_plural(verb.head) else verb.head
    if word.dep == "attr" and verb.dep == "ROOT" and determiner(word) in ("a", "an") and not is_negated(verb):
        return next(
            (each for each in verb.kids("nsubj") if each.pos == "PROPN" and not verb.kids("aux")), None
        )
    return verb if _renames_its_head(word) else None


def _renames_its_head(word: Word) -> bool:
    """An appositive, where one of the two is a name and the other a description."""
    pair = {word.pos, word.head.pos} == set(NOUNS) and is_plural(word) == is_plural(word.head)
    listed = word.kids("conj", "cc") or word.head.kids("conj", "cc") or len(word.head.kids("appos")) > 1
    common = word if word.pos == "NOUN" else word.head
    return (
        word.dep == "appos" and pair and not listed and bool(common.kids("det", "poss") or is_person(common))
    )


class _Names:
    """The names of a source, for finding an earlier mention by the same name or by a longer one."""

    def __init__(self, mentions: Sequence[Word]) -> None:
        self.latest: dict[tuple[str, ...], Word] = {}
        self.long_forms: dict[tuple[str, ...], set[tuple[str, ...]]] = defaultdict(set)
        for word in mentions:
            for short in _short_forms(word):
                self.long_forms[short].add(_spelling(word))

    def antecedent(self, word: Word) -> tuple[str, Word] | None:
        spelling = _spelling(word)
        if not spelling or word.entity in ("DATE", "TIME", "NORP") or determiner(word) not in ("", "the"):
            return None
        if _is_part_of_a_name(word) or word.kids("amod"):  # "mainland Greece" is not quite Greece
            return None
        same, self.latest[spelling] = self.latest.get(spelling), word
        longer = self.long_forms.get(spelling, set())
        if len(longer) > 1:  # "Pell", with an Anna Pell and a Tom Pell in the story
            return None
        if same:
            return "name", same
        full = next((self.latest[form] for form in longer if form in self.latest), None)
        return ("alias", full) if full and full.sentence is not word.sentence else None


def _is_part_of_a_name(word: Word) -> bool:
    """As "Fame" is in "Hall of Fame", or "Berkeley" in "University of California, Berkeley"."""
    words = name(word)
    owner = word.head.head if word.head.lower in ("of", "de") else word.head if word.dep == "appos" else None
    if word.entity == "GPE" and word.kids("poss"):  # "Harlan's India" is no country
        return True
    if owner is not None and owner.pos == "PROPN" and owner is not word:
        return True
    return any(
        each and each.pos == "PROPN" and each not in word.children
        for each in (words[0].previous, words[-1].next)
    )


def _spelling(word: Word) -> tuple[str, ...]:
    words = name(word)
    if words and word.entity != "PERSON" and core(word)[-1:] != words[-1:] and word.kids("prep", "nummod"):
        words = [each for each in core(word) if each.i >= words[0].i]  # "Bank of England", not "Bank"
    return tuple(
        each.lower for each in words if each.lower not in lexicon.CORPORATE_SUFFIXES or len(words) == 1
    )


def _short_forms(word: Word) -> Iterator[tuple[str, ...]]:
    spelling = _spelling(word)
    if len(spelling) < 2:
        return
    if word.entity == "PERSON":
        yield spelling[-1:]
    elif (
        word.entity == "ORG"
        and not determiner(word)
        and name(word)[0].lemma not in word.sentence.source.common_words
    ):
        yield spelling[:1]
    if len(short := initials(name(word))) > 2:
        yield (short.lower(),)
