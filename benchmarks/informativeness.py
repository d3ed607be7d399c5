"""What each condition does to the drafts of some corpora: scores, and what the report does not show.

    python benchmarks/informativeness.py CORPUS... [--conditions A select joint focused]

V7, coverage, nV7   the change in the mean, against the draft; for V7 and coverage with a 95% interval
wins, losses        the share of cases, by nV7
topical             the change in mean V7 over the drafts of the participant `topical`
kept                the mean share of the draft's content words that the revision has
outside             the share of cases with words from a sentence that is not in the draft
sentences           the change in their mean length
"""

import argparse
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from tabulate import tabulate
from workload import summaries_of, topic_of

import revision
from revision.corpus.load import load_corpus
from revision.corpus.model import Document
from revision.draft.result import Revision
from revision.scoring.outcome import outcome
from revision.scoring.scores import Scores
from revision.scoring.significance import paired
from revision.text.length import length
from revision.text.words import content_terms


class Case(NamedTuple):
    document: str
    participant: str
    result: Revision
    before: Scores
    after: Scores


def run(document: Document, participant: str, summary: str, condition: str) -> Case:
    questions = document.questions.values()
    result = revision.revise(document.text, summary, None, condition, topic_of(document), questions)
    before, after = (revision.score(document.key, text) for text in (result.draft, result.text))
    return Case(document.id, participant, result, before, after)


def change(cases: list[Case], metric: str, interval: bool = False) -> str:
    if not cases:
        return ""
    test = paired(
        (case.document, getattr(case.before, metric), getattr(case.after, metric)) for case in cases
    )
    bounds = ", ".join(f"{each / test.before:+.0%}" for each in test.interval or ())
    return f"{test.change / test.before:+.1%}" + f" ({bounds})" * interval


def kept(result: Revision) -> float:
    drafted = set(content_terms(result.draft))
    return len(drafted.intersection(content_terms(result.text))) / len(drafted) if drafted else 1


def has_outside(result: Revision) -> bool:
    starts = (origin.source[0] for origin in result.origins if origin.source)
    return any(all(not start <= at < end for start, end in result.draft_sentences) for at in starts)


def row(cases: list[Case]) -> dict[str, str]:
    results = [case.result for case in cases]
    outcomes = [outcome(case.before, case.after, "nv7") for case in cases]
    before = fmean(length(each.draft) / len(each.draft_sentences) for each in results)
    after = fmean(length(each.text) / len(each.sentences) for each in results)
    return {
        "V7": change(cases, "v7", interval=True),
        "coverage": change(cases, "coverage", interval=True),
        "nV7": change(cases, "nv7"),
        "wins": f"{outcomes.count('win') / len(cases):.0%}",
        "losses": f"{outcomes.count('loss') / len(cases):.0%}",
        "topical": change([case for case in cases if case.participant == "topical"], "v7"),
        "kept": f"{fmean(map(kept, results)):.1%}",
        "outside": f"{fmean(map(has_outside, results)):.1%}",
        "sentences": f"{after / before - 1:+.0%}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora", type=Path, nargs="+")
    parser.add_argument("--conditions", nargs="+", default=["E", "A", "A+E", "select", "joint", "focused"])
    args = parser.parse_args()
    rows = []
    for path in args.corpora:
        corpus = load_corpus(path)
        cases: dict[str, list[Case]] = {condition: [] for condition in args.conditions}
        for document in corpus.documents:
            for participant, summary in summaries_of(corpus, document).items():
                for condition, found in cases.items():
                    found.append(run(document, participant, summary, condition))
        rows += [{"corpus": path.name, "condition": name, **row(found)} for name, found in cases.items()]
    print(tabulate(rows, "keys", "github", disable_numparse=True))


if __name__ == "__main__":
    main()
