"""How much of the database a finished Tractor hand takes."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from client import enter, new_room
from processes import Server, load, paizhuo, serving


def among_ais(server: Server, seconds: float) -> None:
    socket, _ = enter(server.url, new_room(server.url), {"name": "Bench"})
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        if json.loads(socket.recv()).get("view", {}).get("phase") in ("lobby", "finished"):
            socket.send(json.dumps({"type": "start"}))


def with_four_clients(server: Server, seconds: float) -> None:
    load(server, 10, seconds, 1000)


def storage(folder: Path, seconds: float) -> None:
    """The file's whole size counts, with its free pages and the hands that were under way."""
    for play in (among_ais, with_four_clients):
        database = folder / play.__name__
        with serving(paizhuo(database)) as server:
            play(server, seconds)
        with closing(sqlite3.connect(database)) as db:
            (hands,) = db.execute("SELECT COUNT(*) FROM hands").fetchone()
            (size,) = db.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()
        print(f"{play.__name__}: {size / hands / 1000:.1f} KB for each of {hands} hands", flush=True)
