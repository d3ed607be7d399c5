"""How near in meaning two texts are, by a small sentence encoder that is fetched on first use."""

import os
from collections.abc import Sequence
from functools import cache, lru_cache
from hashlib import file_digest
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from revision.analysis.cache import cached, digest_of
from revision.errors import InputError

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
COMMIT = "751bff37182d3f1213fa05d7196b954e230abad9"
# Not the quantized network: its similarities move by up to 0.02 with the order of its arithmetic, so a
# baseline would not carry from one processor to another. These move by 0.0000001, which rounding hides.
NETWORK = "onnx/model.onnx", "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e"
TOKENIZER = "tokenizer.json", "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"
STEP = 0.02
BATCH = 5


def similarities(queries: Sequence[str], texts: Sequence[str]) -> list[list[float]]:
    """For each query, its cosine with each text, rounded to the step."""

    def steps() -> Any:
        return (_encode(tuple(queries)) @ _encode(tuple(texts)).T / STEP).round().astype(int).tolist()

    return [[each * STEP for each in row] for row in cached([digest_of(__file__), queries, texts], steps)]


@lru_cache(maxsize=4)
def _encode(texts: tuple[str, ...]) -> NDArray[np.float64]:
    """Unit vectors. Texts of like length go together, so that little time is spent on padding."""
    tokenizer, network = _model()
    encodings = [tokenizer.encode(text.encode(errors="replace").decode()) for text in texts]
    ids = np.array([each.ids for each in encodings], dtype=np.int64)  # the tokenizer pads with 0
    sizes = (ids > 0).sum(axis=1)
    vectors: dict[int, NDArray[np.float64]] = {}
    order = sizes.argsort(kind="stable")
    for start in range(0, len(order), BATCH):
        rows = order[start : start + BATCH]
        batch = ids[rows, : sizes[rows].max()]
        mask = np.sign(batch)
        states = network.run(None, {"input_ids": batch, "attention_mask": mask, "token_type_ids": 0 * mask})
        vectors.update(zip(rows, (states[0] * mask[:, :, None]).sum(axis=1), strict=True))
    found = np.array([vectors[row] for row in range(len(texts))])
    units: NDArray[np.float64] = found / np.linalg.norm(found, axis=1, keepdims=True)
    return units


@cache
def _model() -> tuple[Any, Any]:
    from onnxruntime import InferenceSession, SessionOptions
    from tokenizers import Tokenizer

    options = SessionOptions()
    options.intra_op_num_threads = 1
    tokenizer: Any = Tokenizer.from_file(str(_file(*TOKENIZER)))
    if hasattr(tokenizer, "compile"):  # from version 1; a user's transformers may hold it below that
        tokenizer = tokenizer.compile()
    return tokenizer, InferenceSession(_file(*NETWORK), options, ["CPUExecutionProvider"])


def _file(name: str, sha256: str) -> Path:
    """From the folder in REVISION_ENCODER, else from the Hugging Face Hub or its cache."""
    folder = os.environ.get("REVISION_ENCODER")
    path = Path(folder, name) if folder else _fetch(name)
    if path.is_file():
        with path.open("rb") as file:
            if file_digest(file, "sha256").hexdigest() == sha256:
                return path
    remedy = "Correct or unset REVISION_ENCODER" if folder else "Delete it, and it is fetched again"
    raise InputError(f"{path} is not the {name} of {REPOSITORY} at commit {COMMIT}. {remedy}.")


def _fetch(name: str) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(REPOSITORY, name, revision=COMMIT))
    except Exception as error:  # the hub's and its HTTP client's errors share no base class
        raise InputError(
            f"reading a topic or questions takes the sentence encoder {REPOSITORY}, and fetching it from "
            f"Hugging Face failed ({type(error).__name__}). Run again with a network, or set "
            "REVISION_ENCODER to a folder that holds a copy. The conditions E, A and A+E do not need it."
        ) from None
