"""The server half of a stand-in Foundry: it knows who sent what, and stores and spreads it."""

import asyncio
import contextlib
import json
import mimetypes
import secrets
from collections import defaultdict
from pathlib import Path
from urllib.parse import urlsplit

from websockets.asyncio.server import broadcast, serve
from websockets.exceptions import ConnectionClosed

STAND_IN = Path(__file__).with_name("stand-in")


class World:
    def __init__(self, module_folder, generation, users, actors):
        self.module_folder = module_folder
        self.data = {"generation": generation, "users": users, "actors": actors, "settings": {}}
        self.documents = {"ChatMessage": [], "Macro": [], "Folder": []}
        self.tabs = {}
        self.received = defaultdict(str)
        self.stalled = None
        self._stall_next = False

    async def __aenter__(self):
        self._server = await serve(self._join, "127.0.0.1", 0, process_request=self._serve_file)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        await self._server.wait_closed()

    @property
    def cards(self):
        """The casino's flags on each of a GM's messages."""
        return [
            message["flags"]["sigil-casino"]["card"]
            for message in self.documents["ChatMessage"]
            if self._is_gm(message["author"]) and message.get("flags")
        ]

    def stall_next_message(self):
        """The next new document stays in transit, until a test calls `stalled()`, if ever."""
        self._stall_next = True

    def _is_gm(self, user_id):
        return any(user["id"] == user_id and user["isGM"] for user in self.data["users"])

    def _serve_file(self, connection, request):
        path = urlsplit(request.path).path
        if path.startswith("/socket/"):
            return None
        inside_module = path.removeprefix("/modules/sigil-casino/")
        file = self.module_folder / inside_module if inside_module != path else STAND_IN / path[1:]
        if not file.is_file():
            return connection.respond(404, "")
        response = connection.respond(200, file.read_text("utf-8"))
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = f"{mimetypes.guess_type(file)[0]}; charset=utf-8"
        return response

    async def _join(self, tab):
        self.tabs[tab] = tab.request.path.removeprefix("/socket/")
        active = list(self.tabs.values())
        self._send([tab], op="world", **self.data, documents=self.documents, active=active)
        self._send(self.tabs, op="active", active=active)
        with contextlib.suppress(ConnectionClosed):
            async for frame in tab:
                packet = json.loads(frame)
                getattr(self, f"_on_{packet.pop('op')}")(tab, **packet)
                await asyncio.sleep(0)
        del self.tabs[tab]
        self._send(self.tabs, op="active", active=list(self.tabs.values()))

    def _send(self, tabs, **packet):
        frame = json.dumps(packet)
        broadcast(tabs, frame)
        for tab in tabs:
            self.received[self.tabs[tab]] += frame

    def _on_emit(self, sender, channel, data, recipients=None):
        """The sender's id is added here, and the sender hears no echo."""
        others = [tab for tab in self.tabs if tab is not sender]
        tabs = [tab for tab in others if recipients is None or self.tabs[tab] in recipients]
        self._send(tabs, op="emit", channel=channel, data=data, sender=self.tabs[sender])

    def _on_create(self, sender, kind, data, ticket):
        """The author is enforced. Whispers reach every browser, which only hides them."""
        document = data | {"_id": secrets.token_hex(8), "author": self.tabs[sender]}

        def store():
            self.documents[kind].append(document)
            self._send(self.tabs, op="create", kind=kind, document=document, ticket=ticket)

        if self._stall_next:
            self._stall_next, self.stalled = False, store
        else:
            store()

    def _on_delete(self, sender, id):
        messages = self.documents["ChatMessage"]
        if self._is_gm(self.tabs[sender]):
            messages[:] = [message for message in messages if message["_id"] != id]
            self._send(self.tabs, op="delete", id=id)

    def _on_setting(self, sender, key, value, ticket):
        if self._is_gm(self.tabs[sender]):
            self.data["settings"][key] = value
            self._send(self.tabs, op="setting", key=key, value=value, ticket=ticket)
