"""The embedded store: one file, one server, and a commit that is on disk when it returns."""

import asyncio
import itertools
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any, Self, TypeVar

from filelock import BaseFileLock

from sigil_server.store import sqlite_file
from sigil_server.store.base import (
    Append,
    Claim,
    Lease,
    Listing,
    Receipt,
    ReceiptKey,
    Snapshot,
    Store,
    StoredEvent,
    StoreError,
)

T = TypeVar("T")

_LISTINGS = """
    SELECT id, name, epoch, access.data,
        (SELECT coalesce(max(seq), 0) FROM events WHERE campaign = id), restored
    FROM campaigns JOIN access ON campaign = id"""
# With OR ROLLBACK, SQLite need not copy pages aside to undo half a statement.
_ADD_EVENTS = "INSERT OR ROLLBACK INTO events {}"
_ADD_RECEIPTS = "INSERT OR ROLLBACK INTO receipts {}"
_ROWS_PER_STATEMENT = 128


class _Worker:
    """A connection with a thread of its own."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._db = sqlite_file.connect(path)
        self._thread = ThreadPoolExecutor(1, "sqlite")

    async def run(self, work: Callable[[sqlite3.Connection], T], begin: str = "BEGIN") -> T:
        """Runs `work` in one transaction."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._transact, work, begin)

    def _transact(self, work: Callable[[sqlite3.Connection], T], begin: str) -> T:
        try:
            with self._db:
                self._db.execute(begin)
                return work(self._db)
        except sqlite3.Error as error:
            raise sqlite_file.explain(self._path, error) from error

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._db.close)
        self._thread.shutdown()


class SqliteStore(Store):
    """Loads and exports have a connection of their own, so that commits never wait for them."""

    def __init__(self, path: Path, lock: BaseFileLock | None) -> None:
        self._lock = lock
        self._writer = _Worker(path)
        self._reader = _Worker(path)

    @classmethod
    async def open(cls, path: Path, create: bool, lock: bool) -> Self:
        def check_file() -> BaseFileLock | None:
            sqlite_file.prepare(path, create)
            held = sqlite_file.lock_for_serving(path) if lock else None
            sqlite_file.migrate(path)
            return held

        try:
            return cls(path, await asyncio.to_thread(check_file))
        except (sqlite3.Error, OSError) as error:
            raise sqlite_file.explain(path, error) from error

    async def _write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return await self._writer.run(work, "BEGIN IMMEDIATE")

    async def create(self, listing: Listing, events: Sequence[StoredEvent] = ()) -> None:
        def create(db: sqlite3.Connection) -> None:
            campaign = listing.campaign
            if _listing(db, campaign):
                raise StoreError(f"The database has a campaign {campaign} already.")
            db.execute(
                "INSERT INTO campaigns (id, name, epoch, restored) VALUES (?, ?, ?, ?)",
                (campaign, listing.name, listing.epoch, listing.restored),
            )
            db.execute("INSERT INTO access VALUES (?, ?)", (campaign, listing.access))
            _in_bulk(db, _ADD_EVENTS, [(campaign, *event) for event in events])

        await self._write(create)

    async def listings(self, limit: int | None = None) -> list[Listing]:
        query = f"{_LISTINGS} ORDER BY campaigns.rowid LIMIT ?"
        rows = await self._reader.run(lambda db: db.execute(query, (limit or -1,)).fetchall())
        return list(map(_as_listing, rows))

    async def listing(self, campaign: str) -> Listing | None:
        return await self._reader.run(lambda db: _listing(db, campaign))

    async def edit_access(self, campaign: str, edit: Callable[[bytes], bytes]) -> None:
        def edit_access(db: sqlite3.Connection) -> None:
            if listing := _listing(db, campaign):
                _set_access(db, campaign, edit(listing.access))
                db.execute("UPDATE campaigns SET fence = fence + 1 WHERE id = ?", (campaign,))

        await self._write(edit_access)

    async def claim(self, campaign: str) -> Claim | None:
        """The file's lock already makes this server the only one, so nothing is written."""

        def claim(db: sqlite3.Connection) -> Claim | None:
            if (listing := _listing(db, campaign)) is None:
                return None
            fence, seq, data = db.execute(
                """SELECT fence, seq, data FROM campaigns LEFT JOIN snapshots ON campaign = id
                WHERE id = ?""",
                (campaign,),
            ).fetchone()
            return Claim(Lease(campaign, fence), listing, Snapshot(seq, data) if data else None)

        return await self._reader.run(claim)

    async def release(self, leases: Sequence[Lease]) -> None:
        """No other server is waiting for them."""

    async def stale(self, leases: Sequence[Lease]) -> set[str]:
        query = """SELECT column1 FROM ({})
            WHERE column2 IS NOT (SELECT fence FROM campaigns WHERE id = column1)"""
        return {row[0] for row in await self._reader.run(lambda db: _in_bulk(db, query, leases))}

    async def heartbeat(self) -> None:
        await self._reader.run(lambda db: db.execute("SELECT 1 FROM campaigns LIMIT 1").fetchall())

    async def receipts(self, keys: Sequence[ReceiptKey]) -> dict[ReceiptKey, Receipt]:
        query = """SELECT receipts.* FROM ({}) CROSS JOIN receipts
            ON campaign = column1 AND user = column2 AND id = column3"""
        # The writer has these pages in its cache. A reader's is emptied by every commit.
        rows = await self._writer.run(lambda db: _in_bulk(db, query, keys))
        return {
            ReceiptKey._make(row[:3]): Receipt(row[3], row[4], row[5], bool(row[6])) for row in rows
        }

    async def commit(self, appends: Sequence[Append]) -> set[str]:
        return await self._write(lambda db: _commit(db, appends))

    async def events(self, campaign: str, after: int, limit: int) -> list[StoredEvent]:
        query = (
            "SELECT seq, at, data FROM events WHERE campaign = ? AND seq > ? ORDER BY seq LIMIT ?"
        )
        rows = await self._reader.run(
            lambda db: db.execute(query, (campaign, after, limit)).fetchall()
        )
        return list(map(StoredEvent._make, rows))

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()
        if self._lock:
            self._lock.release()


