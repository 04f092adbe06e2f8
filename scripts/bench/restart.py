"""How soon a server with many stored hands is back in play, and how soon it stops."""

import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

from client import enter, mid_hand, move
from processes import PAIZHUO, load, paizhuo, serving

HANDS = 100_000


def copy_rooms(database: Path) -> int:
    """Copies the rooms, with their logs and hands, under new ids until there are enough hands."""
    with closing(sqlite3.connect(database)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000")
        for table in ("rooms", "room_log", "hands"):
            db.execute(f"CREATE TEMP TABLE first_{table} AS SELECT * FROM {table}")
        (hands,) = db.execute("SELECT COUNT(*) FROM hands").fetchone()
        copies = -(-HANDS // hands)
        for copy in range(1, copies):
            new = f"substr({{}}, 1, 6) || '{copy:04}'"
            room = new.format("room")
            db.execute(f"INSERT INTO rooms (id, created_at) SELECT {new.format('id')}, created_at FROM first_rooms")
            db.execute(f"INSERT INTO room_log SELECT {room}, seq, at, format, entry, checkpoint FROM first_room_log")
            hand = f"id || '{copy}', {room}, finished_at, record"
            db.execute(f"INSERT INTO hands (id, room, finished_at, record) SELECT {hand} FROM first_hands")
        db.commit()
        return int(hands * copies)


def restart(folder: Path, _seconds: float) -> None:
    command = paizhuo(folder / "db", "--keep-lockstep-moves", "0")
    with serving(command) as server:
        load(server, 50, 10, 1000)
        _, room, token = mid_hand(server.url)
    hands = copy_rooms(folder / "db")
    print(f"{hands} hands take {(folder / 'db').stat().st_size / 1e9:.1f} GB")

    for _ in range(3):
        # Each start is cold: the database is no longer in the system's cache.
        subprocess.run(
            ["dd", f"of={folder / 'db'}", "oflag=nocache", "conv=notrunc,fdatasync", "count=0", "status=none"]
        )
        began = time.monotonic()
        with serving(command) as server:
            move(enter(server.url, room, {"token": token})[0])
            print(f"from the start to the first acknowledged move: {time.monotonic() - began:.3f} s", flush=True)

    with serving(command) as server:
        plan = [PAIZHUO, "load", server.url, "--rooms", "1000", "--seconds", "60"]
        with subprocess.Popen(plan, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as players:
            assert players.stderr
            players.stderr.readline()
            began = time.monotonic()
            server.process.terminate()
            server.process.wait()
            print(f"from SIGTERM to the exit, with 1000 rooms in play: {time.monotonic() - began:.2f} s")
