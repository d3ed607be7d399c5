"""Each form of corpus is read right, and each fault gives its file, its line and a remedy."""

import json

import pytest

from revision.corpus.load import check_corpus, load_corpus, read_key
from revision.errors import InputError

TOML = 'title = "Docks"\ndescription = "Harbour news."\n\n[questions]\nQ1 = "Who?"\nQ2 = "What?"\n'
TAGGED = {"docks/topic.toml": TOML, "docks/a.txt": "<Q1>Zoë</Q1> paid\n<q2>£4 < 5</Q2>.\n"}
TOPICS = json.dumps([{"id": 1, "title": "Docks", "questions": [{"id": "who", "text": "Who?"}]}], indent=1)
ANSWER = {"question": "who", "start": 0, "end": 3, "text": "Zoë"}
DOC = "<DOC>\n<DOCNO> {} </DOCNO>\n<TEXT>\n<Q1>Zoë</Q1> paid.\n</TEXT>\n</DOC>\n"
TREC_TOPICS = [
    "<top>\n<head> Tipster\n<num> Number:  007\n<dom> Domain: Trade\n<title> Topic:  Docks\n\n"
    "<desc> Description:\nHarbour\nnews.\n<narr> Narrative:\nMore.\n<fac>\n<nat> U.S.\n</fac>\n</top>",
    "<top>\n\n<num> Number: 7\n<title> Topic: Docks\n<desc> Description:\nHarbour news.\n<narr> X\n</top>",
    "<top>\n<num> Number: 7 \n<title> Docks \n<desc> Description: \nHarbour news.\n</top>\n",
    "<TOP><NUM>7</NUM><TITLE>Docks</TITLE><DESC>Harbour news.</DESC></TOP>",
]


def record(**changes):
    return json.dumps({"id": 7, "topic": "1", "text": "Zoë paid.", "answers": [ANSWER]} | changes) + "\n"


def jsonl(*lines):
    return {"topics.json": TOPICS, "documents.jsonl": "".join(lines)}


def squad(*articles):
    return {"set.json": json.dumps({"data": articles}, indent=1)}


def article(title, *paragraphs):
    return {"title": title, "paragraphs": [{"context": context, "qas": qas} for context, *qas in paragraphs]}


def question(name, *answers, **more):
    given = [{"answer_start": start, "text": text} for start, text in answers]
    return {"id": name, "question": "Who?", "answers": given, **more}


def passages(key):
    return [(passage.question, key.text(passage)) for passage in key.passages]


@pytest.fixture
def write(tmp_path):
    def write(files, encoding="utf-8", newline="\n"):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding=encoding, newline=newline)
        return tmp_path

    return write


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_tagged(write, encoding, newline):
    corpus = load_corpus(write(TAGGED | {"summaries/p.csv": 'id,summary\na,"Zoë,\n£4"\n'}, encoding, newline))
    [document] = corpus.documents
    assert (document.id, document.topic.title, document.text) == ("a", "Docks", "Zoë paid\n£4 < 5.\n")
    assert passages(document.key) == [("Q1", "Zoë"), ("Q2", "£4 < 5")]
    assert corpus.summaries == {"p": {"a": "Zoë,\n£4"}}


@pytest.mark.parametrize(
    "questions",
    [
        'questions = ["Who?", "What?"]',
        'questions = [{id = "Q1", text = "Who?"}, {id = 2, text = "What?"}]',
        '[questions]\nq1 = "Who?"\nq2 = "What?"',
    ],
)
def test_forms_of_questions(write, questions):
    [topic] = load_corpus(write(TAGGED | {"docks/topic.toml": questions})).topics
    assert topic.questions == {"Q1": "Who?", "Q2": "What?"}


def test_paperwork_and_clutter_are_no_data(write):
    names = "README.md SOURCE.md LICENSE.txt baseline.jsonl make.py .git/a.txt docks/README.txt docks/.a.swp"
    corpus = load_corpus(write(TAGGED | dict.fromkeys([*names.split(), "summaries/README.md"], "Hello.")))
    assert ([document.id for document in corpus.documents], corpus.summaries) == (["a"], {})


def test_a_document_may_be_called_licence(write):
    corpus = load_corpus(write(TAGGED | {"docks/licence.txt": "<Q1>You</Q1> may."}))
    assert [document.id for document in corpus.documents] == ["a", "licence"]


