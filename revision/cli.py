"""The `revision` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from revision.commands import check, evaluate, init, revise, rules, score
from revision.errors import InputError
from revision.text.display import printable

COMMANDS = (evaluate, revise, score, rules, check, init)


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    args = _parser().parse_args(arguments)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except InputError as error:
        print(f"revision: {printable(str(error))}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails too
        return 141
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    about = "Revise summaries, score them against answer keys, and fail CI when a fact is lost."
    parser = argparse.ArgumentParser(prog="revision", description=about)
    parser.add_argument("--version", action="version", version=f"revision {version('summary-revision')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in COMMANDS:
        purpose = (module.__doc__ or "").partition("\n")[0]
        command = commands.add_parser(module.__name__.rpartition(".")[2], help=purpose, description=purpose)
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser
