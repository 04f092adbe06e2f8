"""The real server, a room's host, and bot processes."""

import json
import os
import random
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

REPOSITORY = Path(__file__).resolve().parents[3]
BINARY = os.environ.get("PAIZHUO_BIN") or str(REPOSITORY / "target/debug/paizhuo")
RUNNER = str(Path(sys.executable).with_name("paizhuo-bot"))
EXAMPLES = Path(__file__).parents[1] / "examples"
TIMEOUT = 90


def deck():
    """The seat dealt first gets `D2` as its third card, and the other twos are in the kitty."""
    cards = [suit + rank for suit in "DCHS" for rank in "34567890JQKA"] + ["jk", "JK"]
    random.Random(1).shuffle(cards)
    return [*cards[:8], "D2", *cards[8:], "C2", "H2", "S2"]


def eventually(condition, describe=str):
    deadline = time.monotonic() + TIMEOUT
    while not (found := condition()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.02)
    return found


def write_bot(*body):
    head = "import pathlib, random, time\nfrom paizhuo_bot import *\nclass Mine(Bot):\n"
    Path("mine.py").write_text(head + "".join(f"    {line}\n" for line in body))
    return "mine.py"


def documented(page, heading):
    """The first Python program under a heading of docs/."""
    text = (REPOSITORY / "docs" / page).read_text(encoding="utf-8")
    return re.search(rf"## {heading}\n.*?```python\n(.*?)```", text, re.DOTALL)[1]


def arena(file, game, pairs=1, rules="{}", runner=RUNNER):
    """The result, with the lines about fouls as its `notes`."""
    command = [BINARY, "arena", f"cmd:{shlex.join([runner, str(file)])}", "normal", "--game", game, "--json"]
    flags = ["--pairs", str(pairs), "--jobs", "1", "--move-ms", "60000", "--rules", rules]
    run = subprocess.run(command + flags, capture_output=True, text=True, check=True, timeout=TIMEOUT)
    return json.loads(run.stdout) | {"notes": run.stderr.splitlines()[1:]}


class Server:
    def __init__(self, folder):
        self.url, self.database = "http://127.0.0.1:0", folder / "test.db"
        self.start()

    def start(self):
        """After the first time, it starts on the same port."""
        flags = ["--listen", self.url.removeprefix("http://"), "--database", f"sqlite://{self.database}"]
        self.process = subprocess.Popen([BINARY, *flags, "--fixed-deck", " ".join(deck())], stdout=subprocess.PIPE)
        links = (re.search(rb"http://127\.0\.0\.1:\d+", line) for line in self.process.stdout)
        self.url = next(filter(None, links))[0].decode()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def call(self, path, body=None):
        data = body and json.dumps(body).encode()
        request = Request(f"{self.url}/api/v1{path}", data, {"Content-Type": "application/json"})
        with build_opener(ProxyHandler({})).open(request, timeout=TIMEOUT) as response:
            return json.load(response)


class Host:
    """Makes a room and watches it. Unless told otherwise, a match is one `lockstep` hand, banked by seat 0."""

    def __init__(self, server, stack, game="classic", pace="lockstep", take_backs=False, **rules):
        rules = {"max_hands": 1, "first_banker": None if game == "sandaha" else 0, **rules}
        self.id = server.call("/rooms", {"game": game, "pace": pace, "take_backs": take_backs, "rules": rules})["id"]
        self.url, self.server, self.stack = f"{server.url}/r/{self.id}", server, stack
        self.token, self.seq, self.events = server.call("/players", {"name": "Host"})["token"], 0, []
        self.connect()

    def connect(self):
        url = f"{self.server.url.replace('http', 'ws')}/api/v1/rooms/{self.id}/ws"
        self.socket = self.stack.enter_context(connect(url, proxy=None, max_queue=None))
        self.socket.send(json.dumps({"type": "hello", "token": self.token, "since": self.seq}))
        while self.read()["type"] != "update":
            pass

    def read(self):
        message = json.loads(self.socket.recv(TIMEOUT))
        assert message["type"] != "error", message
        if message["type"] == "update":
            self.seq, self.view = message["seq"], message["view"]
            self.prompt = message.get("prompt")
            self.room = message.get("room") or self.room
            self.events += message["events"]
        return message

    def do(self, command, **fields):
        self.socket.send(json.dumps({"type": command, **fields}))
        while (message := self.read())["type"] != "ack":
            pass
        self.until(lambda: self.seq >= message["seq"])

    def until(self, condition):
        while not (found := condition()):
            self.read()
        return found

    def seen(self, kind):
        return [event for event in self.events if event["type"] == kind]

    def bots(self):
        """The connected bots' player ids, by seat."""
        seats = enumerate(self.room["seats"])
        return {at: seat["player"] for at, seat in seats if seat and seat["kind"] == "bot" and seat["connected"]}

    def await_bots(self, count):
        self.until(lambda: len(self.bots()) == count)
        return self.bots()

    def start(self, bots=1):
        self.await_bots(bots)
        self.do("start")

    def finish(self):
        """The events of each hand so far, with every card showing, once the match is over."""
        self.until(lambda: self.view["phase"] == "finished")
        return [self.server.call(f"/hands/{scored['record']}")["events"] for scored in self.seen("hand_scored")]


class BotProcess:
    def __init__(self, log, arguments, runner):
        self.log = log
        with log.open("wb") as output:
            self.process = subprocess.Popen([runner, *map(str, arguments)], stdout=output, stderr=output)

    def output(self):
        return self.log.read_text(errors="replace")

    def says(self, pattern):
        return eventually(lambda: re.search(pattern, self.output()), self.output)

    def kill(self):
        self.process.kill()
        self.process.wait()
