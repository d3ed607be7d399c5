"""Links between mentions, and what a word leans on. In the tables, * stands before the word in question."""

import pytest

from revision.analysis.source import analyse


def starred(marked):
    source = analyse(marked.replace("*", ""))
    return source, next(word for word in source.words if word.span[0] == marked.index("*"))


@pytest.mark.parametrize(
    ("marked", "kind", "antecedent"),
    [
        ("Nora Quill won the seat. Voters trusted Nora *Quill.", "name", "Quill"),
        ("Nora Quill won the seat. Voters had met *Quill in June.", "alias", "Quill"),
        ("The Coastal Rail Authority raised fares. Riders sued the *CRA.", "alias", "Authority"),
        ("A truck hit the gate. The *truck carried sand.", "definite", "truck"),
        ("A red truck hit the gate. The *truck carried sand.", "definite", "truck"),
        ("Two trucks hit the gate. The *trucks carried sand.", "plural", "trucks"),
        ("Harlan Corp. closed a quarry. The *company blamed the weather.", "definite-to-name", "Corp."),
        ("Nora Quill won the seat. *She promised a school.", "pronoun", "Quill"),
        ("The council said *it would appeal.", "pronoun", "council"),
        ("The miners arrived. *They demanded a rise.", "pronoun", "miners"),
        ("The council sold *its depot.", "possessive", "council"),
    ],
)
def test_a_link(marked, kind, antecedent):
    source, word = starred(marked)
    link = source.coreference.links[word.id]
    assert (link.kind, link.antecedent.text) == (kind, antecedent)
    assert source.coreference.same(word, link.antecedent)


@pytest.mark.parametrize(
    "marked",
    [
        pytest.param("The red truck stopped. The blue *truck hit the gate.", id="other modifiers"),
        pytest.param("A truck stopped. The other *truck hit the gate.", id="a contrast"),
        pytest.param("A red truck hit a blue truck. The *truck carried sand.", id="a rival"),
        pytest.param("Two trucks stopped. The *truck carried sand.", id="another number"),
        pytest.param("No truck arrived. The *truck carried sand.", id="a quantifier"),
        pytest.param("A truck stopped. A *truck hit the gate.", id="an indefinite"),
        pytest.param("Nora Quill sued Peter Quill. Voters had met *Quill in June.", id="a shared surname"),
        pytest.param("Peter Marsh met David Stone. *He promised a school.", id="two men"),
        pytest.param("The woman won the seat. *He promised a school.", id="another gender"),
        pytest.param("The council met. *It is hard to say why.", id="an empty it"),
        pytest.param("The council sold *it.", id="one verb's subject and object"),
        pytest.param('Nora Quill spoke. "*She is wrong," a voice said.', id="in a quotation"),
        pytest.param("Harlan Corp. sued Dexter Inc. in May. The *company lost.", id="two firms"),
    ],
)
def test_in_doubt_there_is_no_link(marked):
    source, word = starred(marked)
    assert source.coreference.chain(word) == [word]


@pytest.mark.parametrize(
    ("marked", "person"),
    [
        ("The *teacher resigned.", True),
        ("Nora *Quill resigned. She was ill.", True),
        ("The *bridge fell.", False),
    ],
)
def test_people_are_told_from_things(marked, person):
    source, word = starred(marked)
    assert source.coreference.is_person(word) is person


@pytest.mark.parametrize(
    ("marked", "needs"),
    [
        ("Nora Quill won the seat. *She promised a school.", [("pronoun", "Quill")]),
        ("A truck hit the gate. The *truck carried sand.", [("definite", "truck")]),
        ("Nora Quill won the seat. Voters had met *Quill in June.", [("name", "Quill")]),
        ("The river rose. *However, the dam held.", [("connective", "rose")]),
        ("The river rose. *As a result, the road closed.", [("connective", "rose")]),
        ("The river rose. *This worried the farmers.", [("demonstrative", "rose")]),
        ('"We lost the mill. We will *rebuild."', [("quotation", "lost")]),
        ("The river rose. *It is hard to say why.", []),
        ("The river rose. The *mayor of Leeds resigned.", []),
        ("*However, the dam held.", []),
    ],
)
def test_what_a_word_leans_on(marked, needs):
    source, word = starred(marked)
    found = source.needs.get(word.id, [])
    assert [(need.kind, *(source.words[each].text for each in need.any_of)) for need in found] == needs


def test_an_unsure_pronoun_needs_all_that_it_could_mean():
    source, word = starred("Peter Marsh met David Stone. *He promised a school.")
    assert {source.words[each].text for need in source.needs[word.id] for each in need.any_of} >= {
        "Marsh",
        "Stone",
    }
