"""Guards on which words are there."""

from collections.abc import Set

from revision.analysis.tree import Word, Words, lower, text_of
from revision.rules.vocabulary import guard, pairing


@guard
def has_child(word: Word, *labels: str) -> bool:
    """The word has a child with one of these dependency labels."""
    return bool(word.kids(*labels))


@guard
def has_dep(word: Word, *labels: str) -> bool:
    """The word itself has one of these dependency labels."""
    return word.dep in labels


@guard
def among(words: Words, entries: Set[str]) -> bool:
    """The words are one of the entries of a list; a single word may be there by its lemma."""
    return " ".join(text_of(words).lower().split()) in entries or (
        len(words) == 1 and words[0].lemma in entries
    )


@guard
def starts_with(words: Words, entries: Set[str]) -> bool:
    """The first word or words, after any bracket, are one of the entries of a list."""
    inner = [word for word in words if word.text != "("]
    return any(among(inner[:size], entries) for size in (1, 2, 3) if inner)


@guard
def contains(words: Words, entries: Set[str]) -> bool:
    """One of the words, or its lemma, is in a list."""
    return any(word.lower in entries or word.lemma in entries for word in words)


@guard
def has_number(words: Words) -> bool:
    """One of the words is a number, other than in a date."""
    return any(word.pos == "NUM" and word.entity not in ("DATE", "TIME") for word in words)


@guard
def has_verb(words: Words) -> bool:
    """One of the words is a finite verb."""
    return any(word.tag in ("VBD", "VBZ", "VBP", "MD") for word in words)


@guard
def longer_than(words: Words, count: int) -> bool:
    """There are more words than this, punctuation aside."""
    return sum(not word.is_punctuation for word in words) > count


@guard
def exists(words: Words) -> bool:
    """The selector finds words."""
    return bool(words)


@guard
def narrows(words: Words, narrowing: Set[str], exempt: Set[str]) -> bool:
    """The words start with an entry of the first list and with none of the second."""
    return starts_with(words, narrowing) and not starts_with(words, exempt)


@guard
def is_contracted(word: Word) -> bool:
    """The next word is joined to it, as in "he's"."""
    return word.next is not None and not word.next.space and not word.next.is_punctuation


@guard
def is_label(words: Words) -> bool:
    """The words are a name or a code: a few, with capitals or digits in each, and not numbers alone."""
    parts = text_of(words).strip("()").split()
    lettered = any(character.isupper() for part in parts for character in part)
    return len(parts) <= 5 and lettered and not any(part[0].islower() or part.endswith(",") for part in parts)


@pairing(lambda word: [word.text])
def same_spelling(first: Word, second: Word) -> bool:
    """The two are spelt alike, capitals included."""
    return first.text == second.text


@guard
def is_bare(word: Word) -> bool:
    """No bracket, hyphen or ending is joined to the word, and it is not the start of a longer name."""
    following = word.next
    if lower(word.previous) in ("(", "-", "/") or following is None:
        return False
    longer = following.text[0].isupper() or following.pos == "NUM"
    return following.text in (",", ".") or (bool(following.space) and following.text != "(" and not longer)
