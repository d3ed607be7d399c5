"""The forms in which each sentence could stand in a summary: whole, cut, extended or repaired."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from revision.analysis.needs import Need
from revision.control.limits import limits_of
from revision.draft.version import Version, unmet
from revision.rules.engine import Engine, Proposal
from revision.rules.rule import Rule

COMBINED_CUTS = 4  # a sentence's largest cuts are tried in every combination, and the others all or none
EXTENSIONS = 4  # aggregations tried on a sentence, from the nearest lenders


@dataclass(frozen=True, eq=False)
class Option:
    index: int
    version: Version  # with its references as the source has them
    repaired: Version  # with those spelt out that it need not lean on the summary for
    size: int
    needs: tuple[Need, ...]
    says: frozenset[int]  # the ids of the source words that it uses, its own and lent ones


@lru_cache(maxsize=4)
def options_of(engine: Engine, families: tuple[str, ...]) -> list[list[Option]]:
    """For each sentence, its options. The first is the sentence as it stands."""
    cuts, extensions, repairs = (
        engine.rules.of(*(family for family in group if family in families))
        for group in (("elimination", "compression", "smoothing"), ("aggregation",), ("reference",))
    )
    found = []
    for original in engine.originals:
        versions = _cut(engine, original, _proposed(engine, cuts, original))
        versions += _extended(engine, versions, _proposed(engine, extensions, original))
        distinct = {version.sentence.text: version for version in reversed(versions)}.values()
        found.append(
            [each for version in reversed(distinct) for each in _with_repairs(engine, version, repairs)]
        )
        found[-1].sort(key=lambda option: len(option.repaired.edits))
    return found


def _proposed(engine: Engine, rules: Sequence[Rule], version: Version) -> list[Proposal]:
    """A rule that asks what the summary holds has no part here, since that is not yet chosen."""
    return [
        each for rule in rules if not rule.reads_summary for each in engine.proposals(rule, version.sentence)
    ]


def _cut(engine: Engine, original: Version, cuts: list[Proposal]) -> list[Version]:
    cuts = sorted(
        {each.removed: each for each in reversed(cuts)}.values(),
        key=lambda each: (-len(each.removed), min(each.removed, default=0)),
    )
    versions = [original]
    for cut in cuts[:COMBINED_CUTS]:
        versions += [new for version in versions if (new := _again(engine, cut, version))]
    if rest := cuts[COMBINED_CUTS:]:
        for version in list(versions):
            for cut in rest:
                version = _again(engine, cut, version) or version
            versions.append(version)
    return versions


def _again(engine: Engine, cut: Proposal, version: Version) -> Version | None:
    """A cut of the source's sentence, made on an edited one if its rule still proposes it there."""
    if not cut.removed <= version.sentence.by_id.keys():
        return None
    again = (each for each in engine.proposals(cut.rule, version.sentence) if each.removed == cut.removed)
    return next((engine.apply(each, version) for each in again), None)


def _extended(engine: Engine, versions: list[Version], extensions: list[Proposal]) -> list[Version]:
    """Each aggregation on the whole sentence, and on the shortest form of it that keeps the host."""
    limits, index = limits_of(engine.source), versions[0].sentence.index
    found = []
    for extension in sorted(extensions, key=lambda each: abs((each.lender or 0) - index))[:EXTENSIONS]:
        hosts = {word.id for word in extension.binding.values() if word.sentence is versions[0].sentence}
        shortest = min(
            (each for each in versions if hosts <= each.provides), key=lambda each: each.sentence.length
        )
        for version in dict.fromkeys([versions[0], shortest]):
            new = engine.apply(extension, version)
            if new and limits.allow(version.sentence, new.sentence):
                found.append(new)
    return found


def _with_repairs(engine: Engine, version: Version, rules: Sequence[Rule]) -> Iterator[Option]:
    says = frozenset(word.id for word in version.sentence.words if word.id >= 0)

    def option(repaired: Version, size: int) -> Option:
        needs = tuple(dict.fromkeys(need for _, need in repaired.needs))
        return Option(version.sentence.index, version, repaired, size, needs, says)

    repaired, size = version, version.sentence.length
    yield option(version, size)
    for rule in rules:
        while repaired.needs and (new := _repair(engine, rule, repaired)):
            # A repair that shortens gives no room, since it is not made if the summary does without it.
            size += max(new.sentence.length - repaired.sentence.length, 0)
            repaired = new
    if repaired is not version:
        yield option(repaired, size)


def _repair(engine: Engine, rule: Rule, old: Version) -> Version | None:
    """The rule's first edit after which the sentence, read alone, leans on less."""
    for proposal in engine.proposals(rule, old.sentence):
        new = engine.apply(proposal, old) if proposal.suits([old]) else None
        leans_less = new and len(unmet([new])) < len(unmet([old]))
        if new and leans_less and limits_of(engine.source).allow(old.sentence, new.sentence):
            return new
    return None
