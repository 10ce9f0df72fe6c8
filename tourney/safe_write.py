"""The one way in which tourney writes a file: whole or not at all, and never over a club or a backup."""

import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tourney.errors import Refused
from tourney.text import _

_ACCESS_DENIED, _IN_USE = 5, (32, 33)
_WAITS_S = (0.02, 0.05, 0.1, 0.3, 0.5)

_DATABASE_START = b"SQLite format"
_JOURNAL_START = bytes.fromhex("d9d505f920a163d7")
_TOURNAMENT_FILE_START = b"\x1f\x8b"
# What is left to know a club by when its first bytes are gone: its tables, or a log's first row.
_CLUB_TRACES = re.compile(rb'CREATE TABLE|"event":"created"')
_BYTES_SEARCHED = 2**20
_CLUB_NAME = re.compile(r"\.tourney$|\.damaged-[\d-]+$", re.IGNORECASE)
_JOURNAL_NAME = re.compile(r"(.+)-(?:journal|wal|shm)", re.IGNORECASE)
_BACKUPS = "-backups"

open_clubs: dict[int, Path] = {}
"""The club files that this process has open, by the `id` of what opened each. The store keeps it."""


def write_whole(path: Path, data: bytes) -> None:
    """Writes a file for the user. A full disk or a crash leaves the old file as it was."""
    try:
        if path.is_fifo() or path.is_char_device():
            path.write_bytes(data)  # a pipe or a printer, which must not be replaced
            return
        with draft_of(path) as draft, draft.open("xb") as file:
            file.write(data)
    except OSError as error:
        raise cannot_write(path, error) from error


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A free name beside the file, for a writer that needs one. Closed and complete, it becomes the file.

    What may not be replaced raises `Refused`. An `OSError` is left for the caller to put into words.
    """
    check_replaceable(path)
    target = _behind_links(path)
    with _spare_name(target) as draft:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        with suppress(OSError):  # there is no older file, or the disk keeps no permissions
            shutil.copymode(target, draft)
        check_replaceable(path)  # a slow copy leaves time for a club to appear there
        replace_file(draft, target)


def write_state(path: Path, data: bytes) -> None:
    """For tourney's private notes, under names that no user chooses. Quick, as it waits for no disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with _spare_name(path) as draft:
        draft.touch(0o600)
        draft.write_bytes(data)
        replace_file(draft, path)


def check_replaceable(path: Path) -> None:
    """A slip of the finger in a file's name must not cost a club's records."""
    target = _behind_links(path)
    if target.is_dir():
        raise Refused(_("{path} cannot be written: it is a folder, so name a file in it.", path=path))
    if _is_journal(target):
        raise Refused(
            _("{path} is the journal of a club file, and is untouched; choose another name.", path=path)
        )
    if not os.path.lexists(target):
        return
    if not target.is_file():
        raise Refused(_("{path} is not an ordinary file; choose another name.", path=path))
    if _is_backups_folder(target.parent):
        raise Refused(
            _("{path} is among a club's backups, and is untouched; choose another name.", path=path)
        )
    if _is_club(target):
        raise Refused(
            _("{path} is a club file or a backup, and is untouched; choose another name.", path=path)
        )
    if not os.access(target, os.W_OK):
        raise Refused(_("{path} cannot be written: it is read-only.", path=path))


def cannot_write(path: Path, error: OSError) -> Refused:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return Refused(_("{file} cannot be written: its folder does not exist.", file=path.name))
    if is_held(error):
        return Refused(
            _(
                "{file} cannot be written: another program has it open, so close it there or choose "
                "another name.",
                file=path.name,
            )
        )
    cause = (error.strerror or str(error)).lower()
    return Refused(_("{file} cannot be written: {cause}.", file=path.name, cause=cause))


def replace_file(source: Path, target: Path) -> None:
    """Windows forbids this while a virus scanner or cloud drive holds either file, so that is waited out."""
    for wait in _WAITS_S:
        try:
            source.replace(target)
            return
        except OSError as error:
            if not is_held(error):
                raise
        time.sleep(wait)
    source.replace(target)


def is_held(error: BaseException) -> bool:
    """For a target that is open, as in Excel, Windows says only "access is denied"."""
    code, target = getattr(error, "winerror", None), getattr(error, "filename2", None)
    if code == _ACCESS_DENIED and target:
        return Path(target).is_file() and os.access(target, os.W_OK)
    return code in _IN_USE


@contextmanager
def _spare_name(beside: Path) -> Iterator[Path]:
    draft = beside.with_name(f".{os.urandom(6).hex()}.part")
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def _behind_links(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _is_club(file: Path) -> bool:
    """By what it holds; and by its name or its backups, since a damaged club may hold nothing."""
    if not file.is_file():
        return False
    if _is_open_club(file):
        return True
    with file.open("rb") as opened:
        start = opened.read(_BYTES_SEARCHED)
    if start.startswith((_DATABASE_START, _JOURNAL_START)):
        return True
    if file.with_name(file.name + _BACKUPS).is_dir():
        return True
    if start.startswith(_TOURNAMENT_FILE_START):
        return False
    if _CLUB_NAME.search(file.name):
        return True
    return bytes(16) in start and _CLUB_TRACES.search(start) is not None


def _is_open_club(file: Path) -> bool:
    """Without opening it: on POSIX, closing a file drops all the process's locks on it, SQLite's too."""
    for club in list(open_clubs.values()):  # copied, as backups are written by another thread
        with suppress(OSError):
            if file.samefile(club):
                return True
    return False


def _is_journal(path: Path) -> bool:
    """Also while there is none: SQLite would take the new file for one, and delete it."""
    name = _JOURNAL_NAME.fullmatch(path.name)
    return name is not None and _is_club(path.with_name(name[1]))


def _is_backups_folder(folder: Path) -> bool:
    """Not any folder that is called so: it belongs to a club, which may have been lost."""
    club_name = folder.name.removesuffix(_BACKUPS)
    if club_name in ("", folder.name):
        return False
    return _CLUB_NAME.search(club_name) is not None or folder.with_name(club_name).is_file()
