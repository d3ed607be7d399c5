"""Each kind of fault that a reviser can make, under every condition and at several rates."""

import re
import tomllib
from pathlib import Path

import pytest

from revision import revise
from revision.control.conditions import CONDITIONS

KINDS = tomllib.loads(Path(__file__).with_name("cases.toml").read_text("utf-8"))
RATES = (0.2, 0.4, 0.6, 0.8, 1)
DEBRIS = r"^\W*$|^[,;:]|[,;:]\s*[,;:.]| [,;.)]|\([ )]|(--|—)\s*\.|^[a-z]"


def outputs(source, summary, adjust):
    """By condition, and by condition and rate."""
    options = {"slack": 1, "adjust_references": adjust}
    for name in CONDITIONS:
        yield name, revise(source, summary, condition=name, **options).text
        for rate in RATES:
            yield f"{name} at {rate}", revise(source, rate=rate, condition=name, **options).text


@pytest.mark.parametrize("adjust", [False, True], ids=["plain", "adjusted"])
@pytest.mark.parametrize("case", [pytest.param(case, id=kind) for kind in KINDS for case in KINDS[kind]])
def test_a_hard_case(case, adjust):
    assert case.keys() <= {"source", "summary", "gives", "adjust", "never", "never_joint", "needs"}
    texts = dict(outputs(case["source"], case.get("summary", case["source"]), adjust))
    for name, pattern in case.get("adjust" if adjust else "gives", {}).items():
        assert re.search(pattern, texts[name]), name
    for name, text in texts.items():
        is_joint = CONDITIONS[name.split()[0]].joint
        for pattern in filter(None, [DEBRIS, case.get("never"), is_joint and case.get("never_joint")]):
            assert not re.search(pattern, text), name
        if "needs" in case and re.search(case["needs"][0], text):
            assert re.search(case["needs"][1], text), name
