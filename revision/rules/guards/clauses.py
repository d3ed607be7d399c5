"""Guards on what a clause claims."""

from typing import Literal

from revision.analysis import lexicon, phrases
from revision.analysis.phrases import clause_of, is_negated, tense
from revision.analysis.tree import SUBJECTS, Word, Words, lower
from revision.rules.vocabulary import guard

_POINTERS = frozenset(
    """then later earlier again too instead however therefore thus meanwhile still other another else such
    same similar similarly likewise there here above below following previous previously latter former
    additional further subsequently afterward afterwards respectively even
    we our us i my me you your""".split()  # noqa: SIM905
)

guard(is_negated)


@guard
def reports(verb: Word) -> bool:
    """The verb reports what someone says or thinks."""
    return verb.lemma in lexicon.REPORTING_VERBS and (
        bool(verb.kids("ccomp")) or verb.lemma in ("say", "tell")
    )


@guard
def asserted(verb: Word) -> bool:
    """The clause is stated as so, by the writer or by a speaker: not denied, supposed, asked or wished."""
    if is_negated(verb) or any(each.lower in ("if", "whether", "unless") for each in verb.kids("mark")):
        return False
    if verb.dep == "conj":
        return asserted(verb.head) and not any(each.lower in ("or", "nor") for each in verb.head.kids("cc"))
    if verb.dep == "ccomp":
        return verb.head.lemma in lexicon.SAYING_VERBS and asserted(verb.head)
    return verb.dep == "ROOT"


@guard
def in_own_voice(word: Word) -> bool:
    """The word is in a statement that the writer makes, and not in one that is reported or supposed."""
    clause = clause_of(word)
    while clause.dep == "conj":
        clause = clause.head
    cited = any(each.lower == "according" or each.dep == "parataxis" for each in word.sentence.words)
    return clause.dep == "ROOT" and not cited


@guard
def is_event(verb: Word) -> bool:
    """The verb tells of something that happened, or of someone's saying so."""
    perfect = verb.tag == "VBN" and any(each.lemma == "have" for each in verb.kids("aux"))
    happened = (tense(verb) == "past" or (perfect and tense(verb) == "present")) and verb.tag != "VBG"
    return (happened and verb.lemma not in lexicon.STATIVE_VERBS) or reports(verb)


@guard
def has_tense(verb: Word, time: Literal["past", "present", "modal"]) -> bool:
    """The clause is in the 'past' or the 'present', or has a 'modal'."""
    return tense(verb) == time


@guard
def is_finite(verb: Word) -> bool:
    """The clause has a tense or a modal."""
    return bool(tense(verb))


@guard
def same_tense(first: Word, second: Word) -> bool:
    """Both clauses are in the past, or both in the present, or both have a modal."""
    return tense(first) == tense(second) != ""


@guard
def keeps_its_time(verb: Word) -> bool:
    """A relative clause is in the tense of the clause around it, so it can do without its own."""
    return same_tense(verb, clause_of(verb.head)) or (
        tense(verb) == "present" and tense(clause_of(verb.head)) == "modal"
    )


@guard
def is_simple(verb: Word) -> bool:
    """No other clause hangs on the verb, which a phrase added at the end could be taken as part of."""
    others = (word for word in verb.subtree() if word is not verb and word.i > verb.i)
    return not any(
        word.dep in ("ccomp", "advcl", "relcl", "xcomp", "pcomp", "parataxis")
        or word.text in (";", ":")
        or (word.dep == "conj" and word.pos in ("VERB", "AUX"))
        for word in others
    )


@guard
def self_contained(words: Words) -> bool:
    """The words can be read elsewhere: one clause, with no "then", "other", "we" or the like."""
    return is_one_clause(words) and not any(word.dep == "parataxis" or _points(word) for word in words)


def _points(word: Word) -> bool:
    in_a_list = word.lower == "other" and lower(word.previous) in ("and", "or")
    idiom = f"{word.lower} {lower(word.next)}" in (
        "such as",
        "similar to",
        "same as",
        "even though",
        "even if",
    )
    if word.tag in ("JJR", "RBR"):  # more than what?
        return all(each.lower != "than" for each in word.sentence.words)
    return word.lower in _POINTERS and not (
        in_a_list or idiom or word.text == "US" or word.dep in ("expl", "prep")
    )


@guard
def leads(subject: Word) -> bool:
    """Nothing that bears on the claim stands before the subject: at most a connective such as "But"."""
    front = [word for word in subject.sentence.words[: phrases.phrase(subject)[0].i] if word.text != ","]
    return " ".join(word.lower for word in front) in (
        "",
        "and",
        "but",
        "however",
        "also",
        "in addition",
        "additionally",
        "moreover",
        "furthermore",
        "meanwhile",
        "in fact",
    )


