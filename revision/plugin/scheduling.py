"""Keeping a document's cases on one xdist worker, so that it is summarized and parsed once."""

from typing import Any

import pytest


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config: pytest.Config, log: Any) -> Any:
    """A suite's conftest.py imports this hook, so that other projects keep their own scheduling."""
    from xdist.scheduler import LoadScopeScheduling

    class ByDocument(LoadScopeScheduling):  # type: ignore[misc]
        def _split_scope(self, nodeid: str) -> str:
            parameters = nodeid.partition("[")[2]
            return parameters.rsplit("/", 2)[0] if parameters.count("/") >= 3 else nodeid

    return ByDocument(config, log) if config.getoption("dist") == "load" else None
