"""What the engine holds every rule to, however careless the rule."""

import re

import pytest

import revision
from revision.analysis.source import analyse
from revision.rules.engine import Engine
from revision.text.length import length

EXAMPLE = 'example = [{ draft = "Unused.", becomes = "Unused." }]'


def rule_text(pattern, edit, family="elimination"):
    return f'family = "{family}"\nsummary = "Try."\nmatch.draft = {pattern}\nedit = [{edit}]\n{EXAMPLE}'


@pytest.mark.parametrize(
    ("harm", "source", "word", "selector"),
    [
        ("doubtful_parse", "Did the old mill burn?", "old", "x"),
        ("quotation", 'She said, "The old mill burned."', "old", "x"),
        ("unpaired_mark", "The mill (a ruin) burned.", "(", "x"),
        ("split_word", "The well-known mill burned.", "well", "x"),
        ("negation", "The mill never burned.", "never", "x"),
        ("qualifier", "The mill probably burned.", "probably", "x"),
        ("qualifier", "The mill will close unless prices rise.", "rise", "phrase(x)"),
        ("attribution", "The mill, police said, burned on Sunday.", "said", "phrase(x)"),
        ("argument", "The fire destroyed the mill.", "mill", "phrase(x)"),
        ("argument", "The fire destroyed six barns.", "six", "x"),
        ("antecedent", "When Nora Quill arrived, she resigned.", "arrived", "phrase(x)"),
    ],
)
def test_one_of_the_engine_s_guards_stops_a_harmful_cut(rules_of, harm, source, word, selector):
    rules = rules_of(cut=rule_text(f'{{ x = {{ lower = "{word}" }} }}', f'{{ delete = "{selector}" }}'))
    analysed = analyse(source)
    guarded, waived = (
        Engine(analysed, rules, waived).proposals(rules.rules[0], analysed.sentences[0])
        for waived in (None, harm)
    )
    assert (len(guarded), len(waived)) == (0, 1)


@pytest.mark.parametrize(
    ("pattern", "edit", "expected"),
    [
        ('{ x = { lemma = "OLD" } }', '{ delete = "x" }', "An engineer met a baker in Leeds."),
        (
            '{ x = { entity = "GPE" }, y = { head_of = "x" } }',
            '{ delete = "phrase(y)" }',
            "An engineer met an old baker.",
        ),
        (
            '{ x = { tag = "JJ" } }',
            """{ replace = "x", with = "'retired'" }""",
            "An engineer met a retired baker in Leeds.",
        ),
        (
            '{ x = { pos = "ADJ" }, y = { pos = "ADJ" } }',
            '{ delete = "x" }',
            "An engineer met an old baker in Leeds.",
        ),
    ],
    ids=["lemma", "head_of", "fixed words", "a word for each node"],
)
def test_patterns_and_edits(rules_of, pattern, edit, expected):
    source, rules = (
        "An engineer met an old baker in Leeds.",
        rules_of(mine=rule_text(pattern, edit, "smoothing")),
    )
    assert revision.revise(source, summary=source, condition="A", slack=1, rules=rules).text == expected


@pytest.mark.parametrize("condition", ["A", "joint"])
@pytest.mark.parametrize("slack", [0, 0.3, 1000])
def test_rules_that_undo_one_another_or_feed_themselves_end_within_the_length(rules_of, condition, slack):
    def swap(old, new, family):
        return rule_text(
            f'{{ x = {{ lower = "{old}" }} }}', f"""{{ replace = "x", with = "'{new}'" }}""", family
        )

    rules = rules_of(
        there=swap("old", "new", "smoothing"),
        back=swap("new", "old", "smoothing"),
        same=swap("mill", "mill", "smoothing"),
        more=swap("big", "big big", "reference"),
        flip=rule_text(
            '{ x = { pos = "ADJ" }, y = { pos = "ADJ" } }',
            '{ replace = "through(x, y)", with = ["y", "x"] }',
            "smoothing",
        ),
    )
    source = "The old mill stood by a big barn. A small red truck stalled."
    result = revision.revise(
        source, source, None, condition, slack=slack, adjust_references=True, rules=rules
    )
    assert length(result.text) <= result.limit <= (1 + slack) * length(source)
    assert set(re.findall(r"\w+", result.text)) <= {"new", "An", "an", *re.findall(r"\w+", source)}
    assert result.edits or condition == "joint"
