"""The room's socket. It runs on its own thread, so it answers the server's pings even while the bot blocks."""

import json
import os
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Literal

from websockets.exceptions import ConnectionClosed, InvalidProxy, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from .address import Address
from .console import Stop, say
from .seating import Seating
from .state import ARENA_TOKEN, Identity
from .turn import Json

_CLOSE_FINAL = 4001
_FIRST_DELAY = 0.1
_LONGEST_DELAY = 3.0
_SEND_AGAIN = ("unavailable", "rate_limited")
_INTERRUPT_CHECK = 0.2


def _new_id() -> str:
    # The `random` module belongs to the bot, which may have seeded it.
    return os.urandom(12).hex()


def _connect(address: Address) -> ClientConnection:
    proxy: Literal[True] | None = None if address.is_local else True
    try:
        return connect(address.socket_url, proxy=proxy, compression=None, max_size=None, close_timeout=1)
    except OSError:
        # A rejected certificate is a ValueError too.
        raise
    except (InvalidProxy, ValueError):
        # The messages of these exceptions may quote the proxy's password, so they aren't shown.
        forms = "http://HOST:PORT or socks5h://HOST:PORT"
        raise Stop(
            f"can't reach {address.socket_url}: its host or the proxy is malformed; a proxy is {forms}"
        ) from None


class Connection:
    """Delivers each event once and in order, and each command once, across any number of connections."""

    def __init__(self, address: Address, identity: Identity, seating: Seating) -> None:
        self._address = address
        self._identity = identity
        self._seating = seating
        self._updates: SimpleQueue[Json | Exception] = SimpleQueue()
        self._replies: SimpleQueue[Json | Exception] = SimpleQueue()
        self._since = 0
        self._failures = 0
        self._sit_id = ""
        self._refusal: Json = {}
        self._sending = threading.Lock()
        self._socket: ClientConnection | None = None
        self._unanswered: str | None = None
        threading.Thread(target=self._run, name="paizhuo-socket", daemon=True).start()

    def has_update(self) -> bool:
        return not self._updates.empty()

    def next_update(self) -> Json:
        """Waits for an update. Raises `Stop` when no more will come."""
        return _take(self._updates)

    def request(self, command: Json) -> Json | None:
        """Sends `command` until it is answered, and gives the error if it is refused."""
        command = {**command, "id": _new_id()}
        while True:
            with self._sending, suppress(ConnectionClosed):
                self._unanswered = json.dumps(command)
                if self._socket:
                    self._socket.send(self._unanswered)
            while (reply := _take(self._replies)).get("id") != command["id"]:
                pass
            self._unanswered = None
            if reply.get("code") not in _SEND_AGAIN:
                return reply if reply["type"] == "error" else None
            time.sleep(1)

    def _run(self) -> None:
        try:
            while True:
                try:
                    self._connect_and_read()
                except (OSError, WebSocketException) as error:
                    self._recover(error)
        except Exception as error:
            self._updates.put(error)
            self._replies.put(error)

    def _recover(self, error: Exception) -> None:
        """Returns when it is time to connect again."""
        token = self._identity.token
        if isinstance(error, ConnectionClosed) and error.rcvd and error.rcvd.code == _CLOSE_FINAL:
            if token is None or self._refusal.get("code") != "bad_token":
                raise Stop(f"the server closed the connection: {self._refusal.get('message', error.rcvd.reason)}")
            say("the server doesn't know the saved token; joining as a new guest")
            self._identity.token = None
            return
        is_missing = isinstance(error, InvalidStatus) and error.response.status_code == 404
        # A bot waits for the server only if it has been in the room. An arena that has gone never comes back.
        if token is None or (token == ARENA_TOKEN and isinstance(error, OSError)):
            raise Stop(f"can't reach {self._address.socket_url}: {'no such room' if is_missing else error}")
        if self._failures == 0:
            say(f"no connection ({error}); trying again")
        time.sleep(min(_FIRST_DELAY * 2 ** min(self._failures, 8), _LONGEST_DELAY))
        self._failures += 1

    def _connect_and_read(self) -> None:
        """Connects and reads. Returns when the hand's events must be fetched again, which takes a new `hello`."""
        token = self._identity.token
        self._refusal = {}
        who = {"token": token} if token else {"name": self._identity.name}
        with _connect(self._address) as socket:
            try:
                socket.send(json.dumps({"type": "hello", "bot": True, "since": self._since, **who}))
                while self._handle(socket, json.loads(socket.recv())):
                    pass
            finally:
                with self._sending:
                    self._socket = None

    def _handle(self, socket: ClientConnection, message: Json) -> bool:
        match message.get("type"):
            case "welcome":
                self._welcome(socket, message["token"])
            case "update":
                return self._update(socket, message)
            case "ack" | "error" if message.get("id") not in (None, self._sit_id):
                self._replies.put(message)
            case "error" if message.get("id"):
                self._seating.refused(message)
            case "error":
                self._refusal = message
        return True

    def _welcome(self, socket: ClientConnection, token: str) -> None:
        self._identity.keep(token)
        if token == ARENA_TOKEN:
            # The arena then prompts after each hand too, so that an exception in the bot's last call is reported.
            socket.send(json.dumps({"type": "ready"}))
        if self._failures:
            say("connected again")
        self._failures = 0
        with self._sending:
            self._socket = socket
            if unanswered := self._unanswered:
                socket.send(unanswered)

    def _update(self, socket: ClientConnection, update: Json) -> bool:
        try:
            self._seating.check_game(update)
        except Stop:
            if update["view"]["seat"] is not None:
                socket.send(json.dumps({"type": "stand"}))
            raise
        starts_over = self._seating.enters_hand(update)
        sit = self._seating.follow(update)
        self._since = 0 if starts_over else update["seq"]
        if not starts_over:
            self._updates.put(update)
        if sit:
            self._sit_id = _new_id()
            socket.send(json.dumps({**sit, "id": self._sit_id}))
        return not starts_over


def _take(queue: "SimpleQueue[Json | Exception]") -> Json:
    while True:
        try:
            # On Windows, Ctrl-C is noticed only when a wait ends.
            item = queue.get(timeout=_INTERRUPT_CHECK)
        except Empty:
            continue
        if isinstance(item, Exception):
            raise item
        return item
