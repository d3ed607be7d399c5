"""Selectors of the words that name or describe what a noun refers to."""

from itertools import takewhile

from revision.analysis import lexicon, phrases
from revision.analysis.phrases import determiner, is_plural
from revision.analysis.tree import Word, Words, lower, top
from revision.draft.splice import own_word
from revision.rules.guards.clauses import self_contained
from revision.rules.guards.lending import belongs_to_its_noun, is_given, may_name_another
from revision.rules.vocabulary import selector


@selector("who", "which")
def relative_pronoun(host: Word) -> list[Word]:
    """ "who" for a person and "which" for a thing; nothing where it could be either."""
    person = host.sentence.source.coreference.is_person(host)
    if person is None:
        return []
    pronoun = own_word("who", "WP", "PRON") if person else own_word("which", "WDT", "PRON")
    pronoun.dep = "nsubj"
    return [pronoun]


@selector()
def full_name(mention: Word) -> list[Word]:
    """The name that the source introduces this referent by, with its "the" if it has one."""
    words = mention.sentence.source.coreference.best_name(mention)
    if not words or words[-1].id >= mention.id:
        return []
    head = top(words)
    if phrases.core(head)[-1] is not words[-1]:
        return []
    if not determiner(head) or (mention.pos == "PROPN" and determiner(mention)):
        return words
    return [words[0].previous, *words] if words[0].previous and lower(words[0].previous) == "the" else []


@selector()
def short_name(mention: Word) -> list[Word]:
    """A person's surname, where the source uses it alone or it surely is one, and no one else has it."""
    words, source = phrases.name(mention), mention.sentence.source
    if len(words) < 2 or words[-1] is not mention or words[-2].lower in lexicon.NAME_PARTICLES:
        return []
    names = [phrases.name(each) for each in source.nouns.get(mention.lemma, [])[:200]]
    plain = len(words) == 2 and words[0].lower not in lexicon.FAMILY_NAMES_FIRST
    unique = len({each[-2].text for each in names if len(each) > 1}) == 1
    return [mention] if unique and (plain or any(len(each) == 1 for each in names)) else []


@selector()
def description(pronoun: Word) -> list[Word]:
    """The short definite noun phrase that a pronoun stands for."""
    link = pronoun.sentence.source.coreference.links.get(pronoun.id)
    if link is None or link.antecedent.pos != "NOUN" or determiner(link.antecedent) != "the":
        return []
    words = phrases.core(link.antecedent)
    return words if len(words) <= 6 and words[-1] is link.antecedent else []


@selector()
def indefinite(mention: Word) -> list[Word]:
    """The phrase with "a" or "an" by which the source brings this referent in, if it has no name."""
    coreference = mention.sentence.source.coreference
    first = coreference.first(mention)
    if determiner(first) not in ("a", "an") or first.lemma != mention.lemma or coreference.best_name(mention):
        return []
    words = [word for word in phrases.core(first) if word.i <= first.i]
    return (
        []
        if is_plural(first)
        or first.kids("appos")
        or first.dep in ("attr", "appos")
        or phrases.is_restricted(first)
        else words
    )


@selector()
def introduction(mention: Word) -> list[Word]:
    """The source's first words for the referent, without their article, if they say which one it is."""
    first = mention.sentence.source.coreference.first(mention)
    if first.id >= mention.id or first.pos != "NOUN" or is_plural(first) != is_plural(mention):
        return []
    if first.kids("poss", "conj") or not is_given(first) or may_name_another(first, mention):
        return []
    complements = [each for each in first.kids("prep") if belongs_to_its_noun(each)]
    words = [*modifiers(first), first, *(word for each in complements for word in phrases.core(each))]
    named = any(word.pos == "PROPN" for word in words)
    return words if (named or complements) and len(words) <= 12 and self_contained(words) else []


