"""Where campaigns are kept."""

from enum import Enum, auto
from pathlib import Path

from sigil_server.store.base import Store
from sigil_server.store.sqlite import SqliteStore


class Purpose(Enum):
    """To `INSPECT` takes a database that exists. The others make one if need be."""

    INSPECT = auto()
    CREATE = auto()
    SERVE = auto()


async def open_store(db: str, purpose: Purpose) -> Store:
    return await SqliteStore.open(
        Path(db).expanduser(), create=purpose is not Purpose.INSPECT, lock=purpose is Purpose.SERVE
    )
