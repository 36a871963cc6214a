"""Sentence embeddings from all-MiniLM-L6-v2, as ONNX."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
# The bundled models were trained on the vectors of exactly these files.
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
TOKENIZER, NETWORK = FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
SHA256 = {
    TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    NETWORK: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
}
DIMENSIONS = 384
# A description says what it is about at its start, and the time grows with each token.
MOST_TOKENS = 96
# Hardly any part of a unit vector exceeds 127 / 400, so one byte holds it.
_SCALE = 400

Vectors = NDArray[np.float32]


class Encoder:
    def __init__(self, folder: Path) -> None:
        import onnxruntime

        self._tokenizer = _tokenizer(folder / TOKENIZER)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._network = onnxruntime.InferenceSession(folder / NETWORK, options)

    def encode(self, texts: Sequence[str], threads: int | None = None) -> Vectors:
        """One unit vector for each text."""
        distinct = list(dict.fromkeys(texts))
        with ThreadPoolExecutor(threads or os.cpu_count()) as pool:
            vectors = dict(zip(distinct, pool.map(self._one, distinct), strict=True))
        return unit(np.array([vectors[text] for text in texts]).reshape(-1, DIMENSIONS))

    def _one(self, text: str) -> Vectors:
        # A quantised network scales each batch as a whole, so a text would vary with its company.
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        return self._network.run(None, inputs)[0][0].mean(axis=0)


def _tokenizer(file: Path) -> Any:
    # The `whisper` extra holds this library below version 1, whose interface is another.
    library: Any = import_module("tokenizers")
    tokenizer = library.Tokenizer.from_file(str(file))
    if hasattr(library, "Truncation"):
        tokenizer.padding, tokenizer.truncation = None, library.Truncation(max_length=MOST_TOKENS)
        return tokenizer.compile()
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_TOKENS)
    return tokenizer


def unit(vectors: NDArray[np.floating]) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return (vectors / np.maximum(lengths, 1e-9)).astype(np.float32)


def packed(vectors: Vectors) -> NDArray[np.int8]:
    return np.clip(np.rint(vectors * _SCALE), -127, 127).astype(np.int8)


def unpacked(vectors: NDArray[np.int8]) -> Vectors:
    return np.divide(vectors, _SCALE, dtype=np.float32)
