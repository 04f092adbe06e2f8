"""The named parts of an observation."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import FIELDS, OBSERVATION_SIZE


def unpack(observations: ArrayLike) -> dict[str, NDArray[Any]]:
    """A view of each field, by its name. Any axes before the last are kept."""
    array = np.asarray(observations)
    if array.shape[-1:] != (OBSERVATION_SIZE,):
        raise ValueError(
            f"the last axis of observations has {OBSERVATION_SIZE} numbers, but the shape is {array.shape}"
        )
    return {
        name: array[..., start : start + math.prod(shape)].reshape(array.shape[:-1] + shape)
        for name, (start, shape) in FIELDS.items()
    }
