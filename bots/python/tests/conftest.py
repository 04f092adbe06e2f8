import itertools
from contextlib import ExitStack

import pytest
from harness import RUNNER, BotProcess, Host, Server


@pytest.fixture(autouse=True)
def environment(tmp_path, monkeypatch):
    """State stays in the test's folder. The proxy is no URL at all, so a bot that heeded it would fail."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PAIZHUO_BOT_STATE", str(tmp_path / "state"))
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    for name in ("http_proxy", "https_proxy", "ws_proxy"):
        monkeypatch.setenv(name, "no proxy")


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.kill()


@pytest.fixture
def new_room(server):
    with ExitStack() as stack:
        yield lambda **settings: Host(server, stack, **settings)


@pytest.fixture
def run_bot(tmp_path):
    numbers, bots = itertools.count(), []

    def run(*arguments, runner=RUNNER):
        bots.append(BotProcess(tmp_path / f"bot-{next(numbers)}.log", arguments, runner))
        return bots[-1]

    yield run
    for bot in bots:
        bot.kill()
        print(bot.output())
