"""The paper's reviser: weights, the initial draft, the limits on a sentence, and the loop."""

from statistics import fmean, stdev

import pytest

import revision
from revision.analysis.source import analyse
from revision.control.limits import Limits, limits_of
from revision.control.paper import revise_draft
from revision.control.weights import initial_draft, weights_from
from revision.draft.render import rendered_length
from revision.rules.engine import Engine
from revision.rules.rule import RuleSet
from revision.text.length import length

FLOOD = "Rain flooded the valley. Farmers moved sheep and cattle. Rain, rain and hail fell."
ROOF, BOOKS, GIFT = (
    "The library lost its roof.",
    "The library holds rare maps.",
    "The library received a grant.",
)


def only(*names):
    return RuleSet(tuple(rule for rule in revision.load_rules() if rule.name in names))


def sentence(text):
    return analyse(text).sentences[0]


@pytest.mark.parametrize(
    ("summary", "weights"),
    [
        pytest.param(FLOOD.split(". ")[1], (0, 1, 0), id="a copied sentence"),
        pytest.param("A farmer moves his SHEEP.", (0, 3 / 4, 0), id="stems, and no stop words"),
        pytest.param("Rain.", (1 / 3, 0, 2 / 4), id="every occurrence counts"),
        pytest.param("Farmers fled. Sheep and cattle drowned.", (0, 2 / 4, 0), id="the best sentence alone"),
        pytest.param("", (0, 0, 0), id="no summary"),
    ],
)
def test_a_sentence_weighs_its_share_in_the_best_summary_sentence(summary, weights):
    assert weights_from(summary, analyse(FLOOD)) == weights


@pytest.mark.parametrize(
    ("weights", "target", "draft"),
    [
        pytest.param([1, 3, 2, 4], 27, [1, 2, 3], id="by weight, in source order"),
        pytest.param([1, 1, 1, 1], 18, [0, 1], id="ties go to the earlier"),
        pytest.param([4, 3, 2, 1], 13, [0], id="rounded down"),
        pytest.param([4, 3, 2, 1], 14, [0, 1], id="rounded up"),
        pytest.param([1, 2, 1, 1], 0, [1], id="at least one"),
        pytest.param([0, 0, 0, 0], 99, [0, 1, 2, 3], id="at most all"),
    ],
)
def test_the_initial_draft(weights, target, draft):
    source = analyse("Rain fell. Dogs bark. Cats purr. Owls hoot.")  # 9 characters each
    assert initial_draft(source, weights, target) == draft


def test_the_limits_are_the_source_s_own_with_a_floor():
    assert limits_of(analyse(FLOOD)) == limits_of(analyse(ROOF)) == Limits(35, 10)
    sizes = [30, 50, 4]
    source = " ".join("The mill sold " + "red " * (size - 4) + "wheat." for size in sizes)
    assert limits_of(analyse(source)).words == pytest.approx(fmean(sizes) + 2 * stdev(sizes))


def test_a_sentence_may_not_pass_a_limit_but_may_stay_past_it():
    short, long = sentence("Rain fell."), sentence("Rain fell on the roof of the mill.")
    for limits in (Limits(words=7, depth=99), Limits(words=99, depth=3)):
        assert [limits.allow(*pair) for pair in ((short, long), (long, long), (long, short))] == [
            False,
            True,
            True,
        ]


def test_at_most_two_relative_clauses_stack():
    two = "We saw the dog that chased the cat that ate the rat"
    stacks = sentence(f"{two}."), sentence(f"{two} that stole the cheese.")
    assert [Limits(99, 99).allow(sentence("Rain fell."), each) for each in stacks] == [True, False]


