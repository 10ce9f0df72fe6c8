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
from tourney.text import _

_LOST_PARTS = ("Could not decode to UTF-8", "no such table", "no such column")


class Damaged(Refused):
    """The club file cannot be read. It is left as it is, and a backup can take its place."""

    def __init__(self, path: Path) -> None:
        super().__init__(self._text(path))
        self.path = path

    def _text(self, path: Path) -> str:
        return _("The club file {path} is damaged; it is untouched, and a backup can be restored.", path=path)


class Missing(Damaged):
    """The club file is gone, but its backups are not."""

    def _text(self, path: Path) -> str:
        return _(
            'The club file {path} is missing; a backup can be restored, or "{command}" starts afresh.',
            path=path,
            command="tourney new NAME",
        )


class Foreign(Refused):
    def __init__(self, path: Path) -> None:
        super().__init__(_("{path} is not a tourney club file; it is untouched.", path=path))
        self.path = path


def newer(path: Path) -> Refused:
    return Refused(
        _("{path} was written by a newer tourney; it is untouched, so update tourney to open it.", path=path)
    )


def held(path: Path) -> Refused:
    return Refused(_("Another program is holding {path}, so nothing was changed; try again.", path=path))


@contextmanager
def plainly(path: Path) -> Iterator[None]:
    try:
        yield
    except (PeeweeException, sqlite3.Error, OSError, DecodeError) as error:
        # A full disk shows as a failed rollback; the first error in the chain is the cause.
        for cause in reversed(list(_chain(error))):
            refusal = _refusal(cause, path)
            if refusal:
                raise refusal from error
        raise


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__context__


def _refusal(error: BaseException, path: Path) -> Refused | None:
    if isinstance(error, DecodeError):
        if isinstance(error, ValidationError) and ".event`" in str(error):
            return newer(path)
        return Damaged(path)
    code = (getattr(error, "sqlite_errorcode", None) or 0) & 0xFF
    number = None
    if isinstance(error, OSError):
        number = error.errno
    if code == sqlite3.SQLITE_CORRUPT or str(error).startswith(_LOST_PARTS):
        return Damaged(path)
    if code == sqlite3.SQLITE_NOTADB:
        return Foreign(path)
    if code == sqlite3.SQLITE_FULL or number == errno.ENOSPC:
        return Refused(
            _(
                "The disk that holds {path} is full, so nothing was changed; free some space and try again.",
                path=path,
            )
        )
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED) or is_held(error):
        return held(path)
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM) or number in (
        errno.EACCES,
        errno.EROFS,
        errno.EPERM,
    ):
        return Refused(
            _("{path} or its folder is read-only or has been moved, so nothing was changed.", path=path)
        )
    if code == sqlite3.SQLITE_CANTOPEN:
        return Refused(
            _("{path} cannot be opened for writing: its folder is missing or read-only.", path=path)
        )
    if code == sqlite3.SQLITE_IOERR or number:
        return Refused(
            _(
                "{path} could not be read or written, so nothing was changed; the disk may be full or "
                "unplugged.",
                path=path,
            )
        )
    return None
