"""The server half of a stand-in Roll20. Playwright serves it, so nothing leaves the machine."""

import asyncio
import contextlib
import re
import secrets
import time
from email.utils import formatdate
from pathlib import Path
from urllib.parse import urlsplit

from playwright.async_api import Error

STAND_IN = Path(__file__).with_name("stand-in")
ID_DIGITS = "-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz"
WHISPER = re.compile(r'/w (?:"([^"]*)"|(\S+)) (.*)')
GM = "Morgan (GM)"


def message_id(seconds):
    milliseconds = int(seconds * 1000)
    stamp = "".join(ID_DIGITS[milliseconds >> shift & 63] for shift in range(42, -1, -6))
    return stamp + "".join(secrets.choice(ID_DIGITS) for _ in range(12))


class Game:
    def __init__(self, title, clock_offset=0):
        self.title = title
        self.clock_offset = clock_offset
        self.history = []
        self.pages = []
        self._in_order = asyncio.Lock()

    def now(self):
        return time.time() + self.clock_offset

    async def open(self, context, me):
        page = await context.new_page()
        await page.route("**/*", self._answer)
        await page.expose_function(
            "loadGame", lambda: {"me": me, "title": self.title, "history": self.history[-100:]}
        )
        await page.expose_function("sendChat", lambda line, who: self.say(me, line, who))
        await page.goto("https://app.roll20.net/editor/")
        await page.wait_for_selector("body[data-ready]")
        self.pages.append(page)
        return page

    async def say(self, sender, line, who=None, age=0):
        message = {"id": message_id(self.now() - age), "sender": sender, "who": who or sender}
        if whisper := WHISPER.fullmatch(line):
            to = whisper[1] or whisper[2]
            message |= {"to": "GM" if to.lower() == "gm" else to, "text": whisper[3]}
        else:
            message |= {"text": line}
        self.history.append(message)
        await self.show(message)
        return message

    async def show(self, message):
        async with self._in_order:
            for page in list(self.pages):
                with contextlib.suppress(Error):  # It is closed, or loading.
                    await page.evaluate("message => showMessage(message)", message)

    async def _answer(self, route):
        address = urlsplit(route.request.url)
        if address.scheme == "chrome-extension":
            return await route.continue_()
        file = "editor.js" if address.path.endswith(".js") else "editor.html"
        date = formatdate(self.now(), usegmt=True)
        return await route.fulfill(path=STAND_IN / file, headers={"Date": date})
