"""A lock that one process holds at a time. SQLite's works on every system, and goes with its process."""

import sqlite3
from pathlib import Path


class ProcessLock:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None

    def try_to_take(self) -> bool:
        """False only if someone else holds it. With nowhere to keep a lock, everyone may go ahead."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._connection is None:
                self._connection = sqlite3.connect(self._path, timeout=0)
            self._connection.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            return getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY
        return True

    def release(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None
