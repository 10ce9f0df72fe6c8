"""Where else a club's backups go, and how that last went.

This is noted in a small file beside the club, not in it: it is needed most when the club cannot be read.
"""

from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, Struct, json

from tourney.safe_write import write_whole
from tourney.store.faults import plainly


class SecondFolder(Struct, frozen=True):
    chosen: str
    inner: str
    """A folder of this club's own in there, so that two clubs on one stick never push each other out."""
    on_clubs_disk: bool
    written_at: int | None = None
    number: int = 0
    """Of the last backup that was copied."""
    problem: str = ""
    """Why the last try failed, if it did."""

    @property
    def folder(self) -> Path:
        return Path(self.chosen, self.inner)


def read(club: Path) -> SecondFolder | None:
    try:
        return json.decode(_note(club).read_bytes(), type=SecondFolder)
    except (OSError, DecodeError, UnicodeDecodeError):
        return None


def write(club: Path, second: SecondFolder) -> None:
    write_whole(_note(club), json.encode(second))


def forget(club: Path) -> None:
    with plainly(_note(club)):
        _note(club).unlink(missing_ok=True)


def is_on_clubs_disk(folder: Path, club: Path) -> bool:
    return folder.stat().st_dev == club.parent.stat().st_dev


def is_there(second: SecondFolder, club: Path) -> bool:
    """An unplugged stick may leave an empty folder of its name on the computer's own disk."""
    chosen = Path(second.chosen)
    with suppress(OSError):
        if second.folder.is_dir():
            return True
        return chosen.is_dir() and is_on_clubs_disk(chosen, club) == second.on_clubs_disk
    return False


def _note(club: Path) -> Path:
    return club.with_name(f"{club.name}-second-folder.json")
