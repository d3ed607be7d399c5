"""How many syllables an English word has, judged by its spelling."""

import re
import unicodedata
from functools import lru_cache

_VOWELS = re.compile(r"[aeiouy]+")
# Each match is a run of vowels that is not heard...
_SILENT = re.compile(
    r"""
      (?<=[^aeiouy]) (?<![^aeiouylrw][lr]) e (?:$|(?=(?:ly|ments?|ful|fully|less|ness|ty|wide|work|ware)$))
    | (?<=[^aeiouytd]) (?<![^aeiouylrw][lr]) ed$
    | (?<=[^aeiouyscxzg]) (?<![cs]h) (?<![^aeiouylrw][lr]) es$
    | (?<=[aeioun][gq]) (?<!arg) ue[sd]?$
    | (?:(?<=^som)|(?<=^hom)|(?<=^tim)|(?<=^lif)|(?<=^saf)|(?<=^fir)|(?<=^wher)|(?<=^els)) e (?=[^aeiouydrsn]|[sd].)
    | (?<=bus)i(?=ness) | (?<=^ev)e(?=ry.|ning) | (?<=ic)a(?=lly)
    """,
    re.VERBOSE,
)
# ...and each match here is one more syllable than the runs of vowels show.
_EXTRA = re.compile(
    r"""
      (?<![cstg])i(?=a) | (?<=[cstg])i(?=at) | (?<![cstgxhn])(?<!ll)(?<!av)i(?=o) | i(?=u) | (?<![gq])u(?=[ao]|e[ln]|i[nd])
    | (?<![pg])e(?=o) | (?<=[aeiouy].)e(?=as?$) | (?<=cr)e(?=at[^u]) | (?<=^r)e(?=a(?:ct|li[tz])|u|i[mn].)
    | [aeiouy](?=ings?$) | (?<=[aeou])y(?=[aiou](?!ng)|e[^sd]) | i(?=et) | (?<=sc|cl|er|ud)i(?=en)
    | (?<=[aeiouy].[lr]|.[aeiouy][fp])i(?=e(?:rs?|st)$) | (?<=[st]h|.[is])(?<!^..)(?=ms?$)(?<!i) | ^mc | (?<=[^aeiouy])n't$
    """,
    re.VERBOSE,
)


@lru_cache(maxsize=1 << 16)
def syllables(word: str) -> int:
    """At least one. A figure counts as one, since its spelling does not say how it is read."""
    letters = unicodedata.normalize("NFKD", word.lower().replace("’", "'"))
    letters = re.sub(r"[^a-z']", "", letters.replace("'s", "s"))
    heard = len(_VOWELS.findall(letters)) - len(_SILENT.findall(letters))
    return max(heard, 1 if _VOWELS.search(letters) else 0) + len(_EXTRA.findall(letters)) or 1
