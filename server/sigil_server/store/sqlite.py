"""The embedded store: one file, one server, and a commit that is on disk when it returns."""

import asyncio
import itertools
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any, Self, TypeVar, cast

from filelock import BaseFileLock

from sigil_server.store import sqlite_file
from sigil_server.store.base import (
    PAGE,
    Append,
    BeingMoved,
    Claim,
    Lease,
    Listing,
    Receipt,
    ReceiptKey,
    ServedElsewhere,
    Snapshot,
    Store,
    StoredEvent,
    StoreError,
)

T = TypeVar("T")

_LISTINGS = """
    SELECT id, name, epoch, access.data,
        (SELECT coalesce(max(seq), 0) FROM events WHERE campaign = id), restored, hold
    FROM campaigns JOIN access ON campaign = id"""
# With OR ROLLBACK, SQLite need not copy pages aside to undo half a statement.
_ADD_EVENTS = "INSERT OR ROLLBACK INTO events {}"
_ADD_RECEIPTS = "INSERT OR ROLLBACK INTO receipts {}"
_ANY_CAMPAIGN = "SELECT 1 FROM campaigns LIMIT 1"
_ROWS_PER_STATEMENT = 128


class _Worker:
    """A connection with a thread of its own."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._db = sqlite_file.connect(path)
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._last_job: Future[Any] | None = None

    async def run(self, work: Callable[[sqlite3.Connection], T], begin: str = "BEGIN") -> T:
        """Runs `work` in one transaction."""
        self._last_job = self._thread.submit(self._transact, work, begin)
        return cast(T, await asyncio.wrap_future(self._last_job))

    async def look_up(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """For a few probes of an index, which take less time than the trip to the thread."""
        if self._last_job is None or self._last_job.done():
            return self._transact(work, "BEGIN")
        return await self.run(work)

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
            sqlite_file.migrate(path, for_play=create)
            return held

        try:
            return cls(path, await asyncio.to_thread(check_file))
        except (sqlite3.Error, OSError) as error:
            raise sqlite_file.explain(path, error) from error

    async def _read(self, query: str, *values: object) -> list[Any]:
        return await self._reader.run(lambda db: db.execute(query, values).fetchall())

    async def _write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return await self._writer.run(work, "BEGIN IMMEDIATE")

    async def create(
        self, listing: Listing, events: Sequence[StoredEvent] = (), first: bool = False
    ) -> bool:
        def create(db: sqlite3.Connection) -> bool:
            campaign = listing.campaign
            if first and db.execute(_ANY_CAMPAIGN).fetchall():
                return False
            if _listing(db, campaign):
                raise StoreError(f"The database has a campaign {campaign} already.")
            db.execute(
                "INSERT INTO campaigns (id, name, epoch, restored, hold) VALUES (?, ?, ?, ?, ?)",
                (campaign, listing.name, listing.epoch, listing.restored, listing.hold),
            )
            db.execute("INSERT INTO access VALUES (?, ?)", (campaign, listing.access))
            _in_bulk(db, _ADD_EVENTS, [(campaign, *event) for event in events])
            return True

        return await self._write(create)

    async def set_hold(self, campaign: str, old: str | None, new: str | None) -> Lease | None:
        def set_hold(db: sqlite3.Connection) -> Lease | None:
            update = "UPDATE campaigns SET hold = ?, fence = fence + 1 WHERE id = ? AND hold IS ?"
            return (
                _lease(db, campaign) if db.execute(update, (new, campaign, old)).rowcount else None
            )

        return await self._write(set_hold)

    async def delete(self, campaign: str, hold: str) -> bool:
        def delete(db: sqlite3.Connection) -> bool:
            held = db.execute("DELETE FROM campaigns WHERE id = ? AND hold = ?", (campaign, hold))
            for table in ("access", "events", "receipts", "snapshots") if held.rowcount else ():
                db.execute(f"DELETE FROM {table} WHERE campaign = ?", (campaign,))
            return bool(held.rowcount)

        return await self._write(delete)

    async def listings(self, limit: int | None = None) -> list[Listing]:
        query = f"{_LISTINGS} ORDER BY campaigns.rowid LIMIT ?"
        rows = await self._read(query, limit or -1)
        return list(map(_as_listing, rows))

    async def listing(self, campaign: str) -> Listing | None:
        return await self._reader.run(lambda db: _listing(db, campaign))

    async def edit_access(self, campaign: str, edit: Callable[[bytes], bytes]) -> None:
        def edit_access(db: sqlite3.Connection) -> None:
            if listing := _listing(db, campaign):
                if listing.hold:
                    raise BeingMoved(campaign)
                _set_access(db, campaign, edit(listing.access))
                db.execute("UPDATE campaigns SET fence = fence + 1 WHERE id = ?", (campaign,))

        await self._write(edit_access)

    async def claim(self, campaign: str) -> Claim | None:
        """The file's lock already makes this server the only one, so nothing is written."""

        def claim(db: sqlite3.Connection) -> Claim | None:
            if (listing := _listing(db, campaign)) is None:
                return None
            if listing.hold:
                raise ServedElsewhere
            query = "SELECT seq, CAST(data AS BLOB) FROM snapshots WHERE campaign = ?"
            row = db.execute(query, (campaign,)).fetchone()
            return Claim(_lease(db, campaign), listing, Snapshot(*row) if row else None)

        return await self._reader.run(claim)

    async def release(self, leases: Sequence[Lease]) -> None:
        """No other server is waiting for them."""

    async def stale(self, leases: Sequence[Lease]) -> set[str]:
        query = """SELECT column1 FROM ({})
            WHERE column2 IS NOT (SELECT fence FROM campaigns WHERE id = column1)"""
        return {row[0] for row in await self._reader.run(lambda db: _in_bulk(db, query, leases))}

    async def heartbeat(self) -> None:
        await self._read(_ANY_CAMPAIGN)

    async def receipts(self, keys: Sequence[ReceiptKey]) -> dict[ReceiptKey, Receipt]:
        query = """SELECT receipts.* FROM ({}) CROSS JOIN receipts
            ON campaign = column1 AND user = column2 AND id = column3"""
        # The writer has these pages in its cache. A reader's is emptied by every commit.
        rows = await self._writer.look_up(lambda db: _in_bulk(db, query, keys))
        return dict(map(_as_receipt, rows))

    async def receipt_pages(self, campaign: str) -> AsyncIterator[list[tuple[ReceiptKey, Receipt]]]:
        query = """SELECT * FROM receipts WHERE campaign = ? AND (id, user) > (?, ?)
            ORDER BY id, user LIMIT ?"""
        last = ReceiptKey(campaign, "", "")
        while rows := await self._read(query, campaign, last.id, last.user, PAGE):
            page = list(map(_as_receipt, rows))
            last = page[-1][0]
            yield page

    async def count_receipts(self, campaign: str) -> int:
        rows = await self._read("SELECT count(*) FROM receipts WHERE campaign = ?", campaign)
        return int(rows[0][0])

    async def commit(self, appends: Sequence[Append]) -> set[str]:
        return await self._write(lambda db: _commit(db, appends))

    async def events(self, campaign: str, after: int, limit: int) -> list[StoredEvent]:
        query = (
            "SELECT seq, at, data FROM events WHERE campaign = ? AND seq > ? ORDER BY seq LIMIT ?"
        )
        rows = await self._read(query, campaign, after, limit)
        return list(map(StoredEvent._make, rows))

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()
        if self._lock:
            self._lock.release()


def _as_listing(row: tuple[Any, ...]) -> Listing:
    return Listing._make((*row[:5], bool(row[5]), row[6]))


def _as_receipt(row: tuple[Any, ...]) -> tuple[ReceiptKey, Receipt]:
    return ReceiptKey._make(row[:3]), Receipt(row[3], row[4], row[5], bool(row[6]))


def _lease(db: sqlite3.Connection, campaign: str) -> Lease:
    return Lease(
        *db.execute("SELECT id, fence FROM campaigns WHERE id = ?", (campaign,)).fetchone()
    )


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
