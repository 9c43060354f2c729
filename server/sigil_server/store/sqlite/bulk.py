"""Many rows in one statement."""

import itertools
import sqlite3
from collections.abc import Sequence
from functools import cache
from typing import Any

_ROWS_PER_STATEMENT = 128

Row = tuple[Any, ...]


def in_bulk(db: sqlite3.Connection, query: str, rows: Sequence[Row]) -> list[Row]:
    """Runs the query with the rows as a VALUES clause in place of its `{}`.

    `executemany` would give up the interpreter's lock for every row, and then wait to get it back.
    Rows go in powers of two, so that a few prepared statements serve every batch.
    """
    if len(rows) == 1:
        return db.execute(_with_values(query, len(rows[0]), 1), rows[0]).fetchall()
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
