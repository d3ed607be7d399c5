"""`joint`, `select` and `focused`: sentences and edits chosen together."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress, pairwise

from revision.analysis.doubt import is_complete
from revision.analysis.source import Source
from revision.control.options import Option, options_of
from revision.control.paper import revise_draft
from revision.control.relevance import Interest, terms_of, word_values
from revision.control.search import Selection
from revision.draft.version import Version
from revision.rules.engine import Engine

UNIT = 1000  # a word of average worth. Values are whole numbers, so that no rounding decides between options
DRAFT_BONUS = 700  # for each term that the draft has: it is being revised, not replaced
EDIT_COST = 400  # an edit must be of use
SENTENCE_COST = 1000  # and so must a sentence, however short
FRAGMENT_COST = 6000  # a heading or a caption, the more so
PAIR = 0.5  # two words in a row say more than each alone: this share of the lesser's worth


def choose(
    engine: Engine, families: tuple[str, ...], interest: Interest, draft: Sequence[Version], limit: int
) -> list[Version]:
    """The best summary within the limit; or, where no sentence fits, the shortest that stands alone."""
    source, options = engine.source, options_of(engine, families)
    terms = terms_of(source)
    drafted = {term for version in draft for word in version.provides for term in terms[word]}
    values = {
        option: worth | {term: worth[term] + DRAFT_BONUS for term in drafted & worth.keys()}
        for option, worth in _values(engine, families, interest).items()
    }
    costs = _costs(engine, families)
    chosen = Selection(source, options, values, costs, limit).solve()
    chosen = chosen or _shortest(Selection(source, options, values, costs, 2 * source.length + 1000))
    repairs = engine.rules.of("reference") if "reference" in families else []
    room = max(limit, sum(option.size for option in chosen))
    return revise_draft(engine, repairs, [option.version for option in chosen], [0.0] * len(options), room)


@lru_cache(maxsize=4)
def _values(engine: Engine, families: tuple[str, ...], interest: Interest) -> dict[Option, dict[str, int]]:
    worth = [round(value * UNIT) for value in word_values(engine.source, interest)]
    options = (option for each in options_of(engine, families) for option in each)
    return {option: _concepts(option, engine.source, worth) for option in options}


def _concepts(option: Option, source: Source, worth: Sequence[int]) -> dict[str, int]:
    """The terms that an option says, and the pairs of them, each at its best worth."""
    terms = terms_of(source)
    words = [word.id for word in option.version.sentence.words if word.id >= 0 and terms[word.id]]
    found = [(worth[word], term) for word in words for term in terms[word]]
    found += [
        (round(PAIR * min(worth[one], worth[other])), f"{terms[one][-1]} {terms[other][0]}")
        for one, other in pairwise(words)
        if other == one + 1
    ]
    return {concept: value for value, concept in sorted(found)}


@lru_cache(maxsize=4)
def _costs(engine: Engine, families: tuple[str, ...]) -> dict[Option, int]:
    """In notes, a list or another language, most lines pass for fragments, and none is the worse for it."""
    sentences = engine.source.sentences
    complete = [is_complete(each) and not engine.source.foreign[each.index] for each in sentences]
    is_prose = 2 * sum(each.length for each in compress(sentences, complete)) > engine.source.length
    entry = [(SENTENCE_COST if whole else FRAGMENT_COST) if is_prose else 0 for whole in complete]
    options = (option for each in options_of(engine, families) for option in each)
    return {option: entry[option.index] + EDIT_COST * len(option.repaired.edits) for option in options}


def _shortest(unlimited: Selection) -> list[Option]:
    moves = [move for each in unlimited.options for option in each if (move := unlimited.move_to(option))]
    first = {0: unlimited.options[0][0]}
    best = min(moves, key=lambda move: sum(each.size for each in move.values()), default=first)
    return [best[index] for index in sorted(best)]
