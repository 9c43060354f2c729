"""A `server` fixture for tests that keep to a campaign of their own."""

import asyncio

import pytest

from tests.support.process import ServerProcess


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One real server for a file's tests, since starting it takes longer than most of them."""
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        process = runner.run(ServerProcess(tmp_path_factory.mktemp("server")).start())
        yield process
        runner.run(process.kill())
