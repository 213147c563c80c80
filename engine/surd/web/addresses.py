"""Where a server can be reached, and so which `Host` and `Origin` it believes."""

import socket
from dataclasses import dataclass
from functools import cached_property
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from surd.errors import Fault

LINK_PATH = "/link/"


@dataclass(frozen=True)
class Address:
    """The server listens on `host` and `port`. Where a proxy stands between, learners open `public`."""

    host: str = "127.0.0.1"
    port: int = 8000
    public: str | None = None

    @cached_property
    def is_loopback(self) -> bool:
        return _is_loopback(self.host)

    @cached_property
    def is_everywhere(self) -> bool:
        number = _number(self.host)
        return number is not None and number.is_unspecified

    @cached_property
    def url(self) -> str:
        name = socket.gethostname().lower() if self.is_everywhere else self.host.lower()
        return self.public or f"http://{f'[{name}]' if ':' in name else name}:{self.port}"

    def link(self, secret: str) -> str:
        return f"{self.url}{LINK_PATH}{secret}"

    def answers_to(self, host_header: str) -> bool:
        """Another site can point a name of its own at this machine, but it can't do that with a number."""
        try:
            name = urlsplit(f"//{host_header}").hostname or ""
        except ValueError:
            return False
        if "@" in host_header:
            return False
        return name in self._names or _is_loopback(name) or (not self.is_loopback and _number(name) is not None)

    @cached_property
    def _names(self) -> frozenset[str | None]:
        return frozenset({self.host.lower(), urlsplit(self.url).hostname})


def public_url(text: str) -> str:
    """An address as a teacher types it, written as a browser writes it in `Origin`."""
    try:
        parts = urlsplit(text.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        name = ""
    if not name or parts.scheme not in ("http", "https") or "@" in parts.netloc:
        raise Fault("--url is the address that learners open. Write it like https://surd.example.org.")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise Fault("--url can't have a path: Surd needs a host name or a port of its own.")
    usual = port in (None, 443 if parts.scheme == "https" else 80)
    return f"{parts.scheme}://{f'[{name}]' if ':' in name else name}{'' if usual else f':{port}'}"


def _number(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def _is_loopback(name: str) -> bool:
    number = _number(name)
    return name.lower() == "localhost" if number is None else number.is_loopback
