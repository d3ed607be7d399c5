"""An assertion for a single test: this summary keeps these facts."""

from collections.abc import Collection
from pathlib import Path

from revision.corpus.load import read_key
from revision.errors import InputError
from revision.experiment.findings import explained, fate, passage_details
from revision.scoring.key import Key, parse_key
from revision.scoring.scores import score


def assert_keeps(summary: str, key: str | Path | Key, questions: Collection[str] | None = None) -> None:
    """Fail unless the summary has every passage of the key whole, or every passage of the given questions.

    The key is a source with <Q1>…</Q1> tags, or the path of a file that holds one.
    """
    __tracebackhide__ = True
    key = parse_key(key) if isinstance(key, str) else read_key(key) if isinstance(key, Path) else key
    answered = {passage.question for passage in key.passages}
    wanted = answered if questions is None else {questions} if isinstance(questions, str) else set(questions)
    if not wanted or wanted - answered:
        raise InputError(f"the questions are {sorted(wanted)}. Choose from {', '.join(sorted(answered))}.")
    passages = [each for each in score(key, summary).passages if each.question in wanted]
    if lost := [each for each in passages if each.verdict != "whole"]:
        blocks = (
            explained(fate("whole", each), passage_details(each, "", key.source, summary)) for each in lost
        )
        raise AssertionError(
            "\n".join([f"the summary loses {len(lost)} of {len(passages)} passages", *blocks])
        )