def test_json_lines_with_own_questions_crlf_and_answers_without_offsets(write):
    text = "A start.\r\n\r\nThe art\r\nfair\u2028shut.\r\nZoë paid."
    answers = [
        ANSWER | {"start": text.index("Zoë"), "end": text.index(" paid")},
        {"question": "Q1", "text": "art"},
        {"question": "Q1", "text": "The art fair"},
    ]
    line = record(text=text, answers=answers, questions=["What?"]).replace("\\u2028", "\u2028")
    [document] = load_corpus(write(jsonl("\n", line))).documents
    assert (document.id, document.topic.id, document.questions) == ("7", "1", {"who": "Who?", "Q1": "What?"})
    assert passages(document.key) == [("Q1", "The art\nfair"), ("Q1", "art"), ("who", "Zoë")]
    assert document.key.passages[1].start == document.text.index("art\n")


def test_order_does_not_depend_on_the_files(write):
    corpus = load_corpus(write(jsonl(record(id="b"), record(id="a"))))
    assert [document.id for document in corpus.documents] == ["a", "b"]


def test_squad_takes_first_answers_and_counts_what_it_leaves_out(write):
    first = "Owls hoot.", question("a", (0, "Owls"), (5, "hoot")), question("b", is_impossible=True)
    files = squad(
        article("Night_life", first, ("Cats purr.", question("c", (5, "purr")))),
        article("Empty", ("Nothing.", question("d"), question("e", (7, ".")))),
    )
    corpus = load_corpus(write(files) / "set.json")
    [document] = corpus.documents
    assert (document.title, document.text) == ("Night life", "Owls hoot.\n\nCats purr.")
    assert passages(document.key) == [("a", "Owls"), ("c", "purr")]
    assert corpus.notes == (
        "3 unanswerable questions left out",
        "1 article with no answerable question left out",
    )


def test_trec_documents(write):
    text = (
        "<DOC>\n<DOCNO>x1</DOCNO>\n<HEAD>Tugs &amp; Tar</HEAD>\n<BYLINE>By Ek</BYLINE>\n<TEXT>\n<P>\n"
        "<Q1>AT&T &amp; Co</Q1> <!-- 12 -->typed <script> if a < b, &lt;Q2&gt; ?a&copy=1</P></TEXT>\n"
        "<NOTE>Skip</NOTE><TEXT><q2>Caf&eacute;s</q2> shut.</TEXT>\n</DOC>\n"
        "<doc>\n<docno>x2</docno>\nno <Q1>text tag</Q1>\n</doc>\n"
    )
    first, second = load_corpus(write({"docks/topic.toml": TOML, "docks/AP0101": text})).documents
    assert (first.id, first.title) == ("x1", "Tugs & Tar")
    assert " ".join(first.text.split()) == "AT&T & Co typed <script> if a < b, <Q2> ?a&copy=1 Cafés shut."
    assert passages(first.key) == [("Q1", "AT&T & Co"), ("Q2", "Cafés")]
    assert (second.text, passages(second.key)) == ("no text tag", [("Q1", "text tag")])


def test_a_headline_with_an_answer_joins_the_source(write):
    text = DOC.format("x").replace("<TEXT>", "<HL><Q2>Toll</Q2> Paid</HL><TEXT>")
    assert passages(read_key(write({"key": text}) / "key")) == [("Q2", "Toll"), ("Q1", "Zoë")]


@pytest.mark.parametrize("layout", TREC_TOPICS)
@pytest.mark.parametrize("home", ["topics.txt", "t7/topics.txt"])
def test_trec_topics(write, layout, home):
    other = "<top><num> 8 <title> Other</top>\n"
    [topic] = load_corpus(write({home: other + layout, "t7/docs.sgml": DOC.format("x")})).topics
    assert (topic.title, topic.description, list(topic.questions)) == ("Docks", "Harbour news.", ["Q1"])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.jsonl", '\n{"id": "a", "summary": "It\'s \\"so\\", no; yes", "rate": 1}\n'),
        ("p.csv", 'id,summary\na,"It\'s ""so"", no; yes"\n'),
        ("p.CSV", 'sep=;\nRun 4, of May;\n;\nSummary; ID\n;\n"It\'s ""so"", no; yes";a\n'),
        ("p.csv", '"id", "model", "summary",\n"a", "m", "It\'s ""so"", no; yes",\n'),
        ("p.csv", 'id;summary;rate, in %\na;"It\'s ""so"", no; yes";2,5\n'),
        ("p.tsv", 'id\tsummary\na\tIt\'s "so", no; yes\n'),
        ("p/a.txt", 'It\'s "so", no; yes\n'),
    ],
)
def test_forms_of_summaries(write, name, text):
    corpus = load_corpus(write(TAGGED | {f"summaries/{name}": text}))
    assert corpus.summaries == {"p": {"a": 'It\'s "so", no; yes'}}


