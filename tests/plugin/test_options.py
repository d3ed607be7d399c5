"""Each option does what it says, bad ones are refused, and a project that asks for nothing pays nothing."""

import json
import shutil

import pytest

LOADED = "import sys, pytest; pytest.main(sys.argv[1:]); print('loaded:', *sorted(sys.modules))"


def loaded_by(project, *arguments, **variables):
    result = project.python("-c", LOADED, *arguments, **variables)
    assert " passed" in result.out and "failed in" not in result.out
    return set(result.out.partition("loaded:")[2].split())


def test_the_idle_plugin_loads_nothing_and_writes_nothing(bare_project):
    bare_project.write("test_other.py", "def test_other(): pass")
    modules = loaded_by(bare_project, "-p", "no:cacheprovider", PYTEST_ADDOPTS="")
    ours = {name for name in modules if name.startswith("revision")}
    assert ours == {"revision", "revision.plugin", "revision.plugin.entry", "revision.plugin.options"}
    assert not modules & {"nltk", "spacy"}
    assert [path.name for path in bare_project.root.iterdir() if path.name != ".hypothesis"] == [
        "test_other.py"
    ]


def test_none_needs_no_parser_and_no_model(project):
    places = {
        "REVISION_MODEL": "nowhere",
        "REVISION_CACHE": "cache",
        "XDG_CACHE_HOME": str(project.root / "cache"),
    }
    modules = loaded_by(project, "evaluation", "--report", "--revision-html=out.html", **places)
    assert not modules & {"spacy", "rattler", "revision.control.reviser", "revision.analysis.parser"}
    assert not (project.root / "cache").exists()


def test_a_missing_model_is_one_message(project):
    arguments = "evaluation", "--revision-conditions=E"
    result = project.python("-m", "pytest", *arguments, REVISION_MODEL="nowhere").agrees_on(2)
    assert result.out.count("REVISION_MODEL is nowhere") == 1
    assert len(result.failures) == 1


def test_another_corpus_is_reported_and_not_gated(project):
    shutil.copytree("evaluation/corpus", "other")
    project.keep_sentences(2)
    result = project.pytest("--report", "--revision-corpus=other").agrees_on(0)
    assert "1 topic, 3 documents, 1 participant: 3 cases, under none" in result.out
    assert "nothing was gated" in result.out
    project.pytest("--revision-corpus=other", "--revision-baseline=evaluation/baseline.jsonl").agrees_on(1)


def test_a_participant_on_the_command_line_joins_the_others(project):
    project.write("mine.py", "def first(source):\n    return source[:60] + '\\ud83d'")
    options = "--revision-participant=mine:first", "--revision-participant=again=mine:first"
    project.pytest(*options, "--revision-accept", "--revision-json=out/results.json").agrees_on(0)
    cases = json.loads((project.root / "out/results.json").read_bytes())["cases"]
    assert [case["participant"] for case in cases] == ["again", "first", "sample"] * 3
    assert "participant again, participant first" in project.pytest().agrees_on(1).out


@pytest.mark.parametrize(
    ("word", "condition"),
    [("E-only", "E"), ("A-only", "A"), ("A+E", "A+E"), ("joint", "joint"), ("none", "none")],
)
def test_k_picks_one_condition(project, word, condition):
    every = "--revision-conditions=none,E,A,A+E,joint,select,focused"
    result = project.pytest(every, "--collect-only", "-q", "-k", f"{word} and not test_rule")
    picked = [line for line in result.out.splitlines() if "::" in line]
    assert [line.split("/")[-1].removesuffix("]").removesuffix("-only") for line in picked] == [condition] * 3


def test_progress_is_one_mark_a_document(project):
    options = [f"--revision-participant=p{n}=evaluation.sample_summarizer:summarize" for n in range(4)]
    result = project.pytest(*options, "--revision-accept", "-q").agrees_on(0)
    assert result.out.split()[:2] == ["...", "[100%]"]
    assert "15 passed" in result.out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--revision-conditions=E,B", "there is no condition 'B'"),
        ("--revision-baseline=", "--revision-baseline is empty"),
        ("--revision-corpus=nowhere", "nowhere"),
        ("--revision-participant=nowhere:f", "the module nowhere cannot be imported"),
        ("--revision-participant=json:nothing", "which is no callable"),
        ("--revision-accept --revision-accept-gains", "exclude each other"),
        ("--revision-json=evaluation/baseline.jsonl", "would overwrite"),
        ("--revision-html=evaluation", "cannot be written"),
        ("--revision-conditions=E --revision-rules=nowhere", "no such folder"),
        ("--revision-conditions=E --revision-disable=nothing", "nothing"),
    ],
)
def test_a_bad_option_is_one_message(project, arguments, message):
    result = project.pytest(*arguments.split()).agrees_on(2)
    assert message in result.out.partition("revision: bad input")[2]
    assert "Traceback" not in result.out


def test_a_bad_corpus_is_one_message_with_file_and_line(project):
    project.replace("evaluation/corpus/incidents/water.txt", "schools</Q2>", "schools")
    assert project.pytest("--report").agrees_on(2).out.count("water.txt:3") == 1


def test_an_input_error_in_another_test_is_that_test_s_failure(project):
    project.write(
        "evaluation/test_other.py", "import revision\ndef test_other(): revision.score('no tags', '')"
    )
    assert list(project.pytest().agrees_on(1).failures) == ["test_other"]
