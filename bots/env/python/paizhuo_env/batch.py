"""Many tables, stepped in one call."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native


class Step(NamedTuple):
    """The choice that each table now waits for, and what the last actions ended. The first axis is the table."""

    observations: NDArray[np.int16]
    masks: NDArray[np.int8]
    seats: NDArray[np.int64]
    """The seat that must act, which the observation and the mask are for."""
    rewards: NDArray[np.float32]
    """By table and seat, what was won in a hand that has just ended. Elsewhere it is 0."""
    dones: NDArray[np.bool_]
    """Whether a hand has just ended. The observation is then from the next hand."""


class Batch:
    """Many tables, each of which deals a new hand when one ends. Its work is done without the GIL."""

    def __init__(
        self,
        tables: int,
        game: str = "tractor",
        rules: Mapping[str, Any] | None = None,
        players: Sequence[str | None] | None = None,
        seed: int | None = None,
    ) -> None:
        """`players` has a built-in player's name for a seat, or None for a seat that you play."""
        self._tables = _native.Batch(tables, game, rules, players, seed)

    def observe(self) -> Step:
        """The present choices, with no rewards and no hands ended."""
        observations, masks, seats = self._tables.observe()
        rewards = np.zeros((len(seats), self.state(0).seats), np.float32)
        return Step(observations, masks, seats, rewards, np.zeros(len(seats), np.bool_))

    def step(self, actions: ArrayLike) -> Step:
        """Takes one action at each table."""
        rewards, dones = self._tables.step(actions)
        return Step(*self._tables.observe(), rewards, dones)

    def state(self, table: int) -> _native.State:
        """A copy of one table."""
        return self._tables.state(table)
