"""The one way in which tourney writes a file: whole or not at all, and never over a club or a backup."""

import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex

from tourney.errors import Refused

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
        raise Refused(f"{path} cannot be written: it is a folder, so name a file in it.")
    if _is_journal(target):
        raise Refused(f"{path} is the journal of a club file, and is untouched; choose another name.")
    if not os.path.lexists(target):
        return
    if not target.is_file():
        raise Refused(f"{path} is not an ordinary file; choose another name.")
    if _is_backups_folder(target.parent):
        raise Refused(f"{path} is among a club's backups, and is untouched; choose another name.")
    if _is_club(target):
        raise Refused(f"{path} is a club file or a backup, and is untouched; choose another name.")
    if not os.access(target, os.W_OK):
        raise Refused(f"{path} cannot be written: it is read-only.")


def cannot_write(path: Path, error: OSError) -> Refused:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        cause = "its folder does not exist"
    elif is_held(error):
        cause = "another program has it open, so close it there or choose another name"
    else:
        cause = (error.strerror or str(error)).lower()
    return Refused(f"{path.name} cannot be written: {cause}.")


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
    draft = beside.with_name(f".{token_hex(6)}.part")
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
