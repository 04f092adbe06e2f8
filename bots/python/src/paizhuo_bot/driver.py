"""The interface through which the runner calls any kind of bot."""

import marshal
from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from .bot import Bot
from .cards import Card, parse_cards
from .turn import Event, Json, Turn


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
    def decide(self, situation: Situation, prompt: Json) -> list[Card] | None:
        """The bot's answer to `prompt`, or None for the default."""

    def failed(self) -> None:
        """Called after the bot has raised an exception or made a foul."""
        return


class BotDriver(Driver):
    """Drives a `Bot`. Each `Turn` holds all that it needs, so it can go on after a failure."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.name = bot.name

    def decide(self, situation: Situation, prompt: Json) -> list[Card] | None:
        ask = prompt["ask"]
        if ask not in ("declare", "bury", "play") or (ask == "declare" and not any(prompt["options"])):
            return None
        # A deep copy, many times quicker than `copy.deepcopy`.
        parts = marshal.loads(marshal.dumps((prompt, situation.view, situation.history, situation.room)))
        answer = getattr(self._bot, ask)(Turn.from_json(*parts))
        if ask == "declare":
            return parse_cards(answer or []) or None
        return parse_cards(answer)
