"""Where the suites and the corpus that come with the package are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]

INSTALLED = (_PACKAGE / "bundled").is_dir()
"""A wheel holds them inside the package, and a checkout beside it."""

_HOME = _PACKAGE / "bundled" if INSTALLED else _PACKAGE.parent
SUITES = _HOME / "evaluation"
CORPUS = _HOME / "fixtures"
BASELINE = CORPUS / "baseline.jsonl"
