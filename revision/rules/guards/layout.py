"""Guards on where words stand, and on the punctuation around them."""

import re

from revision.analysis import lexicon, phrases
from revision.analysis.phrases import NOUNS
from revision.analysis.tree import SUBJECTS, Word, Words, lower, text_of, top
from revision.rules.vocabulary import guard, pairing

guard(phrases.opens)
guard(phrases.closes)


@guard
def precedes(first: Words, second: Words) -> bool:
    """The first ends before the second starts, in the source."""
    return 0 <= first[-1].id < second[0].id


@guard
def adjacent(first: Words, second: Words) -> bool:
    """The second starts right after the first."""
    return first[-1].next is second[0]


@guard
def near(first: Word, second: Word, sentences: int) -> bool:
    """Their sentences are at most this far apart."""
    return abs(first.sentence.index - second.sentence.index) <= sentences


@guard
def after_comma(words: Words) -> bool:
    """A comma stands before the words."""
    return lower(words[0].previous) == ","


@guard
def before_comma(words: Words) -> bool:
    """A comma stands after the words."""
    return lower(words[-1].next) == ","


@guard
def ends_clause(words: Words) -> bool:
    """Nothing follows the words but the final stop, or a comma and the speaker."""
    if phrases.closes(words):
        return True
    rest, root = words[0].sentence.words[words[-1].i + 1 :], words[0].sentence.root
    speaker = [root, *(word for child in root.children if child.dep != "ccomp" for word in child.subtree())]
    said = root.lemma in lexicon.SAYING_VERBS and root in rest and all(word in speaker for word in rest[1:])
    return rest[0].text == "," and (said or lower(rest[0].next) == "according")


@guard
def set_off(words: Words) -> bool:
    """The words stand after a comma, and end their clause or stand between a subject and its verb.

    Anywhere else the closing comma may be one of a list, and the parser is often wrong about where they end.
    """
    lead_in = words[0].sentence.words[max(words[0].i - 3, 0) : words[0].i - 1]
    if not after_comma(words) or [word.pos for word in lead_in] in (["CCONJ", "ADJ"], ["CCONJ", "ADV"]):
        return False  # what follows "or worse," is no aside
    if ends_clause(words):
        return True
    following = words[-1].next.next if words[-1].next and before_comma(words) else None
    if following is None:
        return False
    for above in top(words).ancestors():
        if above.dep in SUBJECTS and phrases.phrase(above)[-1] is words[-1]:
            verb = above.head
            return (
                following.tag not in ("VBG", "CC")
                and verb.i > above.i
                and (following is verb or following in verb.kids("aux", "auxpass", "advmod"))
            )
        if (
            above.dep in ("prep", "advcl")
            and above.i < above.head.i
            and phrases.phrase(above)[-1] is words[-1]
        ):
            return any(phrases.phrase(subject)[0] is following for subject in above.head.kids(*SUBJECTS))
    return False


@guard
def is_aside(words: Words) -> bool:
    """Brackets or dashes add a remark after a phrase, and are no part of a number, a list or the clause."""
    inner = [word for word in words if not word.is_punctuation]
    previous, following = words[0].previous, words[-1].next
    if words[0].text != "(":  # between dashes
        previous, following = previous and previous.previous, following and following.next
    elif not words[0].space:
        return False
    if not inner or previous is None or (previous.is_punctuation and previous.text not in "\"'”’%"):
        return False
    if re.fullmatch(r"\d{1,3}|[a-zA-Z]|[ivx]+", text_of(inner)) and not (
        following and following.is_punctuation
    ):
        return False
    modifies_next = (
        following
        and not following.is_punctuation
        and top(inner).head.i > words[-1].i
        and top(inner).dep != "appos"
    )
    return not modifies_next and previous.pos not in ("DET", "ADP", "CCONJ", "SCONJ", "AUX", "PART")


@guard
def defines_term(words: Words) -> bool:
    """The brackets give a short form, such as an acronym, that the source goes on to use."""
    inner = [word for word in words if not word.is_punctuation and word.pos != "DET"]
    quoted = any(word.quoted for word in inner)
    terms = [word for word in inner if word.quoted or (not word.text.islower() and word.text[0].isalpha())]
    if not (quoted or len(inner) <= 3):
        return False
    source = words[0].sentence.source
    return any(source.last_use.get(word.text.removesuffix("s"), -1) > word.id for word in terms)


@guard
def in_a_list(noun: Word) -> bool:
    """The noun, its head or its appositive is one of several in a row."""
    family = [noun, noun.head, *noun.kids("appos")] if noun.dep == "appos" else [noun, *noun.kids("appos")]
    several = len(noun.head.kids("appos")) > 1 and noun.dep == "appos"
    return several or any(
        word.dep == "conj"
        or (word is not noun and word.dep == "appos" and word is noun.head)
        or word.kids("conj", "cc")
        for word in family
    )


@guard
def starts_at(words: Words, word: Word) -> bool:
    """The word is the first of the words, adverbs aside."""
    return all(each.pos == "ADV" for each in words if each.i < word.i)


@guard
def between_commas(words: Words) -> bool:
    """A comma stands before the words, and a comma or the final stop after them."""
    return after_comma(words) and (before_comma(words) or phrases.closes(words))


@guard
def follows_its_noun(clause: Word) -> bool:
    """The clause starts right after its noun, and no noun before that could be the one meant."""
    noun, first = clause.head, phrases.phrase(clause)[0]
    previous = first.previous.previous if first.previous and first.previous.text == "," else first.previous
    nested = noun.head.dep == "prep" and noun.head.head.pos in NOUNS
    return (
        previous is (phrases.name(noun) or [noun])[-1]
        and not (nested and after_comma([first]))
        and noun.dep != "conj"
    )


@guard
def stacks_on(pronoun: Word, clause: Word) -> bool:
    """The pronoun opens a second clause right after this one, in which no noun could be what it means."""
    inner = [word for word in clause.sentence.words[clause.i : pronoun.i - 1] if not word.is_punctuation]
    if (
        not inner
        or not after_comma([pronoun])
        or clause.sentence.words[pronoun.i - 2] not in clause.subtree()
    ):
        return False
    nouns = [word for word in inner if word.pos in (*NOUNS, "PRON") and word.entity not in ("DATE", "TIME")]
    rivals = (
        nouns
        if pronoun.lower == "which"
        else [
            word
            for word in nouns
            if (word.pos != "NOUN" and word.entity != "GPE")
            or phrases.is_person(word)
            or word.lemma in lexicon.AGENT_NOUNS
        ]
    )
    return not rivals and pronoun.head.lemma not in ("mean", "make", "be", "lead", "cause")


@guard
def stays_with_its_noun(clause: Word) -> bool:
    """As a participle the clause would still be read as about its noun, and not about the subject."""
    noun = clause.head
    if noun.dep in SUBJECTS:
        return True
    return not after_comma(phrases.phrase(clause)) and clause.lemma not in (
        "use",
        "carry",
        "hold",
        "allow",
        "offer",
        "require",
        "serve",
        "live",
    )


@pairing(lambda second: [second.sentence.index], lambda first: [first.sentence.index + 1])
def follows(second: Word, first: Word) -> bool:
    """The second's sentence comes directly after the first's."""
    return second.sentence.index == first.sentence.index + 1
