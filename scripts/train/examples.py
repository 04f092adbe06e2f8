"""Reading the examples that `games/shengji-ai/src/train/examples.rs` writes."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array  # type: ignore[import-untyped]

Floats = NDArray[np.float32]


class Examples:
    """They stay on disk, and become dense a batch at a time."""

    def __init__(self, folder: Path) -> None:
        shape = json.loads((folder / "shape.json").read_text())
        self.version: int = shape["version"]
        self.count: int = shape["count"]
        self.sizes: list[int] = shape["sizes"]
        self.starts = np.concatenate([[0], np.fromfile(folder / "lengths", "<u2").cumsum(dtype=np.int64)])
        self.inputs = np.memmap(folder / "inputs", "<u2", "r")
        self.values = np.memmap(folder / "values", "<f4", "r")
        self.numbers = np.memmap(folder / "numbers", "<f4", "r").reshape(self.count, -1)

    def batch(self, first: int, count: int) -> tuple[Floats, Floats]:
        """The rows of `count` examples from `first` on, as examples by rows by inputs, and their numbers."""
        rows = len(self.sizes)
        starts = self.starts[first * rows : (first + count) * rows + 1]
        used = slice(starts[0], starts[-1])
        parts = (self.values[used], self.inputs[used].astype(np.int32), (starts - starts[0]).astype(np.int32))
        dense = csr_array(parts, shape=(count * rows, max(self.sizes))).toarray()
        return dense.reshape(count, rows, -1), np.asarray(self.numbers[first : first + count])
