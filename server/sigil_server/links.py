"""Links to a campaign's pages. The token rides in the fragment, which reaches no access log."""

import contextlib
import re
from typing import NamedTuple
from urllib.parse import urlsplit

CAMPAIGN_ID = r"[A-Za-z0-9_-]{1,64}"
_HOST = re.compile(r"[\w.:%-]+", re.ASCII)
_LINK = re.compile(
    rf"(?:(https?)://)?([\w.:\[\]-]+)/c/({CAMPAIGN_ID})/(gm|play|overlay)/?(?:\?[^#\s]*)?#(\w+)",
    re.IGNORECASE,
)


class Link(NamedTuple):
    origin: str
    campaign: str
    page: str
    token: str

    def __str__(self) -> str:
        return f"{self.origin}/c/{self.campaign}/{self.page}#{self.token}"

    @property
    def socket_url(self) -> str:
        return f"ws{self.origin.removeprefix('http')}/ws/{self.campaign}"


def find_link(text: str) -> Link | None:
    """The link in a pasted text, whatever quotes or words came along with it."""
    found = _LINK.search(text)
    origin = found and read_origin(f"{found[1] or 'http'}://{found[2]}")
    return Link(origin, found[3], found[4], found[5]) if found and origin else None


def read_origin(url: str) -> str | None:
    """The URL in ASCII, if it is a scheme, a host and perhaps a port, with nothing else."""
    with contextlib.suppress(ValueError):
        parts = urlsplit(url.strip())
        extra = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
        host = read_host(parts.hostname or "")
        if parts.scheme in ("http", "https") and host and parts.port != 0 and not extra:
            port = f":{parts.port}" if parts.port else ""
            return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{port}"
    return None


def read_host(text: str) -> str | None:
    """A host's name in ASCII, or its address without brackets."""
    with contextlib.suppress(ValueError):
        host = text.strip().strip("[]").encode("idna").decode()
        if _HOST.fullmatch(host) and host.count(":") != 1:
            return host
    return None
