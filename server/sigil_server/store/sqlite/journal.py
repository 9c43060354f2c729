"""Events and receipts, laid out so that a commit writes only at the end of the file.

An *entry* is a campaign's part in one commit. It points to that campaign's previous entry, and the
campaign's *head* points to its last. An index of all entries would change a page for each campaign
in play, and play would stop while a checkpoint wrote them all over the file. So only an entry now
and then is indexed, as a *signpost*, and a read walks back from the next one.
"""

import sqlite3
from collections.abc import Sequence
from typing import TypeVar

import msgspec

from sigil_server.store.base import PAGE, Append, Damaged, Receipt, ReceiptKey, StoredEvent
from sigil_server.store.sqlite.bulk import Row, in_bulk

T = TypeVar("T")
Receipts = list[tuple[ReceiptKey, Receipt]]

_pack = msgspec.msgpack.Encoder().encode
_EVENTS = msgspec.msgpack.Decoder(list[StoredEvent])
_RECEIPTS = msgspec.msgpack.Decoder(Receipts)

_CURRENT_HEADS = """
    SELECT campaign, entry, receipts, (SELECT coalesce(max(number), 0) FROM entries)
    FROM ({}) CROSS JOIN campaigns ON id = column1 AND fence = column2
    CROSS JOIN heads ON campaign = column1 AND seq = column3"""

# With OR ROLLBACK, SQLite need not copy pages aside to undo half a statement.
_ADD_ENTRIES = "INSERT OR ROLLBACK INTO entries {}"
_ADD_COMMANDS = "INSERT OR ROLLBACK INTO commands {}"

# The last condition is the index's own, and must be spelled as it is there.
_NEXT_SIGNPOST = """
    SELECT number FROM entries WHERE campaign = ? AND seq >= ? AND seq / 64 > after_seq / 64
    ORDER BY seq LIMIT 1"""

# From entry :start back to the one that follows event :after, or for :steps entries.
_CHAIN = """
    WITH RECURSIVE chain AS (
        SELECT * FROM entries WHERE number = :start
        UNION ALL
        SELECT entries.* FROM chain JOIN entries ON entries.number = chain.previous
        WHERE chain.after_seq > :after AND chain.previous < chain.number LIMIT :steps)"""

_ENTRIES_OF_COMMANDS = """
    SELECT entry FROM ({})
    CROSS JOIN commands ON campaign = column1 AND user = column2 AND id = column3"""


def start(db: sqlite3.Connection, campaign: str) -> None:
    db.execute("INSERT INTO heads VALUES (?, 0, 0, 0)", (campaign,))


def write(db: sqlite3.Connection, appends: Sequence[Append]) -> list[Append]:
    """Gives those that it wrote: the ones whose lease holds, and that follow the last event."""
    found = in_bulk(db, _CURRENT_HEADS, [(*one.lease, one.after_seq) for one in appends])
    by_campaign = {append.lease.campaign: append for append in appends}
    entries: list[Row] = []
    commands: list[Row] = []
    heads: list[Row] = []
    for campaign, head, receipts_before, last_number in found:
        append = by_campaign[campaign]
        seq = append.after_seq
        # A large append takes several entries, so that no read has to unpack all of it.
        for at in range(0, max(len(append.events), len(append.receipts)), PAGE):
            events, receipts = append.events[at : at + PAGE], append.receipts[at : at + PAGE]
            previous, head = head, last_number + len(entries) + 1
            after_seq, seq = seq, seq + len(events)
            entries.append(
                (head, campaign, previous, after_seq, seq, _pack(events), _pack(receipts))
            )
            commands += [(key.id, campaign, key.user, head) for key, _ in receipts]
        heads.append((campaign, head, seq, receipts_before + len(append.receipts)))
    in_bulk(db, _ADD_ENTRIES, entries)
    in_bulk(db, _ADD_COMMANDS, commands)
    in_bulk(db, "REPLACE INTO heads {}", heads)
    return [by_campaign[row[0]] for row in found]


def head_of(db: sqlite3.Connection, campaign: str) -> int:
    """The number of the campaign's last entry, or 0 if it has none."""
    row = db.execute("SELECT entry FROM heads WHERE campaign = ?", (campaign,)).fetchone()
    return int(row[0]) if row else 0


def read_events(db: sqlite3.Connection, campaign: str, after: int, last: int) -> list[StoredEvent]:
    signpost = db.execute(_NEXT_SIGNPOST, (campaign, last)).fetchone()
    entry = signpost[0] if signpost else head_of(db, campaign)
    rows = db.execute(
        f"{_CHAIN} SELECT events FROM chain WHERE after_seq < min(seq, :last) ORDER BY number",
        {"start": entry, "after": after, "steps": -1, "last": last},
    )
    events = (event for (packed,) in rows for event in _unpack(_EVENTS, packed))
    return [event for event in events if after < event.seq <= last]


def read_receipts(db: sqlite3.Connection, entry: int) -> tuple[Receipts, int]:
    """Those of this entry and of some before it, and the entry to go on from, or 0."""
    rows = db.execute(
        f"{_CHAIN} SELECT previous, receipts FROM chain ORDER BY number",
        {"start": entry, "after": -1, "steps": PAGE},
    ).fetchall()
    if not rows or rows[0][0] >= entry:
        raise Damaged("a part of a campaign")
    return [one for _, packed in rows for one in _unpack(_RECEIPTS, packed)], rows[0][0]


def find_receipts(db: sqlite3.Connection, keys: Sequence[ReceiptKey]) -> dict[ReceiptKey, Receipt]:
    entries = in_bulk(db, _ENTRIES_OF_COMMANDS, list(map(msgspec.structs.astuple, keys)))
    if not entries:
        return {}
    query = "SELECT (SELECT receipts FROM entries WHERE number = column1) FROM ({})"
    rows = in_bulk(db, query, list(set(entries)))
    wanted = set(keys)
    receipts = (one for (packed,) in rows for one in _unpack(_RECEIPTS, packed))
    return {key: receipt for key, receipt in receipts if key in wanted}


def erase(db: sqlite3.Connection, campaign: str) -> None:
    entry = head_of(db, campaign)
    while entry:
        receipts, previous = read_receipts(db, entry)
        db.executemany(
            "DELETE FROM commands WHERE campaign = ? AND user = ? AND id = ?",
            (msgspec.structs.astuple(key) for key, _ in receipts),
        )
        db.execute(
            f"{_CHAIN} DELETE FROM entries WHERE number IN (SELECT number FROM chain)",
            {"start": entry, "after": -1, "steps": PAGE},
        )
        entry = previous
    db.execute("DELETE FROM heads WHERE campaign = ?", (campaign,))


def _unpack(decoder: msgspec.msgpack.Decoder[T], packed: bytes) -> T:
    try:
        return decoder.decode(packed)
    except (ValueError, TypeError) as error:
        raise Damaged("a part of a campaign") from error
