"""What every row of the benchmark needs: its settings, and a server with a load on it."""

import contextlib
import itertools
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from bench import servers
from bench.generator import Generator, aimed_at
from bench.machine import Cores
from bench.seeding import Tickets, new_campaigns
from bench.servers import CASINO, Server

K = TypeVar("K")
T = TypeVar("T")

CAMPAIGNS = 100
CONNECTIONS = 6
RATE = 1_000


@dataclass
class Lab:
    folder: Path
    dialects: Sequence[str]
    seconds: float
    repeats: int
    in_flight: Sequence[int]
    wrapper: Sequence[str] = ()
    cores: Cores = field(default_factory=Cores.choose)
    _serial: Iterator[int] = field(default_factory=itertools.count)

    def new_db(self) -> str:
        """In a folder of its own, with whatever the store keeps beside it."""
        folder = self.folder / f"db-{next(self._serial)}"
        folder.mkdir()
        return str(folder / "casino.db")

    def casino(
        self, db: str, port: int | None = None, wrapped: bool = True
    ) -> contextlib.AbstractContextManager[Server]:
        port = port or servers.free_port()
        command = servers.casino_command(db, port)
        return self._running(CASINO, command, port, self.wrapper if wrapped else ())

    def load_on(self, server: Server) -> contextlib.AbstractContextManager[Generator]:
        return aimed_at(server, self.cores.load)

    @contextlib.contextmanager
    def venue(
        self, dialect: str, campaigns: int, db: str | None = None
    ) -> Iterator[tuple[Generator, list[Tickets]]]:
        """A new server, a generator that has yet to connect, and the campaigns that it may."""
        if dialect == CASINO:
            db = db or self.new_db()
            tickets = new_campaigns(db, campaigns, CONNECTIONS)
            starting = self.casino(db)
        else:
            tickets = [Tickets(f"{number:012}", [""] * CONNECTIONS) for number in range(campaigns)]
            port = servers.free_port()
            starting = self._running(dialect, servers.peer_command(dialect, port, self.sizes), port)
        with starting as server, self.load_on(server) as load:
            yield load, tickets

    @contextlib.contextmanager
    def playing(
        self, dialect: str, campaigns: int = CAMPAIGNS, db: str | None = None
    ) -> Iterator[Generator]:
        """Connected and warmed up."""
        with self.venue(dialect, campaigns, db) as (load, tickets):
            load.enter(tickets)
            load.saturate(CONNECTIONS, min(self.seconds, 3))
            yield load

    def interleave(
        self, trials: Mapping[K, Callable[[], T]], repeats: int | None = None
    ) -> dict[K, list[T]]:
        """Takes the trials in turn, backwards every other time, so that drift hits all alike."""
        outcomes: dict[K, list[T]] = {key: [] for key in trials}
        for repeat in range(repeats or self.repeats):
            for key in list(trials)[:: -1 if repeat % 2 else 1]:
                outcomes[key].append(trials[key]())
                print(".", end="", file=sys.stderr, flush=True)
        return outcomes

    @cached_property
    def sizes(self) -> dict[str, float]:
        """Of the casino's messages, for the peers to match."""
        db = self.new_db()
        tickets = new_campaigns(db, 10, CONNECTIONS)
        with self.casino(db, wrapped=False) as server, self.load_on(server) as load:
            load.enter(tickets)
            return load.sample_sizes(commands=3_000)

    def _running(
        self, dialect: str, command: list[str], port: int, wrapper: Sequence[str] = ()
    ) -> contextlib.AbstractContextManager[Server]:
        log = self.folder / f"{dialect}-{port}.log"
        return servers.running(dialect, command, port, self.cores.server, log, wrapper)
