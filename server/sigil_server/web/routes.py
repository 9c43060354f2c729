"""Every HTTP route. Files come from a list made at the start, so no path leads outside it."""

import re
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from http import HTTPStatus
from importlib.resources import files
from importlib.resources.abc import Traversable

import msgspec
import prometheus_client
from websockets.http11 import Request

from sigil_server import campaigns
from sigil_server.links import CAMPAIGN_ID
from sigil_server.live.casino import Casino
from sigil_server.public.catalogue import catalogue
from sigil_server.store.encoding import decode_access
from sigil_server.web import downloads
from sigil_server.web.addresses import Addresses, last_header

_TEXT = "text/plain; charset=utf-8"
_JSON = "application/json"
_ZIP = "application/zip"
_TYPES = {
    "js": "text/javascript; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "svg": "image/svg+xml",
    "png": "image/png",
    "woff2": "font/woff2",
    "txt": _TEXT,
}
_ANY_ORIGIN = {"Access-Control-Allow-Origin": "*"}
_CAMPAIGN_PATH = re.compile(rf"/c/({CAMPAIGN_ID})/(gm|overlay|play|export)/?")
_FRONT_DOOR = "This is a Sigil Casino. To play, open the link that your GM gave you."


@dataclass
class Reply:
    body: bytes | AsyncIterator[bytes]
    content_type: str = _TEXT
    headers: dict[str, str] = field(default_factory=dict)
    status: HTTPStatus = HTTPStatus.OK


def plain(status: HTTPStatus, text: str, headers: dict[str, str] | None = None) -> Reply:
    return Reply(f"{text}\n".encode(), _TEXT, headers or {}, status)


class Routes:
    def __init__(self, casino: Casino) -> None:
        self._casino = casino
        self._files = {
            **_servable("/pages", files("sigil_overlay")),
            **_servable("/shim/core", files("sigil_shim") / "core"),
        }
        self._catalogue = msgspec.json.encode(catalogue())

    async def reply(self, request: Request, addresses: Addresses) -> Reply:
        path = request.path.partition("?")[0]
        origin = addresses.as_requested(request.headers)
        if request.method not in ("GET", "HEAD"):
            return plain(HTTPStatus.METHOD_NOT_ALLOWED, "Use GET.", {"Allow": "GET, HEAD"})
        if path in self._files:
            return Reply(self._files[path].read_bytes(), _TYPES[path.rpartition(".")[2]])
        if found := _CAMPAIGN_PATH.fullmatch(path):
            if found[2] == "export":
                return await self._export(found[1], request)
            return _page(found[2], origin)
        match path:
            case "/":
                return plain(HTTPStatus.OK, _FRONT_DOOR)
            case "/healthz" if self._casino.trouble:
                text = "The database cannot be reached."
                return plain(HTTPStatus.SERVICE_UNAVAILABLE, text, _ANY_ORIGIN)
            case "/healthz":
                return plain(HTTPStatus.OK, "ok", _ANY_ORIGIN)
            case "/metrics":
                metrics = prometheus_client.generate_latest()
                return Reply(metrics, prometheus_client.CONTENT_TYPE_LATEST)
            case "/games.json":
                return Reply(self._catalogue, _JSON, _ANY_ORIGIN)
            case "/foundry/module.json":
                return Reply(downloads.foundry_manifest(origin), _JSON, _ANY_ORIGIN)
            case "/foundry/module.zip":
                return Reply(downloads.foundry_zip(origin), _ZIP)
            case "/roll20/extension.zip":
                return Reply(downloads.roll20_zip(), _ZIP)
        return plain(HTTPStatus.NOT_FOUND, f"There is no such page. {_FRONT_DOOR}")

    async def _export(self, campaign: str, request: Request) -> Reply:
        token = last_header(request.headers, "Authorization").rpartition(" ")[2]
        listing = await self._casino.store.listing(campaign)
        access = decode_access(listing.access) if listing and token.isascii() else None
        if not (listing and access and (access.identify(token) or access.invites(token))):
            text = "Send a token of this campaign, as: Authorization: Bearer TOKEN"
            return plain(HTTPStatus.UNAUTHORIZED, text, {"WWW-Authenticate": "Bearer"})
        name = {"Content-Disposition": f'attachment; filename="sigil-{campaign}.jsonl"'}
        return Reply(campaigns.export(self._casino.store, listing), "application/jsonl", name)


def _page(name: str, origin: str) -> Reply:
    """The same for every campaign id, so that it tells nobody which ones exist."""
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        f"font-src 'self'; connect-src 'self' ws{origin.removeprefix('http')}; "
        "base-uri 'none'; form-action 'none'"
    )
    if name != "overlay":
        policy += "; frame-ancestors 'none'"
    page = (files("sigil_overlay") / f"{name}.html").read_bytes()
    return Reply(page, "text/html; charset=utf-8", {"Content-Security-Policy": policy})


def _servable(prefix: str, folder: Traversable) -> dict[str, Traversable]:
    found = downloads.walk(folder, prefix)
    return {path: file for path, file in found if path.rpartition(".")[2] in _TYPES}
