"""Guards on whether a clause is still true, and still whole, without one of its parts."""

from collections.abc import Set

from revision.analysis import lexicon, phrases
from revision.analysis.phrases import clause_of, determiner, is_plural, tense
from revision.analysis.tree import SUBJECTS, Word, Words, lower, top
from revision.rules.guards.clauses import asserted, is_event, is_hypothetical, reports
from revision.rules.guards.layout import before_comma, ends_clause
from revision.rules.guards.words import is_label, starts_with
from revision.rules.vocabulary import guard

_EMPTY_NOUNS = ("thing", "something", "one", "reason", "question", "problem", "way", "name", "result")
_BINDING = ("and", "or", "but", "only", "just", "even", "as", "from")  # before an adjunct, these need it
# Verbs whose point is the time or the cause.
_TIMED = frozenset(
    ["begin", "start", "end", "happen", "occur", "come", "take", "date", "last", "arise", "follow", "name"]
)


@guard
def needs_its_adjunct(verb: Word, adjunct: Words) -> bool:
    """Without these words the verb would have no object or complement, or would say next to nothing."""
    if reports(verb):
        return False
    rest = [
        each
        for each in verb.kids("dobj", "ccomp", "xcomp", "attr", "acomp", "agent", "oprd", "prep")
        if each not in adjunct and each.i > verb.i
    ]
    return (
        not rest
        or verb.lemma in _TIMED
        or (verb.lemma == "be" and any(each.lower in ("this", "that", "it") for each in verb.kids("nsubj")))
    )


@guard
def gives_a_reason(conjunction: Word) -> bool:
    """It is "because", or "as", "since" or "so" after a comma, where they do not tell of time or manner."""
    previous = conjunction.previous
    if previous is None or conjunction.head.lemma in lexicon.REPORTING_VERBS:
        return False
    if conjunction.lower == "because":
        return previous.pos not in ("ADV", "CCONJ")
    clause = conjunction.head
    return (
        previous.text == ","
        and any(subject.i < clause.i for subject in clause.kids(*SUBJECTS))
        and bool(tense(clause))
    )


@guard
def parallel(first: Word, second: Word) -> bool:
    """The second is a clause of its own, or a verb phrase in the same form as the first."""
    if second.kids(*SUBJECTS, "expl") or second.kids("aux", "auxpass"):
        return bool(tense(second))
    return first.tag == second.tag


@guard
def counts_them(preposition: Word) -> bool:
    """The examples follow an amount, and so say what the amount takes in."""
    before = preposition.sentence.words[max(preposition.i - 4, 0) : preposition.i]
    return any(word.entity in ("MONEY", "PERCENT", "QUANTITY", "CARDINAL") for word in before)


@guard
def is_detachable(words: Words) -> bool:
    """An adjunct opens the sentence before a comma and the subject, ends its clause, or follows "said"."""
    verb = top(words).head
    if phrases.opens(words):
        following = words[-1].next.next if words[-1].next and before_comma(words) else words[-1].next
        subjects = (subject for each in (verb, *verb.kids("ccomp")) for subject in each.kids(*SUBJECTS))
        return any(phrases.phrase(subject)[0] is following for subject in subjects)
    if words[0].i < verb.i or lower(words[0].previous) in _BINDING:
        return False
    if verb.lemma in lexicon.SAYING_VERBS and words[0].previous is verb:
        return ends_clause(words) or any(
            phrases.phrase(clause)[0] is words[-1].next for clause in verb.kids("ccomp")
        )
    return ends_clause(words)


@guard
def is_announced(words: Words) -> bool:
    """What comes before waits for these words, as "one flaw" or "the following" does."""
    noun = top(words).head
    waits = noun.lemma in _EMPTY_NOUNS or any(child.lower in lexicon.ANNOUNCING for child in noun.children)
    return noun.i < words[0].i and phrases.closes(words) and waits


@guard
def singles_out(verb: Word, part: Word) -> bool:
    """The rest of the clause ranks, compares or says "all", so it may hold only with the part."""
    return any(
        word.lower in lexicon.SCOPED or word.tag in ("JJS", "RBS", "JJR", "RBR") or word.entity == "ORDINAL"
        for word in _rest(verb, part)
    )


@guard
def depends_on_scope(verb: Word, adjunct: Word) -> bool:
    """The clause counts, ranks or compares, so that it holds only for the time or place in the adjunct."""
    return singles_out(verb, adjunct) or any(word.pos == "NUM" for word in _rest(verb, adjunct))


def _rest(verb: Word, part: Word) -> list[Word]:
    """The clause without the part, without what it reports, and without "more than" before a number."""
    gone = {word for each in (part, *verb.kids("ccomp") * reports(verb)) for word in each.subtree()}
    return [word for word in verb.subtree() if word not in gone and word.head.pos != "NUM"]


