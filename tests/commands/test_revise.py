"""`revision revise`."""

import sys

import pytest

from revision.cli import main

MILL = "The café (a former bank) reopened on Monday."
SOURCE = f"{MILL}\nRepairs cost £40,000. Nora Quill won the election. She promised a new school."


@pytest.fixture
def revise(bare_project, capsys):
    """Runs the command beside source.txt and summary.txt, and gives its status, output and errors."""
    bare_project.write("source.txt", SOURCE)
    bare_project.write("summary.txt", MILL)
    return lambda line: (main(["revise", *line.split()]), *capsys.readouterr())


def test_it_prints_the_revision_alone(revise):
    assert revise("source.txt --summary summary.txt --condition E") == (
        0,
        "The café reopened on Monday.\n",
        "",
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_gives_the_same(revise, tmp_path, encoding):
    (tmp_path / "other.txt").write_text(SOURCE, encoding=encoding, newline="\r\n")
    assert revise("other.txt --rate 1 --condition E --explain") == revise(
        "source.txt --rate 1 --condition E --explain"
    )


def test_the_tags_of_a_key_are_not_read(revise, bare_project):
    bare_project.write("key.txt", SOURCE.replace("£40,000", "<Q1>£40,000</Q1>"))
    assert revise("key.txt --rate 1 --explain") == revise("source.txt --rate 1 --explain")


@pytest.mark.parametrize(
    ("terminal", "no_color", "cut"),
    [
        (False, "", "[- (a former bank)-]"),
        (True, "", "\x1b[31;9m (a former bank)\x1b[0m"),
        (True, "1", "[- (a former bank)-]"),
    ],
)
def test_explain_has_colour_only_on_a_terminal(revise, monkeypatch, terminal, no_color, cut):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    monkeypatch.setenv("NO_COLOR", no_color)
    _, out, _ = revise("source.txt --summary summary.txt --condition E --explain")
    assert out.endswith(f"\nparenthetical\n  The café{cut} reopened on Monday.\n  source 0-44: {MILL}\n")


def test_text_from_a_file_cannot_steer_the_terminal(revise, bare_project):
    bare_project.write("source.txt", f"{MILL} The sign read \x1b[2J and \u202e today.")
    _, out, _ = revise("source.txt --rate 1 --condition E --explain")
    assert r"The sign read \x1b[2J and \u202e today." in out
    assert out.replace("\n", "").isprintable()


def test_options_and_settings_reach_the_reviser(revise, bare_project):
    bare_project.write("summary.txt", "She promised a new school.")
    line = "source.txt --summary summary.txt --condition E"
    assert revise(f"{line} --adjust-references --slack 1")[1] == "Nora Quill promised a new school.\n"
    bare_project.write("pyproject.toml", "[tool.revision]\nadjust_references = true\nslack = 1")
    assert revise(line)[1] == "Nora Quill promised a new school.\n"
    assert revise(f"{line} --slack 0")[1] == "She promised a new school.\n"
    assert revise("source.txt --rate 1 --condition E --disable parenthetical")[1] == SOURCE + "\n"
    bare_project.write("pyproject.toml", "[tool.revision]\ndisable = ['parenthetical']")
    assert revise("source.txt --rate 1 --condition E")[1] == SOURCE + "\n"


@pytest.mark.parametrize("option", ["--topic", "--condition focused --question"])
def test_a_topic_or_a_question_steers_the_choice(revise, option):
    outputs = [revise(f"source.txt --rate 0.3 {option} {about}")[1:] for about in ("repairs", "election")]
    assert outputs == [("Repairs cost £40,000.\n", ""), ("Nora Quill won the election.\n", "")]


@pytest.mark.parametrize(
    ("options", "note"),
    [
        ("--rate 0.01", "no sentence fits in 1 characters"),
        ("--question Why?", "joint reads no questions"),
        ("--condition E --topic repairs", "E reads no topic"),
    ],
)
def test_a_note_goes_to_standard_error(revise, options, note):
    status, out, err = revise(f"source.txt {options}")
    assert (status, out[-2:]) == (0, ".\n")
    assert err.startswith(f"revision: {note}")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("absent.txt", "absent.txt: cannot be read"),
        ("source.txt --summary absent.txt", "absent.txt: cannot be read"),
        ("empty.txt", "empty.txt: holds no text"),
        ("source.txt --summary empty.txt", "empty.txt: holds no text"),
        ("source.txt --rate 25", "the rate is 25"),
        ("source.txt --slack -1", "the slack is -1"),
        ("source.txt --rules absent", "absent: no such folder"),
    ],
)
def test_bad_input_is_one_line_and_status_2(revise, bare_project, line, message):
    bare_project.write("empty.txt", "\n")
    status, out, err = revise(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
