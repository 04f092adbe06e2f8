"""Seating a policy in a room or in the arena, through the package `paizhuo-bot`."""

import random
from abc import ABC, abstractmethod
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._native import ACTIONS, OBSERVATION_VERSION, Question, State

try:
    from paizhuo_bot import Bot, Call, Card, Turn
except ModuleNotFoundError as error:
    if error.name != "paizhuo_bot":
        raise
    raise ModuleNotFoundError(
        "paizhuo_env.bot needs the package paizhuo-bot: in Paizhuo's checkout, run `pip install ./bots/python`",
        name=error.name,
    ) from None


class PolicyBot(Bot, ABC):
    """Override `act`. It then answers every prompt of every game, action by action, as in the environment."""

    observation_version: ClassVar[int | None] = None
    """The `OBSERVATION_VERSION` that the policy was trained on. If it is stated, any other is refused."""

    __question: Question | None = None
    __trump: str | None = None

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if cls.observation_version not in (None, OBSERVATION_VERSION):
            raise ValueError(
                f"{cls.__name__} was trained on version {cls.observation_version!r} of the observations, but this "
                f"paizhuo-env gives version {OBSERVATION_VERSION}: train it again, or install the release that it used"
            )

    @abstractmethod
    def act(self, observation: NDArray[np.int16], mask: NDArray[np.int8]) -> SupportsIndex:
        """One of the actions that `mask` allows. It is called only when there are several."""

    def sample(self, seed: int | None = None) -> State:
        """Inside `act`, the present choice in a random deal that agrees with all that the seat has seen."""
        if self.__question is None:
            raise RuntimeError("sample() works only inside act()")
        # The runner seeds `random` in the arena, and restores it for a replay.
        return self.__question.sample(random.getrandbits(64) if seed is None else seed)

    def declare(self, turn: Turn) -> list[Card]:
        return self.__cards(turn)

    def retake(self, turn: Turn) -> list[Card]:
        return self.__cards(turn)

    def bury(self, turn: Turn) -> list[Card]:
        return self.__cards(turn)

    def play(self, turn: Turn) -> list[Card]:
        return self.__cards(turn)

    def bid(self, turn: Turn) -> int | None:
        return self.__answer(turn).get("points")

    def surrender(self, turn: Turn) -> bool:
        # This and `name_trump` are one choice, which the runner asks for in two calls.
        answer = self.__answer(turn)
        self.__trump = answer.get("trump")
        return bool(answer["type"] == "surrender")

    def name_trump(self, turn: Turn) -> str | None:
        # A subclass with a `surrender` of its own has left the choice still to be made.
        trump, self.__trump = self.__trump, None
        return trump or self.__answer(turn, may_surrender=False)["trump"]

    def call(self, turn: Turn) -> list[Call]:
        answer = self.__answer(turn)
        return [Call(card, nth) for card, nth in zip(answer["cards"], answer["nth"], strict=True)]

    def __cards(self, turn: Turn) -> list[Card]:
        return list(self.__answer(turn).get("cards", []))

    def __answer(self, turn: Turn, may_surrender: bool = True) -> dict[str, Any]:
        """The protocol's command that the policy's actions add up to."""
        prompt = {
            "turn": 0,
            "ask": turn.ask,
            "options": turn.options,
            "complete": turn.complete,
            "default": turn.default,
            "bids": turn.bids,
            "trump": turn.default_trump,
        }
        self.__question = question = Question(turn.game, turn.rules, turn.view.raw, turn.history, prompt)
        try:
            while (answer := question.answer) is None:
                mask = question.mask()
                mask[ACTIONS.index("surrender")] &= may_surrender
                question.step(self.act(question.observe(), mask))
            return answer
        finally:
            self.__question = None
