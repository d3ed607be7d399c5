"""Draws edits and summaries at random, for reading. Scores do not see broken English.

    python benchmarks/reading.py CORPUS {edits,sentences,summaries} [--size N] [--seed N] [--part I/N]

edits      single edits under E, A, A+E and joint, each beside its source sentences and their neighbours
sentences  sentences that joint edited, as they stand at last, beside the same
summaries  a draft and joint's revision of it, in an order that is told only at the end

`--part 3/3` takes every third document, so that one part can be kept unseen while another is read and mended.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from workload import summaries_of, topic_of

import revision
from revision.corpus.load import load_corpus
from revision.corpus.model import Document
from revision.draft.result import Edit, Revision
from revision.text.sentences import sentence_spans

Job = tuple[Document, str]


def revised(jobs: Sequence[Job], *conditions: str) -> Iterator[tuple[Document, Revision]]:
    for document, summary in jobs:
        for condition in conditions:
            yield document, revision.revise(document.text, summary, None, condition, topic_of(document))


def flat(text: str) -> str:
    return " ".join(text.split())


def shown(document: Document, edits: Sequence[Edit]) -> str:
    spans = sentence_spans(document.text)
    used = {spans.index(span) for edit in edits for span in edit.sources}
    around = sorted({at + step for at in used for step in (-1, 0)} - {-1})
    lines = [f"  source {at + 1}: {flat(document.text[slice(*spans[at])])}" for at in around]
    rules = ", ".join(edit.rule for edit in edits)
    return "\n".join(
        [
            f"{document.id}: {rules}",
            *lines,
            f"  before: {flat(edits[0].before)}",
            f"  after: {flat(edits[-1].after)}",
        ]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("what", choices=["edits", "sentences", "summaries"])
    parser.add_argument("--size", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--part", default="1/1")
    args = parser.parse_args()
    corpus, chance = load_corpus(args.corpus), random.Random(args.seed)
    part, parts = map(int, args.part.split("/"))
    documents = corpus.documents[part - 1 :: parts]
    jobs = [(each, summary) for each in documents for summary in summaries_of(corpus, each).values()]
    if args.what == "summaries":
        order = [chance.choice([1, -1]) for _ in range(args.size)]
        one_each = {job[0].id: job for job in chance.sample(jobs, len(jobs))}
        for at, (_, result) in enumerate(revised([*one_each.values()][: args.size], "joint")):
            first, second = [result.draft, result.text][:: order[at]]
            print(f"{at + 1}a. {flat(first)}\n{at + 1}b. {flat(second)}\n")
        print("The revisions:", *(f"{at}{'b' if each == 1 else 'a'}" for at, each in enumerate(order, 1)))
        return
    if args.what == "edits":
        results = revised(jobs, "E", "A", "A+E", "joint")
        found = {shown(document, [edit]) for document, result in results for edit in result.edits}
    else:
        found = {
            shown(document, [*edits])
            for document, result in revised(jobs, "joint")
            for _, edits in groupby(result.edits, key=lambda edit: edit.sources[0])
        }
    for at, each in enumerate(chance.sample(sorted(found), min(args.size, len(found))), 1):
        print(f"{at}. {each}\n")


if __name__ == "__main__":
    main()
