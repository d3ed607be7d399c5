"""`revision evaluate`."""

import json


def test_it_takes_the_project_s_settings_but_not_its_pytest_settings(project):
    project.write("pytest.ini", "[pytest]\naddopts = --no-such-option")
    project.write("evaluation/conftest.py", "raise SystemExit(7)")
    assert "The summaries as they stand" in project.revision("evaluate").agrees_on(0).out
    project.keep_sentences(2)
    assert "a week of hard frost" in project.revision("evaluate").agrees_on(1).out
    project.revision("evaluate", "--accept").agrees_on(0)
    project.revision("evaluate").agrees_on(0)


def test_a_corpus_without_summaries_gets_the_built_in_participants(bare_project):
    topics = [{"id": "docks", "title": "Docks", "questions": [{"id": "what", "text": "What?"}]}]
    answers = [{"question": "what", "text": "ferry sank"}]
    document = {"id": "../a", "topic": "docks", "text": "A ferry sank. Divers came.", "answers": answers}
    bare_project.write("corpus/topics.json", json.dumps(topics))
    bare_project.write("corpus/documents.jsonl", json.dumps(document))
    result = bare_project.revision("evaluate", "corpus", "--conditions", "none", "--json", "out.json")
    assert "1 document, 3 participants: 3 cases" in result.agrees_on(0).out
    assert "nothing was gated" in result.out
    assert {path.name for path in bare_project.root.iterdir()} == {"corpus", "out.json", "junit.xml"}


def test_the_bundled_corpus_runs_from_any_folder(bare_project):
    options = "--conditions=none", "--baseline=mine.jsonl", "--accept", "-k", "solar-01"
    assert (
        "Accepted 7 of 7 cases into mine.jsonl"
        in bare_project.revision("evaluate", *options).agrees_on(0).out
    )


def test_workers(project):
    project.keep_sentences(2)
    result = project.revision("evaluate", "-n", "2").agrees_on(1)
    assert "bringing up nodes" in result.out
    assert len(result.failures) == 3


def test_a_missing_corpus_is_bad_input(bare_project):
    assert "nowhere" in bare_project.revision("evaluate", "nowhere").agrees_on(2).out
