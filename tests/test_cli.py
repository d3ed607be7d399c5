"""The `revision` command as a whole."""

import pytest

from revision.cli import main


def test_help_lists_the_commands_and_loads_no_library(bare_project):
    result = bare_project.python("-X", "importtime", "-m", "revision", "--help")
    words = set(result.out.split())
    assert result.status == 0
    assert words >= {"evaluate", "revise", "score", "rules", "check", "init", "argparse"}
    assert not words & {"nltk", "spacy", "numpy", "pytest"}


def test_no_command_is_bad_usage(capsys):
    with pytest.raises(SystemExit, match="2"):
        main([])
    assert "usage: revision" in capsys.readouterr().err


def test_bad_input_is_one_line_that_cannot_steer_a_terminal(bare_project):
    result = bare_project.revision("score", "no\x1b[2Jkey", "summary")
    assert result.status == 2
    assert result.out.startswith(r"revision: no\x1b[2Jkey: ")
    assert result.out.count("\n") == 1
