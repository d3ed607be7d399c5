"""`revision check`."""

from argparse import Namespace

from revision.commands import check


def test_counts_a_sound_corpus_and_lists_the_problems_of_a_faulty_one(tmp_path, capsys):
    (tmp_path / "docks").mkdir()
    (tmp_path / "docks/topic.toml").write_text('questions = ["Who?"]')
    (tmp_path / "docks/a.txt").write_text("<Q1>Ek</Q1> and <Q1>Ito</Q1>.")
    assert check.run(Namespace(corpus=tmp_path)) == 0
    assert "1 topic, 1 document, 2 passages, no stored summaries" in capsys.readouterr().out

    (tmp_path / "docks/b.txt").write_text("<Q1>Ek\n<Q2>Ito</Q2>")
    assert check.run(Namespace(corpus=tmp_path)) == 2
    first, second, total = capsys.readouterr().err.splitlines()
    assert ("b.txt:1" in first, "b.txt:2" in second, total) == (True, True, "2 problems.")
