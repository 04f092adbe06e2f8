"""The loop that tells a bot what happened and sends its answers."""

import random
from collections import deque
from typing import NoReturn

from .cards import Card
from .console import say
from .driver import Driver, Situation
from .link import Link
from .replay import Reporter
from .turn import Event, Json

_TOO_LATE = ("stale_turn", "not_your_turn")


class Runner:
    """The bot hears every event in order, and is asked only the latest prompt, once it has caught up."""

    def __init__(self, link: Link, driver: Driver, reporter: Reporter) -> None:
        self._link, self._driver, self._reporter = link, driver, reporter
        self._now = Situation()
        self._backlog: deque[tuple[Event, int | None]] = deque()
        self._answered: int | None = None
        self._fault: str | None = None
        self._chance = random.getstate()

    def run(self) -> NoReturn:
        while True:
            self._catch_up()
            if self._backlog:
                self._observe(*self._backlog.popleft())
            elif (prompt := self._now.prompt) and prompt["turn"] != self._answered:
                self._answered = prompt["turn"]
                self._answer(prompt)
            else:
                self._take(self._link.next_update())

    def _catch_up(self) -> None:
        while self._link.has_update():
            self._take(self._link.next_update())

    def _take(self, update: Json) -> None:
        now = self._now
        now.room, now.view, now.prompt = update.get("room", now.room), update["view"], update.get("prompt")
        self._backlog.extend((event, now.view["seat"]) for event in update["events"] if event["type"] != "chat")

    def _observe(self, event: Event, seat: int | None) -> None:
        if event["type"] == "hand_started":
            self._now.history, self._answered, self._fault, self._chance = [], None, None, random.getstate()
        self._now.history.append(event)
        try:
            shown = self._driver.observe(event, seat)
        except (Exception, SystemExit) as error:
            self._raised(error, None)
        else:
            if shown:
                self._declare(shown)

    def _declare(self, cards: list[Card]) -> None:
        """Sends a declaration at once, however many cards the bot has yet to hear of."""
        self._catch_up()
        if any(event["type"] in ("trump_set", "hand_started") for event, _ in self._backlog):
            say(f"declaring {' '.join(cards)} came too late")
            return
        turn = self._now.prompt["turn"] if self._now.prompt else None
        if self._send("declare", cards, turn) is None:
            self._answered = turn

    def _answer(self, prompt: Json) -> None:
        if not self._driver.follows_events:
            self._chance = random.getstate()
        try:
            cards = self._driver.decide(self._now, prompt)
        except (Exception, SystemExit) as error:
            self._raised(error, prompt)
            cards = None
        if cards is not None:
            refusal = self._send(prompt["ask"], cards, prompt["turn"])
            if refusal is None or refusal["code"] in _TOO_LATE:
                return
            if prompt["ask"] != "declare":
                self._driver.failed()
        fault, self._fault = self._fault, None
        self._link.request({"type": "default", "turn": prompt["turn"]} | ({"fault": fault} if fault else {}))

    def _send(self, ask: str, cards: list[Card], turn: int | None) -> Json | None:
        refusal = self._link.request({"type": ask, "cards": cards, "turn": turn})
        if refusal:
            say(f"{ask} {' '.join(cards) or 'of no cards'} was refused ({refusal['code']}): {refusal['message']}")
        return refusal

    def _raised(self, error: BaseException, prompt: Json | None) -> None:
        """The fault goes with the next default of this hand, since no prompt may be open now."""
        situation = Situation(self._now.room, self._now.view, prompt, self._now.history)
        self._fault = self._reporter.report(error, situation, self._chance)
        self._driver.failed()
