import asyncio
import json
from collections import defaultdict
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.support.process import until
from tests.support.programs import need_node

QUICK = {"backOff": 20, "maxBackOff": 100, "retry": 50}


class Core:
    """The core in a Node process. `heard` lists every value of each of its signals."""

    def __init__(self, process):
        self.process = process
        self.heard = defaultdict(list)
        self.returns = asyncio.Queue()

    async def listen(self):
        async for line in self.process.stdout:
            told = json.loads(line)
            if told["signal"] == "return":
                self.returns.put_nowait(told["value"])
            else:
                self.heard[told["signal"]].append(told["value"])

    async def call(self, *call):
        self.process.stdin.write(json.dumps(call).encode() + b"\n")
        return await asyncio.wait_for(self.returns.get(), 20)

    async def connect(self, link, timing=None, **options):
        await self.call("connect", link, {"timing": QUICK | (timing or {}), **options})

    async def reaches(self, state):
        statuses = self.heard["status"]
        await until(lambda: statuses and statuses[-1]["state"] == state)
        return statuses[-1]

    async def send(self, text, **options):
        await self.call("command", text, options)

    async def result(self):
        return (await until(lambda: self.heard["result"])).pop(0)

    async def say(self, text, **options):
        await self.send(text, **options)
        return await self.result()


@pytest.fixture
async def core():
    # Node has WebSocket without this flag from version 22.
    flags = ["--experimental-websocket", "--no-warnings"]
    driver = Path(__file__).with_name("driver.js")
    process = await asyncio.create_subprocess_exec(
        need_node(), *flags, driver, stdin=PIPE, stdout=PIPE, stderr=PIPE
    )
    listening = asyncio.create_task((running := Core(process)).listen())
    yield running
    process.stdin.close()
    try:
        assert await asyncio.wait_for(process.wait(), 10) == 0, "a closed core lets Node exit"
    finally:
        listening.cancel()
        if process.returncode is None:
            process.kill()
    assert await process.stderr.read() == b""
