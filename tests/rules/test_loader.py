"""Reading rule files, refusing faulty ones, and adding or switching off rules."""

import pytest

import revision
from revision import InputError
from revision.rules.examples import failure
from revision.rules.rule import FAMILIES
from revision.rules.vocabulary import GUARDS

GUARD, EDIT = "among(adjective, dull)", 'delete = "adjective"'
EXAMPLE = '[[example]]\ndraft = "The old mill burned."\nbecomes = "The mill burned."'


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[lists]", "[lists", "not valid TOML: Expected ']' at the end of a table declaration (at line 5"),
        ("family", "famly", "there is no key 'famly'. Did you mean family?"),
        ('summary = "Drop a dull adjective."', "", "summary: is missing"),
        ("[lists]", 'order = "first"\n[lists]', "order: must be a whole number"),
        ("elimination", "ELIMINATION", "family: there is no family 'ELIMINATION'. Did you mean elimination?"),
        ('"nice"', "3", "lists.dull: must be a string or an array of strings"),
        ("[match.draft]", "[match.source]", "match.draft: is missing"),
        ("[guards]", "[match.source]\nother = {}\n[guards]", "match: only an aggregation takes a second"),
        (
            "[guards]",
            "[match.source]\nnoun = {}\n[guards]",
            "match: draft and source have a node of the same",
        ),
        ("pos =", "part =", "match.draft.noun: there is no key 'part'"),
        ('"NOUN"', '"noun"', "match.draft.noun.pos: there is no label 'noun'. Did you mean NOUN?"),
        ('"amod"', '"amodd"', "match.draft.adjective.dep: there is no label 'amodd'"),
        ('"NOUN"', "[]", "match.draft.noun.pos: is empty"),
        ('pos = "NOUN"', 'lower = "saw mill"', "match.draft.noun.lower: 'saw mill' is not one word"),
        ('of = "noun"', 'of = "verb"', "match.draft.adjective.child_of: there is no earlier node 'verb'"),
        ("adjective = {", "in = {", "match.draft.in: an expression could not name this"),
        ("require", "needs", "guards: there is no key 'needs'"),
        ("among", "amongst", "guards.require: there is no guard 'amongst'. Did you mean among?"),
        (GUARD, "among(adverb, dull)", "guards.require: there is no node 'adverb'"),
        (GUARD, "among('old', dull)", "guards.require: there is no node \"'old'\""),
        (GUARD, "among(adjective, bright)", "guards.require: there is no list 'bright'"),
        (GUARD, "among(adjective)", "guards.require: among(adjective): missing a required argument"),
        (GUARD, "has_child(noun)", "guards.require: has_child(noun): missing a dependency label"),
        (GUARD, "has_child(noun, dett)", "guards.require: there is no dependency label 'dett'"),
        (GUARD, "has_child(noun, 'dett')", "guards.require: there is no dependency label 'dett'"),
        (GUARD, "longer_than(noun, '3')", "guards.require: '3' stands for `count`, which must be a whole"),
        (GUARD, "has_tense(noun, 'pastt')", "guards.require: there is no time 'pastt'"),
        (GUARD, "not is_name(noun)", "guards.require: 'not is_name(noun)' is no guard"),
        (GUARD, "is_name(noun", "guards.require: cannot read 'is_name(noun'"),
        (GUARD, "print('code')", "guards.require: there is no guard 'print'"),
        ("[[edit]]", "[edit]", "edit: must be an array. Write [[edit]]"),
        (f"[[edit]]\n{EDIT}", "", "edit: a commentator rule has the key `commentator`, and any other"),
        (EDIT, 'replace = "adjective"', "edit[1]: write `delete`, or `replace` and `with`"),
        (EDIT, 'delete = "adjectiv"', "edit[1].delete: there is no node 'adjectiv'. Did you mean adjective?"),
        (EDIT, 'delete = "frase(noun)"', "edit[1].delete: there is no selector 'frase'"),
        (EDIT, "delete = \"'old'\"", "edit[1].delete: must name words of the draft"),
        (EDIT, 'replace = "noun"\nwith = "barn"', "edit[1].with: there is no node 'barn'. Name one of noun"),
        (EDIT, f'{EDIT}\nset_off = "dashes"', "edit[1].set_off: there is no way to set off 'dashes'"),
        (EXAMPLE, "", "example: the rule has none"),
        ('becomes = "The mill burned."', "", "example[1].becomes: is missing"),
        (
            f'by = "{GUARD}"',
            'by = "is_name(noun)"',
            "counterexample[1].blocked_by: there is no guard in this",
        ),
    ],
    ids=lambda text: text[:40],
)
def test_a_refusal_names_file_and_key(rule_with, tmp_path, old, new, message):
    with pytest.raises(InputError) as refusal:
        rule_with(old, new)
    assert str(refusal.value).startswith(f"{tmp_path / 'mine.toml'}: {message}")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_is_the_same_rule(rule_with, encoding):
    rule = rule_with("dull adjective", "cliché")
    rule.path.write_text(rule.text, encoding=encoding, newline="\r\n")
    assert rule.text in [each.text for each in revision.load_rules(rule.path.parent)]


def test_a_folder_must_hold_rules_with_names_of_their_own(rule_with, tmp_path):
    with pytest.raises(InputError, match="holds no rule"):
        revision.load_rules(tmp_path)
    rule = rule_with()
    with pytest.raises(InputError, match=r"mine\.toml: no such folder"):
        revision.load_rules(rule.path)
    rule.path.rename(tmp_path / "parenthetical.toml")
    with pytest.raises(InputError, match=r"builtin.parenthetical\.toml has the same name"):
        revision.load_rules(tmp_path)


def test_a_user_s_rule_joins_the_others_by_family_order_and_name(rule_with, tmp_path):
    rule_with("[lists]", "order = -1\n[lists]")
    (tmp_path / ".mine.toml").write_text("an editor's copy")
    rules = revision.load_rules(tmp_path, str(tmp_path))
    places = [(FAMILIES.index(rule.family), rule.order, rule.name) for rule in rules]
    assert places == sorted(places)
    assert rules.of("elimination")[0].name == "mine"
    assert len(rules) == len(revision.load_rules()) + 1
    assert rules.digest != revision.load_rules().digest


@pytest.mark.parametrize("disable", ["parenthetical", ["parenthetical"]])
def test_a_rule_can_be_switched_off(disable):
    source = "The mill (a brick building) burned."
    off = revision.load_rules(disable=disable)
    assert revision.revise(source, condition="E", rules=off).text == source
    assert revision.revise(source, condition="E").text == "The mill burned."


def test_an_unknown_rule_cannot_be_switched_off():
    with pytest.raises(InputError, match=r"disable: there is no rule 'parentheticals'\. Did you mean"):
        revision.load_rules(disable=["parentheticals"])


def test_a_guard_in_python(rule_with, request):
    request.addfinalizer(lambda: GUARDS.pop("is_shorter"))

    @revision.guard
    def is_shorter(word, letters):
        return len(word.text) < letters

    rule = rule_with(GUARD, "is_shorter(adjective, 4)")
    assert [failure(rule, example) for example in rule.examples] == [None, None]


def test_a_guard_cannot_take_a_built_in_name():
    def corefer(first, second):
        return True

    with pytest.raises(InputError, match="corefer is built in"):
        revision.guard(corefer)
