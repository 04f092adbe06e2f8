"""Starting the servers, and reading what they use from Linux's /proc."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

RELEASE = Path(__file__).resolve().parents[2] / "target" / "release"
PAIZHUO = str(RELEASE / "paizhuo")


def on_core(place: int) -> list[str]:
    """A server has the first core to itself, and the load has the last."""
    return ["taskset", "--cpu-list", str(sorted(os.sched_getaffinity(0))[place])]


def cpu_seconds(pid: int) -> float:
    """User and system time of a process's threads, and of all its children, including those that have exited."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except (FileNotFoundError, ProcessLookupError):
        return 0
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK") + sum(cpu_seconds(int(child)) for child in children)


@dataclass
class Server:
    process: subprocess.Popen[str]
    url: str

    def cpu_seconds(self) -> float:
        return cpu_seconds(self.process.pid)

    def kib(self) -> int:
        """Resident memory."""
        return int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") // 1024


@contextmanager
def serving(command: list[str]) -> Iterator[Server]:
    quiet = {**os.environ, "PAIZHUO_LOG": "warn"}
    with subprocess.Popen(on_core(0) + command, stdout=subprocess.PIPE, text=True, env=quiet) as process:
        try:
            assert process.stdout
            yield Server(process, process.stdout.readline().split()[-1])
        finally:
            process.kill()


def paizhuo(database: Path | str, *flags: str) -> list[str]:
    return [PAIZHUO, "--listen", "127.0.0.1:0", "--database", str(database), "--no-rate-limits", *flags]


def relay() -> list[str]:
    return [str(RELEASE / "examples" / "relay"), "127.0.0.1:0"]


def load(
    server: Server, rooms: int, seconds: float, rate: float, seats: int = 4, **gauges: Callable[[], float]
) -> dict[str, float]:
    """The report of `paizhuo load`, with what the server used meanwhile, and each gauge's growth per move."""
    plan = ["--rooms", str(rooms), "--seconds", str(seconds), "--moves-per-second", str(rate), "--json"]
    command = [*on_core(-1), PAIZHUO, "load", server.url, "--seats", str(seats), *plan]
    empty = server.kib()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        assert process.stdout
        assert process.stderr
        if "measuring" not in (note := process.stderr.readline()):
            raise SystemExit(note)
        before = {name: gauge() for name, gauge in gauges.items()}
        began = server.cpu_seconds()
        # Stop watching before the sockets close, so that closing isn't measured. The rate is steady until then.
        watched = 0.95 * seconds
        time.sleep(watched)
        busy = (server.cpu_seconds() - began) / watched
        kib = server.kib()
        grown = {name: (gauge() - before[name]) / watched for name, gauge in gauges.items()}
        report: dict[str, float] = json.loads(process.stdout.readline())
    moves_a_second = report["moves"] / seconds
    report |= {name: growth / moves_a_second for name, growth in grown.items()}
    return report | {
        "moves_a_second": moves_a_second,
        "busy": busy,
        "cpu_us": 1e6 * busy / moves_a_second,
        "kib": kib,
        "kib_a_room": (kib - empty) / rooms,
    }
