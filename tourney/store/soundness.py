"""Whether a database is a club, and whether it is sound. Each check raises `Damaged` or says nothing."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from peewee import PeeweeException

from tourney.store import checksums
from tourney.store.faults import Damaged, Foreign, newer, plainly
from tourney.store.migrations import APPLICATION_ID, STEPS

_HIGHEST_LIKELY_FORMAT = 255
_OUR_SCHEMA = b"CREATE TABLE attendance (\n"
_SQLITE_MARK = b"SQLite format 3\0"
_FIRST_PAGES = 200_000
_READ_BY_INDEX = ("document", "attendance")


@contextmanager
def examining(path: Path) -> Iterator[None]:
    """A damaged file can make SQLite say nearly anything, and not always in UTF-8."""
    try:
        with plainly(path):
            yield
    except (sqlite3.Error, PeeweeException, UnicodeDecodeError, MemoryError) as error:
        raise Damaged(path) from error
    except Foreign:
        if _has_remains_of_a_club(path):
            raise Damaged(path) from None
        raise


def format_of(connection: sqlite3.Connection, path: Path, newest: int = len(STEPS)) -> int:
    """0 for a database with nothing in it. Any other has had its schema checked."""
    version, mark = _pragma(connection, "user_version"), _pragma(connection, "application_id")
    schema = checksums.schema(connection)
    if not (version or mark or schema):
        return 0
    if mark != APPLICATION_ID:
        raise Foreign(path)
    if not 0 < version <= _HIGHEST_LIKELY_FORMAT:
        raise Damaged(path)
    if version > newest:
        raise newer(path)
    if version >= checksums.FIRST_FORMAT:
        is_whole = checksums.schema_agrees(connection)
    else:
        is_whole = _first_schema() <= set(schema) and not any(row[1] == "checksum" for row in schema)
    if not is_whole:
        raise Damaged(path)
    return version


def check_whole(connection: sqlite3.Connection, path: Path) -> None:
    # Unlike `quick_check`, this compares each index with its table.
    if not _passes(connection, "integrity_check(1)"):
        raise Damaged(path)
    if _pragma(connection, "user_version") < checksums.FIRST_FORMAT:
        is_whole = not connection.execute("PRAGMA foreign_key_check").fetchall()
    else:
        is_whole = all(checksums.agrees(connection, table) for table in checksums.tables(connection))
    if not is_whole:
        raise Damaged(path)


def check_part(connection: sqlite3.Connection, path: Path, table: str, tournament: int | None) -> None:
    """A whole table, or one tournament's rows in it."""
    if tournament is None:
        is_whole = checksums.agrees(connection, table)
        if is_whole and table in _READ_BY_INDEX:
            is_whole = _passes(connection, f"integrity_check({table})")
    else:
        is_whole = checksums.tournament_agrees(connection, table, tournament)
    if not is_whole:
        raise Damaged(path)


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    value: int = connection.execute(f"PRAGMA {name}").fetchall()[0][0]
    return value


def _passes(connection: sqlite3.Connection, check: str) -> bool:
    return connection.execute(f"PRAGMA {check}").fetchall() == [("ok",)]


def _first_schema() -> set[object]:
    with closing(sqlite3.connect(":memory:")) as new:
        for statement in STEPS[0]:
            new.execute(statement)
        return set(checksums.schema(new))


def _has_remains_of_a_club(path: Path) -> bool:
    with plainly(path), path.open("rb") as file:
        start = file.read(_FIRST_PAGES)
    if _SQLITE_MARK.startswith(start):  # cut short within its first bytes
        return True
    return _OUR_SCHEMA in start or start.startswith(bytes(512))
