"""The stretches of words that a rule can name. One that finds nothing gives no words, and no edit."""

from itertools import takewhile

from revision.analysis import lexicon, phrases
from revision.analysis.phrases import DASHES, determiner, is_plural, is_separator, trimmed
from revision.analysis.tree import Word, Words, lower, top
from revision.draft.spelling import present_participle
from revision.draft.splice import own_word
from revision.rules.guards.clauses import self_contained
from revision.rules.guards.mentions import belongs_to_its_noun, has_named_rival, is_given
from revision.rules.vocabulary import selector
from revision.text.words import all_terms

selector()(phrases.phrase)
selector()(phrases.core)
selector()(phrases.name)


@selector()
def through(first: Words, last: Words) -> list[Word]:
    """From the start of the first to the end of the last."""
    return list(first[0].sentence.words[first[0].i : last[-1].i + 1])


@selector()
def between(first: Words, last: Words) -> list[Word]:
    """What stands after the first and before the last."""
    return list(first[0].sentence.words[first[-1].i + 1 : last[0].i])


@selector()
def before(words: Words) -> list[Word]:
    """All of the sentence before these words."""
    return list(words[0].sentence.words[: words[0].i])


@selector()
def onward(words: Words) -> list[Word]:
    """From these words to the end of the sentence, without the final stop."""
    return trimmed(words[0].sentence.words[words[0].i :])


@selector()
def after(subject: Word) -> list[Word]:
    """The rest of the clause after the subject and any aside on it: the verb phrase."""
    end = subject.subtree()[-1].i
    words = trimmed([word for word in subject.head.subtree() if word.i > end])
    return words if words and words[-1].i - words[0].i + 1 == len(words) else []


@selector()
def predicate(subject: Word) -> list[Word]:
    """The verb phrase without "also", which would point at nothing in another sentence."""
    return [word for word in after(subject) if not (word.lower == "also" and word.head is subject.head)]


@selector()
def brackets(opening: Word) -> list[Word]:
    """From an opening bracket to its partner."""
    depth, words = 0, opening.sentence.words
    for word in words[opening.i :]:
        depth += (word.text == "(") - (word.text == ")")
        if depth == 0:
            return list(words[opening.i : word.i + 1])
    return []


@selector()
def dashed(dash: Word) -> list[Word]:
    """What stands between a sentence's two dashes, or after its only one."""
    words = dash.sentence.words
    dashes = [word for word in words if word.text in DASHES and is_separator(word)]
    if not dashes or dashes[0] is not dash or len(dashes) > 2:
        return []
    return trimmed(words[dash.i + 1 : dashes[1].i if dashes[1:] else None])


@selector()
def opener(word: Word) -> list[Word]:
    """The start of the sentence, up to its first comma, if the word is there."""
    words = word.sentence.words
    comma = next((each.i for each in words if each.text == ","), 0)
    return list(words[:comma]) if word.i < comma else []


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
def participle(verb: Word) -> list[Word]:
    """The verb's -ing form, where it has the same stem."""
    word = verb.copy()
    word.text, word.tag, word.space = present_participle(verb.lemma), "VBG", " "
    word.i, word.head, word.sentence = verb.i, verb.head, verb.sentence
    return [word] if all_terms(word.text) == all_terms(verb.text) else []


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
    """A person's surname, where no one else in the source has it."""
    words = phrases.name(mention)
    if len(words) < 2 or words[-1] is not mention or words[-2].lower in lexicon.NAME_PARTICLES:
        return []
    namesakes = map(phrases.name, mention.sentence.source.nouns.get(mention.lemma, [])[:200])
    return [mention] if len({each[-2].text for each in namesakes if len(each) > 1}) == 1 else []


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
    first = (coreference.chain(mention) or [mention])[0]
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


@selector("'s", "’s")
def possessive_ending(word: Word) -> list[Word]:
    """The ending "'s", with the apostrophe that the source uses."""
    return [own_word(f"{word.sentence.source.apostrophe}s", "POS", "PART")]


@selector()
def other_conjuncts(first: Word) -> list[Word]:
    """The rest of a list after its first item."""
    return (
        [word for word in phrases.phrase(first) if word.i > phrases.core(first)[-1].i]
        if not first.kids("appos", "relcl", "acl")
        else []
    )


@selector()
def comma_before(word: Word) -> list[Word]:
    """The comma before the word."""
    return [word.previous] if word.previous and word.previous.text == "," else []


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
def attribution(said: Word) -> list[Word]:
    """A short speaker and the verb of saying, with nothing else on it: "officials said"."""
    speakers = said.kids("nsubj")
    if len(speakers) != 1 or any(child.dep not in ("nsubj", "ccomp", "punct") for child in said.children):
        return []
    words = phrases.phrase(speakers[0])
    return [*words, said] if len(words) <= 5 and words == phrases.core(speakers[0]) else []


@selector()
def around(word: Word) -> list[Word]:
    """The subject and the verb phrase of the clause that this is the object of, without the object."""
    subjects = word.head.kids("nsubj")
    if (
        not subjects
        or phrases.phrase(subjects[0]) != phrases.core(subjects[0])
        or not (rest := predicate(subjects[0]))
    ):
        return []
    own = phrases.phrase(word)
    words = [each for each in (*phrases.phrase(subjects[0]), *rest) if each not in own]
    return [] if any(each.text == "," for each in words) else words


@selector()
def unarticled(noun: Word) -> list[Word]:
    """The noun with what stands between it and its article."""
    articles = noun.kids("det")
    return list(noun.sentence.words[articles[-1].i + 1 : noun.i + 1]) if articles else []


@selector()
def new_modifiers(noun: Word, host: Word) -> list[Word]:
    """The noun's modifiers before those that the host has too. The host must have no others."""
    words, own = modifiers(noun), [word.lower for word in unarticled(host)[:-1]]
    size = len(words) - len(own)
    if size <= 0 or [word.lower for word in words[size:]] != own:
        return []
    return words[:size] if [*words, noun][size].space else []


@selector()
def introduction(mention: Word) -> list[Word]:
    """The source's first words for the referent, without their article, if they say which one it is."""
    first = (mention.sentence.source.coreference.chain(mention) or [mention])[0]
    if first.id >= mention.id or first.pos != "NOUN" or is_plural(first) != is_plural(mention):
        return []
    if first.kids("poss", "conj") or not is_given(first) or has_named_rival(first):
        return []
    complements = [each for each in first.kids("prep") if belongs_to_its_noun(each)]
    words = [*modifiers(first), first, *(word for each in complements for word in phrases.core(each))]
    named = any(word.pos == "PROPN" for word in words)
    return words if (named or complements) and len(words) <= 12 and self_contained(words) else []


@selector()
def statement(word: Word) -> list[Word]:
    """The word's whole sentence, without the final stop."""
    return trimmed(word.sentence.words)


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
