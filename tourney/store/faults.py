"""Turns what SQLite and the system say about a file into plain words."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import DecodeError, ValidationError
from peewee import PeeweeException

from tourney.errors import Refused
from tourney.safe_write import is_held

_LOST_PARTS = ("Could not decode to UTF-8", "no such table", "no such column")


class Damaged(Refused):
    """The club file cannot be read. It is left as it is, and a backup can take its place."""

    text = "The club file {path} is damaged; it is untouched, and a backup can be restored."

    def __init__(self, path: Path) -> None:
        super().__init__(self.text.format(path=path))
        self.path = path


class Missing(Damaged):
    """The club file is gone, but its backups are not."""

    text = 'The club file {path} is missing; a backup can be restored, or "tourney new NAME" starts afresh.'


class Foreign(Refused):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is not a tourney club file; it is untouched.")


def newer(path: Path) -> Refused:
    return Refused(f"{path} was written by a newer tourney; it is untouched, so update tourney to open it.")


def held(path: Path) -> Refused:
    return Refused(f"Another program is holding {path}, so nothing was changed; try again.")


@contextmanager
def plainly(path: Path) -> Iterator[None]:
    try:
        yield
    except (PeeweeException, sqlite3.Error, OSError, DecodeError) as error:
        # A full disk shows as a failed rollback; the first error in the chain is the cause.
        refusals = [refusal for cause in _chain(error) if (refusal := _refusal(cause, path))]
        if not refusals:
            raise
        raise refusals[-1] from error


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__context__


def _refusal(error: BaseException, path: Path) -> Refused | None:
    if isinstance(error, DecodeError):
        return (
            newer(path) if isinstance(error, ValidationError) and ".event`" in str(error) else Damaged(path)
        )
    code = (getattr(error, "sqlite_errorcode", None) or 0) & 0xFF
    number = error.errno if isinstance(error, OSError) else None
    if code == sqlite3.SQLITE_CORRUPT or str(error).startswith(_LOST_PARTS):
        return Damaged(path)
    if code == sqlite3.SQLITE_NOTADB:
        return Foreign(path)
    if code == sqlite3.SQLITE_FULL or number == errno.ENOSPC:
        return Refused(
            f"The disk that holds {path} is full, so nothing was changed; free some space and try again."
        )
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED) or is_held(error):
        return held(path)
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM) or number in (
        errno.EACCES,
        errno.EROFS,
        errno.EPERM,
    ):
        return Refused(f"{path} or its folder is read-only or has been moved, so nothing was changed.")
    if code == sqlite3.SQLITE_CANTOPEN:
        return Refused(f"{path} cannot be opened for writing: its folder is missing or read-only.")
    if code == sqlite3.SQLITE_IOERR or number:
        return Refused(
            f"{path} could not be read or written, so nothing was changed; the disk may be full or unplugged."
        )
    return None
