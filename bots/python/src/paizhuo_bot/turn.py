"""What a bot is given for one decision, and at the end of a hand."""

from dataclasses import dataclass, field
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
class Call:
    """A card and which copy of it, counted from 1 in the order played. Whoever plays that copy joins the banker."""

    card: Card
    nth: int = 1
    by: int | None = None
    """The seat that played that copy, once one has."""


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
    """The banker's side, as far as it is known."""
    counts: list[int]
    points: int
    trick: list[Play]
    winning: int | None
    kitty: list[Card] | None
    raw: Json
    calls: list[Call] = field(default_factory=list)
    captured: list[int] = field(default_factory=list)
    """The points in the tricks that each seat has won."""

    @classmethod
    def from_json(cls, view: Json) -> "View":
        """Reads the `view` of an update."""
        named: Json = {name: view.get(name) for name in cls.__dataclass_fields__}
        trick = [Play(play["seat"], play["cards"]) for play in view["trick"]]
        calls = [Call(call["card"], call["nth"], call.get("by")) for call in view.get("calls", [])]
        return cls(**{**named, "trick": trick, "raw": view, "calls": calls, "captured": view.get("captured", [])})


@dataclass(frozen=True)
class Turn:
    """One decision. It is the bot's own copy, so the bot may change its lists."""

    ask: str
    """`declare`, `bury`, `call` or `play`."""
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
    def partners(self) -> list[int]:
        """The other seats that the whole table knows to be on the bot's side, in the order of play after it."""
        view = self.view
        others = [(view.seat + step) % len(view.counts) for step in range(1, len(view.counts))]
        if self.rules.get("teams") != "friends":
            return others[1::2]
        if view.seat in view.bankers:
            return [seat for seat in others if seat in view.bankers]
        are_sides_known = view.calls and all(call.by is not None for call in view.calls)
        return [seat for seat in others if seat not in view.bankers] if are_sides_known else []

    @property
    def partner(self) -> int:
        """The first of `partners`, which is the seat opposite in fixed teams of two. With none, the bot's own seat."""
        return next(iter(self.partners), self.view.seat)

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


@dataclass(frozen=True)
class Result:
    """A finished hand. `raw` is the protocol's `hand_scored` event, with the fields that aren't named here."""

    seat: int
    """The bot's seat."""
    total: int
    """The attackers' points, with the kitty's."""
    held: bool
    """Whether the banker's side won."""
    bankers: list[int]
    """The banker's side at the end."""
    levels: list[str]
    """Each seat's level afterwards."""
    kitty: list[Card]
    history: list[Event]
    """The hand's events, from `hand_started` to `hand_scored`."""
    raw: Json

    @classmethod
    def from_json(cls, history: list[Event], seat: int) -> "Result":
        """Reads the events of a hand that has just been scored."""
        scored = history[-1]
        # A server that doesn't name the bankers has only teams of two, and the next banker is on the one that won.
        first_banker = (scored["next_banker"] + (not scored["held"])) % 2
        bankers = scored.get("bankers", [first_banker, first_banker + 2])
        return cls(seat, scored["total"], scored["held"], bankers, scored["levels"], scored["kitty"], history, scored)

    @property
    def won(self) -> bool:
        """Whether the bot's side won."""
        return (self.seat in self.bankers) == self.held
