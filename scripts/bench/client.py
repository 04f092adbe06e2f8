"""Calling a route, and playing in a Tractor room with three `easy` AIs."""

import json
import urllib.request
from typing import Any

from websockets.sync.client import ClientConnection, connect

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def call(url: str, body: dict[str, str] | None = None, token: str | None = None) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return json.load(DIRECT.open(urllib.request.Request(url, json.dumps(body).encode() if body else None, headers)))


def enter(url: str, room: str, hello: dict[str, str]) -> tuple[ClientConnection, str]:
    """A socket that has been welcomed, and its player's token."""
    address = f"{url.replace('http', 'ws')}/api/v1/rooms/{room}/ws"
    socket = connect(address, proxy=None, close_timeout=0).__enter__()
    socket.send(json.dumps({"type": "hello", **hello}))
    return socket, json.loads(socket.recv())["token"]


def move(socket: ClientConnection) -> Any:
    """Answers the next prompt, waits for the acknowledgement, and gives the view that came with the prompt."""
    while "prompt" not in (update := json.loads(socket.recv())):
        pass
    socket.send(json.dumps({"type": "default", "turn": update["prompt"]["turn"]}))
    while json.loads(socket.recv())["type"] != "ack":
        pass
    return update["view"]


def new_room(url: str) -> str:
    return str(call(f"{url}/api/v1/rooms", {"game": "tractor", "pace": "lockstep", "ai_level": "easy"})["id"])


def mid_hand(url: str) -> tuple[ClientConnection, str, str]:
    """Plays a new room into its tricks, and gives the socket, the room and the token."""
    room = new_room(url)
    socket, token = enter(url, room, {"name": "Bench"})
    for kind in ("sit", "start"):
        socket.send(json.dumps({"type": kind}))
    while (view := move(socket))["phase"] != "playing" or len(view["hand"]) > 18:
        pass
    return socket, room, token
