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
class Bid:
    """In `sandaha`, a seat's offer to bank alone. `points` is the total that the attackers will need."""

    seat: int
    points: int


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
    bid: Bid | None = None
    """In `sandaha`, the lowest bid so far, and later the banker's."""
    scores: list[int] = field(default_factory=list)
    """In `sandaha`, each seat's score in the match."""

    @classmethod
    def from_json(cls, view: Json) -> "View":
        """Reads the `view` of an update."""
        named: Json = {name: view.get(name) for name in cls.__dataclass_fields__}
        named |= {
            "raw": view,
            "trick": [Play(play["seat"], play["cards"]) for play in view["trick"]],
            "calls": [Call(call["card"], call["nth"], call.get("by")) for call in view.get("calls", [])],
            "captured": view.get("captured", []),
            "bid": Bid(bid["seat"], bid["points"]) if (bid := view.get("bid")) else None,
            "scores": view.get("scores", []),
        }
        return cls(**named)


@dataclass(frozen=True)
class Turn:
    """One decision. It is the bot's own copy, so the bot may change its lists."""

    ask: str
    """`declare`, `bid`, `name_trump`, `bury`, `call` or `play`. A retake is a `declare`."""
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
    """The hand's events so far, from `hand_started`. Plays that were taken back are left out."""
    game: str
    rules: Json
    bids: list[int] = field(default_factory=list)
    """When the bot is asked to bid, every legal number, from high to low."""
    default_trump: str | None = None
    """When the bot is asked to name trumps, what the server would name."""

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
            bids=prompt.get("bids", []),
            default_trump=prompt.get("trump"),
        )

    @property
    def order(self) -> Order:
        """The suits and order of this hand."""
        return Order(
            self.view.trump, self.view.level, self.rules.get("twos", False), tuple(self.rules.get("without", ()))
        )

    @property
    def partners(self) -> list[int]:
        """The other seats that the whole table knows to be on the bot's side, in the order of play after it."""
        view = self.view
        others = [(view.seat + step) % len(view.counts) for step in range(1, len(view.counts))]
        teams = self.rules.get("teams", "fixed")
        if teams == "fixed":
            return others[1::2]
        if view.seat in view.bankers:
            return [seat for seat in others if seat in view.bankers]
        are_friends_found = view.calls and all(call.by is not None for call in view.calls)
        are_sides_known = view.bankers if teams == "solo" else are_friends_found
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
    outcome: str | None = None
    """In `sandaha`, the name of the result, such as `big_sweep` (大光)."""
    gains: list[int] = field(default_factory=list)
    """In `sandaha`, what each seat gained by this hand. A loss is negative."""
    scores: list[int] = field(default_factory=list)
    """In `sandaha`, each seat's score afterwards."""

    @classmethod
    def from_json(cls, history: list[Event], seat: int) -> "Result":
        """Reads the events of a hand that has just been scored."""
        scored = history[-1]
        # A server that doesn't name the bankers has only teams of two, and the next banker is on the one that won.
        first_banker = (scored["next_banker"] + (not scored["held"])) % 2
        return cls(
            seat=seat,
            total=scored["total"],
            held=scored["held"],
            bankers=scored.get("bankers", [first_banker, first_banker + 2]),
            levels=scored["levels"],
            kitty=scored["kitty"],
            history=history,
            raw=scored,
            outcome=scored.get("outcome"),
            gains=scored.get("gains", []),
            scores=scored.get("scores", []),
        )

    @property
    def won(self) -> bool:
        """Whether the bot's side won."""
        return (self.seat in self.bankers) == self.held
