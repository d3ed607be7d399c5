"""Which rule or stage is behind a difference from the baseline."""

from revision.experiment.baseline import Entry
from revision.experiment.cases import Case
from revision.experiment.measuring import RANK, movers
from revision.experiment.records import Record
from revision.experiment.signature import digest
from revision.text.length import length


def blame_passage(case: Case, record: Record, entry: Entry, at: int, sign: int) -> str:
    """What raised (sign 1) or lowered (sign -1) the passage at this place in the key."""
    better = (record.scores.revised if sign > 0 else entry.scores).verdicts[at]
    rules = [record.edits[index].rule for index in movers(case.document.key, record.edits, at, sign, better)]
    rules.sort(key=lambda rule: rule in entry.rules)  # one that is new to this case is the likelier
    in_summary, in_draft = (
        RANK[stage.verdicts[at]] >= RANK[better] for stage in (record.scores.summary, record.scores.draft)
    )
    if rules and (in_draft or sign > 0 or digest(record.draft) == entry.draft_digest):
        return f"rule {rules[0]}"
    if (
        sign < 0
        and case.is_revised
        and in_summary
        and not in_draft
        and digest(record.draft) != entry.draft_digest
    ):
        return "the draft"
    return blame_stage(case, record, entry)


def blame_growth(case: Case, record: Record, entry: Entry) -> str:
    added = [(length(e.after) - length(e.before), e.rule) for e in record.edits if e.rule not in entry.rules]
    if added and max(added)[0] > 0 and digest(record.draft) == entry.draft_digest:
        return f"rule {max(added)[1]}"
    return blame_stage(case, record, entry)


def blame_stage(case: Case, record: Record, entry: Entry) -> str:
    """The first stage whose output is not the baseline's."""
    if digest(record.draft) != entry.draft_digest or not case.is_revised:
        changed = digest(record.summary) != entry.summary_digest or not case.is_revised
        return f"the summary by {case.participant}" if changed else "the draft"
    if off := set(entry.rules) - {rule.name for rule in case.experiment.rules or ()}:
        return f"rule {min(off)}, which is no longer on"
    return "the selection of sentences and edits"
