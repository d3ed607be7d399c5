"""Run the experiment on a corpus, print the report, and gate on a baseline."""

import argparse
import os

from revision.experiment.bundled import SUITES
from revision.plugin.options import OPTIONS, dest, given


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("corpus", nargs="?", metavar="CORPUS", help=OPTIONS["corpus"]["help"])
    for name, spec in OPTIONS.items():
        parser.add_argument(f"--{name}", dest=dest(name), **spec)
    parser.add_argument("-k", metavar="EXPRESSION", help="pick cases by topic/document/participant/condition")
    parser.add_argument("-n", metavar="WORKERS", help="run on several processes")
    parser.add_argument("-v", action="store_true", help="show every failure and gain")
    parser.add_argument("--junitxml", metavar="FILE", help="write a JUnit file")


def run(args: argparse.Namespace) -> int:
    import pytest

    # The suites run alone, under no settings for pytest that the user's project may have.
    arguments = [str(SUITES), "-c", os.devnull, f"--rootdir={SUITES}", f"--confcutdir={SUITES}"]
    arguments += ["--import-mode=importlib", "-p", "no:cacheprovider", "-p", "no:reporter"]
    arguments += ["-p", "revision.plugin.entry", "-p", "xdist"]  # also where autoloading is off
    arguments += ["-W", "ignore::pytest.PytestAssertRewriteWarning", "-v" if args.v else "-q"]
    arguments += ["-o", "verbosity_test_cases=-1"]
    arguments += ["--revision-report", "--revision-project=."]
    options = given(args) | ({} if args.corpus is None else {"corpus": args.corpus})
    for name, value in options.items():
        for each in value if isinstance(value, list) else [value]:
            arguments.append(f"--revision-{name}" if each is True else f"--revision-{name}={each}")
    for flag, value in ("-k", args.k), ("-n", args.n), ("--junitxml", args.junitxml):
        if value is not None:
            arguments.append(f"{flag}={value}")
    return int(pytest.main(arguments))
