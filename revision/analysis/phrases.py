"""Questions about one phrase or clause that coreference and the rules both ask."""

from collections.abc import Sequence

from revision.analysis import lexicon
from revision.analysis.tree import SUBJECTS, Word, lower

DASHES = ("--", "—", "–", "-", "---", "―")
SEPARATORS = (",", ";", ":", *DASHES)
FINALS = (".", "!", "?", "...", "…")
NOUNS = ("NOUN", "PROPN")
_CLAUSES = ("ROOT", "ccomp", "advcl", "relcl", "acl", "csubj", "pcomp", "parataxis")


def trimmed(words: Sequence[Word]) -> list[Word]:
    """Without the commas, dashes and stops at its edges."""
    inner = [at for at, word in enumerate(words) if word.text not in SEPARATORS and word.text not in FINALS]
    return list(words[inner[0] : inner[-1] + 1]) if inner else []


def phrase(word: Word) -> list[Word]:
    """The word with all that depends on it."""
    return trimmed(word.subtree()) or [word]


def core(noun: Word) -> list[Word]:
    """A noun's phrase up to the first comma, dash, bracket or conjunct after it."""
    words = phrase(noun)
    for at, word in enumerate(words):
        if word.i > noun.i and (
            is_separator(word) or word.text in "([" or word in noun.kids("cc", "conj", "case")
        ):
            return words[:at]
    return words


def is_separator(word: Word | None) -> bool:
    """A comma, colon, semicolon or dash, but not a hyphen or the dash of a range."""
    if word is None or word.text not in SEPARATORS:
        return False
    if word.text in ("-", "–"):
        return bool(word.space and word.next and word.next.space)
    return True


def name(word: Word) -> list[Word]:
    """The proper name that this word heads, without a title or a role before it."""
    if word.pos != "PROPN" or word.text.islower():
        return []
    words, start, end = word.sentence.words, word.i, word.i + 1

    def belongs(other: Word) -> bool:
        if word.entity == "PERSON":
            return other.entity == "PERSON" and other.tag != "POS" and other.text != ","
        capital = other.pos in ("PROPN", "NUM") or (
            other.text[0].isupper() and other.entity == word.entity != ""
        )
        joiner = other.text in ("-", "&") or (
            other.lower in ("of", "for") and other.entity == word.entity != ""
        )
        return other.pos != "DET" and (capital or joiner)

    while start and belongs(words[start - 1]) and word in words[start - 1].ancestors():
        start -= 1
    while end < len(words) and belongs(words[end]) and word in words[end].ancestors():
        end += 1
    return trimmed(words[start:end])


def determiner(noun: Word) -> str:
    return next((child.lower for child in noun.children if child.dep == "det"), "")


def is_plural(word: Word) -> bool:
    return word.tag in ("NNS", "NNPS") or word.lower in ("they", "them", "their")


def is_person(noun: Word) -> bool:
    if noun.pos == "PROPN":
        return noun.entity == "PERSON" and not determiner(noun)
    return noun.lemma in lexicon.PERSON_NOUNS or (
        noun.lemma.endswith(("ist", "ician")) and len(noun.lemma) > 6
    )


def is_restricted(noun: Word) -> bool:
    """Whether something after the noun, and not set off from it, says which one is meant."""
    return len(core(noun)) > 0 and core(noun)[-1].i > noun.i


def clause_of(word: Word) -> Word:
    """The verb of the nearest clause around the word."""
    for above in word.ancestors():
        if above.dep in _CLAUSES or above.kids(*SUBJECTS):
            return above
    return word


def subject_of(verb: Word) -> Word | None:
    """Its own subject, or the one that it shares with the verb that it is conjoined to."""
    own = verb.kids(*SUBJECTS)
    return own[0] if own else subject_of(verb.head) if verb.dep == "conj" else None


def tense(verb: Word) -> str:
    """ "past", "present", "modal", or nothing for a clause that is not finite."""
    first = min([verb, *verb.kids("aux", "auxpass")], key=lambda word: word.i)
    if first.tag == "VBN" and verb.kids("nsubj"):  # the tagger confuses the two forms in -ed
        return "past"
    return {"VBD": "past", "VBZ": "present", "VBP": "present", "MD": "modal"}.get(first.tag, "")


def is_negated(verb: Word) -> bool:
    """Whether a negation stands on the verb or on one of its own phrases."""
    return any(
        word.lower in lexicon.NEGATIVES or word.lower in ("few", "hardly", "rarely", "seldom")
        for child in verb.children
        if child.dep not in ("ccomp", "advcl", "conj", "parataxis")
        for word in (child, *child.children)
    )


def opens(words: Sequence[Word]) -> bool:
    """Whether nothing but a quotation mark or a bracket stands before them in their sentence."""
    return all(word.is_punctuation for word in words[0].sentence.words[: words[0].i])


def closes(words: Sequence[Word]) -> bool:
    """Whether nothing but the final stop stands after them in their sentence."""
    last = words[-1]
    return last.next is None or (lower(last.next) in FINALS and last.next.next is None)


def initials(words: Sequence[Word]) -> str:
    return "".join(word.text[0] for word in words if word.text[0].isupper())


def may_be_person(noun: Word) -> bool:
    """A common noun that can name a person or a thing, or that we do not know and that ends like "baker"."""
    agentive = noun.lemma.endswith(
        ("er", "or", "ee", "ant", "ent", "man", "person")
    ) and not noun.lemma.endswith("ment")
    unknown = agentive and noun.lemma not in lexicon.THINGS_LIKE_AGENTS and not is_person(noun)
    return noun.pos == "NOUN" and (noun.lemma in lexicon.AGENT_NOUNS or unknown)
