"""How many syllables an English word has, judged by its spelling."""

import re
import unicodedata
from functools import lru_cache

_VOWELS = re.compile(r"[aeiouy]+")
_MUTE_E = r"(?<![^aeiouylrw][lr]) e"  # the e of "table" and "acres" is heard

# Each match is a run of vowels that is not heard.
_SILENT = re.compile(
    rf"""
      (?<=[^aeiouy]) {_MUTE_E} (?=(?:ly|ments?|ful(?:ly)?|less|ness|ty)?$)          # make, safely
    | (?<=[^aeiouy]) {_MUTE_E} (?=s(?:wo)?m[ae]n$|ho[lu]|line|room|wide|work|ware)  # spokesman
    | (?<=[^aeiouytd]) {_MUTE_E}d$                                                  # walked
    | (?<=[^aeiouyscxzg]) (?<![cs]h) {_MUTE_E}s$                                    # makes
    | (?<=[aeioun][gq]) ue[sd]?$                                                    # league
    | (?<=^som|^hom|^tim|^lif|^saf|^fir|^for|^els) e (?=[^aeiouydrsn]|[sd][^t])     # something
    | (?<=bus) i (?=ness) | (?<=^ev) e (?=ry.|ning) | (?<=ic) a (?=lly)             # business, evening
    """,
    re.VERBOSE,
)

# Each match is one more syllable than the runs of vowels show.
_EXTRA = re.compile(
    r"""
      (?<![cstg]) (?<!il) i (?=a) | (?<=[cstg]) i (?=at)              # media, negotiate
    | (?<![cstgxhn]) (?<!ll|av) i (?=o) | (?<![cgt]) i (?=u)          # period, stadium
    | i (?=et) | (?<=sc|cl|er|ud) i (?=en)                            # quiet, science
    | (?<=[aeiouy].[lr]|.[aeiouy][fps]) i (?=e(?:rs?|st)$)            # earlier
    | (?<![gq]) u (?=[ao]|e[ln]|i[nd])                                # annual, fuel
    | (?<![pg]) e (?=o) | (?<=[aeiouy].) e (?=a[ns]?$)                # video, idea
    | (?<=cr) e (?=at[^u]) | (?<=^r) e (?=a(?:ct|li[tz])|u|i[mn].)    # create, react
    | [aeiouy] (?=ings?$) | (?<=[aeou]) y (?=[aiou](?!ng)|e[^sd])     # going, player
    | (?<=th|is) ms?$ | ^mc | (?<=[^aeiouy]) n't$                     # rhythm, McCoy, didn't
    """,
    re.VERBOSE,
)


@lru_cache(maxsize=1 << 16)
def syllables(word: str) -> int:
    """At least one. A figure counts as one, since its spelling does not say how it is read."""
    letters = unicodedata.normalize("NFKD", word.lower().replace("’", "'"))
    letters = re.sub(r"[^a-z']|'(?=s$)|'[rv]e$", "", letters)
    runs = len(_VOWELS.findall(letters)) - len(_SILENT.findall(letters))
    return max(runs, 1) + len(_EXTRA.findall(letters))
