"""The experiment of Mani, Gates and Bloedorn, "Improving Summaries by Revising Them" (ACL 1999).

A topic has questions, and a document's key marks the passages that answer them. Each participant
summarizes each document. A case is one such summary under one condition, and its id reads
topic/document/participant/condition.

Recording a case scores its summary, draft and revision against the key, and notes win, maintain or loss.
The report totals the records, and the gate fails a case that has lost a fact since the baseline.
"""

import pytest

from revision.text.length import length


@pytest.mark.each_revision
def test_revision(case, record_case):
    """The summary weighs the source's sentences, the heaviest make a draft, and the rules revise it."""
    revision = case.revise()
    record_case(case, revision)

    assert length(revision.text) <= revision.limit or not revision.fits, "longer than the condition allows"
    assert case.untraced(revision) == [], "words that come from neither the source nor a rule"


@pytest.mark.each_summary
def test_summary(case, record_case):
    """Under the condition `none`, the participant's summary is scored as it stands."""
    record_case(case)