def test_a_long_cell(write):
    corpus = load_corpus(write(TAGGED | {"summaries/p.csv": "id,summary\na," + "x" * 200_000}))
    assert len(corpus.summaries["p"]["a"]) == 200_000


def test_an_id_never_becomes_a_path(write):
    folder = write(jsonl(record(id="../../.secret")) | {".secret.txt": "Hush.", "summaries/p/.keep": ""})
    [problem] = check_corpus(folder)
    assert 'has no summary of "../../.secret"' in problem


def summaries(name, text):
    return TAGGED | {f"summaries/{name}": text}


def answer(**fields):
    return jsonl(record(id=1), record(answers=[{"question": "who"} | fields], text="Zoë paid. Not paid."))


FAULTS = [
    (TAGGED | {"docks/b.txt": "One\n<Q1>two"}, "docks/b.txt:2: <Q1> is never closed. Put"),
    (TAGGED | {"docks/b.txt": "One\n\n<Q9>two</Q9>"}, 'docks/b.txt:3: unknown question "Q9". Add'),
    (TAGGED | {"docks/b.txt": "One"}, "docks/b.txt:1: the key has no passage. Mark"),
    (TAGGED | {"docks/b.txt": "<Q1>x</Q1>" + "x" * 1_000_000}, "docks/b.txt:1: the source has 1,000,001"),
    (TAGGED | {"docks/b.txt": "<Q1>x</Q1>" * 1_000_001}, "10,000,010 characters with its tags"),
    (TAGGED | {"docks/b.md": "<Q1>One</Q1>"}, "docks/b.md: would be ignored"),
    (TAGGED | {"docks/more/b.txt": "<Q1>One</Q1>"}, "docks/more: would be ignored"),
    (TAGGED | {"b.txt": "<Q1>One</Q1>"}, "b.txt: would be ignored"),
    (TAGGED | {"mills/b.txt": "<Q1>One</Q1>"}, "mills: has no topic.toml"),
    (TAGGED | {"mills/topic.toml": TOML, "mills/a.txt": "<Q1>x</Q1>"}, 'mills/a.txt:1: duplicate id "a"'),
    (TAGGED | {"docks/topic.toml": TOML + "Q3 = Why"}, "topic.toml:7: not valid TOML"),
    (TAGGED | {"docks/topic.toml": "\ntitel = 'x'\n" + TOML}, 'topic.toml:2: unknown setting "titel"'),
    (
        TAGGED | {"docks/topic.toml": TOML + "why = 'Why?'"},
        'topic.toml:4: no tag can mark the question "why"',
    ),
    (TAGGED | {"docks/t": DOC.format(1) + DOC.format(1)}, 'docks/t:7: duplicate id "1"'),
    (TAGGED | {"docks/t": DOC.format(1) + DOC.format(2).replace("</Q1>", "")}, "docks/t:10: <Q1> is never"),
    (TAGGED | {"docks/t": DOC.format(1) + DOC.format(2)[:-7]}, "docks/t:7: <DOC> is never closed"),
    (TAGGED | {"docks/t": DOC.format(1) + "\nLost."}, "docks/t:8: this stands outside any <DOC>"),
    (TAGGED | {"docks/t": DOC.format("")}, "docks/t:1: this <DOC> has no id"),
    (
        TAGGED | {"docks/t": DOC.format(1).replace("</TEXT>", "")},
        "docks/t:1: the <TEXT> of this <DOC> is never",
    ),
    (
        TAGGED | {"docks/t": DOC.format(1).replace("</DOC>", "<Q1>x</Q1></DOC>")},
        "docks/t:6: a key's tag stands",
    ),
    ({"topics": TREC_TOPICS[1], "t8/t": DOC.format(1)}, "t8: is named after no topic"),
    (answer(start=1, end=4, text="Zoë"), 'documents.jsonl:2: offsets 1 to 4 hold "oë "'),
    (answer(start="1", end="4", text="Zoë"), "end is exclusive, so that text is at 0 to 3."),
    (jsonl('{"id": 1,}'), "a comma after the last item"),
    (jsonl(record()) | {"topics.json": ""}, "topics.json:1: the file is empty"),
    (TAGGED | {"docks/t": DOC.format(1) + "\0"}, "docks/t: not text"),
    (answer(start=4, end=99), "documents.jsonl:2: offsets 4 to 99 are no stretch"),
    (answer(start=-5, end=-1), 'documents.jsonl:2: an answer\'s "start" cannot be -5'),
    (answer(start=8, end=10), "documents.jsonl:2: a passage of who has no word"),
    (answer(text="Max"), 'documents.jsonl:2: the answer "Max" is not in the document'),
    (answer(text="paid"), 'documents.jsonl:2: the answer "paid" occurs both negated and not'),
    (answer(question="why", text="Zoë"), 'documents.jsonl:2: unknown question "why"'),
    (jsonl(record(answers=[])), "documents.jsonl:1: the key has no passage"),
    (jsonl(record(), record(id="7")), 'documents.jsonl:2: duplicate id "7"'),
    (jsonl(record(topic="2")), 'documents.jsonl:1: unknown topic "2"'),
    (jsonl(record(text="Zoë \ud83d")), 'documents.jsonl:1: "text" holds half a character'),
    (jsonl(record(questions={"who": "Whom?"})), "documents.jsonl:1: the topic has another question"),
    (jsonl(record(), "{oops\n"), "documents.jsonl:2: not valid JSON"),
    (jsonl(json.dumps([json.loads(record())], indent=1)), "documents.jsonl:1: not valid JSON"),
    (jsonl("[" * 100_000), "documents.jsonl:1: JSON that is nested too deeply"),
    (jsonl('{"id": 1, "id": 2}'), 'documents.jsonl:1: "id" is given twice'),
    (
        jsonl(record()) | {"topics.json": '[{"id": 1,\n"questions": {"who": "?"}},\n{"id": 1}]'},
        "topics.json:3: dupl",
    ),
    (jsonl(record()) | {"more.jsonl": record(id=8)}, "more.jsonl: would be ignored"),
    ({"documents.jsonl": record()}, "topics.json: cannot be read"),
    (jsonl(), ": has no document"),
    (squad(article("A", ("Owls.", question("q", (1, "Owls"))))), 'set.json:10: question "q": offsets 1 to 5'),
    ({"set.json": "[]"}, 'set.json:1: has no list of articles under "data"'),
    (summaries("p.csv", 'id,summary\na,"x\ny"\nz,x'), "p.csv:4: a summary for no document"),
    (summaries("p.csv", "id,summary\na,x\na,y"), 'p.csv:3: duplicate id "a"'),
    (
        summaries("p.csv", "id,summary\na,Rain, then snow"),
        "p.csv:2: the header has 2 columns, and this row 3",
    ),
    (summaries("p.csv", 'id,summary\na,"Rain'), "p.csv:2: not valid CSV"),
    (summaries("p.csv", "id,text\na,Rain"), "p.csv:1: no header"),
    (summaries("p.jsonl", '{"id": "a", "summary": null}'), 'p.jsonl:1: "summary" is missing'),
    (summaries("p.jsonl", ""), 'p.jsonl: has no summary of "a"'),
    (summaries("p.xlsx", ""), "p.xlsx: would be ignored"),
    (summaries("p/a.txt", "x") | {"summaries/p.csv": "id,summary\na,x"}, 'p.csv: duplicate participant "p"'),
]


