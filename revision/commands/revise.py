"""Revise a summary of an article, or write one of a given length."""

import argparse
import os
import sys
from pathlib import Path

from revision.control.conditions import CONDITIONS
from revision.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="the source text")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--summary", type=Path, metavar="FILE", help="the summary to revise")
    start.add_argument(
        "--rate", type=float, help="with no summary: the share of the source to keep (default 0.25)"
    )
    parser.add_argument("--condition", choices=list(CONDITIONS), default="joint", help="default: joint")
    parser.add_argument("--topic", help="what the reader cares about, for joint, select and focused")
    parser.add_argument("--question", action="append", default=[], help="for focused; may be repeated")
    parser.add_argument("--slack", type=float, help="how far A and A+E may pass the rate (default 0.05)")
    parser.add_argument("--adjust-references", action="store_true", help="also under E, A and A+E")
    parser.add_argument("--rules", type=Path, action="append", default=[], metavar="DIR", help="more rules")
    parser.add_argument("--disable", action="append", default=[], metavar="RULE", help="switch a rule off")
    parser.add_argument("--explain", action="store_true", help="show each edit, its rule and its source")


def run(args: argparse.Namespace) -> int:
    from revision.control.reviser import revise
    from revision.experiment.settings import load_settings
    from revision.report.explain import explain
    from revision.scoring.key import TAG
    from revision.text.display import printable
    from revision.text.length import length

    settings = load_settings().overridden({"disable": args.disable}, Path())
    source = TAG.sub("", _text_of(args.file))  # the reviser never sees a key
    result = revise(
        source,
        summary=_text_of(args.summary) if args.summary else None,
        rate=args.rate,
        condition=args.condition,
        topic=args.topic,
        questions=args.question,
        slack=settings.slack if args.slack is None else args.slack,
        adjust_references=args.adjust_references or settings.adjust_references,
        rules=settings.rule_set(*args.rules),
    )
    print(printable(result.text))
    if args.explain:
        print(explain(result, source, colour=sys.stdout.isatty() and not os.environ.get("NO_COLOR")))
    condition = CONDITIONS[args.condition]
    if args.topic and not condition.joint:
        print(f"revision: {condition.name} reads no topic. Use --condition joint.", file=sys.stderr)
    if args.question and not condition.sees_questions:
        print(f"revision: {condition.name} reads no questions. Use --condition focused.", file=sys.stderr)
    if not result.fits:
        print(
            f"revision: no sentence fits in {result.limit} characters. "
            f"This is the shortest that stands alone, with {length(result.text)}.",
            file=sys.stderr,
        )
    return 0


def _text_of(path: Path) -> str:
    from revision.text.files import read_text

    if not (text := read_text(path)).strip():
        raise InputError(f"{path}: holds no text. Name the file that does.")
    return text
