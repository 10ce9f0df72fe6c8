"""Opening a club file, and the transactions on it."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from peewee import SQL, Query, SqliteDatabase

from tourney.errors import Refused
from tourney.safe_write import open_clubs
from tourney.store import checksums, migrations, snapshots, soundness
from tourney.store.backups import Backups
from tourney.store.faults import Damaged, Foreign, newer, plainly
from tourney.text import _

CHECK_WHOLE_UP_TO = 1_000_000
"""Bytes. A larger file would slow the start, so each part of it is checked before it is read instead."""

_READ_AT_START = ("tournament", "player", "document")
_PRAGMAS = {
    "foreign_keys": 1,
    "synchronous": "FULL",
    "fullfsync": 1,  # macOS otherwise leaves a write in the disk's own cache
    "secure_delete": 1,  # erased details must not linger in the file's free pages
}


class ClubFile:
    """With the rollback journal and full sync, the file alone is the whole club once a write returns."""

    def __init__(self, path: Path, steps: Sequence[migrations.Step] = migrations.STEPS) -> None:
        self.path = path
        self.backups = Backups(path)
        self._on_disk = SqliteDatabase(str(path), pragmas=_PRAGMAS, timeout=snapshots.WAIT_SECONDS)
        self.db = self._on_disk
        self._steps = steps
        self._not_upgraded: Refused | None = None
        """Why an older file could not be upgraded. `db` is then an upgraded copy in memory, to read."""
        self._opened: object = None
        self._followed: object = None
        """The connection whose writes the checksums follow."""
        self._seen: object = None
        self._outside_writes = 0
        self._checked: set[tuple[str, int | None]] = set()
        self.reopen()

    def reopen(self) -> None:
        self.close()
        open_clubs[id(self)] = self.path
        try:
            with plainly(self.path):
                self._open()
                self._opened = self._identity()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.db.close()
        open_clubs.pop(id(self), None)
        self.db, self._not_upgraded, self._opened = self._on_disk, None, None
        self._checked.clear()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All or nothing, with other writers kept out from the first read on. It may be nested."""
        with self._plainly():
            is_outermost = not self.db.in_transaction()
            if is_outermost:
                self._prepare_to_write()
            with self.db.atomic("IMMEDIATE"):
                if is_outermost and self.db.pragma("user_version") > len(self._steps):
                    raise newer(self.path)  # upgraded since it was opened
                yield

    def rows(self, query: Query | SQL) -> list[Any]:
        """As tuples, which is many times quicker than models."""
        with self._plainly():
            return list(self.db.execute(query))

    def run(self, query: Query | SQL) -> int:
        """Returns the id of the row that an insert made."""
        if not self.db.in_transaction():
            with self.writing():
                return self.run(query)
        with self._plainly():
            return int(self.db.execute(query).lastrowid or 0)

    def check(self, table: str, tournament: int | None = None) -> None:
        """Refuses a damaged table, or one tournament's part of it. Once is enough until another writes."""
        if (table, tournament) not in self._checked:
            with self._examining():
                soundness.check_part(self.db.connection(), self.path, table, tournament)
            self._checked.add((table, tournament))

    def check_whole(self) -> None:
        with self._examining():
            soundness.check_whole(self.db.connection(), self.path)

    def outside_version(self) -> int:
        """Changes whenever another connection has written, or may have."""
        with self._plainly():
            if not self.db.in_transaction():
                self._follow_the_path()
            # SQLite's number means something only within one connection.
            seen = self.db.connection(), self.db.pragma("data_version")
        if seen != self._seen:
            self._seen = seen
            self._outside_writes += 1
            self._checked.clear()
        return self._outside_writes

    @contextmanager
    def _plainly(self) -> Iterator[None]:
        """What was opened as a club and is now no database at all has been damaged."""
        try:
            with plainly(self.path):
                yield
        except Foreign as foreign:
            if self._opened is not None and foreign.path == self.path:
                raise Damaged(self.path) from None
            raise

    @contextmanager
    def _examining(self) -> Iterator[None]:
        with soundness.examining(self.path), self.db.atomic():
            yield

    def _identity(self) -> object:
        status = self.path.stat()
        if self._not_upgraded:
            return status.st_ino, status.st_mtime_ns
        return status.st_ino

    def _follow_the_path(self) -> None:
        """A restore over a damaged club puts another file there, maybe from another process."""
        try:
            if self._identity() == self._opened:
                return
        except OSError:
            if self._opened is not None:
                return  # what is open can still be read
            self.backups.require_club_not_lost()
        self.reopen()

    def _prepare_to_write(self) -> None:
        if self._not_upgraded:
            self.reopen()
        self._follow_the_path()
        if self._not_upgraded:
            raise self._not_upgraded
        if self._followed is not self.db.connection():
            with soundness.examining(self.path):
                if not checksums.schema(self.db.connection()):
                    raise Damaged(self.path)
                checksums.follow_writes(self.db.connection())
            self._followed = self.db.connection()

    def _open(self) -> None:
        if self.path.is_dir():
            raise Refused(_("{path} is a folder, not a club file.", path=self.path))
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self.path.exists() and self.backups.show_a_club_was_here():
            self.backups.make_way_for_new_club()
            notice = _(
                "{path} is a new club. The backups of the one before it are in {folder}.",
                path=self.path,
                folder=self.backups.folder,
            )
            logging.getLogger("tourney").warning(notice)
        version = self._format()
        if version == 0:
            migrations.migrate(self.db, self._steps)
        elif version < len(self._steps):
            self._upgrade()
        elif self.path.stat().st_size <= CHECK_WHOLE_UP_TO:
            self.check_whole()
        else:
            for table in _READ_AT_START:
                self.check(table)

    def _format(self) -> int:
        try:
            with self._examining():
                version = soundness.format_of(self.db.connection(), self.path, len(self._steps))
                # SQLite takes a file of one byte for an empty database.
                if self.path.stat().st_size == 1:
                    raise Foreign(self.path)
                # Asked while the file is locked, so that a club which is just being made has no backup yet.
                if version == 0 and self.backups.show_a_club_was_here():
                    raise Damaged(self.path)
        except Foreign:
            if self.backups.show_a_club_was_here():
                raise Damaged(self.path) from None
            raise
        return version

    def _upgrade(self) -> None:
        try:
            with plainly(self.path):
                # A file that cannot be written must not gain a backup each time it is read.
                with self.db.atomic("IMMEDIATE") as trial:
                    self.db.pragma("application_id", migrations.APPLICATION_ID)
                    trial.rollback()
                self.backups.make("before-upgrade")
                migrations.migrate(self.db, self._steps)
        except Damaged:
            raise
        except Refused as refusal:
            self.db.close()
            self.db, self._not_upgraded = snapshots.read(self.path), refusal
            migrations.migrate(self.db, self._steps)
