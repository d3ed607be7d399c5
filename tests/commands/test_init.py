"""`revision init`."""

import pytest

OWN_REPORT = "def pytest_addoption(parser):\n    parser.addoption('--report', action='store_true')\n"


def contents(project):
    return {path: path.read_bytes() for path in project.root.rglob("*") if path.is_file()}


def test_from_green_to_red_and_back(project):
    assert "The summaries as they stand" in project.pytest("--report").agrees_on(0).out
    project.keep_sentences(2)
    assert "a week of hard frost" in project.pytest("--report").agrees_on(1).out
    project.replace("evaluation/sample_summarizer.py", "SENTENCES = 2", "SENTENCES = 3")
    project.pytest("--report").agrees_on(0)


def test_nothing_is_overwritten(project):
    for path in contents(project):
        path.write_bytes(path.read_bytes() + b"# mine\n")
    before = contents(project)
    assert "wrote" not in project.revision("init").out
    assert contents(project) == before


def test_a_dangling_link_is_not_written_through(bare_project):
    (bare_project.root / "evaluation").mkdir()
    (bare_project.root / "evaluation/revision.toml").symlink_to("../elsewhere")
    assert "kept  evaluation/revision.toml" in bare_project.revision("init").out
    assert not (bare_project.root / "elsewhere").exists()


def test_report_works_beside_the_project_s_own_suite(bare_project):
    bare_project.write("evaluation/__init__.py", "")
    bare_project.write("evaluation/conftest.py", "# mine")
    bare_project.revision("init")
    assert "revision report" in bare_project.pytest("--report").agrees_on(0).out


def test_a_report_option_of_the_project_s_own_is_left_to_it(project):
    project.write("conftest.py", OWN_REPORT)
    assert "3 cases gated" in project.pytest("--report").agrees_on(0).out


def test_the_workflow_s_command_runs(project):
    workflow = (project.root / ".github/workflows/revision.yml").read_text()
    command = workflow.partition("run: pytest evaluation/")[2].splitlines()[0]
    project.pytest(*command.replace('"$GITHUB_STEP_SUMMARY"', "step.md").split()).agrees_on(0)
    assert "Revision gate: passed" in (project.root / "step.md").read_text()
    assert "@REQUIREMENT@" not in workflow


@pytest.mark.parametrize(("folder", "status"), [("new/project", 0), ("taken", 2)])
def test_another_folder(bare_project, folder, status):
    bare_project.write("taken", "a file")
    assert bare_project.revision("init", folder).status == status
    assert (bare_project.root / folder / "evaluation/baseline.jsonl").exists() == (status == 0)
