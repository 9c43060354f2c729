"""Links to a campaign's pages. The token rides in the fragment, which reaches no access log."""

import re
from typing import NamedTuple

CAMPAIGN_ID = r"[A-Za-z0-9_-]{1,64}"
_LINK = re.compile(
    rf"(?:(https?)://)?([\w.:\[\]-]+)/c/({CAMPAIGN_ID})/(gm|play|overlay)/?(?:\?[^#\s]*)?#(\w+)"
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
    return Link(f"{found[1] or 'http'}://{found[2]}", *found.groups()[2:]) if found else None