def _as_listing(row: tuple[Any, ...]) -> Listing:
    return Listing._make((*row[:5], bool(row[5])))


def _listing(db: sqlite3.Connection, campaign: str) -> Listing | None:
    row = db.execute(f"{_LISTINGS} WHERE id = ?", (campaign,)).fetchone()
    return _as_listing(row) if row else None


def _set_access(db: sqlite3.Connection, campaign: str, data: bytes) -> None:
    db.execute("UPDATE access SET data = ? WHERE campaign = ?", (data, campaign))


def _commit(db: sqlite3.Connection, appends: Sequence[Append]) -> set[str]:
    outdated = """SELECT column1 FROM ({})
        WHERE column2 IS NOT (SELECT fence FROM campaigns WHERE id = column1)
        OR column3 != (SELECT coalesce(max(seq), 0) FROM events WHERE campaign = column1)"""
    expected = [(*append.lease, append.after_seq) for append in appends]
    left_out = {row[0] for row in _in_bulk(db, outdated, expected)}
    events: list[tuple[Any, ...]] = []
    receipts: list[tuple[Any, ...]] = []
    for append in appends:
        if (campaign := append.lease.campaign) in left_out:
            continue
        events += [(campaign, *event) for event in append.events]
        receipts += [key + receipt for key, receipt in append.receipts]
        if append.access is not None:
            _set_access(db, campaign, append.access)
        if append.snapshot is not None:
            db.execute("REPLACE INTO snapshots VALUES (?, ?, ?)", (campaign, *append.snapshot))
        if append.epoch is not None:
            db.execute(
                "UPDATE campaigns SET epoch = ?, restored = 0 WHERE id = ?",
                (append.epoch, campaign),
            )
    _in_bulk(db, _ADD_EVENTS, events)
    _in_bulk(db, _ADD_RECEIPTS, receipts)
    return left_out


def _in_bulk(db: sqlite3.Connection, query: str, rows: Sequence[tuple[Any, ...]]) -> list[Any]:
    """Runs the query with the rows as a VALUES clause in place of its `{}`.

    `executemany` would give up the interpreter's lock for every row, and then wait to get it back.
    Rows go in powers of two, so that a few prepared statements serve every batch.
    """
    found = []
    done = 0
    while left := len(rows) - done:
        size = min(_ROWS_PER_STATEMENT, 1 << left.bit_length() - 1)
        values = list(itertools.chain.from_iterable(rows[done : done + size]))
        found += db.execute(_with_values(query, len(rows[0]), size), values).fetchall()
        done += size
    return found


@cache
def _with_values(query: str, columns: int, rows: int) -> str:
    return query.format("VALUES " + ",".join([f"({','.join('?' * columns)})"] * rows))
