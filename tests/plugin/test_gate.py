"""The gate is never a silent pass, and the exit code, the terminal and JUnit agree on it."""

import os
import sys

import pytest

SUMMARIZER = "evaluation/sample_summarizer.py"
WATER = "evaluation/corpus/incidents/water.txt"
WAYS = [[], ["--report"], ["-n", "2"]]


def break_on_water(project, statement):
    """The last document's summary is never made."""
    start = "def summarize(source: str) -> str:\n"
    project.replace(SUMMARIZER, start, f"{start}    if 'water main' in source:\n        {statement}\n")


def test_an_unchanged_project_passes(project):
    result = project.pytest().agrees_on(0)
    assert "3 cases gated, 0 failed, against evaluation/baseline.jsonl" in result.out
    assert "collected 3 items" in result.out
    assert "revision report" not in result.out


@pytest.mark.parametrize("way", WAYS, ids=" ".join)
def test_a_lost_fact_fails_by_name(project, way):
    project.keep_sentences(2)
    result = project.pytest(*way).agrees_on(1)
    assert "FAILED the summary by sample: 3 cases in 3 documents" in result.out
    for text in result.out, result.failures["test_summary[incidents/water/sample/none]"]:
        assert "question Q3: What was the cause?" in text
        assert "passage  a week of hard frost" in text
        assert "before   Engineers blamed a week of hard frost." in text
        assert "after    A water main burst" in text


@pytest.mark.parametrize("way", [[], ["-n", "2"]], ids=" ".join)
def test_stopping_at_the_first_failure_is_a_regression_and_no_bad_input(project, way):
    project.keep_sentences(2)
    assert "interruption" not in project.pytest("-x", *way).agrees_on(1).out


@pytest.mark.parametrize("way", WAYS, ids=" ".join)
def test_a_missing_baseline_is_one_message(project, way):
    project.baseline.unlink()
    result = project.pytest(*way).agrees_on(2)
    assert result.out.count("baseline.jsonl is missing") == 1
    assert "Traceback" not in result.out


@pytest.mark.parametrize(
    "way",
    [["-k", "nothing"], ["-k", "nothing", "-n", "2"], ["--deselect", "evaluation", "--report"]],
    ids=" ".join,
)
def test_no_cases_is_an_error(project, way):
    assert "no case was run" in project.pytest(*way).agrees_on(2).out


def test_skipping_every_case_is_an_error(project):
    project.replace(
        "evaluation/test_informativeness.py", "import pytest", "import pytest\npytestmark = pytest.mark.skip"
    )
    assert "no case was run" in project.pytest().agrees_on(2).out


def test_a_run_of_other_tests_says_that_it_gated_nothing(project):
    project.write("evaluation/test_other.py", "def test_other(): pass")
    assert "nothing was gated" in project.pytest("-k", "test_other").agrees_on(0).out
    project.pytest("-k", "test_other", "--report").agrees_on(2)


def test_an_expected_failure_hides_no_loss(project):
    project.keep_sentences(2)
    project.replace(
        "evaluation/test_informativeness.py", "import pytest", "import pytest\npytestmark = pytest.mark.xfail"
    )
    assert len(project.pytest().agrees_on(1).failures) == 3


@pytest.mark.parametrize("way", [[], ["-k", "ferry"]], ids=" ".join)
def test_a_removed_document_fails(project, way):
    (project.root / WATER).unlink()
    result = project.pytest(*way).agrees_on(1)
    assert result.failures == {"removed": "the baseline has cases that are gone: document water"}
    assert "FAILED removed" in result.out


def test_an_edit_within_the_same_second_is_seen(project, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    os.utime(SUMMARIZER, (1, 1))
    project.pytest().agrees_on(0)
    project.keep_sentences(2)
    os.utime(SUMMARIZER, (1, 1))
    project.pytest().agrees_on(1)


def test_a_new_document_fails(project):
    project.write("evaluation/corpus/incidents/fog.txt", "<Q1>Fog closed the port</Q1>.")
    assert "FAILED not in the baseline: 1 case in 1 document" in project.pytest().agrees_on(1).out


def test_a_changed_key_fails(project):
    project.replace(WATER, "<Q2>Two schools</Q2>", "Two schools")
    assert "FAILED a changed key" in project.pytest().agrees_on(1).out


def test_another_scorer_is_not_compared(project):
    project.replace("evaluation/baseline.jsonl", '"scorer":"', '"scorer":"old-')
    assert "FAILED an incomparable signature" in project.pytest().agrees_on(1).out


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("raise KeyError('no such model')", "raised KeyError"),
        ("raise SystemExit(0)", "raised SystemExit"),
        ("import pytest; pytest.skip()", "raised Skipped"),
        ("return None", "returned NoneType"),
    ],
)
def test_a_summarizer_that_gives_no_summary_fails_and_nothing_is_accepted(project, statement, cause):
    before = project.baseline.read_bytes()
    project.keep_sentences(2)
    break_on_water(project, statement)
    result = project.pytest("--revision-accept").agrees_on(1)
    assert f"FAILED the summarizer sample {cause}" in result.out
    assert "Nothing was accepted" in result.out
    assert project.baseline.read_bytes() == before


