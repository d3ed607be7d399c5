"""`--report`, for a conftest.py to import. An installed plugin may not define it: pytest-reporter does."""

from argparse import ArgumentError
from contextlib import suppress

import pytest


def pytest_addoption(parser: pytest.Parser, pluginmanager: pytest.PytestPluginManager) -> None:
    if not pluginmanager.has_plugin("reporter"):
        with suppress(ValueError, ArgumentError):  # another conftest.py has taken the name
            parser.addoption("--report", dest="revision_report", action="store_true", help="print the report")
