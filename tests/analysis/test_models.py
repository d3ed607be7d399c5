"""Finding the parser model and the sentence encoder. Downloads are mocked."""

from hashlib import sha256
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import pytest

from revision import InputError
from revision.analysis import encoder, model

NAME = f"{model.PACKAGE}-{model.VERSION}"
find_model = model.ensure_model.__wrapped__  # which would remember its answer


def write_model(folder, parts=("config.cfg", "meta.json", "vocab/strings.json")):
    (folder / "vocab").mkdir(parents=True)
    for part in parts:
        (folder / part).touch()
    return folder


@pytest.fixture(autouse=True)
def download(tmp_path, monkeypatch):
    """A machine with no model, and the parser model's download."""
    for name in ("REVISION_MODEL", "REVISION_ENCODER"):
        monkeypatch.delenv(name, raising=False)
    download = AsyncMock(side_effect=lambda scratch: write_model(scratch / "package/site-packages" / NAME))
    monkeypatch.setattr(model, "_download", download)
    monkeypatch.setattr(model, "find_spec", lambda name: None)
    monkeypatch.setattr(model, "user_cache_path", lambda name: tmp_path)
    return download


@pytest.mark.parametrize("inner", ["", NAME])
def test_a_configured_model_is_used(tmp_path, monkeypatch, inner):
    monkeypatch.setenv("REVISION_MODEL", str(tmp_path / "mine"))
    assert write_model(tmp_path / "mine" / inner) == find_model()


def test_an_installed_model_is_used(tmp_path, monkeypatch):
    monkeypatch.setattr(
        model, "find_spec", lambda name: SimpleNamespace(origin=tmp_path / name / "__init__.py")
    )
    assert write_model(tmp_path / model.PACKAGE / NAME) == find_model()


@pytest.mark.parametrize("name", ["absent", "half", "half/config.cfg"])
def test_a_wrong_model_folder_is_named(tmp_path, monkeypatch, name):
    write_model(tmp_path / "half", ["config.cfg"])
    monkeypatch.setenv("REVISION_MODEL", str(tmp_path / name))
    with pytest.raises(InputError, match=r"REVISION_MODEL is .*, which holds no spaCy model"):
        find_model()


def test_the_model_is_fetched_once_and_again_if_it_is_damaged(tmp_path, download):
    assert find_model() == find_model() == tmp_path / NAME
    assert download.call_count == 1
    (tmp_path / NAME / "meta.json").unlink()
    assert (find_model() / "meta.json").is_file()


def test_with_no_network_one_line_says_how_to_get_the_model(tmp_path, download):
    download.side_effect = OSError("no route\nand many lines of detail")
    with pytest.raises(InputError, match=r"^[^\n]*\(no route\).*spacy download.*REVISION_MODEL[^\n]*$"):
        find_model()
    assert not [path for path in tmp_path.iterdir() if path.is_dir()]


def test_with_no_network_one_line_says_how_to_get_the_encoder(monkeypatch):
    monkeypatch.setattr("huggingface_hub.hf_hub_download", Mock(side_effect=ConnectionError("a\nb")))
    with pytest.raises(InputError, match=r"^[^\n]*\(ConnectionError\).*REVISION_ENCODER[^\n]*$"):
        encoder._file(*encoder.TOKENIZER)


def test_an_encoder_folder_must_hold_the_very_files(tmp_path, monkeypatch):
    monkeypatch.setenv("REVISION_ENCODER", str(tmp_path))
    digest = sha256(b"right").hexdigest()
    (tmp_path / "right.json").write_bytes(b"right")
    (tmp_path / "wrong.json").write_bytes(b"wrong")
    assert encoder._file("right.json", digest) == tmp_path / "right.json"
    for name in ("wrong.json", "absent.json"):
        with pytest.raises(InputError, match=f"is not the {name} of .* Correct or unset REVISION_ENCODER"):
            encoder._file(name, digest)
