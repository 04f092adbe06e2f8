"""Several servers: how soon a room moves, and what PostgreSQL and HAProxy spend. It needs both installed."""

import os
import random
import shutil
import signal
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection

from client import enter, mid_hand, move
from processes import PAIZHUO, RELEASE, Server, cpu_seconds, load, on_core, paizhuo, serving

HOST = "127.0.77.1"
DATABASE = f"postgres://paizhuo@{HOST}:25432/postgres"
FRONT = f"{HOST}:28080"
ROOMS = 150
ROUNDS = 3


def postgres_program(name: str) -> str:
    return str(max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=name))


def query_number(query: str) -> float:
    return float(subprocess.check_output([postgres_program("psql"), "-XAtc", query, DATABASE]))


def await_success(command: list[str]) -> None:
    for _ in range(300):
        if subprocess.run(command, capture_output=True).returncode == 0:
            return
        time.sleep(0.1)
    raise SystemExit(f"{' '.join(command)} keeps failing")


@contextmanager
def postgres() -> Iterator[int]:
    """A new PostgreSQL with its default settings, on the load's core. It gives the process id."""
    user = "nobody" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
        Path(folder).chmod(0o777)
        create = [postgres_program("initdb"), "--auth=trust", "--username=paizhuo", "--locale=C", "-E", "UTF8", "data"]
        subprocess.run(create, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)
        start = [*on_core(-1), postgres_program("postgres"), "-D", "data", "-k", "", "-h", HOST, "-p", "25432"]
        with subprocess.Popen(start, cwd=folder, user=user, stderr=subprocess.DEVNULL) as process:
            try:
                await_success([postgres_program("pg_isready"), "-d", DATABASE])
                yield process.pid
            finally:
                process.send_signal(signal.SIGQUIT)


@contextmanager
def haproxy(servers: list[Server]) -> Iterator[int]:
    addresses = {f"SERVER_{number}": server.url.removeprefix("http://") for number, server in enumerate(servers, 1)}
    program = shutil.which("haproxy") or "/usr/sbin/haproxy"
    command = [*on_core(-1), program, "-q", "-db", "-f", str(RELEASE.parents[1] / "deploy" / "haproxy.cfg")]
    with subprocess.Popen(command, env={**os.environ, **addresses, "FRONT": FRONT}, stdout=subprocess.DEVNULL) as proxy:
        try:
            await_success([PAIZHUO, "health", "--listen", FRONT])
            yield proxy.pid
        finally:
            proxy.kill()


def database(_folder: Path, seconds: float) -> None:
    for rooms in (1000, 2000):
        with postgres() as pid, serving(paizhuo(DATABASE)) as server, haproxy([server, server]) as proxy:
            time.sleep(25)
            result = load(
                Server(server.process, f"http://{FRONT}"),
                rooms,
                seconds,
                1,
                postgres_us=lambda: 1e6 * cpu_seconds(pid),
                haproxy_us=lambda: 1e6 * cpu_seconds(proxy),
                wal_bytes=lambda: query_number("SELECT pg_current_wal_lsn() - '0/0'"),
                stored_bytes=lambda: query_number("SELECT pg_database_size('postgres')"),
            )
        shown = ["cpu_us", "postgres_us", "haproxy_us", "wal_bytes", "stored_bytes", "p99_ms", "errors"]
        print(f"{rooms} rooms, for each move:", ", ".join(f"{name} {result[name]:.0f}" for name in shown), flush=True)


def reconnect(socket: ClientConnection, room: str, token: str) -> float | None:
    """The time at which a move is accepted again, or None if the socket stayed open. It backs off as a page does."""
    try:
        while True:
            socket.recv(timeout=10)
    except TimeoutError:
        return None
    except WebSocketException:
        pass
    for failures in range(20):
        time.sleep(min(0.25 * 2**failures, 3) * random.uniform(0.5, 1))
        with suppress(WebSocketException, OSError, KeyError):
            move(enter(f"http://{FRONT}", room, {"token": token})[0])
            return time.monotonic()
    raise SystemExit("a room never came back")


def fail_one(fault: signal.Signals) -> tuple[list[float], float]:
    """The seconds that each room of the failed server took, and PostgreSQL's CPU for all of them."""
    with ExitStack() as stack:
        pid = stack.enter_context(postgres())
        servers = [stack.enter_context(serving(paizhuo(DATABASE))) for _ in range(3)]
        stack.enter_context(haproxy(servers))
        with ThreadPoolExecutor(ROOMS) as threads:
            rooms = list(threads.map(mid_hand, [f"http://{FRONT}"] * ROOMS))
            # A server won't take over a room that was claimed in the last 2 s. The random part of the wait puts
            # the fault anywhere between two health checks.
            time.sleep(3 + random.random())
            returns = [threads.submit(reconnect, *room) for room in rooms]
            spent = cpu_seconds(pid)
            died = time.monotonic()
            servers[0].process.send_signal(fault)
            waits = [at - died for back in returns if (at := back.result())]
        return waits, cpu_seconds(pid) - spent


def failover(_folder: Path, _seconds: float) -> None:
    for fault in (signal.SIGKILL, signal.SIGSTOP):
        rounds = [fail_one(fault) for _ in range(ROUNDS)]
        waits = [wait for waits, _ in rounds for wait in waits]
        spent = sum(spent for _, spent in rounds)
        times = f"median {statistics.median(waits):.2f} s, longest {max(waits):.2f} s"
        print(f"{fault.name}: {len(waits)} rooms moved, {times}; PostgreSQL {1e3 * spent / len(waits):.1f} ms each")
