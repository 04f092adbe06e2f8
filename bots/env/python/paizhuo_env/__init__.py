"""Shengji for learning and for search, on Paizhuo's own judge. `paizhuo_env.bot` seats what you have trained."""

from ._native import ACTIONS, FIELDS, OBSERVATION_SIZE, OBSERVATION_VERSION, State
from .aec import Environment, env
from .batch import Batch, Step
from .fields import unpack
from .records import Examples, examples

__all__ = [
    "ACTIONS",
    "FIELDS",
    "OBSERVATION_SIZE",
    "OBSERVATION_VERSION",
    "Batch",
    "Environment",
    "Examples",
    "State",
    "Step",
    "env",
    "examples",
    "unpack",
]