@guard
def is_witnessed(noun: Word) -> bool:
    """The noun is "a" thing or some things that a fact is about, so it exists whatever else is said of it."""
    owner = noun.head.head if noun.dep == "pobj" else noun.head
    some = determiner(noun) in ("a", "an") or (is_plural(noun) and not noun.kids("det", "poss", "nummod"))
    if not some or noun.lemma in lexicon.VAGUE_NOUNS or noun.i < owner.i:
        return False
    if noun.dep == "pobj" and noun.head.lower in ("as", "like", "for", "than", "without", "of"):
        return False
    if owner.pos == "NOUN":
        return noun.dep == "pobj" and is_witnessed(owner)
    if owner.lower == "according":
        return True
    if owner.lemma in lexicon.WANTING_VERBS or owner.pos != "VERB" or not asserted(owner):
        return False
    # "Banned nets that trap turtles" is of all such nets; "found nets that trap turtles" is of some.
    real = owner.lemma in lexicon.FINDING_VERBS or (is_event(owner) and not is_plural(noun))
    return real and not is_hypothetical(owner) and not singles_out(owner, noun)


@guard
def tells_enough(noun: Word) -> bool:
    """The noun has a modifier of its own, or is the document that someone spoke in."""
    plain = (each for each in noun.kids("amod", "compound") if each.lower not in lexicon.RELATIVE_ADJECTIVES)
    return any(plain) or noun.lemma in lexicon.OCCASIONS


@guard
def gives_a_purpose(clause: Word) -> bool:
    """The infinitive says why its verb's subject acted, and not what the object was made or meant to do."""
    verb, first = clause.head, phrases.phrase(clause)[0]
    if first.lower != "to" or verb.lemma in lexicon.STEERING_VERBS or not verb.kids("dobj"):
        return False
    noun = first.previous
    return noun is not None and noun.pos in phrases.NOUNS and noun.lemma not in lexicon.ENABLING_NOUNS


@guard
def opens_a_plain_clause(that: Word) -> bool:
    """Between "that" and the verb before it stands nothing, and a name, pronoun or article follows."""
    subjects = that.head.kids(*SUBJECTS, "expl")
    if that.previous is not that.head.head or not subjects or phrases.phrase(subjects[0])[0] is not that.next:
        return False
    second = any(word.lower == "that" and word.dep == "mark" for word in that.sentence.words[that.i + 1 :])
    return not second and that.next is not None and that.next.lower not in ("this", "that", "these", "those")


@guard
def is_occasion(noun: Word) -> bool:
    """The noun is what someone speaks in or at, such as a statement or an interview."""
    return noun.lemma in lexicon.OCCASIONS


@guard
def is_gerund_phrase(head: Word) -> bool:
    """The phrase is a verb in -ing with no subject of its own, or a preposition before one."""
    return any(each.tag == "VBG" and not each.kids(*SUBJECTS) for each in (head, *head.kids("pcomp")))


@guard
def has_loose_tail(words: Words) -> bool:
    """A comma and "as", "to" or "from" stand among the words. The rest may belong to the outer clause."""
    return any(
        word.lower in ("as", "to", "from") and lower(word.previous) == "," and lower(word.next) != "well"
        for word in words[1:]
    )


@guard
def only_adds(words: Words, remarks: Set[str]) -> bool:
    """The brackets give a name, an amount, examples or a remark, and narrow nothing."""
    inner, host = words[1:-1], words[0].previous
    if not inner or host is None:
        return False
    if starts_with(words, remarks) or is_label(words) or sum(word.text == "," for word in inner) > 1:
        return True
    if host.pos == "NUM" or host.entity in ("MONEY", "PERCENT", "QUANTITY"):
        return any(word.pos == "NUM" for word in inner)  # the same in other units
    # One particular thing cannot be narrowed, but "patients (over 65)" and "a profit (pre-tax)" can.
    return host.pos == "PROPN" or (host.tag == "NN" and determiner(host) in ("the", "this"))


@guard
def names_an_occasion(preposition: Word) -> bool:
    """The phrase is of one time or cause, as "before the vote" is and "before taxes" is not."""
    objects = preposition.kids("pobj")
    return preposition.lower not in ("before", "after") or all(
        each.kids("det", "poss") or each.pos == "PROPN" for each in objects
    )


@guard
def concedes(conjunction: Word) -> bool:
    """It is no "while" that could mean "for as long as"."""
    auxiliaries = conjunction.head.kids("aux")
    return conjunction.lower != "while" or any(each.lemma in ("have", "may", "might") for each in auxiliaries)


@guard
def may_be_a_condition(participle: Word) -> bool:
    """The participle stands within a general truth, as in "The beans, eaten raw, are poisonous"."""
    verb = participle.head if participle.dep == "advcl" else clause_of(participle.head)
    describes = only_describes(participle) or any(word.entity == "DATE" for word in participle.subtree())
    follows = participle.tag == "VBG" and participle.i > verb.i
    return not (describes or follows or (is_event(verb) and not reports(verb)))


@guard
def only_describes(participle: Word) -> bool:
    """The participle tells what a thing is called, or where it comes from."""
    return participle.lemma in lexicon.DESCRIBING_VERBS


@guard
def closes_an_aside(words: Words) -> bool:
    """The dash after the words may also end an aside that a comma opened before them."""
    comma = next((word for word in reversed(words[0].sentence.words[: words[0].i]) if word.text == ","), None)
    opened = comma and comma.next and comma.next.pos in ("ADV", "ADP", "PRON", "VERB")
    return bool(opened) and not phrases.closes(words)


@guard
def is_long_ago(date: Words) -> bool:
    """The date has a year, or counts in months or more. Without it, background would read as news."""
    return any(
        word.lemma in ("month", "year", "decade") or (word.text.isdigit() and len(word.text) == 4)
        for word in date
    )
