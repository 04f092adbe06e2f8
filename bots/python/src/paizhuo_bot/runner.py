"""The loop that tells a bot what happened and sends its answers."""

import random
from collections import deque
from typing import NoReturn

from .cards import Card
from .connection import Connection
from .console import say
from .driver import Driver, Situation, describe
from .replay import Reporter
from .turn import Event, Json

_TOO_LATE = ("stale_turn", "not_your_turn")
_FOLLOW_A_PLAY = ("trick_won", "call_played")


def _without_last_plays(history: list[Event], count: int) -> list[Event]:
    """`history` without its last `count` plays, and without what they led to."""
    kept = []
    for event in reversed(history):
        if count and event["type"] == "played":
            count -= 1
        elif not count or event["type"] not in _FOLLOW_A_PLAY:
            kept.append(event)
    return kept[::-1]


class Runner:
    """The bot is given every event in order. Once it has caught up, it is asked only the latest prompt."""

    def __init__(self, connection: Connection, driver: Driver, reporter: Reporter) -> None:
        self._connection = connection
        self._driver = driver
        self._reporter = reporter
        self._situation = Situation()
        self._backlog: deque[tuple[Event, int | None]] = deque()
        self._answered: int | None = None
        self._fault: str | None = None
        self._random_state = random.getstate()

    def run(self) -> NoReturn:
        while True:
            self._catch_up()
            if self._backlog:
                self._observe(*self._backlog.popleft())
            elif (prompt := self._situation.prompt) and prompt["turn"] != self._answered:
                self._answered = prompt["turn"]
                self._answer(prompt)
            else:
                self._apply(self._connection.next_update())

    def _catch_up(self) -> None:
        while self._connection.has_update():
            self._apply(self._connection.next_update())

    def _apply(self, update: Json) -> None:
        situation = self._situation
        situation.room = update.get("room", situation.room)
        situation.view = update["view"]
        situation.prompt = update.get("prompt")
        self._backlog.extend((event, situation.view["seat"]) for event in update["events"] if event["type"] != "chat")

    def _observe(self, event: Event, seat: int | None) -> None:
        if event["type"] == "taken_back":
            # No bot has a way to forget a play, so the hand is told again from its start.
            standing = _without_last_plays(self._situation.history, len(event["plays"]))
            self._backlog.extendleft((earlier, seat) for earlier in reversed(standing))
            return
        if event["type"] == "hand_started":
            self._situation.history = []
            self._answered = None
            self._fault = None
            self._random_state = random.getstate()
        self._situation.history.append(event)
        try:
            shown = self._driver.observe(event, seat)
        except (Exception, SystemExit) as error:
            self._on_exception(error, None)
        else:
            if shown:
                self._declare(shown)

    def _declare(self, cards: list[Card]) -> None:
        """Sends a declaration at once, even if the bot is still behind with the dealt cards."""
        self._catch_up()
        if any(event["type"] in ("trump_set", "hand_started") for event, _ in self._backlog):
            say(f"declaring {' '.join(cards)} came too late")
            return
        turn = self._situation.prompt["turn"] if self._situation.prompt else None
        if self._send({"type": "declare", "cards": cards}, turn) is None:
            self._answered = turn

    def _answer(self, prompt: Json) -> None:
        if not self._driver.follows_events:
            self._random_state = random.getstate()
        try:
            answer = self._driver.decide(self._situation, prompt)
        except (Exception, SystemExit) as error:
            self._on_exception(error, prompt)
            answer = None
        if answer is not None:
            refusal = self._send(answer, prompt["turn"])
            if refusal is None or refusal["code"] in _TOO_LATE:
                return
            if prompt["ask"] != "declare":
                self._driver.failed()
        fault = self._fault
        self._fault = None
        self._connection.request({"type": "default", "turn": prompt["turn"]} | ({"fault": fault} if fault else {}))

    def _send(self, command: Json, turn: int | None) -> Json | None:
        refusal = self._connection.request({**command, "turn": turn})
        if refusal:
            say(f"{describe(command)} was refused ({refusal['code']}): {refusal['message']}")
        return refusal

    def _on_exception(self, error: BaseException, prompt: Json | None) -> None:
        """Reports the exception. The server is told with the next default of this hand, as no prompt may be open."""
        situation = Situation(self._situation.room, self._situation.view, prompt, self._situation.history)
        self._fault = self._reporter.report(error, situation, self._random_state)
        self._driver.failed()
