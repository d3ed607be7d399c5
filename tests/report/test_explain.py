"""A revision, edit by edit."""

from revision.draft.result import Edit, Revision
from revision.report.explain import explain

SOURCE = "It (a ruin)\nburned. Rain fell. The mill was old."
BURNED, RAIN, MILL = (0, 19), (20, 30), (31, 48)


def revised(*edits, sentences=(BURNED,)):
    return Revision("The mill burned.", SOURCE[:19], edits, (), (BURNED,), sentences, 16, True)


def test_each_edit_has_its_rule_its_change_and_its_sources():
    cut = Edit("aside", SOURCE[:19], "It burned.", (BURNED,))
    named = Edit("name", "It burned.", "The mill burned.", (BURNED, MILL))
    assert explain(revised(cut, named), SOURCE, colour=False).splitlines() == [
        "",
        "16 characters in the draft, 14 after 2 edits",
        "",
        "aside",
        "  It[- (a ruin)-] burned.",
        "  source 0-19: It (a ruin) burned.",
        "",
        "name",
        "  [-It-]{+The mill+} burned.",
        "  source 0-19: It (a ruin) burned.",
        "  source 31-48: The mill was old.",
    ]


def test_sentences_that_left_or_joined_the_draft_are_listed():
    assert explain(revised(sentences=(RAIN,)), SOURCE, colour=False).split("\n\n")[1:] == [
        "sentences left out of the draft\n  source 0-19: It (a ruin) burned.",
        "sentences taken from the source\n  source 20-30: Rain fell.",
    ]


def test_the_only_escape_codes_are_our_colours():
    edit = Edit("a\x1b[2J", "It {0} burned\x07.", "Mills {0} burned\x07.", (BURNED,))
    lines = explain(revised(edit), "\x1b[2J" + SOURCE, colour=True).splitlines()
    assert lines[1].endswith("after 1 edit")
    assert lines[3:] == [
        r"a\x1b[2J",
        "  \x1b[31;9mIt\x1b[0m\x1b[32mMills\x1b[0m {0} burned\\x07.",
        r"  source 0-19: \x1b[2JIt (a ruin) bur",
    ]