def test_a_summarizer_that_always_raises_gives_one_traceback_and_every_report(project):
    project.write(SUMMARIZER, "def summarize(source):\n    raise KeyError('no such model')")
    files = [f"--revision-{kind}=out.{kind}" for kind in ("json", "html", "markdown")]
    result = project.pytest("--report", "-r", "N", *files).agrees_on(1)
    assert result.out.count("Traceback") == 1
    assert len(result.failures) == 3
    assert "Revision gate: failed" in (project.root / "out.markdown").read_text()
    assert "The run failed" in (project.root / "out.html").read_text("utf-8")


def test_a_crashed_worker_fails_and_nothing_is_accepted(project):
    before = project.baseline.read_bytes()
    project.keep_sentences(2)
    break_on_water(project, "import os; os._exit(0)")
    result = project.pytest("-n", "2", "--revision-accept").agrees_on(1)
    assert "FAILED a crashed worker" in result.out
    assert result.out.count("replacing crashed worker") == 1
    assert project.baseline.read_bytes() == before


def test_an_interrupted_accept_leaves_the_baseline(project):
    before = project.baseline.read_bytes()
    project.keep_sentences(2)
    break_on_water(project, "raise KeyboardInterrupt")
    assert "Nothing was accepted" in project.pytest("--revision-accept").agrees_on(2).out
    assert project.baseline.read_bytes() == before


def test_accepting_prints_the_loss_and_turns_the_build_green(project):
    project.keep_sentences(2)
    result = project.pytest("--revision-accept").agrees_on(0)
    assert "ACCEPTED the summary by sample" in result.out
    assert "a week of hard frost" in result.out
    project.pytest().agrees_on(0)


@pytest.mark.parametrize(
    "only_ferry",
    [
        ["-k", "ferry"],
        [
            f"--deselect=evaluation/test_informativeness.py::test_summary[incidents/{name}"
            for name in ("signals", "water")
        ],
    ],
    ids=["-k", "--deselect"],
)
def test_a_filtered_accept_leaves_other_entries_alone(project, only_ferry):
    before = project.baseline.read_text().splitlines()
    project.keep_sentences(2)
    assert "Not run: 2 cases" in project.pytest("--revision-accept", *only_ferry).agrees_on(0).out
    after = project.baseline.read_text().splitlines()
    assert after[0] != before[0]
    assert after[1:] == before[1:]
    assert len(project.pytest().agrees_on(1).failures) == 2


def test_only_an_unfiltered_accept_drops_a_removed_document(project):
    (project.root / WATER).unlink()
    assert "Left for an unfiltered" in project.pytest("--revision-accept", "-k", "ferry").out
    assert "water" in project.baseline.read_text()
    assert "Dropped 1 case: document water" in project.pytest("--revision-accept").agrees_on(0).out
    assert "water" not in project.baseline.read_text()


def test_last_failed_reruns_what_the_gate_failed(project):
    break_on_water(project, "return 'A water main burst.'")
    project.pytest().agrees_on(1)
    result = project.pytest("--lf").agrees_on(1)
    assert "1 case gated, 1 failed" in result.out
    assert "Not run: 2 cases" in result.out


def test_the_gains_only_form_takes_the_gain_and_fails_on_the_loss(project):
    project.keep_sentences(2)
    project.replace(
        SUMMARIZER, "    return", "    if 'water main' in source:\n        return GAIN\n    return"
    )
    gain = "A water main burst under Mill Street. About 2,300 homes, two schools. A week of hard frost."
    project.replace(SUMMARIZER, "GAIN", repr(gain))
    result = project.pytest("--revision-accept-gains").agrees_on(1)
    assert 'missing -> whole, Q2 "Two schools"' in result.out
    assert "Accepted 1 of 3 cases" in result.out
    assert "GAINED" not in project.pytest().agrees_on(1).out


@pytest.mark.parametrize("way", [[], ["-n", "2"]], ids=" ".join)
def test_gates_on_the_whole_run_are_tests_of_their_own(project, way):
    project.keep_sentences(2)
    gate = 'mode = "means"\nmax_drop = { v7 = 0.1 }\nfloor = { coverage = 0.5 }\nmax_fog = 1'
    project.write("pyproject.toml", f"[tool.revision.gate]\n{gate}")
    result = project.pytest(*way).agrees_on(1)
    assert set(result.failures) == {"max_drop[v7/none]", "max_fog[none]"}
    assert 'name="floor[coverage/none]"' in result.junit.read_text()
    assert "FAILED max_drop[v7/none]: mean v7 went from 0.944 to 0.611" in result.out
