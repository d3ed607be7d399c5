"""What a pronoun can stand for, and what it does stand for where there is one answer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from revision.analysis import lexicon
from revision.analysis.phrases import NOUNS, clause_of, is_person, is_plural, may_be_person, name, subject_of
from revision.analysis.tree import SUBJECTS, Word

if TYPE_CHECKING:
    from revision.analysis.coreference import Coreference

MALE, FEMALE = frozenset(["he", "him", "his"]), frozenset(["she", "her"])
NEUTER, PLURAL = frozenset(["it", "its"]), frozenset(["they", "them", "their"])
PERSONAL = MALE | FEMALE
THIRD_PERSON = PERSONAL | NEUTER | PLURAL
_NOT_REFERENTS = ("DATE", "TIME", "PERCENT", "MONEY", "QUANTITY")


def is_empty(pronoun: Word) -> bool:
    """The "it" of "it is hard to say" and "it seems that", which stands for nothing."""
    verb = pronoun.head
    if pronoun.lower != "it" or pronoun.dep not in SUBJECTS:
        return False
    if verb.dep == "ccomp" and verb.pos == "ADJ":  # "makes it hard to"
        return bool(verb.kids("xcomp", "advcl", "ccomp"))
    complements = [verb, *verb.kids("acomp", "attr")]
    clauses = [clause for each in complements for clause in each.kids("ccomp") if clause.i > verb.i]
    if verb.lemma in ("be", "'s", "’s", "’", "take", "become", "remain"):
        asks = any(
            each.lower in ("if", "whether") for clause in verb.kids("advcl") for each in clause.kids("mark")
        )
        unclear = asks and any(each.lower in ("clear", "unclear", "unknown") for each in complements)
        return bool(clauses or unclear or verb.kids("xcomp")) and not verb.kids("auxpass")
    return bool(clauses) and (verb.lemma in ("seem", "appear", "turn", "look") or pronoun.dep == "nsubjpass")


def agrees(pronoun: Word, mention: Word, found: Coreference) -> bool:
    """Whether number, gender and grammar allow the pronoun to stand for the mention."""
    if mention.lower in THIRD_PERSON:
        same = any({pronoun.lower, mention.lower} <= kind for kind in (MALE, FEMALE, NEUTER, PLURAL))
        return same and not is_empty(mention) and not _shares_a_verb(pronoun, mention)
    if mention.entity in _NOT_REFERENTS or mention.dep == "npadvmod" or _shares_a_verb(pronoun, mention):
        return False
    if mention.dep == "pobj" and f"{mention.head.lower} {mention.lower}" in lexicon.CONNECTIVE_PHRASES:
        return False
    if pronoun.lower not in PERSONAL and _is_aside(mention, pronoun):
        return False
    if pronoun.lower in PLURAL:
        return is_plural(mention) or bool(mention.kids("conj"))
    if is_plural(mention) and mention.pos != "PROPN":
        return False
    if pronoun.lower in NEUTER:
        return not is_person(mention) or may_be_person(mention)
    unlike = FEMALE | lexicon.FEMALE_NOUNS if pronoun.lower in MALE else MALE | lexicon.MALE_NOUNS
    chain = found.chain(mention)[-20:]
    if any(word.lower in unlike for each in chain for word in (each, *each.kids("compound"))):
        return False
    # The name finder misses people, so a bare name that acts or speaks may be one.
    may_be = mention.pos == "PROPN" and mention.dep in SUBJECTS and not mention.kids("det")
    may_be = may_be and not any(each.lower in lexicon.CORPORATE_SUFFIXES for each in (mention, *chain))
    return any(map(is_person, chain)) or may_be_person(mention) or may_be


def _is_aside(mention: Word, pronoun: Word) -> bool:
    """An appositive is its head again, and so no rival to it."""
    return mention.dep == "appos" and mention.pos == "NOUN" and mention not in pronoun.ancestors()


def _shares_a_verb(pronoun: Word, mention: Word) -> bool:
    """In "the firm sold it", the firm is not what was sold."""
    if pronoun.sentence is not mention.sentence or pronoun.dep == "poss":
        return False
    return clause_of(pronoun) is clause_of(mention) and (mention.dep in SUBJECTS or pronoun.dep in SUBJECTS)


def antecedent(pronoun: Word, earlier: Sequence[Word], found: Coreference) -> tuple[str, Word] | None:
    if is_empty(pronoun):
        return None
    index = pronoun.sentence.index
    near = [
        each
        for each in earlier
        if index - each.sentence.index <= 1
        and (each.quoted == pronoun.quoted)
        and agrees(pronoun, each, found)
    ]
    here = found.distinct([each for each in near if each.sentence.index == index])
    everyone = found.distinct(near)
    kind = "possessive" if pronoun.dep == "poss" else "pronoun"
    if not near or pronoun.quoted:
        return None
    if (
        len(here) == 1
        and _is_bound(pronoun, here[0])
        and (pronoun.lower not in PERSONAL or len(everyone) == 1 or kind == "possessive")
    ):
        return None if here[0].kids("conj") else (kind, here[0])
    if speaker := _speaking_again(pronoun, near, found):
        return kind, speaker
    if len(everyone) > 1 or near[-1].kids("conj") or near[-1].dep == "conj":
        return None
    if pronoun.lower in PERSONAL:
        return (kind, near[-1]) if _is_surely_a_person(found.chain(near[-1])) else None
    # "It" and "they" can stand for too much else to trust them beyond one subject following another.
    follows = pronoun.dep in SUBJECTS and any(
        each.dep in SUBJECTS and each.head.dep == "ROOT" for each in near
    )
    return (
        (kind, near[-1])
        if follows and pronoun.head.lemma != "be" and near[-1].pos in (*NOUNS, "PRON")
        else None
    )


def _is_surely_a_person(chain: Sequence[Word]) -> bool:
    """With a place, a firm or a mere "-er" as the only candidate, the person may be further back."""
    first = chain[0]
    two_names = len(name(first)) == 2 and first.entity in ("", "ORG")  # the name finder misses people
    return two_names or any(
        is_person(each) or each.lower in PERSONAL or each.head.lemma == "say" for each in chain[-20:]
    )


def _speaking_again(pronoun: Word, near: Sequence[Word], found: Coreference) -> Word | None:
    """In "Harlan made a loss. It said …", only the firm can speak."""
    if (
        pronoun.lower != "it"
        or pronoun.dep != "nsubj"
        or pronoun.head.lemma not in ("say", "add", "announce")
    ):
        return None
    named = found.distinct([each for each in near if each.pos == "PROPN" and each.entity != "GPE"])
    texts = any(each.lemma in lexicon.OCCASIONS | lexicon.ORGANISATION_NOUNS for each in near)
    return (
        named[0]
        if len(named) == 1 and named[0].entity == "ORG" and named[0].dep == "nsubj" and not texts
        else None
    )


def _is_bound(pronoun: Word, mention: Word) -> bool:
    """ "The firm sold its plant", and "the firm said it would"."""
    verb = clause_of(pronoun)
    if pronoun.dep == "poss":
        return subject_of(verb) is mention
    reported = pronoun.dep == "nsubj" and verb.dep == "ccomp" and verb.head.lemma in lexicon.SAYING_VERBS
    return reported and verb.lemma != "be" and subject_of(verb.head) is mention
