"""The reviser's pages do what they show.

A code block that opens with `# PATH` is a file, and with `# PATH, continued` the end of that file. Shell and
Python blocks are run, and a text block holds lines of the last output.
"""

import re
import shlex
from pathlib import Path

import pytest

import revision
from revision.rules.reference import reference
from revision.rules.vocabulary import GUARDS

DOCS = Path(__file__).parents[1] / "docs"
BLOCK = re.compile(r"^```(\w+)\n(?:# (\S+)(, continued)?\n)?(.*?)^```$", re.MULTILINE | re.DOTALL)


def lines(text):
    return [" ".join(line.split()) for line in text.splitlines() if line.strip() not in ("", "...")]


def run(project, line):
    program, *arguments = shlex.split(line, comments=True)
    result = project.revision(*arguments) if program == "revision" else project.pytest(*arguments[1:])
    assert result.status == line.endswith("# exits with 1"), result.out
    return result.out


@pytest.mark.parametrize("page", ["writing-a-rule.md", "rule-language.md", "revising.md"])
def test_a_page_s_code_runs_and_prints_what_it_shows(page, bare_project, capsys, request):
    request.addfinalizer(lambda: GUARDS.pop("is_shouted", None))
    blocks = BLOCK.findall((DOCS / page).read_text("utf-8"))
    assert blocks
    files, output = {}, ""
    for language, path, continued, code in blocks:
        if path:
            bare_project.write(path, files[path] + code if continued else files.setdefault(path, code))
        if language == "python":
            exec(code, {"__name__": "example"})
            output = capsys.readouterr().out
        elif language == "sh":
            output = "".join(run(bare_project, line) for line in code.splitlines())
        elif not path:
            assert [line for line in lines(code) if line not in lines(output)] == [], output


def test_the_rule_reference_is_current():
    is_current = (DOCS / "rules.md").read_text("utf-8") == reference(revision.load_rules())
    assert is_current, "run: revision rules --reference > docs/rules.md"


def test_the_readme_s_example_prints_what_it_shows(capsys):
    blocks = BLOCK.findall((DOCS.parent / "README.md").read_text("utf-8"))
    at = [language for language, *_ in blocks].index("python")
    exec(blocks[at][-1], {})
    assert lines(capsys.readouterr().out) == lines(blocks[at + 1][-1])
