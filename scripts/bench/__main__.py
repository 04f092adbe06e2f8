"""Measures what a server costs: python3 scripts/bench [PART...]. It needs Linux, two cores and `websockets`."""

import argparse
import subprocess
import tempfile
import time
from pathlib import Path

from boards import boards
from processes import RELEASE, load, paizhuo, relay, serving
from restart import restart
from several import database, failover
from storage import storage

FLAT_OUT = 1000
COLUMNS = {
    "cpu_us": 0,
    "p50_ms": 1,
    "p99_ms": 1,
    "kib_a_room": 1,
    "bytes_per_update": 0,
    "moves_a_second": 0,
    "busy": 2,
}


def measure(name: str, command: list[str], rooms: int, seconds: float, rate: float, seats: int = 4) -> dict[str, float]:
    with serving(command) as server:
        # The server deals the day's puzzles 20 s after it starts. Wait, so that this work isn't measured.
        time.sleep(0 if command == relay() else 25)
        result = load(server, rooms, seconds, rate, seats)
    figures = ", ".join(f"{column} {result[column]:.{digits}f}" for column, digits in COLUMNS.items())
    print(f"{name}, {rooms} rooms: {figures}, errors {result['errors']}", flush=True)
    return result


def compare(folder: Path, seconds: float) -> None:
    bare = measure("relay", relay(), 1000, seconds, 1)
    ours = measure("paizhuo", paizhuo(folder / "db"), 1000, seconds, 1)
    print(f"CPU a move: {ours['cpu_us'] / bare['cpu_us']:.2f} times the relay's")


def flat_out(folder: Path, seconds: float) -> None:
    bare = measure("relay flat out", relay(), 1000, seconds, FLAT_OUT)
    ours = measure("paizhuo flat out", paizhuo(folder / "db"), 1000, seconds, FLAT_OUT)
    print(f"moves a second: {ours['moves'] / bare['moves']:.2f} times the relay's")


def seats(folder: Path, seconds: float) -> None:
    four, eight = (measure(f"{n} seats", paizhuo(folder / f"db{n}"), 1000, seconds, 1, n) for n in (4, 8))
    cpu, memory = (eight[figure] / four[figure] for figure in ("cpu_us", "kib_a_room"))
    print(f"eight seats against four: {cpu:.2f} times the CPU a move, and {memory:.2f} times the memory")


def growth(folder: Path, seconds: float) -> None:
    for rooms in (400, 4000):
        measure("paizhuo", paizhuo(folder / f"db{rooms}"), rooms, seconds, 1)


def syncing(folder: Path, seconds: float) -> None:
    measure("--no-sync", paizhuo(folder / "db", "--no-sync"), 1000, seconds, 1)
    for flags in ([], ["--no-sync"]):
        measure(" ".join(["a lone bot", *flags]), paizhuo(folder / f"db{len(flags)}", *flags), 1, seconds / 4, 1e6)


def soak(folder: Path, _seconds: float) -> None:
    """Prints the memory in use while waves of rooms come and go, and then the CPU that the idle server uses."""
    with serving(paizhuo(folder / "db")) as server:
        began = time.monotonic()
        while (minutes := (time.monotonic() - began) / 60) < 20:
            result = load(server, 100, 30, 2)
            print(f"minute {minutes:.1f}: {result['kib'] / 1024:.1f} MiB, errors {result['errors']}", flush=True)
        time.sleep(5)
        before = server.cpu_seconds()
        time.sleep(60)
        print(f"with the last rooms loaded and empty: {server.cpu_seconds() - before:.2f} s of CPU in a minute")


MEASURES = (compare, flat_out, storage, seats, growth, syncing, restart, soak, database, failover, boards)
PARTS = {part.__name__: part for part in MEASURES}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 scripts/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", default=["compare"], metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--seconds", type=float, default=30, help="how long each load is measured")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"{', '.join(unknown)}: the parts are {', '.join(PARTS)}")
    build = ["cargo", "build", "--quiet", "--release", "--bin", "paizhuo", "--example", "relay"]
    subprocess.run(build, cwd=RELEASE.parents[1], check=True)
    for part in options.parts:
        # Not in the system's temporary folder, which may be in memory, where a sync is free.
        with tempfile.TemporaryDirectory(dir=RELEASE) as folder:
            PARTS[part](Path(folder), options.seconds)


main()
