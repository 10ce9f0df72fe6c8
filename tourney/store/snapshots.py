"""A club file read into memory, where it is checked without holding up a writer, and written out again."""

import sqlite3
from contextlib import closing
from pathlib import Path

from peewee import SqliteDatabase

from tourney.errors import Refused
from tourney.safe_write import draft_of
from tourney.store import checksums, soundness
from tourney.store.faults import Damaged, Missing, held, plainly

WAIT_SECONDS = 15


def read(path: Path) -> SqliteDatabase:
    """Refuses anything but a sound club. The caller closes what is returned."""
    if not path.is_file():  # connecting would make it
        raise Missing(path)
    snapshot = SqliteDatabase(":memory:")
    try:
        with soundness.examining(path):
            with closing(_connect(path)) as source:
                source.execute("BEGIN")
                if not soundness.format_of(source, path):
                    raise Damaged(path)
                source.backup(snapshot.connection())
            soundness.check_whole(snapshot.connection(), path)
    except BaseException:
        snapshot.close()
        raise
    return snapshot


def write_into(snapshot: SqliteDatabase, path: Path) -> None:
    """In one transaction, which every process that has the file open sees."""

    def give_up_if_held(status: int, _left: int, _pages: int) -> None:
        # Python would try again for ever.
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise held(path)

    with closing(_connect(path)) as target:
        snapshot.connection().backup(target, progress=give_up_if_held)


def save(snapshot: SqliteDatabase, target: Path) -> None:
    """The file appears whole or not at all, and never in the place of a club or a backup."""
    with plainly(target), draft_of(target) as draft:
        write_into(snapshot, draft)


def is_sound(path: Path) -> bool:
    try:
        read(path).close()
    except Refused:
        return False
    return True


def are_alike(one: Path, other: Path) -> bool:
    """Quick, as only the stored checksums are compared. False where either has none to read."""
    if not (one.is_file() and other.is_file()):
        return False
    try:
        with closing(_connect(one)) as first, closing(_connect(other)) as second:
            return checksums.stored(first) == checksums.stored(second)
    except (sqlite3.Error, UnicodeDecodeError):
        return False


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=WAIT_SECONDS)