@guard
def restates(words: Words, host: Word) -> bool:
    """The host's sentence has most of these words already."""
    said = {word.lemma for word in host.sentence.words}
    content = [word.lemma for word in words if word.pos in ("NOUN", "PROPN", "VERB", "ADJ", "NUM")]
    return 2 * sum(lemma in said for lemma in content) > len(content) or not content


@guard
def says(verb: Word) -> bool:
    """The verb is one of saying, such as "tell" or "claim"."""
    return verb.lemma in lexicon.SAYING_VERBS


@guard
def speaks(noun: Word) -> bool:
    """The noun is its verb's subject, or stands after a verb that has no other, as in "said Quill"."""
    return noun.dep == "nsubj" or not noun.head.kids("nsubj")


@guard
def in_asserted_clause(word: Word) -> bool:
    """The word is the verb of an asserted clause, or lies within one."""
    return asserted(word if word.kids(*SUBJECTS) else clause_of(word))


@guard
def is_hypothetical(verb: Word) -> bool:
    """The clause has a modal or a hedge, which may reach over what is joined to it."""
    return any(word.tag == "MD" or word.lower in lexicon.HEDGES for word in verb.children)


@guard
def is_conditional(verb: Word) -> bool:
    """The clause orders, permits or supposes, so that what is joined to it may be part of one term."""
    words = verb.sentence.words
    binding = ("must", "shall", "should", "would", "may")
    return any(
        word.lower in lexicon.CONDITIONS or (word.tag == "MD" and word.lower in binding) for word in words
    )


@guard
def has_second_clause(verb: Word) -> bool:
    """A clause with its own subject is joined to this one. The parser often hangs a main clause there."""
    return any(
        word.dep == "conj" and word.pos in ("VERB", "AUX") and word.kids(*SUBJECTS, "expl")
        for word in verb.subtree()
    )


@guard
def reads_as_participle(verb: Word) -> bool:
    """Without "which is" the participle keeps its time, and cannot be taken for the main verb."""
    state = verb.lemma in (
        *lexicon.STATIVE_VERBS,
        "use",
        "run",
        "base",
        "locate",
        "head",
        "expect",
        "schedule",
        "believe",
        "think",
        "suppose",
        "consider",
        "manage",
        "control",
        "know",
    )
    if state and tense(verb) == "past" and not keeps_its_time(verb):
        return False
    first = phrases.phrase(verb)[0]
    if lower(first.previous) == ",":
        return True
    return verb.head.dep not in SUBJECTS or bool(verb.kids("agent"))


@guard
def dates(adjunct: Word, subject: Word) -> bool:
    """The adjunct is a short date, and all that stands before the subject."""
    words = phrases.phrase(adjunct)
    front = [word for word in subject.sentence.words[: phrases.phrase(subject)[0].i] if word.text != ","]
    dated = all(word.entity in ("DATE", "TIME") or word is adjunct for word in words) and any(
        word.entity for word in words
    )
    return dated and front == words and len(words) <= 5


@guard
def is_whole_claim(subject: Word) -> bool:
    """The reported clause starts with this subject, and is all that the speaker is reported to say."""
    verb = subject.head
    front = [word for word in phrases.phrase(verb) if word.i < phrases.phrase(subject)[0].i]
    return (
        all(word.lower == "that" for word in front)
        and len(verb.head.kids("ccomp")) == 1
        and bool(tense(verb))
    )


@guard
def is_infinitive(verb: Word) -> bool:
    """The verb has "to"."""
    return any(each.tag == "TO" for each in verb.kids("aux"))


@guard
def is_one_clause(words: Words) -> bool:
    """The words have no semicolon, colon or dash, and no second clause after "and"."""
    breaks = any(word.text != "," and (phrases.is_separator(word) or word.text in "?!") for word in words)
    second = any(word.dep == "conj" and word.kids(*SUBJECTS) and word.head in words for word in words)
    return not (breaks or second)


@guard
def is_supposed(word: Word) -> bool:
    """The word is in a clause with "if", "unless" or "whether", where "the" may mean any."""
    return any(each.lower in ("if", "unless", "whether") for each in clause_of(word).kids("mark"))


@guard
def may_share_its_subject(verb: Word) -> bool:
    """A later verb has no subject, and may share this clause's whatever the parse says."""
    later = (word for word in verb.sentence.words[verb.i + 1 :] if word.dep == "conj")
    if verb.head.dep in SUBJECTS:  # the main verb comes between them
        return False
    return any(word.pos in ("VERB", "AUX") and tense(word) and not word.kids(*SUBJECTS) for word in later)
