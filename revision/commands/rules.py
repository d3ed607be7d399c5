"""List the rules, and run their examples."""

import argparse
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folders", type=Path, nargs="*", metavar="DIR", help="folders with more rules")
    parser.add_argument("--reference", action="store_true", help="print the rule reference, as Markdown")


def run(args: argparse.Namespace) -> int:
    from tabulate import tabulate

    from revision.experiment.settings import load_settings
    from revision.rules.examples import failure
    from revision.rules.reference import reference
    from revision.text.display import printable

    rules = load_settings().rule_set(*args.folders)
    if args.reference:
        print(printable(reference(rules)), end="")
        return 0
    rows, failures = [], []
    for rule in rules:
        failed = [found for example in rule.examples if (found := failure(rule, example))]
        held = f"{len(rule.examples) - len(failed)}/{len(rule.examples)}" + " FAILED" * bool(failed)
        rows.append((rule.name, rule.family, held, rule.summary))
        failures += failed
    table = tabulate(rows, ["rule", "family", "examples", "summary"], maxcolwidths=[None, None, None, 46])
    total = sum(len(rule.examples) for rule in rules)
    closing = f"{len(rules)} rules; {total - len(failures)} of {total} examples hold"
    print(printable("\n\n".join([table, *failures, closing])))
    return 1 if failures else 0
