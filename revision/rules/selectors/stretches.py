"""Selectors of a stretch of a sentence, by its tree and its punctuation."""

from revision.analysis import phrases
from revision.analysis.phrases import DASHES, is_separator, trimmed
from revision.analysis.tree import Word, Words
from revision.draft.spelling import present_participle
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
    """The verb phrase, if no aside opens it. It leaves out "also", which would point at nothing elsewhere."""
    words = [word for word in after(subject) if not (word.lower == "also" and word.head is subject.head)]
    return [] if any(word.text == "," and word.i < subject.head.i for word in words) else words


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


@selector()
def participle(verb: Word) -> list[Word]:
    """The verb's -ing form, where it has the same stem."""
    word = verb.copy()
    word.text, word.tag, word.space = present_participle(verb.lemma), "VBG", " "
    word.i, word.head, word.children, word.sentence = verb.i, verb.head, verb.children, verb.sentence
    word.lower = word.text
    return [word] if all_terms(word.text) == all_terms(verb.text) else []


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
def statement(word: Word) -> list[Word]:
    """The word's whole sentence, without the final stop."""
    return trimmed(word.sentence.words)
