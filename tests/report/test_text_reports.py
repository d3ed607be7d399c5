"""The reports for a terminal, for Markdown and for programs."""

import json
import re

from revision.report import terminal, verdict
from revision.report.markdown import markdown
from revision.report.results import results


def rows(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def test_the_tables_total_the_records(revised_run):
    report = rows(terminal.report(revised_run, everything=False))
    assert report[0] == "1 topic, 4 documents, 1 participant: 4 cases, under E, A"
    assert f"nV7 0% 75% 25% {'=' * 22}{'-' * 8} loses 65%" in report
    assert f"nV7 75% 25% 0% {'+' * 22}{'=' * 8} 47% / 13% / 40%" in report
    assert any(row.startswith("A V7 0.500 0.875 +0.375 +75.0% [+0.125, +0.500] .2") for row in report)
    assert "mine .500 .500 0/0 .375 0/25 .875 75/0" in report
    assert "docks .500 25 .500 25 .458 24 .875 34" in report
    assert report[-2:] == ["relative-clause aggregation 3 +36 3 0", "parenthetical elimination 1 -3 0 1"]


def test_the_report_fits_100_columns_and_v_adds_the_intervals(revised_run):
    short, full = (terminal.report(revised_run, everything=flag) for flag in (False, True))
    assert max(map(len, full.splitlines())) <= 100
    assert "Intervals by participant" in full and "Intervals by participant" not in short


def test_a_cause_that_breaks_90_documents_takes_one_screen(run_of):
    names = [f"ferry-{number}" for number in range(90)]
    run_of(
        "The red ferry sank near the old pier. The pump had not been serviced.", documents=names, accept="all"
    )
    run = run_of("The ferry sank. The pump had been serviced.", documents=names)
    said = verdict.summary(run, everything=False).splitlines()
    assert said[0] == "FAILED the summary by mine: 90 cases in 90 documents"
    assert len(said) <= 24
    assert verdict.summary(run, everything=True).count("negation lost") == 90


def test_a_corpus_cannot_steer_a_terminal(hostile_run):
    failures = map(verdict.failure, hostile_run.comparisons)
    said = "".join(
        [
            terminal.report(hostile_run, everything=True),
            verdict.summary(hostile_run, everything=True),
            *failures,
        ]
    )
    assert r"\x1b[2J" in said
    assert said.replace("\n", "").isprintable()


def test_a_corpus_stays_text_in_markdown(hostile_run):
    before, fenced, after = re.split(r"(?m)^````\w*$", markdown(hostile_run))
    assert before.startswith("## Revision gate: failed")
    assert "<img" in fenced
    assert r"| \<i\>\`\[b\]\| " in after


def test_the_results_file(revised_run):
    file = json.loads(results(revised_run))
    assert file["format"] == 1
    assert set(file["signature"]) == {"must_match", "may_differ"}
    assert [case["document"] + case["condition"] for case in file["cases"]][:3] == ["aA", "aE", "bA"]
    cut = file["cases"][1]
    assert [cut["scores"][stage]["v7"] for stage in ("summary", "draft", "revised")] == [0.5, 0.5, 0]
    assert (cut["outcomes"]["nv7"], cut["revised"]) == ("loss", "😀 The ferry sank on Monday.")
    assert cut["edits"][0].items() >= {"rule": "parenthetical", "sources": [[0, 31]], "lost": [0]}.items()
