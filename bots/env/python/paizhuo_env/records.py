"""Records of hands, as observations and the actions that were taken."""

import json
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._native import record_examples


class Examples(NamedTuple):
    """The choices of one hand, in order. The first four arrays have a row for each choice."""

    observations: NDArray[np.int16]
    masks: NDArray[np.int8]
    actions: NDArray[np.int64]
    seats: NDArray[np.int64]
    """The seat that chose."""
    rewards: NDArray[np.float32]
    """What each seat won."""
    names: list[str]
    """Who had each seat."""


def examples(path: str | PathLike[str]) -> Iterator[Examples]:
    """Reads a file with a record on each line: the arena's `--hands`, or a download from a replay."""
    with Path(path).open("rb") as file:
        for number, line in enumerate(file, 1):
            if not line.strip():
                continue
            try:
                hand = _read(line)
            except (ValueError, TypeError) as error:
                raise ValueError(f"{path}, line {number}: {error}") from None
            yield hand


def _read(line: bytes) -> Examples:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        cause = f"{error.msg} (column {error.colno})" if isinstance(error, json.JSONDecodeError) else error
        raise ValueError(f"each line must be one whole record, as JSON in UTF-8: {cause}") from None
    return Examples(*record_examples(record), record["names"])
