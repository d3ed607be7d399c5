"""Guards on whether words about a thing can be copied to another mention of it."""

from collections.abc import Sequence

from revision.analysis import lexicon, phrases, pronouns
from revision.analysis.phrases import FINALS, NOUNS, clause_of, determiner, is_negated, is_plural
from revision.analysis.tree import SUBJECTS, Word, lower
from revision.rules.guards.clauses import asserted, in_own_voice
from revision.rules.guards.layout import ends_clause, in_a_list, near
from revision.rules.vocabulary import guard


@guard
def takes_aside(host: Word) -> bool:
    """A clause after this noun would be read as about it, and would part nothing from what it belongs to."""
    words, last = phrases.phrase(host), (phrases.name(host) or [host])[-1]
    if lower(last.next) == "(" and words[-1].text == ")" and sum(word.text == "(" for word in words) == 1:
        last = words[-1]  # the aside goes after a short form in brackets
    follower = last.next
    if words[-1] is not last or host.kids("case") or in_a_list(host):
        return False
    if follower is None:
        return last.text.endswith(".")
    if host.dep in SUBJECTS:
        return host.head.i > host.i and follower.pos in ("VERB", "AUX", "ADV") and bool(follower.space)
    inside_noun = host.head.lower == "of" and host.head.head.pos in NOUNS
    if inside_noun and (host.pos != "PROPN" or not ends_clause(words)):
        return False
    if follower.text in FINALS or ends_clause(words):
        return True
    # What follows must belong to a verb, and not to this noun or the one before it.
    part = next((each for each in (follower, *follower.ancestors()) if each.head.i < host.i), follower)
    bound = part.head.pos == "VERB" and part.dep in ("prep", "advcl", "npadvmod", "agent")
    return bound and follower.pos in ("ADP", "SCONJ") and (host.pos == "PROPN" or _is_dated(part))


def _is_dated(adjunct: Word) -> bool:
    return any(child.entity in ("DATE", "TIME") for child in adjunct.children)


@guard
def takes_complement(noun: Word) -> bool:
    """Nothing hangs on the noun from the right, and a phrase after it would not be read with the verb."""
    following = noun.next
    if following is None or any(child.i > noun.i for child in noun.children):
        return False
    if noun.dep in SUBJECTS:
        return noun.head.i > noun.i and bool(following.space)
    return following.text in (".", ",")


@guard
def belongs_to_its_noun(preposition: Word) -> bool:
    """The phrase is surely its noun's: it has "of", or stands between a subject and its verb."""
    noun, words = preposition.head, phrases.core(preposition)
    whole = words == phrases.phrase(preposition) or (
        words[-1].next is not None
        and words[-1].next.text == ","
        and not any(word.kids("conj") for word in words)
    )
    short = not any(
        (word.pos in ("VERB", "AUX") and word.dep != "amod") or word.entity in ("DATE", "TIME")
        for word in words
    )
    sure = preposition.lower == "of" or (noun.dep in SUBJECTS and noun.i < noun.head.i)
    return noun.next is preposition and sure and whole and short


@guard
def is_given(noun: Word) -> bool:
    """The source takes the phrase for granted, or brings it in as a fact of its own and not as a claim."""
    if determiner(noun) in ("the", "this", "these"):
        return not _is_hedged(noun)
    clause = clause_of(noun)
    while (
        clause.dep in ("relcl", "acl", "pcomp", "advcl")
        and not clause.kids("mark")
        and clause.head.lemma not in lexicon.REPORTING_VERBS
        and not is_negated(clause)
    ):
        clause = clause.head if clause.head.pos in ("VERB", "AUX") else clause_of(clause.head)
    return (
        in_own_voice(clause.children[0] if clause.children else noun)
        and asserted(clause)
        and not _is_hedged(noun)
    )


@guard
def may_be_lent(modifiers: Sequence[Word], noun: Word) -> bool:
    """The modifiers are no one's mere claim: the phrase is given, or they only tell its kind."""
    kinds = all(
        word.pos in (*phrases.NOUNS, "NUM") or word.dep == "compound" or _is_hyphenated(word)
        for word in modifiers
    )
    return is_given(noun) or (kinds and not is_negated(clause_of(noun)) and not _is_hedged(noun))


def _is_hyphenated(word: Word) -> bool:
    return "-" in (lower(word.previous), word.text, lower(word.next))


def _is_hedged(noun: Word) -> bool:
    """Whether a hedge or a verb of doubt stands over the noun. A plain modal leaves a definite as it is."""
    doubting = ("claim", "allege", "suspect", "accuse", "deny", "believe", "appear", "seem")
    over = [
        word for above in (noun, *noun.ancestors()) for word in (above, *above.children) if word.i < noun.i
    ]
    over = [word for word in over if word.tag != "MD" or determiner(noun) not in ("the", "this", "these")]
    return any(word.lower in lexicon.HEDGES or word.lemma in doubting for word in over)


@guard
def may_name_another(noun: Word, host: Word) -> bool:
    """The noun has a name on it, as "the Hale report" does, and is far from the host or has a named rival."""

    def names(word: Word) -> set[str]:
        return {each.text for each in word.children if each.pos == "PROPN"}

    own = names(noun)
    rivals = (names(each) for each in noun.sentence.source.nouns.get(noun.lemma, [])[:200])
    far = host.dep not in SUBJECTS and not near(noun, host, 2)
    return bool(own) and (far or any(each and each.isdisjoint(own) for each in rivals))


@guard
def rivals_a_pronoun(words: Sequence[Word], host: Word) -> bool:
    """After the host, a pronoun of its sentence or the next could be taken to mean one of these words."""
    source, index = host.sentence.source, host.sentence.index
    following = [
        *host.sentence.words[host.i + 1 :],
        *(word for each in source.sentences[index + 1 : index + 2] for word in each.words),
    ]
    people = [
        word
        for word in words
        if word.pos in phrases.NOUNS
        and phrases.is_person(word)
        and not is_plural(word)
        and word.dep not in ("attr", "appos", "compound")
    ]
    return bool(people) and any(word.lower in pronouns.PERSONAL for word in following)