@selector("'s", "’s")
def possessive_ending(word: Word) -> list[Word]:
    """The ending "'s", with the apostrophe that the source uses."""
    return [own_word(f"{word.sentence.source.apostrophe}s", "POS", "PART")]


@selector()
def modifiers(noun: Word) -> list[Word]:
    """The nouns and adjectives between a noun and its article, less those that count, rank or point."""
    front = [word for word in phrases.core(noun) if word.i < noun.i]
    words = list(takewhile(_classifies, reversed(front)))[::-1]
    if (
        not words
        or words[-1].next is not noun
        or not noun.space
        or words[0].is_punctuation
        or (words[0].previous and not words[0].space)
    ):
        return []
    if lower(words[0].previous) == "of" and noun.head.head.tag == "NN":  # "denial of service attacks"
        return []
    # "GB" is nothing without its "52".
    whole = all(word.head in (noun, *words) and set(word.children) <= set(words) for word in words)
    return (
        words
        if whole and (words[0].previous is None or words[0].previous.pos != "NUM" or is_plural(noun))
        else []
    )


def _classifies(word: Word) -> bool:
    counts = word.dep == "nummod" and word.head.dep not in ("compound", "nmod", "amod", "npadvmod")
    ranks = word.tag in ("JJS", "JJR") or word.lower in lexicon.RELATIVE_ADJECTIVES
    plain = word.pos in ("NOUN", "PROPN", "ADJ", "VERB", "NUM", "ADP") or word.text == "-"
    return plain and not (counts or ranks)


@selector()
def new_modifiers(noun: Word, host: Word) -> list[Word]:
    """The noun's modifiers before those that the host has too. The host must have no others."""
    words, own = modifiers(noun), [word.lower for word in unarticled(host)[:-1]]
    size = len(words) - len(own)
    if size <= 0 or [word.lower for word in words[size:]] != own:
        return []
    return words[:size] if [*words, noun][size].space else []


@selector()
def unarticled(noun: Word) -> list[Word]:
    """The noun with what stands between it and its article."""
    articles = noun.kids("det")
    return list(noun.sentence.words[articles[-1].i + 1 : noun.i + 1]) if articles else []


@selector()
def descriptor(name: Word) -> list[Word]:
    """The role or kind that stands directly before a name, as in "the paving firm Harlan"."""
    own = phrases.name(name)
    role = own[0].previous if own else None
    if role is None or role.tag != "NN" or not role.text.islower():
        return []
    apposed = role is name.head and name.dep == "appos" and bool(role.kids("compound", "nmod"))
    known = role.lemma in lexicon.ORGANISATION_NOUNS | lexicon.AGENT_NOUNS or phrases.is_person(role)
    if not (apposed or (known and (role is name.head or role.head is name))):
        return []
    words = [word for word in phrases.phrase(role if role is name.head else name) if word.i <= role.i]
    loose = any(
        word.pos in ("PRON", "CCONJ", "DET", "PUNCT") and word.lower not in ("the", "-") for word in words
    )
    return [] if loose or words[-1].i - words[0].i + 1 != len(words) else words


@selector()
def rest_of(words: Words, start: Word) -> list[Word]:
    """The words after their first, if that is spelt as this one."""
    return list(words[1:]) if words[0].text == start.text else []


@selector()
def spelt_out(acronym: Word) -> list[Word]:
    """The words before an acronym in brackets whose initials it has, the small ones aside."""
    letters = acronym.text.removesuffix("s").lower()
    if (lower(acronym.previous), lower(acronym.next)) != ("(", ")") or sum(
        map(str.isupper, acronym.text)
    ) < 2:
        return []
    for size in range(2, 2 * len(letters) + 1):
        words = list(acronym.sentence.words[: acronym.i - 1][-size:])
        plain = [word for word in words if word.text != "-"]
        large = [word for word in plain if word.pos not in ("ADP", "CCONJ", "DET")]
        if letters in ("".join(word.lower[0] for word in each) for each in (plain, large)):
            return words
    return []
