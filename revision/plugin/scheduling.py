"""Keeping a document's cases on one xdist worker, so that it is summarized and parsed once."""

from typing import Any

import pytest


def document_of(nodeid: str) -> str | None:
    """The topic/document in a case's id."""
    parameters = nodeid.partition("[")[2]
    return parameters.rsplit("/", 2)[0] if parameters.count("/") >= 3 else None


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config: pytest.Config, log: Any) -> Any:
    """A suite's conftest.py imports this hook, so that other projects keep their own scheduling."""
    from xdist.scheduler import LoadScopeScheduling

    class ByDocument(LoadScopeScheduling):  # type: ignore[misc]
        def _split_scope(self, nodeid: str) -> str:
            return document_of(nodeid) or nodeid

        def remove_node(self, node: Any) -> str | None:
            """A crash ends the run, where xdist would hand the same test to one new worker after another."""
            units = self.assigned_work.pop(node).values()
            crashed = next((nodeid for unit in units for nodeid, done in unit.items() if not done), None)
            if crashed:
                self.workqueue.clear()
            return crashed

    return ByDocument(config, log) if config.getoption("dist") == "load" else None
