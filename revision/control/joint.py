"""`joint`, `select` and `focused`: sentences and edits chosen together."""

from collections.abc import Sequence
from functools import lru_cache

from revision.analysis.source import Source
from revision.control.options import Option, options_of
from revision.control.paper import revise_draft
from revision.control.relevance import Interest, terms_of, word_values
from revision.control.search import Selection
from revision.draft.version import Version
from revision.rules.engine import Engine

DRAFT_BONUS = 2.0  # what the draft says is worth this many times more: it is being revised, not replaced
EDIT_COST = 0.1  # in words of average worth: an edit must be of use
UNIT = 1000  # values are whole numbers, so that no rounding decides between two options


def choose(
    engine: Engine, families: tuple[str, ...], interest: Interest, draft: Sequence[Version], limit: int
) -> list[Version]:
    """The best summary within the limit; or, where no sentence fits, the shortest that stands alone."""
    source, options = engine.source, options_of(engine, families)
    terms = terms_of(source)
    drafted = {term for version in draft for word in version.provides for term in terms[word]}
    values = {
        option: {
            term: round(value * DRAFT_BONUS) if term in drafted else value for term, value in worth.items()
        }
        for option, worth in _values(engine, families, interest).items()
    }
    costs = {option: round(EDIT_COST * UNIT) * len(option.repaired.edits) for option in values}
    chosen = Selection(source, options, values, costs, limit).solve()
    chosen = chosen or _shortest(source, Selection(source, options, values, costs, 2 * source.length + 1000))
    repairs = engine.rules.of("reference") if "reference" in families else []
    room = max(limit, sum(option.size for option in chosen))
    return revise_draft(engine, repairs, [option.version for option in chosen], [0.0] * len(options), room)


@lru_cache(maxsize=4)
def _values(engine: Engine, families: tuple[str, ...], interest: Interest) -> dict[Option, dict[str, int]]:
    terms, worth = terms_of(engine.source), word_values(engine.source, interest)
    scale = UNIT * sum(map(bool, worth)) / (sum(worth) or 1)
    found: dict[Option, dict[str, int]] = {}
    for option in (option for each in options_of(engine, families) for option in each):
        values = found[option] = {}
        for word in option.says:
            for term in terms[word]:
                values[term] = max(round(worth[word] * scale), values.get(term, 0))
    return found


def _shortest(source: Source, unlimited: Selection) -> list[Option]:
    moves = [move for each in unlimited.options for option in each if (move := unlimited.move_to(option))]
    best = min(
        moves, key=lambda move: sum(each.size for each in move.values()), default={0: unlimited.options[0][0]}
    )
    return [best[index] for index in sorted(best)]
