"""A link to the real server that a test can cut, at a chosen message."""

import asyncio
import contextlib
import dataclasses
import json
import time

from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed


class Proxy:
    def __init__(self, campaign):
        self.upstream = campaign
        self.seen = []
        self.dials = []
        self.down = False
        self.rewrite = lambda message: message
        self._cut = None
        self._links = set()
        self._muted = set()

    async def __aenter__(self):
        self._server = await serve(
            self._join, "127.0.0.1", 0, process_request=self._admit, ping_interval=None
        )
        port = self._server.sockets[0].getsockname()[1]
        self.campaign = dataclasses.replace(self.upstream, port=port)
        return self

    async def __aexit__(self, *_):
        self.cut()
        self._server.close()
        await self._server.wait_closed()

    def cut(self, stay_down=False):
        self.down = stay_down
        for link in self._links:
            link.transport.abort()

    def cut_at(self, kind, delivered=False, stay_down=False):
        """Cuts the link at the next message of this type, before or after passing it on."""
        self._cut = (kind, delivered, stay_down)

    def mute(self):
        """The links that are open now stay open, and carry nothing more."""
        self._muted |= self._links

    def all(self, kind):
        return [message for message in self.seen if message["type"] == kind]

    def _admit(self, connection, request):
        self.dials.append(time.monotonic())
        return connection.respond(503, "Down\n") if self.down else None

    async def _join(self, client):
        self._links.add(client)
        with contextlib.suppress(OSError):
            async with connect(self.upstream.socket_url, proxy=None, close_timeout=1) as server:
                await asyncio.gather(self._pass(client, server), self._pass(server, client))
        self._links.discard(client)

    async def _pass(self, source, sink):
        with contextlib.suppress(ConnectionClosed):
            async for frame in source:
                if {source, sink} & self._muted:
                    continue
                self.seen.append(message := self.rewrite(json.loads(frame)))
                kind, delivered, stay_down = self._cut or (None, True, False)
                if kind == message["type"]:
                    self._cut = None
                    self.mute()
                if kind != message["type"] or delivered:
                    await sink.send(json.dumps(message))
                if kind == message["type"]:
                    self.cut(stay_down)
        await sink.close(source.close_code if (source.close_code or 0) >= 4000 else 1001)
