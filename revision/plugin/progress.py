"""One progress mark for each document or rule, where pytest would fill a screen with one for each test."""

from collections.abc import Generator
from typing import Any

import pytest

from revision.plugin.scheduling import document_of


class Progress:
    def __init__(self) -> None:
        self.first: dict[tuple[str, str], str] = {}  # the test that stands for a group and an outcome

    @pytest.hookimpl(wrapper=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> Generator[None, Any, Any]:
        category, letter, word = yield
        if letter and hasattr(report, "revision"):
            group = document_of(report.nodeid) or report.nodeid.rpartition("/")[0]
            if self.first.setdefault((group, category), report.nodeid) != report.nodeid:
                letter = ""
        return category, letter, word
