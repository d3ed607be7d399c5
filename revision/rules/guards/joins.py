"""Guards on whether two sentences can be made one."""

from collections.abc import Iterator, Sequence

from revision.analysis import lexicon
from revision.analysis.definites import modifier_lemmas
from revision.analysis.needs import explains_itself
from revision.analysis.phrases import NOUNS, determiner, is_separator, name, opens
from revision.analysis.tree import SUBJECTS, Sentence, Word, text_of
from revision.draft.version import Version
from revision.rules.guards.clauses import dates, leads, reports
from revision.rules.guards.mentions import chain_of
from revision.rules.vocabulary import guard, pairing
from revision.text.words import content_terms


@guard
def is_closed(word: Word) -> bool:
    """Nothing in the sentence would reach over a clause added at its end: no speaker, condition or opener."""
    verb, words = word.sentence.root, word.sentence.words
    subjects = verb.kids(*SUBJECTS, "expl")
    reaching = any(
        word.lower in ("if", "unless", "whether", "according", ";", ":")
        or (word.lemma in lexicon.REPORTING_VERBS and reports(word))
        for word in words
    )
    joined = any(each.kids(*SUBJECTS) for each in verb.kids("conj"))
    return (
        bool(subjects)
        and leads(subjects[0])
        and not (reaching or joined or any(word.quoted for word in words[-3:]))
    )


@guard
def in_summary(word: Word, *, summary: Sequence[Version]) -> bool:
    """The word's sentence is in the summary."""
    return any(version.sentence.index == word.sentence.index for version in summary)


@pairing(lambda word: [*chain_of(word), word.text])
def same_referent(first: Word, second: Word) -> bool:
    """The two corefer, or are spelt as one name that is not a person's."""
    if first.sentence.source.coreference.same(first, second):
        return True
    named = first.pos == "PROPN" and {first.entity, second.entity}.isdisjoint(("PERSON", "DATE", "TIME"))
    return named and first.text == second.text and text_of(name(first)) == text_of(name(second))


@guard
def echoes(later: Word, earlier: Word) -> bool:
    """The later word takes up the earlier: it refers to it, leans on it, belongs to it or repeats it."""
    needs = later.sentence.source.needs.get(later.id, ())
    if same_referent(earlier, later) or any(earlier.id in need.any_of for need in needs):
        return True
    if earlier.lower == later.lower and later.lower in ("we", "i", "you"):
        return not (earlier.quoted or later.quoted)
    if earlier is earlier.sentence.root and _is_implied(later):
        return not any(_attributions(earlier.sentence))  # "the engineer" may be the speaker
    terms = content_terms(later.text) if later.pos in ("NOUN", "PROPN", "VERB") else []
    repeated = bool(terms) and terms == content_terms(earlier.text)
    return repeated and not _are_at_odds(earlier, later)


def _is_implied(noun: Word) -> bool:
    """A bare definite, such as "the crew" after "A ferry sank", is part of what was just told."""
    if (
        noun.pos != "NOUN"
        or determiner(noun) not in ("the", "this", "these")
        or noun.lemma in lexicon.TIME_NOUNS
    ):
        return False
    about_another = any(each.pos == "PROPN" for each in noun.sentence.root.kids(*SUBJECTS))
    return noun.dep in SUBJECTS or not (explains_itself(noun) or about_another)


@guard
def invites_confusion(first: Word, second: Word) -> bool:
    """The subject of one sentence has a namesake in the other: "the old ferry" and "the new ferry"."""
    pairs = [(one.sentence, other.sentence) for one, other in ((first, second), (second, first))]
    return any(
        word.lemma == subject.lemma and word.pos in NOUNS and _are_at_odds(subject, word)
        for own, other in pairs
        for subject in own.root.kids(*SUBJECTS)
        for word in other.words
    )


def _are_at_odds(first: Word, second: Word) -> bool:
    one, other = modifier_lemmas(first), modifier_lemmas(second)
    return first.pos == second.pos and not (one <= other or other <= one or same_referent(first, second))


@guard
def starts_with_conjunction(word: Word) -> bool:
    """The word's sentence starts with "And", "But", "Or" or the like."""
    return word.sentence.words[0].pos == "CCONJ"


@guard
def keep_their_voices(first: Word, second: Word) -> bool:
    """Side by side, neither sentence would fall under the other's speaker or condition."""
    if any(word.lower in ("if", "unless") for word in first.sentence.words[: first.sentence.root.i]):
        return False
    before, after = set(_attributions(first.sentence)), set(_attributions(second.sentence))
    return not (("ahead" in before and not after) or ("back" in after and not before))


def _attributions(sentence: Sentence) -> Iterator[str]:
    """Which way each speaker's claim lies, unless quotation marks bound it."""
    for word in sentence.words:
        if word.lower == "according" and not word.quoted:
            yield "ahead" if opens([word]) else "back"
        elif word.pos == "VERB" and word.dep != "relcl" and reports(word) and not word.quoted:
            claims = word.kids("ccomp", "xcomp")
            if claims and all(each.quoted for each in claims):
                yield "quoted"
            else:
                yield "ahead" if any(each.i > word.i for each in claims) else "back"


@guard
def is_pointed_at(word: Word, *, summary: Sequence[Version]) -> bool:
    """A later pronoun or connective of the summary leans on the word's sentence."""
    own = word.sentence.by_id.keys()
    return any(own & need.any_of for version in summary for _, need in version.needs if need.is_close)


@guard
def points_past(word: Word, other: Word) -> bool:
    """A pronoun or connective in the word's sentence leans on a sentence other than the other word's."""
    source, within = word.sentence.source, word.sentence.by_id.keys() | other.sentence.by_id.keys()
    needs = (need for each in word.sentence.words for need in source.needs.get(each.id, ()))
    return any(need.any_of.isdisjoint(within) for need in needs if need.is_close)


@guard
def stands_by_itself(verb: Word) -> bool:
    """The sentence opens with its subject, a date or a source, and the subject is no "half" or "rest"."""
    subjects = verb.kids(*SUBJECTS)
    if not subjects or subjects[0].pos not in NOUNS or subjects[0].lemma in lexicon.SHARES:
        return False
    cited = verb.sentence.words[0].lower == "according"
    return leads(subjects[0]) or cited or any(dates(each, subjects[0]) for each in verb.children)


@guard
def has_break(word: Word) -> bool:
    """The word's sentence has a semicolon, a colon or a lone dash already."""
    breaks = [each.text for each in word.sentence.words if each.text != "," and is_separator(each)]
    return ";" in breaks or ":" in breaks or len(breaks) not in (0, 2)


@guard
def opened_with_a_link(word: Word) -> bool:
    """In the source, the word's sentence opens with "But", "However" or the like."""
    source = word.sentence.source
    first = source.sentences[word.sentence.index].words[0]
    return any(need.kind == "connective" for need in source.needs.get(first.id, ()))


@guard
def lost_an_antecedent(earlier: Word, later: Word) -> bool:
    """A cut has taken from the earlier word's sentence something that the later one's leans on."""
    source, form = earlier.sentence.source, earlier.sentence
    cut = source.sentences[form.index].by_id.keys() - form.by_id.keys()
    needs = (need for word in later.sentence.words for need in source.needs.get(word.id, ()))
    return any(need.any_of & cut and need.any_of.isdisjoint(form.by_id) for need in needs)
