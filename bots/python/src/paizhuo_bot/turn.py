"""What a bot is given for one decision."""

from dataclasses import dataclass
from typing import Any

from .cards import Card, Order

Json = dict[str, Any]

Event = dict[str, Any]
"""An event of the protocol, such as `{"type": "played", "seat": 1, "cards": ["SK"]}`."""


@dataclass(frozen=True)
class Play:
    """One seat's cards in a trick."""

    seat: int
    cards: list[Card]


@dataclass(frozen=True)
class View:
    """All that the bot's seat may know now. `raw` is the protocol's view, with the fields that aren't named here."""

    phase: str
    seat: int
    hand: list[Card]
    hand_no: int
    level: str
    levels: list[str]
    trump: str | None
    banker: int | None
    bankers: list[int]
    counts: list[int]
    points: int
    trick: list[Play]
    winning: int | None
    kitty: list[Card] | None
    raw: Json

    @classmethod
    def from_json(cls, view: Json) -> "View":
        """Reads the `view` of an update."""
        named: Json = {name: view.get(name) for name in cls.__dataclass_fields__}
        trick = [Play(play["seat"], play["cards"]) for play in view["trick"]]
        return cls(**{**named, "trick": trick, "raw": view})


@dataclass(frozen=True)
class Turn:
    """One decision. It is the bot's own copy, so the bot may change its lists."""

    ask: str
    """`declare`, `bury` or `play`."""
    options: list[list[Card]]
    """Legal answers. A pass is the empty one."""
    complete: bool
    """Whether `options` has every legal answer."""
    default: list[Card]
    """An answer that is always legal."""
    ms_left: int | None
    """The time that was left when the server asked, if a clock runs."""
    view: View
    history: list[Event]
    """The hand's events so far, from `hand_started`."""
    game: str
    rules: Json

    @classmethod
    def from_json(cls, prompt: Json, view: Json, history: list[Event], room: Json) -> "Turn":
        """Reads the parts of the protocol's updates."""
        return cls(
            ask=prompt["ask"],
            options=prompt["options"],
            complete=prompt["complete"],
            default=prompt["default"],
            ms_left=prompt.get("ms_left"),
            view=View.from_json(view),
            history=history,
            game=room["game"],
            rules=room["rules"],
        )

    @property
    def order(self) -> Order:
        """The suits and order of this hand."""
        return Order(self.view.trump, self.view.level)

    @property
    def partner(self) -> int:
        """The seat opposite."""
        return (self.view.seat + 2) % len(self.view.counts)

    @property
    def tricks(self) -> list[list[Play]]:
        """The hand's finished tricks, each from its lead on."""
        tricks: list[list[Play]] = [[]]
        for event in self.history:
            if event["type"] == "played":
                tricks[-1].append(Play(event["seat"], event["cards"]))
            elif event["type"] == "trick_won":
                tricks.append([])
        return tricks[:-1]
