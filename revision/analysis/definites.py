"""What a definite such as "the ferry" refers to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from revision.analysis import lexicon
from revision.analysis.doubt import is_complete
from revision.analysis.phrases import core, determiner, is_plural, is_restricted, name, tense
from revision.analysis.tree import SUBJECTS, Word

if TYPE_CHECKING:
    from revision.analysis.coreference import Coreference

WINDOW = 10  # sentences that a definite looks back
CLOSE = 2  # sentences within which a weaker antecedent will do, and within which another one is a rival
_QUANTIFIERS = ("no", "any", "every", "each", "either", "neither", "all", "which", "what", "whatever")
_CONTRASTS = ("other", "same", "next", "last", "previous", "former", "latter", "following", "first", "second")


def antecedent(noun: Word, earlier: Sequence[Word], found: Coreference) -> tuple[str, Word] | None:
    """The latest phrase with the same head and compatible modifiers, if it has no rival."""
    if not _is_anaphoric(noun):
        return None
    namesakes = [each for each in earlier if each.lemma == noun.lemma and is_plural(each) == is_plural(noun)]
    fitting = [each for each in namesakes if _is_specific(each, noun) and _is_compatible(noun, each, found)]
    if not fitting:
        return _named(noun, earlier, found)
    latest = fitting[-1]
    repeated = _is_anaphoric(latest) and modifier_lemmas(latest) == modifier_lemmas(noun)
    # Once the latest is out of mind, any earlier one may be meant.
    reach = CLOSE if _distance(latest, noun) <= CLOSE else WINDOW
    rivals = [each for each in fitting if not found.same(each, latest) and _distance(each, latest) <= reach]
    if (rivals and not repeated) or _is_doubtful(noun, latest, repeated):
        return None
    return (
        "plural" if is_plural(noun) else "definite-to-name" if latest.pos == "PROPN" else "definite"
    ), latest


def _distance(earlier: Word, later: Word) -> int:
    return later.sentence.index - earlier.sentence.index


def modifier_lemmas(noun: Word) -> set[str]:
    plain = (
        word for word in core(noun) if word is not noun and word.pos not in ("DET", "ADP", "PUNCT", "PART")
    )
    return {word.lemma for word in plain if word.lower not in ("particular", "new", "latest", "current")}


def _is_anaphoric(noun: Word) -> bool:
    article = determiner(noun)
    if (
        article not in ("the", "this", "these")
        or noun.dep in ("appos", "attr")
        or noun.lemma in lexicon.TIME_NOUNS
    ):
        return False
    vague = (lexicon.ABSTRACT_NOUNS, lexicon.UNIQUE_NOUNS)
    abstract = article == "the" and any(noun.lemma in each for each in vague)
    return not abstract and modifier_lemmas(noun).isdisjoint(_CONTRASTS) and is_complete(noun.sentence)


def _is_specific(mention: Word, anaphor: Word) -> bool:
    if determiner(mention) in _QUANTIFIERS or mention.head.lower in ("as", "like", "per", "without"):
        return False
    if mention.kids("det", "poss", "nummod") or name(mention):
        return True
    return _distance(mention, anaphor) <= CLOSE and bool(
        modifier_lemmas(mention) or mention.dep in (*SUBJECTS, "dobj")
    )


def _is_compatible(noun: Word, mention: Word, found: Coreference) -> bool:
    """Nothing said of the noun is new, or it says more of what was already known as "the …"."""
    own = modifier_lemmas(noun)
    chain = found.chain(mention)
    known = set[str]().union(
        *(modifier_lemmas(each) for each in (chain[0], *chain[-3:]) if each.lemma == noun.lemma)
    )
    if is_restricted(noun):
        return own == modifier_lemmas(mention)
    if _names(noun) and any(_names(each) - _names(noun) for each in chain[:50]) and not own <= known:
        return False
    classifying = all(child.dep in ("det", "compound") for child in noun.children if child.i < noun.i)
    return own <= known or (classifying and known < own and len(chain) > 1)


def _names(noun: Word) -> set[str]:
    return {child.text for child in noun.kids("compound", "amod", "nmod") if child.text[0].isupper()}


def _is_doubtful(noun: Word, mention: Word, repeated: bool) -> bool:
    if noun in mention.subtree() or not is_complete(mention.sentence) or mention.quoted > noun.quoted:
        return True
    if mention.sentence is noun.sentence and modifier_lemmas(noun) - modifier_lemmas(mention):
        return True  # "the ferry was based on the Harlan ferry"
    if determiner(noun) != "the" and _distance(mention, noun) > 1 and not repeated:
        return True  # "this process" may be what was just described
    if is_plural(noun) and _distance(mention, noun) > (2 * CLOSE if repeated else CLOSE):
        return True
    supposed = mention.dep == "dobj" and tense(mention.head) == "modal" and not repeated
    return (supposed or bool(mention.kids("poss"))) and noun.dep not in SUBJECTS and determiner(noun) == "the"


def _named(noun: Word, earlier: Sequence[Word], found: Coreference) -> tuple[str, Word] | None:
    """ "The company", after one organisation that acts and no other."""
    if is_plural(noun) or noun.lemma not in ("company", "firm") or modifier_lemmas(noun):
        return None
    bodies = [
        each
        for each in earlier
        if _distance(each, noun) <= CLOSE
        and (each.lemma in lexicon.ORGANISATION_NOUNS or (each.entity == "ORG" and name(each)))
    ]
    rivals = found.distinct(bodies)
    if len(rivals) == 1 and rivals[0].entity == "ORG" and not determiner(rivals[0]):
        chain = found.chain(rivals[0])
        is_place = any(each.entity in ("GPE", "LOC") or each.head.lower == "in" for each in chain)
        acts = any(each.dep in SUBJECTS for each in chain) and not is_place
        return ("definite-to-name", rivals[0]) if acts else None
    return None
