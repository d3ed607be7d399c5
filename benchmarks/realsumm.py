"""Does coverage agree with people? Correlations with REALSumm's labels, beside ROUGE recall.

    python benchmarks/realsumm.py realsumm.jsonl

Each line has a `reference`, its content `units`, and `summaries` by system, each with its `text`, its `kind`
and which units people found `present`. Each unit becomes one question with one passage. Units are
paraphrases, not spans of a source, so this asks more of the scorer than a key does.
"""

import argparse
import json
from pathlib import Path

import numpy as np
from rouge_score import rouge_scorer
from tabulate import tabulate

import revision

METRICS = ("coverage", "V7", "ROUGE-1 recall", "ROUGE-2 recall")
RESAMPLES = 1000


def measure(documents: list[dict], systems: list[str]) -> np.ndarray:
    """By document and system: the human score, then each of METRICS."""
    rouge = rouge_scorer.RougeScorer(["rouge1", "rouge2"], use_stemmer=True)
    table = np.empty((len(documents), len(systems), 1 + len(METRICS)))
    for row, document in zip(table, documents, strict=True):
        key = "\n\n".join(f"<Q{at}>{unit}</Q{at}>" for at, unit in enumerate(document["units"], 1))
        for at, system in enumerate(systems):
            summary = document["summaries"][system]
            ours = revision.score(key, summary["text"])
            recalls = [each.recall for each in rouge.score(document["reference"], summary["text"]).values()]
            row[at] = np.mean(summary["present"]), ours.coverage, ours.v7, *recalls
    return table


def pearson(rows: np.ndarray) -> np.ndarray:
    """Each metric against the human score. One that does not vary where people do gets 0."""
    centred = rows - rows.mean(axis=0)
    norms = np.linalg.norm(centred, axis=0)
    return (centred[:, 0] @ centred[:, 1:]) / np.maximum(norms[0] * norms[1:], 1e-12)


def per_system(table: np.ndarray) -> np.ndarray:
    return pearson(table.mean(axis=0))


def per_summary(table: np.ndarray) -> np.ndarray:
    """The mean over documents of the correlation among that document's summaries."""
    return np.mean([pearson(rows) for rows in table if np.ptp(rows[:, 0])], axis=0)


def with_intervals(statistic, table: np.ndarray) -> list[str]:
    draws = np.random.default_rng(0).integers(len(table), size=(RESAMPLES, len(table)))
    low, high = np.percentile([statistic(table[draw]) for draw in draws], [2.5, 97.5], axis=0)
    return [
        "{:.2f} ({:.2f} to {:.2f})".format(*each) for each in zip(statistic(table), low, high, strict=True)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("judgments", type=Path)
    with parser.parse_args().judgments.open(encoding="utf-8") as lines:
        documents = [json.loads(line) for line in lines]
    systems = sorted(documents[0]["summaries"])
    kinds = np.array([documents[0]["summaries"][system]["kind"] for system in systems])
    table = measure(documents, systems)
    groups = {"all": table} | {kind: table[:, kinds == kind] for kind in sorted(set(kinds))}
    rows = [
        [level, f"{name} ({part.shape[1]})", *with_intervals(statistic, part)]
        for level, statistic in (("system", per_system), ("summary", per_summary))
        for name, part in groups.items()
    ]
    print(f"Pearson's r with people over {len(documents)} documents; 95% intervals resample documents.\n")
    print(tabulate(rows, ["per", "systems", *METRICS]))
    human, coverage, v7 = table.mean(axis=(0, 1))[:3]
    print(f"\nMeans: people {human:.2f}, coverage {coverage:.2f}, V7 {v7:.2f}.")


if __name__ == "__main__":
    main()
