"""Which servers are reached through a proxy."""

import select
import socket
import threading
from contextlib import suppress
from pathlib import Path
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

import pytest
from harness import EXAMPLES, TIMEOUT

from paizhuo_bot.address import Address

ONLY_LOOPBACK = """
import socket
resolve = socket.getaddrinfo
socket.getaddrinfo = lambda host, *rest, **named: resolve("127.0.0.1", *rest, **named)
"""


class Socks5(BaseRequestHandler):
    """Notes the name that it is asked for, and connects to that port on loopback."""

    def handle(self):
        client = self.request

        def read(count):
            return client.recv(count, socket.MSG_WAITALL)

        read(read(2)[1])
        client.sendall(b"\5\0")
        self.server.asked.append(read(read(5)[4]).decode())
        with socket.create_connection(("127.0.0.1", int.from_bytes(read(2), "big"))) as server, suppress(OSError):
            client.sendall(b"\5\0\0\1" + bytes(6))
            others = {client: server, server: client}
            while (ready := select.select(others, [], [], TIMEOUT)[0]) and (data := ready[0].recv(65536)):
                others[ready[0]].sendall(data)


@pytest.fixture
def proxy(monkeypatch):
    with ThreadingTCPServer(("127.0.0.1", 0), Socks5) as proxy:
        proxy.asked, proxy.daemon_threads = [], True
        threading.Thread(target=proxy.serve_forever).start()
        monkeypatch.setenv("ws_proxy", f"socks5h://127.0.0.1:{proxy.server_address[1]}")
        yield proxy
        proxy.shutdown()


@pytest.fixture
def run_as_if_at(run_bot):
    """Runs a bot whose link names another host, and for which every host is on loopback."""
    Path("mine.py").write_text((EXAMPLES / "mybot.py").read_text() + ONLY_LOOPBACK)
    return lambda name, link: run_bot("mine.py", link.replace(urlsplit(link).hostname, name))


def test_a_bot_plays_through_a_socks_proxy_but_goes_straight_to_the_home_network(new_room, proxy, run_as_if_at):
    host = new_room()
    for name in ("cards.example.org", "192.168.1.20", "nas.local"):
        run_as_if_at(name, host.url)
    host.start(bots=3)
    host.finish()
    assert proxy.asked == ["cards.example.org"]


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("socks5h://me:hunter2@127.0.0.1:{closed}", "connect to proxy"),
        ("socks://me:hunter2@127.0.0.1:{closed}", "proxy is malformed"),
        ("http://me:hunter2", "proxy is malformed"),
    ],
)
def test_a_bad_proxy_is_named_without_its_password(monkeypatch, run_as_if_at, setting, cause):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        port = closed.getsockname()[1]
        monkeypatch.setenv("ws_proxy", setting.format(closed=port))
        bot = run_as_if_at("cards.example.org", f"http://127.0.0.1:{port}/r/room")
        assert bot.process.wait(TIMEOUT) == 1
    assert cause in bot.output()
    assert "Traceback" not in bot.output()
    assert "hunter2" not in bot.output()


def test_private_addresses_and_names_are_local():
    addresses = "127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.9 192.168.1.20 169.254.1.1 100.64.0.7 [::1] [fd00::2] [fe80::1]"
    local = [*addresses.split(), "localhost", "nas", "NAS.Local.", "pi.lan", "pi.home.arpa"]
    public = ["172.32.0.1", "[2600::1]", "cards.example.org", "local.example.org", "example.milan"]
    assert [host for host in local + public if Address.parse(f"http://{host}:8080/r/room").is_local] == local
