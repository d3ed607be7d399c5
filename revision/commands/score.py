"""Score one summary against an answer key."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from revision.scoring.scores import PassageScore, Scores


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("key", type=Path, metavar="KEY", help="the source with <Q1>...</Q1> tags")
    parser.add_argument("summary", type=Path, metavar="SUMMARY", help="the summary, as plain text")
    parser.add_argument("--json", action="store_true", help="print the scores as JSON")


def run(args: argparse.Namespace) -> int:
    from revision.corpus.load import read_key
    from revision.scoring.scores import score
    from revision.text.display import printable
    from revision.text.files import read_text
    from revision.text.length import check_size

    key, summary = read_key(args.key), read_text(args.summary)
    check_size(summary, str(args.summary))
    scores = score(key, summary)
    print(_as_json(scores) if args.json else printable(_as_text(scores)))
    return 0


def _as_json(scores: "Scores") -> str:
    import json

    from revision.scoring.scores import METRICS

    fields = {name: getattr(scores, name) for name in (*METRICS, "fog", "kincaid", "length", "source_length")}
    passages = [passage._asdict() | {"share": passage.share} for passage in scores.passages]
    return json.dumps(fields | {"passages": passages}, indent=2)


def _as_text(scores: "Scores") -> str:
    from tabulate import tabulate

    from revision.scoring.scores import RAW_METRICS

    rows = [
        [label, *(getattr(scores, prefix + metric) for metric in RAW_METRICS)]
        for label, prefix in (("raw", ""), ("normalised", "n"))
    ]
    graded = scores.fog is not None
    return "\n".join(
        [
            tabulate(rows, ["", "V4", "V5", "V6", "V7", "coverage"], floatfmt=".3f"),
            "",
            f"Length {scores.length:,} of {scores.source_length:,} characters, white space aside.",
            f"FOG {scores.fog:.2f}, Kincaid {scores.kincaid:.2f}."
            if graded
            else "No words, so no FOG or Kincaid.",
            "",
            *map(_passage, scores.passages),
        ]
    )


def _passage(passage: "PassageScore") -> str:
    line = f"{passage.question:<4} {passage.verdict:<9}  {' '.join(passage.text.split())}"
    if passage.verdict == "whole":
        return line
    reason = "" if passage.reason == passage.verdict else f"{passage.reason}; "
    return f"{line}\n{'':16}{reason}gone: {', '.join(passage.gone)}"