@pytest.mark.parametrize(("files", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_a_fault_gives_one_message(write, files, message):
    folder = write(files)
    [problem] = check_corpus(folder)
    assert message in problem.replace("\\", "/")
    with pytest.raises(InputError) as raised:
        load_corpus(folder)
    assert str(raised.value) == problem


def test_every_problem_is_listed_and_loading_counts_the_rest(write):
    folder = write(summaries("p.csv", "id,summary\nb,x\nz,x") | {"docks/b.txt": "<Q1>x\n</Q2>\n<Q3>y</Q3>"})
    places = [problem.removeprefix(str(folder))[1:].split(": ")[0][-7:] for problem in check_corpus(folder)]
    assert places == ["b.txt:1", "b.txt:2", "b.txt:3", "p.csv:3", "s/p.csv"]
    with pytest.raises(InputError, match=r"b\.txt:1: .*revision check .* 4 more"):
        load_corpus(folder)


def test_an_id_that_a_spreadsheet_changed_is_pointed_out(write):
    folder = write(jsonl(record(id="007")) | {"summaries/p.csv": "id,summary\n7,Zoë paid."})
    assert 'none has the id "7". Write it as "007"' in check_corpus(folder)[0]


def test_a_key_is_one_document(write):
    with pytest.raises(InputError, match="key:7: a key is one document, and this file has 2"):
        read_key(write({"key": DOC.format(1) + DOC.format(2)}) / "key")
