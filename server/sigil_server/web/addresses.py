"""The address that links should carry, so that they work on someone else's device."""

import ipaddress
import re
import sys
from dataclasses import dataclass
from functools import cached_property

import ifaddr
from websockets.datastructures import Headers

_HOST = re.compile(r"(\[[0-9A-Fa-f:.]+\]|[A-Za-z0-9._-]{1,253})(:\d{1,5})?")
_EVERY_INTERFACE = ("0.0.0.0", "::", "")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "hyper-v")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the home network's first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return [address for *_, address in sorted(found)]


@dataclass(frozen=True)
class Addresses:
    host: str
    port: int
    public_url: str | None = None

    @property
    def on_every_interface(self) -> bool:
        return self.host in _EVERY_INTERFACE

    @cached_property
    def origin(self) -> str:
        """The best guess without a request to go by."""
        if self.public_url:
            return self.public_url
        host = [*network_addresses(), "127.0.0.1"][0] if self.on_every_interface else self.host
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}"

    def as_requested(self, headers: Headers) -> str:
        """The origin that this request came to, which is known to work for its sender."""
        host = _HOST.fullmatch(last_header(headers, "Host"))
        if host is None or (self.public_url and not is_loopback(host[1])):
            return self.origin
        scheme = "https" if last_header(headers, "X-Forwarded-Proto") == "https" else "http"
        return f"{scheme}://{host[0]}"

    def for_sharing(self, headers: Headers) -> str:
        """The same, unless it would work on this machine alone."""
        host = _HOST.fullmatch(last_header(headers, "Host"))
        if host is None or is_loopback(host[1]):
            return self.origin
        return sys.intern(self.as_requested(headers))


def last_header(headers: Headers, name: str) -> str:
    return ["", *headers.get_all(name)][-1]
