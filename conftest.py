"""`pytest evaluation/ --report`."""

from revision.plugin.alias import pytest_addoption  # noqa: F401
