"""What holds of every score, on text with abbreviations, numbers, accents and line breaks."""

from unicodedata import normalize

from hypothesis import given, settings
from hypothesis import strategies as st

from revision import score
from revision.scoring.scores import METRICS, RAW_METRICS

PHRASES = [
    *["ferry", "cranes", "sank", "lifted", "Zoë", "café", "Straße", "мост", "O'Neil's", "may"],
    *["Dr. Ek", "U.S. ships", "Acme Inc. staff", "9 a.m. shift", "No. 4 dock"],
    *["7 tons", "12.5%", "-3 degrees", "$1,200", "5 million", "twenty-two"],
    *["not", "never", "didn't", "the", "of", "was", "it", "old\nharbour", "rope, and\ntar"],
]
quickly = settings(derandomize=True, max_examples=120, deadline=None)
phrases = st.lists(st.sampled_from(PHRASES), min_size=1, max_size=7)
stops = st.sampled_from([".", "!", "?", '."', ";"])
forms = st.sampled_from(["NFC", "NFD"])


@st.composite
def cases(draw):
    """A tagged source, its plain text, and the sentences of a summary made by mangling it."""
    source = [(draw(phrases), draw(stops)) for _ in range(draw(st.integers(1, 4)))]
    plain = [phrase + stop * (at == len(each)) for each, stop in source for at, phrase in enumerate(each, 1)]
    tagged = plain.copy()
    for _ in range(draw(st.integers(1, 5))):
        question, first = draw(st.integers(1, 3)), draw(st.integers(0, len(plain) - 1))
        last = min(first + draw(st.integers(0, 4)), len(plain) - 1)
        tagged[first] = f"<Q{question}>{tagged[first]}"
        tagged[last] += f"</Q{question}>"
    summary = []
    for each, stop in draw(st.lists(st.sampled_from(source), max_size=4)):
        kept = [draw(st.sampled_from([phrase] * 3 + ["", "not", "40 men"])) for phrase in each]
        summary.append(" ".join(filter(None, kept)) + stop)
    return " ".join(tagged), " ".join(plain), summary


def raw(key, summary):
    scores = score(key, summary if isinstance(summary, str) else " ".join(summary))
    return [scores.exact(metric) for metric in RAW_METRICS]


@quickly
@given(cases())
def test_the_metrics_are_bounded_and_ordered(case):
    key, _, summary = case
    scores = score(key, " ".join(summary))
    assert all(0 <= getattr(scores, metric) == float(scores.exact(metric)) <= 1 for metric in METRICS)
    v4, v5, v6, v7, coverage = raw(key, summary)
    assert v4 <= v5 <= v6
    assert v5 == (v4 + v6) / 2
    assert v4 <= v7 <= coverage


@quickly
@given(cases())
def test_the_source_scores_one_and_an_empty_summary_zero(case):
    key, source, _ = case
    # With its spacing changed too, since the source's very sentences are recognised without being matched.
    assert raw(key, source) == raw(key, source.replace(" ", "  ")) == [1] * 5
    assert raw(key, "") == [0] * 5


@quickly
@given(cases(), phrases, st.integers(0, 4))
def test_adding_a_sentence_lowers_no_raw_score(case, added, at):
    key, _, summary = case
    longer = [*summary[:at], " ".join(added) + ".", *summary[at:]]
    assert all(after >= before for before, after in zip(raw(key, summary), raw(key, longer), strict=True))


@quickly
@given(cases(), st.data())
def test_sentence_order_changes_nothing(case, data):
    key, _, summary = case
    assert raw(key, data.draw(st.permutations(summary))) == raw(key, summary)


@quickly
@given(cases(), st.sampled_from([str.upper, str.lower, str.swapcase]))
def test_letter_case_changes_nothing(case, recase):
    key, _, summary = case
    assert raw(key, list(map(recase, summary))) == raw(recase(key), summary) == raw(key, summary)


@quickly
@given(cases(), st.sampled_from(["\r\n", "\r", " "]))
def test_line_end_style_changes_nothing(case, line_end):
    key, _, summary = case
    text = "\n".join(summary)
    scores = score(key, text)
    for other in score(key.replace("\n", line_end), text), score(key, text.replace("\n", line_end)):
        assert list(map(other.exact, METRICS)) == list(map(scores.exact, METRICS))


@quickly
@given(cases(), st.data())
def test_the_form_of_an_accent_changes_nothing(case, data):
    key, _, summary = case
    text = " ".join(summary)
    scores, other = score(key, text), score(*(normalize(data.draw(forms), each) for each in (key, text)))
    assert list(map(other.exact, METRICS)) == list(map(scores.exact, METRICS))


@quickly
@given(cases(), st.sampled_from(["the", "of the", "which was"]))
def test_stop_words_change_nothing_for_a_passage_with_other_words(case, filler):
    key, _, summary = case
    text = " ".join(summary)
    padded = text.replace(" ", f" {filler} ").replace(f"No. {filler} ", "No. ")
    for before, after in zip(score(key, text).passages, score(key, padded).passages, strict=True):
        if set(before.text.translate(str.maketrans("", "", '.!?";')).split()) - {"the", "of", "was", "it"}:
            assert after.share == before.share
