"""Drives the `Player` interface of existing `myPlayer.py` bots, by turning events into its calls."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from .cards import Card, parse_cards
from .console import Stop, say
from .driver import Driver, Situation
from .turn import Event, Json

DIALECTS = ("positional", "named")
SEAT_NAMES = ("East", "North", "West", "South")
_ROLES = ("banker", "banker_right", "banker_opposite", "banker_left")


def dialect_of(owner: Any) -> str:
    """The dialect of a `Player` class or a module, by the parameters of its `finish_one_round`."""
    with suppress(AttributeError, KeyError, TypeError, ValueError):
        count = len(inspect.signature(owner.finish_one_round).parameters)
        takes_self = inspect.isclass(owner) and inspect.isfunction(inspect.getattr_static(owner, "finish_one_round"))
        return {2: "positional", 1: "named"}[count - takes_self]
    raise Stop("finish_one_round should take (cards, position) or (triples); or else give --dialect")


@dataclass
class _Hand:
    """The hand in play, for as long as the bot's own idea of it agrees with the table."""

    seat: int
    banker: int | None = None
    trumps_named: bool = False
    kitty: list[Card] = field(default_factory=list)
    trick_no: int = 1
    trick: list[tuple[int, Card]] = field(default_factory=list)
    chosen: list[Card] | None = None
    """What the bot has dropped from its hand, and the table has yet to confirm."""
    warned: bool = False

    def role(self, seat: int) -> str:
        return _ROLES[(seat - (self.banker or 0)) % len(_ROLES)]

    def cards(self) -> list[Card]:
        return [card for _, card in self.trick]

    def triples(self) -> list[tuple[int, str, Card]]:
        return [(order, self.role(seat), card) for order, (seat, card) in enumerate(self.trick, 1)]


class LegacyDriver(Driver):
    """Such a bot tracks its own cards. Once they differ from the table's, it isn't called until the next deal.

    Every list that it is given is a new one, since it may empty them.
    """

    follows_events = True

    def __init__(self, build: Callable[[str], object], dialect: str) -> None:
        self._build = build
        self._named = dialect == "named"
        self._player: Any = None
        self._built_for: int | None = None
        self._hand: _Hand | None = None

    def check_room(self, room: Json) -> None:
        if room["game"] != "classic":
            raise Stop(f"myPlayer.py bots play only classic, and this room's game is {room['game']}")
        if room["rules"].get("twos"):
            raise Stop("myPlayer.py bots can't be told that twos are trumps, and this room has the switch twos on")

    def observe(self, event: Event, seat: int | None) -> list[Card]:
        if event["type"] == "hand_started":
            self._begin(event, seat)
        hand = self._hand
        if hand is None:
            return []
        mine = event.get("seat") == hand.seat
        match event["type"]:
            case "dealt" if mine and "cards" in event:
                shown = self._player.add_card_and_is_snatch(event["cards"][0])
                return [] if hand.trumps_named else parse_cards(shown or [])
            case "trump_set":
                self._name_trumps(hand, event)
            case "kitty_taken" if mine:
                hand.kitty = event.get("cards", [])
            case "buried" if mine:
                self._confirm(hand, "bury", event.get("cards", []))
            case "played":
                self._played(hand, event["seat"], event["cards"])
            case "trick_won":
                self._finish_trick(hand)
            case "hand_scored":
                self._hand = None
        return []

    def decide(self, situation: Situation, prompt: Json) -> Json | None:
        hand = self._hand
        if hand is None or prompt["ask"] not in ("bury", "play"):
            return None
        if prompt["ask"] == "play":
            self._compare_hands(hand, situation.view["hand"])
        return {"type": prompt["ask"], "cards": self._choose(hand, prompt["ask"])}

    def failed(self) -> None:
        self._skip_hand("the bot is out of step")

    def _skip_hand(self, reason: str) -> None:
        if self._hand is not None:
            say(f"{reason}, so defaults are played for the rest of this hand")
        self._hand = None

    def _notify(self, call: str, *arguments: object) -> None:
        """Makes a call that needs no answer, and which a bot may therefore lack."""
        if hasattr(self._player, call):
            getattr(self._player, call)(*arguments)

    def _begin(self, event: Event, seat: int | None) -> None:
        self._hand = hand = None if seat is None else _Hand(seat)
        if hand is None:
            return
        if self._built_for != hand.seat:
            self._player = self._build(SEAT_NAMES[hand.seat])
            self._built_for = hand.seat
        self._notify("player_init")
        if not self._named:
            self._notify("set_role", "abcd"[hand.seat])
        self._learn_banker(hand, event.get("banker"))
        self._notify("set_main_value", event["level"])

    def _learn_banker(self, hand: _Hand, banker: int | None) -> None:
        if hand.banker is None and banker is not None:
            hand.banker = banker
            if self._named:
                self._notify("set_role", hand.role(hand.seat))

    def _name_trumps(self, hand: _Hand, event: Event) -> None:
        if event["trump"] == "none":
            self._skip_hand("a myPlayer.py can't play without a trump suit")
            return
        hand.trumps_named = True
        self._learn_banker(hand, event["banker"])
        self._notify("set_main_color", event["trump"])

    def _choose(self, hand: _Hand, ask: str) -> list[Card]:
        """Asks the bot once for each move, however often the server does."""
        if hand.chosen is None:
            if ask == "bury":
                answer = self._player.add_left_cards(list(hand.kitty))
            elif self._named:
                answer = self._player.play_out_cards(hand.trick_no, hand.triples())
            else:
                answer = self._player.play_out_cards(len(hand.trick), hand.cards())
            hand.chosen = parse_cards(answer)
        return hand.chosen

    def _confirm(self, hand: _Hand, ask: str, cards: list[Card]) -> None:
        """Checks its seat's move. A move that the bot didn't make is asked for now, so that the bot drops the cards."""
        chosen = self._choose(hand, ask)
        hand.chosen = None
        if sorted(chosen) != sorted(cards):
            self._skip_hand(f"the bot would {ask} {' '.join(chosen)}, but its seat's move was {' '.join(cards)}")

    def _played(self, hand: _Hand, seat: int, cards: list[Card]) -> None:
        if len(cards) > 1:
            self._skip_hand("a myPlayer.py can't answer a throw")
            return
        if seat == hand.seat:
            self._confirm(hand, "play", cards)
        hand.trick.append((seat, cards[0]))

    def _finish_trick(self, hand: _Hand) -> None:
        if self._named:
            self._notify("finish_one_round", hand.triples())
        else:
            self._notify("finish_one_round", hand.cards(), [seat for seat, _ in hand.trick].index(hand.seat))
        hand.trick = []
        hand.trick_no = hand.trick_no + 1

    def _compare_hands(self, hand: _Hand, held: list[Card]) -> None:
        # `show_cards` is used only for this warning, so a missing or broken one is ignored.
        with suppress(Exception):
            if not hand.warned and sorted(shown := parse_cards(self._player.show_cards())) != sorted(held):
                hand.warned = True
                say(f"the bot has lost track of its hand: it shows {' '.join(shown)}, but holds {' '.join(held)}")
