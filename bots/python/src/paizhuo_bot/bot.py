"""The class that a new bot extends."""

from collections.abc import Iterable

from .cards import Card, Cards
from .turn import Call, Result, Turn


class Bot:
    """Override `play`, and the others if you like. It is built once, without arguments, and its methods may block."""

    name: str | None = None
    """The name at the table, if not the file's."""

    def declare(self, turn: Turn) -> Cards | None:
        """The cards to show, or None to pass. It is called in the deal, while the bot has something to declare."""
        return None

    def bid(self, turn: Turn) -> int | None:
        """In `sandaha`, one of `turn.bids`, or None to pass for the rest of the auction."""
        return None

    def surrender(self, turn: Turn) -> bool:
        """In `sandaha`, whether the banker gives up the hand (投降). The hand includes the kitty."""
        return False

    def name_trump(self, turn: Turn) -> str | None:
        """In `sandaha`, a suit's letter or `"none"`, from a banker who plays on. None names `turn.default_trump`."""
        return None

    def retake(self, turn: Turn) -> Cards | None:
        """Under `retake` (炒地皮), the cards to show, or None to pass. It is called only if the bot has some."""
        return None

    def bury(self, turn: Turn) -> Cards:
        """The cards to put in the kitty. The hand includes the cards that were taken from it."""
        return turn.default

    def call(self, turn: Turn) -> str | Call | Iterable[Card | Call]:
        """In Finding Friends, a `Call` for each friend. A bare card's first mention is its first copy, and so on."""
        return turn.default

    def play(self, turn: Turn) -> Cards:
        """The cards to lead or follow with."""
        return turn.default

    def on_hand_scored(self, result: Result) -> None:
        """Called at the end of each hand in which the bot has a seat."""
