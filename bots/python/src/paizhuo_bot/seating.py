"""Getting a seat, and waiting for one."""

from collections.abc import Callable

from .console import say
from .legacy import SEAT_NAMES
from .turn import Json

_BETWEEN_MATCHES = ("lobby", "finished")


class Seating:
    def __init__(self, wanted: int | None, check_room: Callable[[Json], None]) -> None:
        self._wanted = wanted
        self._check_room = check_room
        self._seat: int | None = None
        self._phase: str | None = None
        self._said = ""

    def check_game(self, update: Json) -> None:
        """Raises `Stop` if the room's game, or a house rule, is one that the bot can't play."""
        if "room" in update:
            self._check_room(update["room"])

    def enters_hand(self, update: Json) -> bool:
        """Whether the bot has just been given a seat in mid-hand, and so has missed that seat's earlier cards."""
        view = update["view"]
        moved = self._phase is not None and view["seat"] not in (None, self._seat)
        from_start = any(event["type"] == "hand_started" for event in update["events"])
        return moved and view["phase"] not in _BETWEEN_MATCHES and not from_start

    def follow(self, update: Json) -> Json | None:
        """The `sit` to send after `update`, if any."""
        seat = update["view"]["seat"]
        phase = update["view"]["phase"]
        is_first = self._phase is None
        changed = "room" in update or phase != self._phase
        self._seat = seat
        self._phase = phase
        if seat is not None:
            is_named = len(update["view"]["counts"]) == len(SEAT_NAMES)
            self._say(f"in seat {seat} ({SEAT_NAMES[seat]})" if is_named else f"in seat {seat}")
        elif phase not in _BETWEEN_MATCHES:
            self._say("a match is in play; waiting for a seat, which the host can give now")
        if phase in _BETWEEN_MATCHES and (is_first or (seat is None and changed)):
            return {"type": "sit", "seat": seat if self._wanted is None else self._wanted}
        return None

    def refused(self, error: Json) -> None:
        taken = "every seat is taken" if self._wanted is None else f"seat {self._wanted} is taken"
        reason = taken if error["code"] == "seat_taken" else error["message"]
        self._say(reason + ("; waiting for a seat" if self._seat is None else ""))

    def _say(self, text: str) -> None:
        if text != self._said:
            say(text)
        self._said = text
