"""The interface through which the runner calls any kind of bot."""

import itertools
import marshal
import operator
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from .bot import Bot
from .cards import Card, parse_cards
from .turn import Call, Event, Json, Result, Turn


@dataclass
class Situation:
    """The latest room, view and prompt, and the hand's events that the bot has been given."""

    room: Json = field(default_factory=dict)
    view: Json = field(default_factory=dict)
    prompt: Json | None = None
    history: list[Event] = field(default_factory=list)


class Driver(ABC):
    """Calls a bot's code. Whatever that code raises comes out of `observe` or `decide`."""

    name: str | None = None
    only_game: str | None = None
    follows_events = False
    """Whether a decision depends on the calls of the whole hand, so that a replay must begin with the deal."""

    def observe(self, event: Event, seat: int | None) -> list[Card]:
        """Tells the bot of an event, and gives the cards that it declares in reply, if any."""
        return []

    @abstractmethod
    def decide(self, situation: Situation, prompt: Json) -> Json | None:
        """The fields of the bot's answer to `prompt`, which are `cards` and perhaps `nth`, or None for the default."""

    def failed(self) -> None:
        """Called after the bot has raised an exception or made a foul."""
        return


class BotDriver(Driver):
    """Drives a `Bot`. Each `Turn` holds all that it needs, so it can go on after a failure."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.name = bot.name
        self._history: list[Event] = []

    def observe(self, event: Event, seat: int | None) -> list[Card]:
        if event["type"] == "hand_started":
            self._history = []
        self._history.append(event)
        if event["type"] == "hand_scored" and seat is not None:
            self._bot.on_hand_scored(Result.from_json(_copy(self._history), seat))
        return []

    def decide(self, situation: Situation, prompt: Json) -> Json | None:
        ask = prompt["ask"]
        if ask not in ("declare", "bury", "call", "play") or (ask == "declare" and not any(prompt["options"])):
            return None
        parts = _copy((prompt, situation.view, situation.history, situation.room))
        answer = getattr(self._bot, ask)(Turn.from_json(*parts))
        if ask == "declare":
            shown = parse_cards(answer or [])
            return {"cards": shown} if shown else None
        return _call_fields(answer) if ask == "call" else {"cards": parse_cards(answer)}


def _copy(json: Any) -> Any:
    """A deep copy, many times quicker than `copy.deepcopy`."""
    return marshal.loads(marshal.dumps(json))


def _call_fields(answer: object) -> Json:
    if isinstance(answer, Call):
        answer = [answer]
    if isinstance(answer, str) or not isinstance(answer, Iterable):
        return {"cards": parse_cards(answer)}
    # `parse_cards` reads first, because it refuses an answer that never ends.
    for_cards, for_copies = itertools.tee(answer)
    cards = parse_cards(call.card if isinstance(call, Call) else call for call in for_cards)
    nth = [
        operator.index(call.nth) if isinstance(call, Call) else cards[: place + 1].count(cards[place])
        for place, call in enumerate(for_copies)
    ]
    return {"cards": cards, "nth": nth}
