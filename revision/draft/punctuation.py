"""The commas, dashes and stops that a cut takes with it, and that an insertion brings."""

from collections.abc import Callable, Sequence

from revision.analysis.phrases import DASHES, FINALS, is_separator, phrase
from revision.analysis.tree import SUBJECTS, Sentence, Word

_Maker = Callable[[str], Word]
_CLOSERS = (*FINALS, ")", "]", ";", ":")
# What follows its head with no comma between them.
_BOUND = ("dobj", "dative", "attr", "acomp", "oprd", "xcomp", "agent", "prep", "prt", "npadvmod", "ccomp")


def widen_cut(sentence: Sentence, start: int, end: int) -> tuple[int, int]:
    """The range to remove, with the separators that only served the words from `start` to `end`."""
    words = sentence.words
    before, after = words[start - 1] if start else None, words[end] if end < len(words) else None
    if before is None or before.text in "([":
        return start, end + is_separator(after)
    if not is_separator(before):
        if after and after.text == "," and _ends_an_opener(before, after):
            return start, end + 1
        return start, end
    if after is None or after.text in _CLOSERS:
        return start - 1, end
    if not is_separator(after):
        return start, end
    if before.text in (";", ":"):
        return start, end + 1
    if before.text in DASHES:
        return (start - 1, end + 1) if after.text in DASHES else (start, end + 1)
    paired = (
        after.text == "," and start > 1 and not _needs_comma(words[start - 2], after.next, start - 1, end)
    )
    return start - 1, end + paired


def _ends_an_opener(before: Word, comma: Word) -> bool:
    """After "But on Monday," loses its date, "But" keeps no comma."""
    return before.dep in ("cc", "mark") and comma.next is not None


def _needs_comma(left: Word, right: Word | None, start: int, end: int) -> bool:
    """Whether the words on either side of a cut aside would have a comma between them anyway."""
    if right is None or left.dep in ("cc", "mark"):
        return False
    closing = [
        left,
        *(above for above in left.ancestors() if above.i < start and above.subtree()[-1].i <= end),
    ]
    opening = [right, *(above for above in right.ancestors() if above.subtree()[0].i > end)]
    if any(is_separator(first.previous) for each in closing[:-1] for first in phrase(each)[:1]):
        return True  # it also closes an aside that began earlier
    if closing[-1].dep in (*SUBJECTS, "aux", "auxpass"):
        return False
    if closing[-1].i < closing[-1].head.i:
        return True  # a phrase before the subject, or a clause before its speaker
    follower = opening[-1]
    return not (
        follower.dep in _BOUND
        and follower.head.i < start
        and right.tag != "VBG"
        and right.lower not in ("such", "like")
    )


def set_off(left: Sequence[Word], middle: list[Word], right: Sequence[Word], make: _Maker) -> list[Word]:
    opening = [make(",")] if left and not left[-1].text.endswith((",", ";", ":", "(")) else []
    closing = [make(",")] if right and right[0].text not in (*_CLOSERS, ",", *DASHES) else []
    return opening + middle + closing


def end_like(old: Sentence, front: Sequence[Word], rest: list[Word], make: _Maker) -> list[Word]:
    """The rest of the sentence, with one final stop: "Inc." takes no second, and a cut "Inc." leaves none."""
    if not front:
        return rest
    closed = front[-1].text.endswith(FINALS) or ends_in_a_quoted_stop(front)
    if closed and [word.text for word in rest] == ["."]:
        return []
    return [make(".")] if not (rest or closed) and old.text.rstrip("\"'”’)]").endswith(".") else rest


def ends_in_a_quoted_stop(words: Sequence[Word]) -> bool:
    return len(words) > 1 and words[-1].text in "\"'”’" and words[-2].text.endswith(FINALS)
