"""The part of the package that is written in Rust. `docs/environment.md` describes it."""

from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

__all__ = [
    "ACTIONS",
    "FIELDS",
    "OBSERVATION_SIZE",
    "OBSERVATION_VERSION",
    "Batch",
    "Question",
    "State",
    "record_examples",
]

ACTIONS: tuple[str, ...]
"""Each action's name, such as `SA`, `done`, `copy 1`, `bid 75`, `trump none` or `surrender`."""
FIELDS: dict[str, tuple[int, tuple[int, ...]]]
"""Where each field of an observation starts, and its shape."""
OBSERVATION_SIZE: int
OBSERVATION_VERSION: int

@final
class State:
    """One hand with all its cards, at a moment when a seat has a choice, or at its end."""

    def __new__(
        cls,
        game: str = "tractor",
        rules: Mapping[str, Any] | None = None,
        players: Sequence[str | None] | None = None,
        seed: int | None = None,
    ) -> State:
        """Deals a hand. `players` has a built-in player's name for a seat, or None for a seat that you play."""
    @property
    def seats(self) -> int:
        """The number of seats."""
    @property
    def seat(self) -> int | None:
        """The seat that must act, or None once the hand is over."""
    @property
    def done(self) -> bool:
        """Whether the hand is over."""
    @property
    def rewards(self) -> list[int]:
        """What each seat has won, as the arena counts it. It is 0 until the hand is over."""
    @property
    def rules(self) -> dict[str, Any]:
        """Every switch of this hand."""
    def observe(self, seat: int | None = None) -> NDArray[np.int16]:
        """What `seat` knows. It defaults to the seat that must act."""
    def mask(self) -> NDArray[np.int8]:
        """1 for each legal action, and 0 for the others."""
    def step(self, action: SupportsIndex) -> None:
        """Takes an action, and goes on to the next choice. An illegal action changes nothing."""
    def step_as(self, player: str) -> None:
        """Has a built-in player make the whole move, in place of any cards chosen so far."""
    def play_out(self, player: str) -> list[int]:
        """Has a built-in player finish the hand in all of your seats, and gives the rewards."""
    def view(self, seat: int | None = None) -> dict[str, Any]:
        """The protocol's view from `seat`."""
    def events(self, seat: int | None = None) -> list[dict[str, Any]]:
        """The protocol's events that `seat` has been told in this deal."""
    def record(self) -> dict[str, Any]:
        """The record of a hand that is over, as the arena saves it."""
    def copy(self) -> State:
        """The same state. It includes the random generator, so built-in players answer both alike."""
    def __copy__(self) -> State: ...
    def __deepcopy__(self, memo: Any, /) -> State: ...
    def sample(self, seat: int | None = None, seed: int | None = None) -> State:
        """The same moment of a random deal that agrees with all that `seat` has seen."""

@final
class Batch:
    """Many tables, each of which deals a new hand when one ends. `paizhuo_env.Batch` wraps it."""

    def __new__(
        cls,
        tables: int,
        game: str = "tractor",
        rules: Mapping[str, Any] | None = None,
        players: Sequence[str | None] | None = None,
        seed: int | None = None,
    ) -> Batch: ...
    def observe(self) -> tuple[NDArray[np.int16], NDArray[np.int8], NDArray[np.int64]]:
        """Each table's observation and mask, and the seat that they are for."""
    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Takes one action at each table. Gives the rewards by table and seat, and which hands ended."""
    def state(self, table: int) -> State:
        """A copy of one table."""

@final
class Question:
    """A prompt from a room or the arena, answered action by action."""

    def __new__(
        cls,
        game: str,
        rules: Mapping[str, Any],
        view: Mapping[str, Any],
        events: Sequence[Mapping[str, Any]],
        prompt: Mapping[str, Any],
    ) -> Question:
        """Reads the protocol's JSON. `events` are the hand's so far."""
    @property
    def answer(self) -> dict[str, Any] | None:
        """The protocol's command, once the actions make a whole move. It is there at once if there is no choice."""
    def observe(self) -> NDArray[np.int16]: ...
    def mask(self) -> NDArray[np.int8]: ...
    def step(self, action: SupportsIndex) -> None: ...
    def sample(self, seed: int | None = None) -> State:
        """A state that agrees with all that the seat has seen, with its actions so far already taken."""

def record_examples(
    record: Mapping[str, Any],
) -> tuple[NDArray[np.int16], NDArray[np.int8], NDArray[np.int64], NDArray[np.int64], NDArray[np.float32]]:
    """The observations, masks, actions and seats of a record's choices, and each seat's reward."""
