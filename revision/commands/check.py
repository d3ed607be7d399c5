"""Validate a corpus's keys and summaries, and list every problem."""

import argparse
import sys
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("corpus", type=Path, metavar="CORPUS", help="a corpus folder, or a SQuAD file")


def run(args: argparse.Namespace) -> int:
    from revision.corpus.load import read_corpus
    from revision.text.display import printable

    corpus, problems = read_corpus(args.corpus)
    if problems:
        print(printable("\n".join([*problems, f"{_count(len(problems), 'problem')}."])), file=sys.stderr)
        return 2
    counts = [
        _count(len(corpus.topics), "topic"),
        _count(len(corpus.documents), "document"),
        _count(sum(len(document.key.passages) for document in corpus.documents), "passage"),
        _count(len(corpus.summaries), "participant") if corpus.summaries else "no stored summaries",
    ]
    print(printable("\n".join([f"{corpus.path}: {', '.join(counts)}. No problems.", *corpus.notes])))
    return 0


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)
