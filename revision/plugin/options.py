"""The options that `pytest` takes as --revision-NAME and `revision evaluate` as --NAME."""

from typing import Any

OPTIONS: dict[str, dict[str, Any]] = {
    "corpus": {"metavar": "PATH", "help": "a corpus folder or SQuAD file (default: the bundled corpus)"},
    "conditions": {"metavar": "E,A", "help": "any of none, E, A, A+E, joint, select, focused"},
    "participant": {
        "metavar": "[NAME=]MODULE:FUNCTION",
        "action": "append",
        "help": "add a summarizer: a callable from a source's text to its summary",
    },
    "rules": {"metavar": "DIR", "action": "append", "help": "add a folder of rule files"},
    "disable": {"metavar": "RULE", "action": "append", "help": "switch a rule off"},
    "baseline": {"metavar": "FILE", "help": "fail on what is lost against this baseline"},
    "accept": {"action": "store_true", "help": "write this run's cases into the baseline"},
    "accept-gains": {"action": "store_true", "help": "write only the cases that gain and lose nothing"},
    "json": {"metavar": "FILE", "help": "write the results file"},
    "html": {"metavar": "FILE", "help": "write a self-contained page with charts and a case browser"},
    "markdown": {"metavar": "FILE", "help": "write the report as Markdown, as for $GITHUB_STEP_SUMMARY"},
}


def dest(name: str) -> str:
    return f"revision_{name.replace('-', '_')}"


def given(namespace: object) -> dict[str, Any]:
    """The options that the command line set."""
    values = {name: getattr(namespace, dest(name)) for name in OPTIONS}
    return {name: value for name, value in values.items() if value not in (None, False)}
