"""What only the SQLite store has: its journal, and the threads that reach it."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from sigil_server.store import Purpose
from sigil_server.store.base import PAGE, Append, Listing, StoreError
from sigil_server.store.sqlite import journal
from sigil_server.store.sqlite.worker import Worker
from tests.server.store.test_both_stores import events, receipt

COMMITS = PAGE + 10


@pytest.fixture
def path(tmp_path):
    return tmp_path / "casino.db"


@pytest.fixture
async def store(opened, path):
    """Entry N holds event N of the campaign `a`, and the receipt with the id N."""
    store = await opened(path, Purpose.SERVE)
    await store.create(Listing("a", "A", "epoch", b""))
    lease = (await store.claim("a")).lease
    for n in range(1, COMMITS + 1):
        await store.commit([Append(lease, n - 1, events(n, n), [receipt(str(n))])])
    return store


@pytest.fixture
def db(store, path):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        yield db


async def all_events(store):
    return [one async for page in store.pages("a", 0, COMMITS) for one in page]


async def all_receipts(store):
    return [one async for page in store.receipt_pages("a") for one in page]


async def one_receipt(store):
    return await store.receipts([receipt("100")[0]])


def steps_to_read(db, seq):
    steps = []
    db.set_progress_handler(lambda: steps.append(None), 1)
    assert journal.read_events(db, "a", seq - 1, seq) == events(seq, seq)
    return len(steps)


async def test_a_read_takes_no_more_steps_in_a_longer_history(store, db):
    steps_to_read(db, 1)  # This one reads the schema too.
    before = steps_to_read(db, 70)
    lease = (await store.claim("a")).lease
    await store.commit([Append(lease, COMMITS, events(COMMITS + 1, 100 * PAGE))])
    assert steps_to_read(db, 70) == before


async def test_a_deleted_campaign_leaves_no_row(store, db):
    await store.set_hold("a", None, "mine")
    await store.delete("a", "mine")
    tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    assert ("entries",) in tables
    assert [name for (name,) in tables if db.execute(f"SELECT 1 FROM {name}").fetchall()] == []


@pytest.mark.parametrize(
    ("damage", "reads"),
    [
        ("UPDATE entries SET events = x'91c1'", [all_events]),
        ("UPDATE entries SET receipts = 'text'", [all_receipts, one_receipt]),
        ("UPDATE entries SET previous = 101", [all_events, all_receipts]),
        ("DELETE FROM entries", [all_events, all_receipts, one_receipt]),
    ],
)
async def test_a_damaged_entry_is_reported_and_never_passed_over(store, db, damage, reads):
    db.execute(f"{damage} WHERE number = 100")
    for read in reads:
        with pytest.raises(StoreError, match="damaged"):
            await read(store)


async def test_a_write_that_nobody_waits_for_ends_before_the_next_look(store, path):
    worker, go_on = Worker(path), threading.Event()

    def rename(db):
        go_on.wait()
        db.execute("UPDATE campaigns SET name = 'B'")

    worker.run(rename).cancel()
    look = asyncio.create_task(
        worker.look_up(lambda db: db.execute("SELECT name FROM campaigns").fetchall())
    )
    asyncio.get_running_loop().call_soon(go_on.set)
    assert await look == [("B",)]
    await worker.close()
