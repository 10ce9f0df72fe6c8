"""Putting a backup in a club's place. Nothing is moved until the backup is checked and fully written."""

import shutil
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from peewee import SqliteDatabase

from tourney.errors import Refused
from tourney.safe_write import replace_file
from tourney.store import migrations, snapshots
from tourney.store.faults import Damaged
from tourney.store.models import TOURNAMENT_DATE, TournamentRow
from tourney.store.soundness import examining
from tourney.text import _


class HeldTournament(NamedTuple):
    name: str
    date: int
    finished: bool


def tournaments_in(backup: Path) -> list[HeldTournament]:
    row = TournamentRow
    query = row.select(row.name, TOURNAMENT_DATE, row.status)
    with closing(read_backup(backup)) as snapshot:
        return [
            HeldTournament(name, date, status == "finished") for name, date, status in snapshot.execute(query)
        ]


def read_backup(backup: Path) -> SqliteDatabase:
    """In today's format, as other processes may have the club open. The backup itself stays as it is."""
    try:
        snapshot = snapshots.read(backup)
        with examining(backup):
            migrations.migrate(snapshot, migrations.STEPS)
    except Damaged:
        raise Refused(
            _("The backup {backup} is damaged, so nothing was changed; choose another.", backup=backup)
        ) from None
    return snapshot


def replace_unreadable(club: Path, snapshot: SqliteDatabase) -> None:
    """Whatever lies there is kept beside it, with its journal, which SQLite would play into the new file."""
    club = club.resolve()
    aside = _free_name(club)
    moves = [(Path(f"{club}{ending}"), Path(f"{aside}{ending}")) for ending in ("", "-journal", "-wal")]
    draft = club.with_name(f".{token_hex(6)}.part")
    moved = []
    try:
        snapshots.write_into(snapshot, draft)
        with suppress(OSError):
            shutil.copymode(club, draft)
        for old, new in moves:
            if old.exists():
                replace_file(old, new)
                moved.append((old, new))
        replace_file(draft, club)
    except OSError:
        for old, new in moved:
            replace_file(new, old)
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


def _free_name(club: Path) -> Path:
    name = f"{club.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    aside, numbers = club.with_name(name), count(2)
    while aside.exists():
        aside = club.with_name(f"{name}-{next(numbers)}")
    return aside
