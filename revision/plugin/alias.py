"""`--report`, for a conftest.py to import. An installed plugin may not define it: pytest-reporter does."""

import pytest


def pytest_addoption(parser: pytest.Parser, pluginmanager: pytest.PytestPluginManager) -> None:
    if not pluginmanager.has_plugin("reporter"):
        parser.addoption("--report", dest="revision_report", action="store_true", help="print the report")