@pytest.mark.parametrize(("room", "fires"), [(-1, False), (0, True)])
def test_an_edit_may_use_the_slack_and_no_more(room, fires):
    source, revised = f"{ROOF} {BOOKS}", "The library, which holds rare maps, lost its roof."
    slack = (length(revised) - length(ROOF) + room) / length(source)
    result = revision.revise(source, ROOF, condition="A", slack=slack, rules=only("relative-clause"))
    assert (result.text, result.draft, result.limit) == (
        revised if fires else ROOF,
        ROOF,
        length(revised) + room,
    )


@pytest.mark.parametrize(("hint", "taken"), [("Maps.", "holds rare maps"), ("Grant.", "received a grant")])
def test_the_heavier_sentence_lends_first(hint, taken):
    result = revision.revise(
        f"{ROOF} {BOOKS} {GIFT}",
        f"{ROOF[:-1]} {hint}",
        condition="A",
        slack=0.3,
        rules=only("relative-clause"),
    )
    assert result.text == f"The library, which {taken}, lost its roof."


@pytest.mark.parametrize(("weights", "edits"), [([2, 1, 0, 0], [1, 0]), ([1, 2, 0, 0], [0, 1])])
def test_the_heavier_sentence_is_revised_first(weights, edits):
    source = analyse(f"{ROOF} The truck hit a gate. {BOOKS} The truck held six pianos.")
    engine = Engine(source, only("relative-clause"))
    draft = engine.originals[:2]
    room_for_one = rendered_length(draft) + 25
    revised = revise_draft(engine, engine.rules, draft, weights, room_for_one)
    assert [len(version.edits) for version in revised] == edits


def test_a_sentence_that_is_folded_in_leaves_the_draft():
    source = f"{ROOF} {BOOKS}"
    result = revision.revise(source, source, condition="A", rules=only("relative-clause"))
    assert result.text == "The library, which holds rare maps, lost its roof."
    assert (len(result.draft_sentences), len(result.sentences)) == (2, 1)


def test_a_sentence_lends_its_words_once():
    draft = f"{ROOF} The town repaired the library."
    result = revision.revise(f"{draft} {BOOKS}", draft, condition="A", slack=9, rules=only("relative-clause"))
    assert result.text.count("holds rare maps") == 1


@pytest.mark.parametrize(("words", "fires"), [(31, True), (32, False)])
def test_the_loop_keeps_a_sentence_within_its_limits(words, fires):
    draft = "The library lost " + "old " * (words - 4) + "tiles."
    source = f"{draft} {BOOKS}" + " Rain fell." * 20
    result = revision.revise(source, draft, condition="A", slack=9, rules=only("relative-clause"))
    assert bool(result.edits) == fires


def test_a_cut_leaves_what_another_sentence_of_the_draft_leans_on():
    first = "Fire destroyed the mill (a gift from Nora Quill)."
    source = f"{first} She wept."
    texts = [revision.revise(source, summary, condition="E").text for summary in (first, source)]
    assert texts == ["Fire destroyed the mill.", source]


def test_rules_run_in_order_each_until_it_no_longer_applies():
    source = "In fact, the mill (a ruin) stood near a barn (a listed building)."
    result = revision.revise(source, source, condition="E")
    assert result.text == "The mill stood near a barn."
    assert [edit.rule for edit in result.edits] == ["parenthetical", "parenthetical", "prepositional-opener"]


@pytest.mark.parametrize(
    ("condition", "adjust", "families"),
    [
        ("E", False, {"elimination"}),
        ("A", False, {"aggregation"}),
        ("A+E", False, {"elimination", "aggregation"}),
        ("E", True, {"elimination", "reference"}),
    ],
)
def test_a_condition_uses_its_own_families(condition, adjust, families):
    summary = "The library lost a roof (a slate one). She promised a new school."
    source = summary.replace("She", f"{BOOKS} Nora Quill won the election. She")
    rules = only("parenthetical", "pronoun-to-name", "relative-clause")
    result = revision.revise(source, summary, None, condition, slack=1, adjust_references=adjust, rules=rules)
    assert {rule.family for rule in rules for edit in result.edits if edit.rule == rule.name} == families
