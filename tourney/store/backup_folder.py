"""A folder of backups: their names and their order.

A name holds the date, for people, and a running number. Only the number orders them: a date may be wrong.
"""

import os
import re
import sqlite3
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct

from tourney.text import Message

_STAMP = "%Y-%m-%d_%H%M%S_%f"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d_\d{6}_\d{6})Z(?:_n(\d+))?(?:_([a-z-]+))?\.tourney")
_REASONS = {
    "": Message("Regular backup"),
    "before delete": Message("Before delete"),
    "before restore": Message("Before restore"),
    "before upgrade": Message("Before upgrade"),
}


class Backup(Struct, frozen=True):
    path: Path
    made_at: int
    reason: str
    """As the file's name has it. `reason_text` is what people read."""
    number: int = 0
    """0 for the backups of format 1, which had none."""

    @property
    def reason_text(self) -> str:
        return str(_REASONS.get(self.reason, self.reason.capitalize()))

    @property
    def keep_mark(self) -> Path:
        """Where this file exists, the backup is the last of an earlier club, and never makes room."""
        return self.path.with_suffix(".keep")


def new_name(number: int, reason: str) -> str:
    name = f"{datetime.now(UTC).strftime(_STAMP)}Z_n{number}"
    if reason:
        return f"{name}_{reason}.tourney"
    return f"{name}.tourney"


def backups_in(*folders: Path) -> list[Backup]:
    """Newest first. A backup that several folders hold comes in the order of the folders."""
    found = [backup for folder in folders for backup in _unordered(folder)]
    found.sort(key=lambda backup: (backup.number, backup.path.name), reverse=True)
    numbered = [backup for backup in found if backup.number]
    unnumbered = found[len(numbered) :]
    now = time.time() * 1000
    if any(backup.made_at > now for backup in unnumbered):
        # Their dates or today's are wrong, so what they hold has to tell.
        unnumbered.sort(key=lambda backup: (_actions_ever(backup), backup.made_at <= now), reverse=True)
    return numbered + unnumbered


def backup_at(path: Path) -> Backup | None:
    """Goes by the name alone, so a backup is still known after it was copied elsewhere."""
    name = _NAME.fullmatch(path.name)
    if not name:
        return None
    try:
        made = datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC)
    except ValueError:
        return None
    reason = (name[3] or "").replace("-", " ")
    return Backup(path, int(made.timestamp() * 1000), reason, int(name[2] or 0))


def is_backup(path: Path) -> bool:
    """Also through a link."""
    return backup_at(Path(os.path.realpath(path))) is not None


def _unordered(folder: Path) -> list[Backup]:
    found = []
    with suppress(OSError):
        for path in folder.glob("*.tourney"):
            backup = backup_at(path)
            if backup:
                found.append(backup)
    return found


def _actions_ever(backup: Backup) -> int:
    query = "SELECT CAST(total(seq) AS INTEGER) FROM sqlite_sequence WHERE name = 'action'"
    try:
        with closing(sqlite3.connect(backup.path)) as connection:
            return int(connection.execute(query).fetchone()[0])
    except (sqlite3.Error, UnicodeDecodeError):
        return 0
