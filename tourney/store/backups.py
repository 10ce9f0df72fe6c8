"""Copies of the club file, kept in a folder beside it and, if the user names one, in a second folder."""

import os
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from secrets import token_hex

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.store import restoring, second_folder, snapshots
from tourney.store.backup_folder import Backup, backups_in, new_name
from tourney.store.faults import Damaged, Foreign, Missing, plainly
from tourney.store.second_folder import SecondFolder
from tourney.text import _

KEEP_LATEST = 12
KEEP_DAYS = 20
"""Besides the latest, the last backup of each of this many days on which one was made."""


class Backups:
    """Works without an open club, as a damaged one cannot be opened."""

    def __init__(self, club: Path) -> None:
        self.club = full_path(club)
        self.folder = Path(f"{self.club}-backups")

    def listed(self) -> list[Backup]:
        """Those beside the club, newest first."""
        return backups_in(self.folder)

    def listed_everywhere(self) -> list[Backup]:
        second = self.second_folder()
        if second:
            return backups_in(self.folder, second.folder)
        return self.listed()

    def listed_in(self, folder: Path) -> list[Backup]:
        """Those in any folder or, as on a stick, in the one folder of backups that it holds."""
        folder = full_path(folder)
        found = backups_in(folder)
        if found:
            return found
        inner = sorted(each for each in folder.glob("*-backups") if backups_in(each))
        if len(inner) > 1:
            names = ", ".join(each.name for each in inner)
            raise Refused(
                _(
                    "{folder} holds several folders of backups; choose one of them: {names}.",
                    folder=folder,
                    names=names,
                )
            )
        if not inner:
            raise Refused(_("There is no backup in {folder}.", folder=folder))
        return backups_in(inner[0])

    def show_a_club_was_here(self) -> bool:
        """Then an empty or missing file is a loss, not a new club."""
        listed = self.listed()
        if listed:
            return not listed[0].keep_mark.exists()
        second = self.second_folder()
        return bool(second and second.written_at)

    def require_club_not_lost(self) -> None:
        with plainly(self.club):
            if not self.club.exists() and self.show_a_club_was_here():
                raise Missing(self.club)

    def make_way_for_new_club(self) -> None:
        """The new club's backups must never push out the last ones of the club that had its name."""
        for backup in self.listed()[:1]:
            backup.keep_mark.touch()
        second_folder.forget(self.club)

    def is_due(self) -> bool:
        listed = self.listed()
        return not (listed and snapshots.are_alike(self.club, listed[0].path))

    def make(self, reason: str = "") -> Path:
        """A damaged club is refused, so that it never pushes a good backup out."""
        path = self._copy(reason)
        _rotate(self.folder)
        return path

    def copy_to(self, target: Path) -> None:
        """A checked copy that appears whole or not at all."""
        target = full_path(target)
        if target.exists() and target.samefile(self.club):
            raise Refused(_("That is the club file itself; choose another name for the copy."))
        with closing(snapshots.read(self.club)) as snapshot:
            snapshots.save(snapshot, target)

    def restore(self, backup: str | Path) -> None:
        """What is replaced is kept first: as a backup, or beside the club if it is damaged."""
        backup = full_path(backup)
        with plainly(backup):
            if not backup.is_file():
                raise Refused(_("There is no backup at {backup}.", backup=backup))
        if self.club.is_dir():
            raise Refused(_("{path} is a folder, not a club file.", path=self.club))
        if self.club.exists() and backup.samefile(self.club):
            raise Refused(_("That is the club file itself, not a backup of it."))
        with closing(restoring.read_backup(backup)) as snapshot, plainly(self.club):
            try:
                self._copy("before-restore")
            except (Damaged, Foreign):
                self.club.parent.mkdir(parents=True, exist_ok=True)
                restoring.replace_unreadable(self.club, snapshot)
            else:
                snapshots.write_into(snapshot, self.club)

    def second_folder(self) -> SecondFolder | None:
        """As last noted. The folder itself is not looked at, as a lost network drive is slow to say so."""
        return second_folder.read(self.club)

    def choose_second_folder(self, chosen: Path) -> Path:
        """Makes a backup, and notes the folder only once that has been copied to it."""
        chosen = full_path(chosen)
        with plainly(chosen):
            if not chosen.is_dir():
                raise Refused(_("There is no folder at {chosen}.", chosen=chosen))
            if chosen.resolve().is_relative_to(self.folder.resolve()):
                raise Refused(_("The backups are already there; choose a folder on a stick or a synced one."))
            second = self.second_folder()
            inner = f"{self.club.stem}-{token_hex(3)}.tourney-backups"
            if second:
                inner = second.inner
            second = SecondFolder(str(chosen), inner, second_folder.is_on_clubs_disk(chosen, self.club))
        made = self.make()
        second_folder.write(self.club, self._copy_newest(second))
        return made

    def stop_second_folder(self) -> None:
        """The backups that are there stay."""
        second_folder.forget(self.club)

    def copy_to_second_folder(self) -> str:
        """Brings it up to date. A failure must not stop the night, so it is returned, as a sentence."""
        before = self.second_folder()
        if before is None:
            return ""
        try:
            after = self._copy_newest(before)
        except Refused as refusal:
            problem = _("The second backup folder was not written. {refusal}", refusal=refusal)
            after = replace(before, problem=problem)
        if after != before and self.second_folder() == before:
            second_folder.write(self.club, after)
        return after.problem

    def _copy_newest(self, second: SecondFolder) -> SecondFolder:
        if not second_folder.is_there(second, self.club):
            raise Refused(_("{folder} is not there; it catches up once it is back.", folder=second.chosen))
        for backup in self.listed():
            target = second.folder / backup.path.name
            if snapshots.is_sound(target):
                break
            with suppress(Damaged, Foreign), closing(snapshots.read(backup.path)) as snapshot:
                with plainly(second.folder):
                    second.folder.mkdir(exist_ok=True)
                    target.unlink(missing_ok=True)  # a copy that has gone bad
                snapshots.save(snapshot, target)
                _rotate(second.folder)
                return replace(second, written_at=int(time.time() * 1000), number=backup.number, problem="")
        return replace(second, problem="")

    def _copy(self, reason: str) -> Path:
        numbers = [backup.number for backup in self.listed()]
        second = self.second_folder()
        if second:
            numbers.append(second.number)
        path = self.folder / new_name(max(numbers, default=0) + 1, reason)
        with closing(snapshots.read(self.club)) as snapshot:
            with plainly(self.folder):
                self.folder.mkdir(exist_ok=True)
            snapshots.save(snapshot, path)
        return path


def newest_sound(backups: Sequence[Backup]) -> tuple[Backup | None, list[Backup]]:
    """With the newer ones that were passed over."""
    for position, backup in enumerate(backups):
        if snapshots.is_sound(backup.path):
            return backup, list(backups[:position])
    return None, list(backups)


def full_path(path: str | Path) -> Path:
    # `Path.expanduser` raises on a name such as "~copy".
    return Path(os.path.expanduser(path)).absolute()  # noqa: PTH111


def _rotate(folder: Path) -> None:
    backups = backups_in(folder)
    last_of_day: dict[tuple[int, ...], Backup] = {}
    for backup in backups:
        last_of_day.setdefault(time.localtime(max(backup.made_at, 0) / 1000)[:3], backup)
    special = [backup for backup in backups if backup.reason]
    keep = {*backups[:KEEP_LATEST], *list(last_of_day.values())[:KEEP_DAYS], *special[:KEEP_LATEST]}
    for backup in set(backups) - keep:
        with suppress(OSError):
            if not backup.keep_mark.exists():
                backup.path.unlink()
    for part in folder.glob(".*.part*"):  # left by a process that was killed while copying
        with suppress(OSError):
            if abs(time.time() - part.stat().st_mtime) > 3600:
                part.unlink()
