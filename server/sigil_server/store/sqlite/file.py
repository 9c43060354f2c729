"""A SQLite file as a casino's database: its format, and the checks before it is touched."""

import sqlite3
from contextlib import closing
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from sigil_server.store.base import DiskFull, StoreError

APPLICATION_ID = int.from_bytes(b"SIGL")

# Reading every page of a larger file would hold up the start. There, damage shows when it is read.
_FULLY_CHECKED_BYTES = 64 * 2**20

# A quota or a limit on file size shows as a failed write.
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)

# `journal.py` explains heads, entries and signposts. `commands` finds a receipt's entry. The id
# comes first there, so that ids that start with the time share a page, whatever their campaign.
#
# Step N takes a file from format N to N + 1, events included. Add steps, and never edit one.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE campaigns (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, epoch TEXT NOT NULL,
            fence INTEGER NOT NULL DEFAULT 1, restored INTEGER NOT NULL DEFAULT 0, hold TEXT)""",
        "CREATE TABLE access (campaign TEXT PRIMARY KEY, data BLOB NOT NULL)",
        """CREATE TABLE heads (
            campaign TEXT PRIMARY KEY, entry INTEGER NOT NULL, seq INTEGER NOT NULL,
            receipts INTEGER NOT NULL) WITHOUT ROWID""",
        """CREATE TABLE entries (
            number INTEGER PRIMARY KEY, campaign TEXT NOT NULL, previous INTEGER NOT NULL,
            after_seq INTEGER NOT NULL, seq INTEGER NOT NULL,
            events BLOB NOT NULL, receipts BLOB NOT NULL)""",
        "CREATE INDEX signposts ON entries (campaign, seq) WHERE seq / 64 > after_seq / 64",
        """CREATE TABLE commands (
            id TEXT, campaign TEXT, user TEXT, entry INTEGER NOT NULL,
            PRIMARY KEY (id, campaign, user)) WITHOUT ROWID""",
        """CREATE TABLE snapshots (
            campaign TEXT PRIMARY KEY, seq INTEGER NOT NULL, data BLOB NOT NULL)""",
    ),
)
FORMAT_VERSION = len(MIGRATIONS)


def explain(path: Path, error: sqlite3.Error | OSError) -> StoreError:
    extended_code = getattr(error, "sqlite_errorcode", 0)
    code = extended_code & 0xFF
    if extended_code in _NO_ROOM:
        return DiskFull(f"Cannot write to {path}: its disk may be full. Make room on it.")
    if code == sqlite3.SQLITE_NOTADB:
        return _foreign(path)
    if code == sqlite3.SQLITE_CORRUPT:
        return _damaged(path)
    reason = error.strerror if isinstance(error, OSError) else error
    return StoreError(
        f"Cannot use the database {path}: {reason}. Check its folder, and the room on its disk."
    )


def _foreign(path: Path) -> StoreError:
    return StoreError(
        f"{path} is not a Sigil Casino database, and was left untouched. Name another with --db."
    )


def _damaged(path: Path) -> StoreError:
    return StoreError(f"{path} is damaged, and was left untouched. Serve a backup with --db.")


def prepare(path: Path, create: bool) -> None:
    """Makes sure that the file is a casino's, or is empty, without writing to one that is not."""
    if path.is_dir():
        raise StoreError(f"{path} is a folder. Name a file with --db, such as {path / 'casino.db'}")
    if not path.exists():
        if not create:
            raise StoreError(
                f"There is no database at {path}. Name one with --db, "
                "or make it with: sigil-casino serve"
            )
        path.parent.mkdir(parents=True, exist_ok=True)
        # Whoever can read the file can foresee the dice.
        path.touch(mode=0o600)
    _check_for_stray_log(path)
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db:
        application, version, tables = db.execute(
            """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
            FROM pragma_application_id, pragma_user_version"""
        ).fetchone()
        if application != APPLICATION_ID and (application or version or tables):
            raise _foreign(path)
        if version > FORMAT_VERSION:
            raise StoreError(
                f"{path} is from a newer Sigil Casino (format {version}; this one knows "
                f"{FORMAT_VERSION}), and was left untouched. Upgrade the casino."
            )
        small = path.stat().st_size <= _FULLY_CHECKED_BYTES
        if small and db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise _damaged(path)


def _check_for_stray_log(path: Path) -> None:
    """SQLite would mix an old write-ahead log into a backup that was copied over its database."""
    log = Path(f"{path.resolve()}-wal")
    if log.exists() and log.stat().st_size:
        with path.open("rb") as file:
            never_had_a_log = file.read(19)[18:] == b"\x01"
        if never_had_a_log:
            raise StoreError(
                f"{log} is left over from the database that {path} replaced, and would damage it. "
                "Move it and the -shm file away, then try again."
            )


def lock_for_serving(path: Path) -> BaseFileLock:
    lock = FileLock(f"{path.resolve()}.lock", thread_local=False)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise StoreError(
            f"Another casino is already serving {path}. Stop it, or name another file with --db."
        ) from None
    return lock


def connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False, timeout=10)
    db.execute("PRAGMA synchronous = FULL")
    # On macOS, a plain fsync leaves the data in the drive's cache.
    db.execute("PRAGMA fullfsync = ON")
    return db


def migrate(path: Path, for_play: bool) -> None:
    """A file that is only looked at, such as a backup, keeps its journal mode."""
    with closing(connect(path)) as db, db:
        if for_play:
            db.execute("PRAGMA journal_mode = WAL")
        if _version(db) == FORMAT_VERSION:
            return
        db.execute("BEGIN IMMEDIATE")
        for step in MIGRATIONS[_version(db) :]:
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])
