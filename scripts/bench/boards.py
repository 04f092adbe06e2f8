"""How long the tile puzzle's boards take to read when a day has many wins."""

import sqlite3
import statistics
import time
from contextlib import closing
from pathlib import Path

from client import call
from processes import paizhuo, serving


def add_wins(database: Path, puzzle: str, players: int) -> None:
    """Makes up more players, and gives everyone a win. The first player has the worst."""
    with closing(sqlite3.connect(database)) as db, db:
        db.executemany(
            "INSERT INTO players (id, token_hash, name, created_at, seen_at) VALUES (?1, randomblob(32), ?1, ?2, ?2)",
            ((f"p{number}", int(1000 * time.time())) for number in range(1, players)),
        )
        db.execute(
            """INSERT INTO plays (puzzle, player, started_at, ranked, power_ups, attempts, solved_at)
               SELECT ?, id, 0, 1, IIF(rowid = 1, 4, rowid % 4), 1 + rowid % 9, 60000 + 7 * rowid FROM players""",
            [puzzle],
        )


def wait_until_counted(database: Path) -> None:
    with closing(sqlite3.connect(database)) as db:
        while db.execute("SELECT 1 FROM plays WHERE counted_score IS NULL").fetchall():
            time.sleep(1)


def read_ms(url: str, token: str) -> float:
    began = time.monotonic()
    call(url, token=token)
    return 1000 * (time.monotonic() - began)


def boards(folder: Path, _seconds: float) -> None:
    for players in (1000, 100_000):
        database = folder / f"db{players}"
        with serving(paizhuo(database)) as server:
            token = call(f"{server.url}/api/v1/players", {"name": "Bench"})["token"]
            puzzle = call(f"{server.url}/api/v1/puzzles/daily")["puzzles"][0]["id"]
            call(f"{server.url}/api/v1/puzzles/{puzzle}")
        add_wins(database, puzzle, players)
        with serving(paizhuo(database)) as server:
            wait_until_counted(database)
            for route in (f"{puzzle}/leaderboard", "totals"):
                first, *later = (read_ms(f"{server.url}/api/v1/puzzles/{route}", token) for _ in range(10))
                print(f"{players} wins, {route}: {first:.1f} ms, then {statistics.median(later):.1f} ms", flush=True)
