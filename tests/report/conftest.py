"""Runs whose revisions are written out by hand, so that their reports do not depend on the reviser."""

from dataclasses import replace

import pytest

from revision.draft.result import Edit, Origin, Revision
from revision.experiment.gate import Comparison
from revision.experiment.measuring import record
from revision.experiment.records import CaseId

SOURCE = "😀 <Q1>The red ferry sank</Q1> on Monday. It had <Q2>forty cars</Q2> aboard. Divers came next day."
DRAFT = "😀 The red ferry sank on Monday."
SENTENCE = (0, len(DRAFT))
CARS = (39, 49)


def revision(text, origins, edit=None):
    edits = (edit,) if edit else ()
    return Revision(text, DRAFT, edits, tuple(origins), (SENTENCE,), (SENTENCE,), 99, True)


KEPT = revision(DRAFT, [Origin(*SENTENCE, SENTENCE, None)])
CUT = revision(
    text := "😀 The ferry sank on Monday.",
    [Origin(0, 5, (0, 5), None), Origin(6, 27, (10, 31), None)],
    Edit("parenthetical", DRAFT, text, (SENTENCE,), removed=((6, 9),)),
)
JOINED = revision(
    text := "😀 The red ferry sank on Monday with forty cars",
    [
        Origin(0, 30, (0, 30), None),
        Origin(31, 35, None, "relative-clause"),
        Origin(36, 46, CARS, "relative-clause"),
    ],
    Edit("relative-clause", DRAFT, text, (SENTENCE,), added=(CARS,)),
)


@pytest.fixture
def revised_run(run_of):
    """Of four documents, E cuts a fact from the first, and A adds one to the first three."""
    run = run_of(DRAFT, source=SOURCE, documents="abcd", baseline=None)
    experiment = replace(
        run.experiment, settings=run.experiment.settings.model_copy(update={"conditions": ("E", "A")})
    )
    revisions = {"E": [CUT, KEPT, KEPT, KEPT], "A": [JOINED, JOINED, JOINED, KEPT]}
    comparisons = (
        Comparison(
            record(CaseId("docks", document.id, "mine", name), document.key, DRAFT, each[at]),
            run.comparisons[at].now,
        )
        for at, document in enumerate(experiment.corpus.documents)
        for name, each in revisions.items()
    )
    return replace(run, experiment=experiment, comparisons=tuple(comparisons))


@pytest.fixture
def hostile_run(run_of):
    """A failed run, whose ids, passage and summaries all look like markup."""
    text = "</script><img src=x onerror=document.title='run'> ``` [a](b) | \x1b[2J \u202e $x"
    source, names = f"<Q1>The ferry sank {text} here</Q1>.", ["<b>*a*|"]
    run = run_of(f"The ferry sank {text} here.", source=source, documents=names, accept="all")
    (run.experiment.settings.corpus / "summaries/<i>`[b]|.jsonl").write_bytes(
        (run.experiment.settings.corpus / "summaries/mine.jsonl").read_bytes()
    )
    return run_of(text, source=source, documents=names)
