"""Guards on what a noun phrase refers to, and on whether the summary has introduced it."""

from collections.abc import Sequence

from revision.analysis import lexicon, phrases
from revision.analysis.needs import explains_itself
from revision.analysis.phrases import clause_of, determiner, is_negated, is_plural, tense
from revision.analysis.tree import SUBJECTS, Word, text_of
from revision.draft.version import Version
from revision.rules.vocabulary import guard, pairing


def chain_of(word: Word) -> list[int]:
    return [first.id for first in word.sentence.source.coreference.chain(word)[:1]]


@pairing(chain_of)
def corefer(first: Word, second: Word) -> bool:
    """The two name the same thing."""
    return first.id != second.id and first.sentence.source.coreference.same(first, second)


@guard
def same_number(first: Word, second: Word) -> bool:
    """Both are singular, or both plural."""
    return is_plural(first) == is_plural(second)


@guard
def same_words(first: Sequence[Word], second: Sequence[Word]) -> bool:
    """The two are spelt alike, letter case aside."""
    return text_of(first).lower().split() == text_of(second).lower().split()


@guard
def is_name(word: Word) -> bool:
    """The word heads a proper name, other than of a day or a month."""
    return bool(phrases.name(word)) and word.entity not in ("DATE", "TIME")


@guard
def is_person(word: Word) -> bool:
    """The word refers to a person."""
    return word.sentence.source.coreference.is_person(word) is True


@guard
def is_definite(noun: Word) -> bool:
    """The noun has "the" or "this", and nothing after it that says which one."""
    return determiner(noun) in ("the", "this", "these") and not phrases.is_restricted(noun)


@guard
def is_specific(noun: Word) -> bool:
    """The phrase picks out something that exists: a name, a definite, or an indefinite of a past event."""
    if noun.pos == "PRON" or determiner(noun) in ("the", "this", "these"):
        return not noun.kids("predet")
    if noun.pos == "PROPN":
        return not determiner(noun)
    verb = clause_of(noun)
    real = tense(verb) in ("past", "present") and verb.tag in ("VBD", "VBN") and not is_negated(verb)
    direct = verb in (noun.head, noun.head.head)
    return bool(noun.kids("poss")) or (determiner(noun) in ("a", "an") and real and direct)


@guard
def describes(appositive: Word) -> bool:
    """The appositive says what its head is, or gives its name or age, and is no place, date or list item."""
    head = appositive.head
    if (
        appositive.i < head.i
        or {appositive.entity, head.entity} <= {"GPE", "LOC"}
        or head.entity in ("DATE", "TIME")
    ):
        return False
    if appositive.pos == "NUM":
        return head.entity == "PERSON" and len(phrases.phrase(appositive)) == 1
    if appositive.pos == "PROPN" and head.pos == "NOUN":
        return (
            not is_plural(head)
            and bool(head.kids("det", "poss"))
            and appositive.entity not in ("GPE", "DATE")
        )
    if appositive.pos == "PROPN":  # a title in capitals: "Ida Brandt, Director of the port"
        titled = appositive.lower in lexicon.PERSON_NOUNS or appositive.lower in lexicon.OFFICES
        return titled and head.entity == "PERSON"
    role = phrases.is_person(appositive) and head.entity == "PERSON"
    return appositive.pos == "NOUN" and (
        role or determiner(appositive) in ("a", "an", "the") or bool(appositive.kids("poss"))
    )


@guard
def is_time(noun: Word) -> bool:
    """The noun is a date or a time of day."""
    return noun.entity in ("DATE", "TIME") and (
        noun.pos != "NOUN" or noun.lemma in (*lexicon.TIME_NOUNS, "yesterday")
    )


@guard
def dangles(word: Word, *, summary: Sequence[Version]) -> bool:
    """What the word refers back to is not in the summary."""
    needs = word.sentence.source.needs.get(word.id, ())
    return any(all(need.any_of.isdisjoint(each.sentence.by_id) for each in summary) for need in needs)


@guard
def named_earlier(mention: Word, *, summary: Sequence[Version]) -> bool:
    """An earlier sentence of the summary has the same name in full."""
    spelling = text_of(phrases.name(mention)).split()
    earlier = (
        word
        for each in summary
        if each.sentence.index < mention.sentence.index
        for word in each.sentence.words
    )
    return any(
        word.text == mention.text and text_of(phrases.name(word)).split() == spelling for word in earlier
    )


@guard
def repeats(second: Word, first: Word) -> bool:
    """The second is the first again: the same name or definite, word for word, or a pronoun for it."""
    if second.pos == "PRON":
        return corefer(first, second) and not first.kids("conj")
    return same_words(phrases.phrase(first), phrases.phrase(second)) and (
        is_definite(second) or is_name(second)
    )


@guard
def introduces(name: Word) -> bool:
    """This is where the source first gives the name, in full and with no "the"."""
    words = phrases.name(name)
    first = name.sentence.source.coreference.best_name(name)
    return bool(words) and words == first and not determiner(name) and phrases.core(name)[-1] is words[-1]


@guard
def agrees_with_name(pronoun: Word) -> bool:
    """The pronoun's verb would agree with the name too."""
    words = pronoun.sentence.source.coreference.best_name(pronoun)
    return bool(words) and is_plural(pronoun) == is_plural(words[-1])


@guard
def stands_alone(conjunct: Word) -> bool:
    """The first of a list is a whole phrase, unlike "gold" in "gold and silver coins"."""
    whole = conjunct.kids("det", "poss", "nummod") or is_plural(conjunct)
    return bool(
        whole or (conjunct.pos == "PROPN" and all(each.pos == "PROPN" for each in conjunct.kids("conj")))
    ) and not conjunct.kids("preconj")


@guard
def can_be_new(noun: Word) -> bool:
    """With "a" for "the", the clause still tells of one thing that happened, not of any such thing."""
    verb = clause_of(noun)
    direct = verb in (noun.head, noun.head.head) and noun.head.lower != "of"
    happened = tense(verb) == "past" and verb.lemma != "be" and verb.dep == "ROOT" and not is_negated(verb)
    first = noun.sentence.source.coreference.chain(noun)[:1]
    if noun.dep not in SUBJECTS and any(each.dep == "prt" or each.lower == "as" for each in verb.children):
        return False  # one turns over, or identifies as, only what is known
    # What the source brings in as part of something else ("a spokesman for the firm") cannot stand alone.
    return direct and happened and all(map(is_specific, first)) and noun.lemma not in lexicon.RELATIONAL_NOUNS


@guard
def abbreviates(short: Word, long: Word) -> bool:
    """The first is the initials of the name that the second heads."""
    return len(phrases.name(short)) == 1 and short.text == phrases.initials(phrases.name(long))


@guard
def needs_no_introduction(noun: Word) -> bool:
    """The noun is a name or says which one it is, as a bare "the winner" does not."""
    return (
        noun.pos == "PROPN"
        or determiner(noun) != "the"
        or explains_itself(noun)
        or bool(noun.kids("compound"))
    )


@guard
def may_receive(pronoun: Word) -> bool:
    """It is "her" after a verb of giving, as in "lent her money"."""
    return (
        pronoun.lower == "her"
        and pronoun.previous is not None
        and pronoun.previous.lemma in lexicon.GIVING_VERBS
    )
