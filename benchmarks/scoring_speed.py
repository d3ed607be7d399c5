"""Summaries scored per second of CPU time, beside rouge-score and rouge-score-rs.

    python benchmarks/scoring_speed.py CORPUS

ROUGE is stemmed ROUGE-1, 2 and L against the joined passages. Each round of ours starts with empty caches:
reading the tags, splitting the source and stemming each word for the first time are all counted.
"""

import argparse
import gc
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import mean

import rouge_score_rs
from rouge_score import rouge_scorer
from tabulate import tabulate
from workload import cpu_seconds, summaries_of

import revision
from revision.corpus.load import load_corpus
from revision.corpus.model import Corpus
from revision.scoring.key import Key

ROUGES = ["rouge1", "rouge2", "rougeL"]
TURNS, SECONDS_A_TURN, MOST_ROUNDS = 7, 0.7, 5
Case = tuple[str, str, str]  # the tagged source, its joined passages, a summary
Scorer = Callable[[Sequence[Case]], None]


def tagged(key: Key) -> str:
    numbers = {name: at for at, name in enumerate(sorted({each.question for each in key.passages}), 1)}
    tags = [(each.start, f"<Q{numbers[each.question]}>") for each in key.passages]
    tags += [(each.end, f"</Q{numbers[each.question]}>") for each in key.passages]
    text, done = "", 0
    for at, tag in sorted(tags):
        text, done = text + key.source[done:at] + tag, at
    return text + key.source[done:]


def cases_of(corpus: Corpus) -> list[list[Case]]:
    """The cases of each document."""
    cases = []
    for document in corpus.documents:
        key = document.key
        summaries = summaries_of(corpus, document).values()
        cases.append([(tagged(key), " ".join(map(key.text, key.passages)), summary) for summary in summaries])
    return cases


def ours(cases: Sequence[Case]) -> None:
    for source, _, summary in cases:
        revision.score(source, summary)


def peer(make_scorer: Callable) -> Scorer:
    def run(cases: Sequence[Case]) -> None:
        scorer = make_scorer(ROUGES, use_stemmer=True)
        for _, reference, summary in cases:
            scorer.score(reference, summary)

    return run


def rates(cases: Sequence[Case]) -> list[float]:
    """Each scorer's mean rate. They take turns, so that a busy machine slows them alike."""
    scorers = ours, peer(rouge_scorer.RougeScorer), peer(rouge_score_rs.RougeScorer)
    turns = [[turn(scorer, cases) for scorer in scorers] for _ in range(TURNS)]
    return [len(cases) / mean(times) for times in zip(*turns, strict=True)]


def turn(scorer: Scorer, cases: Sequence[Case]) -> float:
    """The mean time of as many rounds as fill a turn."""
    times: list[float] = []
    while sum(times) < SECONDS_A_TURN and len(times) < MOST_ROUNDS:
        times.append(seconds(scorer, cases))
    return mean(times)


def forget() -> None:
    """Empty every cache of the package, so that no round profits from the one before or pays for it."""
    modules = [module for name, module in sys.modules.items() if name.startswith("revision.")]
    for each in (each for module in modules for each in vars(module).values()):
        if hasattr(each, "cache_clear"):
            each.cache_clear()
    gc.collect()


def seconds(scorer: Scorer, cases: Sequence[Case]) -> float:
    forget()
    return cpu_seconds(scorer, cases)


def growth(by_document: Sequence[Sequence[Case]]) -> float:
    """The time of ten times the documents joined into one, over the mean time of its tenths."""
    size = max(len(by_document) // 10, 1)
    firsts = [cases[0] for cases in by_document[: 10 * size]]

    def time_joined(cases: Sequence[Case]) -> float:
        return seconds(ours, [tuple("\n\n".join(texts) for texts in zip(*cases, strict=True))])

    tenths = [firsts[at : at + size] for at in range(0, len(firsts), size)]
    return mean(time_joined(firsts) / mean(map(time_joined, tenths)) for _ in range(TURNS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", type=Path)
    by_document = cases_of(load_corpus(parser.parse_args().corpus))
    ours(by_document[0])  # loads the stemmer
    workloads = {
        "every summary": [case for cases in by_document for case in cases],
        "one summary a key": [cases[0] for cases in by_document],
    }
    rows = []
    for name, cases in workloads.items():
        mine, python, rust = rates(cases)
        rows.append([name, len(cases), round(mine), round(python), round(rust), mine / python, mine / rust])
    headers = ["per second", "cases", "ours", "rouge-score", "rouge-score-rs", "× rouge-score", "× rs"]
    print(tabulate(rows, headers, floatfmt=".2f"))
    print(f"\nA source and summary ten times as long take {growth(by_document[:400]):.1f} times the time.")


if __name__ == "__main__":
    main()
