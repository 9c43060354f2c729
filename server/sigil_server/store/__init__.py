"""Where campaigns are kept."""

import re
from enum import Enum, auto
from pathlib import Path

from sigil_server.store.base import Store, StoreError
from sigil_server.store.sqlite.store import SqliteStore

# Wider than what works, so that a mistyped URL never becomes a file with a password in its name.
_MEANT_AS_URL = re.compile(
    r"""[\s"']*([a-z][\w+.-]+://|(jdbc:)?postgres(ql)?:|(host|dbname|user|password)=)""",
    re.IGNORECASE,
)


class Purpose(Enum):
    """To `CREATE` or `SERVE` makes the database if need be. The others take one that exists.

    To `COPY` from PostgreSQL is to read it as it was at one moment, whatever is played meanwhile.
    """

    INSPECT = auto()
    COPY = auto()
    CREATE = auto()
    SERVE = auto()


def is_url(db: str) -> bool:
    return _MEANT_AS_URL.match(db) is not None


async def open_store(db: str, purpose: Purpose) -> Store:
    create = purpose in (Purpose.CREATE, Purpose.SERVE)
    if not is_url(db):
        return await SqliteStore.open(
            Path(db).expanduser(), create=create, lock=purpose is Purpose.SERVE
        )
    try:
        from sigil_server.store.postgres.store import PostgresStore
    except ImportError as error:
        raise StoreError(
            "A database URL needs the `postgres` extra, which is not installed. "
            "In the casino's folder, run: pip install '.[postgres]'"
        ) from error
    return await PostgresStore.open(db, create=create, at_one_moment=purpose is Purpose.COPY)
