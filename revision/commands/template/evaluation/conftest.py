"""`--report` for this suite; and with `-n`, a document's cases stay on one worker."""

from revision.plugin.alias import pytest_addoption  # noqa: F401
from revision.plugin.scheduling import pytest_xdist_make_scheduler  # noqa: F401
