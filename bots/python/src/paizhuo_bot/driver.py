"""The interface through which the runner calls any kind of bot."""

import itertools
import marshal
import operator
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from .bot import Bot
from .cards import Card, parse_cards, parse_trump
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
    follows_events = False
    """Whether a decision depends on the calls of the whole hand, so that a replay must begin with the deal."""

    def check_room(self, room: Json) -> None:
        """Raises `Stop` if the bot can't play this room's game. It calls none of the bot's code."""
        return

    def observe(self, event: Event, seat: int | None) -> list[Card]:
        """Tells the bot of an event, and gives the cards that it declares in reply, if any."""
        return []

    @abstractmethod
    def decide(self, situation: Situation, prompt: Json) -> Json | None:
        """The bot's answer to `prompt`, as a command without its `turn`, or None for the default."""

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
        def turn() -> Turn:
            return Turn.from_json(*_copy((prompt, situation.view, situation.history, situation.room)))

        bot = self._bot
        match prompt["ask"]:
            case "declare" if any(prompt["options"]):
                method = bot.retake if situation.view["phase"] == "burying" else bot.declare
                shown = parse_cards(method(turn()) or [])
                return {"type": "declare", "cards": shown} if shown else None
            case "bid":
                points = bot.bid(turn())
                return None if points is None else {"type": "bid", "points": operator.index(points)}
            case "name_trump":
                return {"type": "surrender"} if bot.surrender(turn()) else _name_trump(bot.name_trump(turn()))
            case "bury":
                return {"type": "bury", "cards": parse_cards(bot.bury(turn()))}
            case "call":
                return {"type": "call", **_call_fields(bot.call(turn()))}
            case "play":
                return {"type": "play", "cards": parse_cards(bot.play(turn()))}
        return None


def describe(command: Json) -> str:
    """A command that `decide` gave, in words such as `play S3 S3` or `bid 75`."""
    if "cards" in command:
        return f"{command['type']} {' '.join(command['cards']) or 'of no cards'}"
    return " ".join(map(str, command.values()))


def _copy(json: Any) -> Any:
    """A deep copy, many times quicker than `copy.deepcopy`."""
    return marshal.loads(marshal.dumps(json))


def _name_trump(answer: object) -> Json | None:
    return None if answer is None else {"type": "name_trump", "trump": parse_trump(answer)}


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
