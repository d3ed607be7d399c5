"""With `-n`, a document's cases stay on one worker."""

from revision.plugin.scheduling import pytest_xdist_make_scheduler  # noqa: F401
