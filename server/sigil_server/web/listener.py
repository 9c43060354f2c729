"""Puts a casino on a port, and takes it off again cleanly."""

import asyncio
import contextlib
import gc
import sys
from collections.abc import AsyncIterator
from dataclasses import replace

from sigil_server import metrics
from sigil_server.live.casino import Casino
from sigil_server.web.addresses import Addresses
from sigil_server.web.connection import Connection, Site
from sigil_server.web.routes import Routes

_BACKLOG = 4096
_GOODBYE_SECONDS = 1
# A turn's objects all die with it. Python's default of 700 would scan them many times first.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


@contextlib.asynccontextmanager
async def listening(casino: Casino, addresses: Addresses) -> AsyncIterator[Addresses]:
    """Serves while the block runs, and gives the addresses with the port that was bound."""
    _allow_many_sockets()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 0, 0)
    site = Site(casino, Routes(casino), addresses)
    metrics.CONNECTIONS.set_function(lambda: site.sockets)
    server = await asyncio.get_running_loop().create_server(
        lambda: Connection(site), addresses.host, addresses.port, backlog=_BACKLOG
    )
    site.addresses = replace(addresses, port=server.sockets[0].getsockname()[1])
    failure = None
    try:
        # In a group, so that a casino that fails takes the server down, and does not hang it.
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(casino.run())
            clock = tasks.create_task(_keep_time(site))
            try:
                yield site.addresses
            except Exception as error:
                failure = error
            server.close()
            clock.cancel()
            casino.stop()
    finally:
        server.close()
        await _see_off(site)
    if failure:
        raise failure


async def _keep_time(site: Site) -> None:
    while True:
        await asyncio.sleep(1)
        site.clock += 1
        for connection in list(site.connections):
            connection.check_clock()


async def _see_off(site: Site) -> None:
    for _ in range(20 * _GOODBYE_SECONDS):
        if site.sockets:
            await asyncio.sleep(0.05)
    for connection in list(site.connections):
        connection.abort()
    await asyncio.sleep(0)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = 65_536 if hard == resource.RLIM_INFINITY else hard
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
