"""Reading the link to a room."""

import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import quote, unquote, urlsplit

from .console import Stop

_SOCKET_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}
_LOCAL_DOMAINS = (".localhost", ".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal")


@dataclass(frozen=True)
class Address:
    socket_url: str
    """It is the same however the room's id was typed."""
    is_local: bool
    """Whether the server is on this machine or its private network, where a proxy can't be expected to reach."""

    @classmethod
    def parse(cls, link: str) -> "Address":
        """Takes the link that a friend would open, with or without its scheme, or the socket's own URL."""
        refusal = Stop(f"{link!r} is no room's link: it should look like http://127.0.0.1:8080/r/ROOM")
        link = link.strip()
        try:
            url = urlsplit(link if "://" in link else f"http://{link}")
            host = url.hostname
            _ = url.port  # Reading it checks it.
        except ValueError:
            raise refusal from None
        path = re.fullmatch(r"(.*?)/(?:r|api/v1/rooms)/([^/]+)(?:/ws)?/*", url.path)
        if not (path and host and url.scheme in _SOCKET_SCHEMES):
            raise refusal
        room = quote(re.sub(r"[\s-]", "", unquote(path[2])).lower(), safe="")
        return cls(f"{_SOCKET_SCHEMES[url.scheme]}://{url.netloc}{path[1]}/api/v1/rooms/{room}/ws", _is_local(host))


def _is_local(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        name = host.removesuffix(".")
        return "." not in name or name.endswith(_LOCAL_DOMAINS)
