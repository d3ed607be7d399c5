"""What holds of every revision, on generated news and on arbitrary text."""

import re
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import revision
from revision import InputError
from revision.control.conditions import CONDITIONS
from revision.draft.trace import untraced
from revision.rules.pattern import Node
from revision.rules.rule import RuleSet
from revision.text.length import length

RULES = revision.load_rules()
seeded = settings(max_examples=150, derandomize=True, database=None, deadline=None)


def choice(alternatives):
    return st.sampled_from(alternatives.split("|"))


ASIDES = choice(
    "|| (a newcomer)| (a member (since 1990) of the league)| [sic]|, a frequent critic,| -- an old rival --"
    "|, which is based in Leeds,|, known as ‘the Fox’,| (the ‘giant’)"
)
CLAUSES = st.tuples(
    choice("the firm|a bakery|the bakery|Nora Quill|Quill|she|it|eBay|Harlan Inc.|the miners|Zoë's café"),
    ASIDES,
    choice(" sold| never bought| has rebuilt| may close| owns| quickly\nleased"),
    choice(" a very old mill| the mill| its depot| 3.5 acres| ‘The Anchor’| two barns and a pond"),
    choice("|| on Monday| (for $4,000)|, which holds rare maps| because prices fell|, angering the town"),
).map("".join)
FRAMES = choice(
    "{0}.|{0}.|In fact, {0}.|However, {0}.|{0}, and {1}.|{0}; {1}.|If {0}, {1}.|Police said that {0}."
    '|{0}, the mayor said.|"{0}," he said.|He said, “{0}. Then {1}.”|({0}.)|{0}?'
)
SENTENCES = st.builds(str.format, FRAMES, CLAUSES, CLAUSES).map(
    lambda text: re.sub(
        r"\w+", lambda word: word[0].capitalize() if word[0].islower() else word[0], text, count=1
    )
)
NEWS = st.builds(str.join, choice(" |\n\n"), st.lists(SENTENCES, min_size=1, max_size=5))
OPTIONS = st.fixed_dictionaries(
    {
        "condition": st.sampled_from(list(CONDITIONS)),
        "rate": st.sampled_from([0.5, 0.1, 0.3, 0.8, 1]),
        "slack": st.sampled_from([0.05, 0, 1]),
        "adjust_references": st.booleans(),
    }
)
NOISE = st.text(max_size=30) | choice("(|)|\"|“|'|,|.| -- |\0|\u0301|\ud800")


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("REVISION_CACHE", str(tmp_path))


def words(text):
    return set(re.findall(r"\w+", text.lower()))


def is_balanced(text):
    marks = re.sub(r'[^][()“”‘’"]', "", text)
    while marks != (marks := re.sub(r'\(\)|\[\]|“”|‘’|""', "", marks)):
        pass
    return not marks


@seeded
@given(NEWS, OPTIONS)
def test_a_revision_is_traced_balanced_and_within_its_length(source, options):
    result = revision.revise(source, **options)
    assert untraced(result, source, RULES) == []
    fixed = [word for rule in RULES for edit in result.edits if edit.rule == rule.name for word in rule.words]
    new = words(result.text) - words(" ".join([source, *fixed, "a an"]))
    assert all(word.endswith("ing") for word in new)  # a verb of the source, as a participle
    assert is_balanced(result.text)
    assert result.fits == (length(result.text) <= result.limit)
    if CONDITIONS[options["condition"]].joint:
        assert result.limit <= min(length(result.draft), options["rate"] * length(source) + 1e-6)
    else:
        allowed = (options["rate"] + options["slack"]) * length(source) + 1e-6
        assert length(result.text) <= max(length(result.draft), allowed)


def idle(rule):
    return replace(
        rule, name=f"idle-{rule.name}", draft=(*rule.draft, Node("never", (("lower", frozenset()),)))
    )


IDLE = RuleSet(tuple(map(idle, RULES)))
WITH_IDLE = RuleSet((*IDLE, *RULES))


@settings(seeded, max_examples=40)
@given(NEWS, OPTIONS)
def test_a_rule_that_matches_nothing_changes_nothing(source, options):
    assert revision.revise(source, rules=WITH_IDLE, **options) == revision.revise(source, **options)
    assert revision.revise(source, source, condition="A+E", rules=IDLE).text == source


@seeded
@given(st.lists(NOISE | SENTENCES | CLAUSES, max_size=6).map("".join), st.none() | NOISE, OPTIONS)
@example("\u200b", None, {"condition": "joint"})
@example("...", "", {"condition": "A+E"})
def test_any_text_is_revised_or_refused(source, summary, options):
    with suppress(InputError):
        result = revision.revise(source, summary, **options | ({} if summary is None else {"rate": None}))
        assert result.text.strip()
        assert untraced(result, source, RULES) == []
