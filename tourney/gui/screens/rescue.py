"""What opens instead of the app when the club file is damaged or missing: its backups, to choose from."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tourney.club.club import Club
from tourney.errors import Refused
from tourney.gui.screens.settings.backups import backup_row
from tourney.gui.shell.files import Files
from tourney.gui.widgets import Box, Button, Card, Column, Label, ListView, px, theme
from tourney.gui.widgets.root import Root
from tourney.store.backup_folder import Backup
from tourney.store.backups import Backups, newest_sound
from tourney.store.faults import Damaged, Missing
from tourney.text import _


def offer_backups(root: Root, damage: Damaged) -> bool:
    """Returns whether there is now a club to open."""
    backups = Backups(damage.path)
    if not (backups.listed() or backups.second_folder()):
        return False
    rescue = Rescue(root, damage)
    root.mainloop()
    rescue.destroy()
    return rescue.restored


class Rescue(Box):
    def __init__(self, root: Root, damage: Damaged) -> None:
        super().__init__(root, theme.WINDOW)
        self.restored, self._backups, self.files = False, Backups(damage.path), Files(root)
        is_missing = isinstance(damage, Missing)
        self.pack(fill="both", expand=True)
        card = Card(self, 20)
        card.pack(fill="both", expand=True, padx=px(16), pady=px(16))
        if is_missing:
            title, text = _("The club file is missing"), _("There is no file at {path}.", path=damage.path)
        else:
            title, text = (
                _("The club file is damaged"),
                _("{path} cannot be trusted. The file is kept.", path=damage.path),
            )
        Label(card, title, "heading").pack(anchor="w")
        Label(card, text, tone="quiet", wrap=True).pack(fill="x", pady=(px(12), 0))
        self.note = Label(card, tone="quiet", wrap=True)
        self.note.pack(fill="x", pady=(px(4), px(12)))
        columns = [Column(_("Made"), 220), Column(_("Why"), 200), Column(_("Where"), stretch=True)]
        self.list: ListView[Path] = ListView(
            card, columns, empty=_("No backup was found."), on_open=lambda _key: self._attempt(self._restore)
        )
        foot = Box(card)
        foot.pack(side="bottom", fill="x", pady=(px(12), 0))
        self.list.pack(fill="both", expand=True)
        restore = partial(self._attempt, self._restore)
        Button(foot, _("Restore"), restore, kind="go", key="Enter").pack(side="right")
        Button(foot, _("Quit"), self.quit).pack(side="right", padx=px(8))
        Button(foot, _("Look in a folder…"), partial(self._attempt, self._look_elsewhere)).pack(side="left")
        if is_missing:
            start = partial(self._attempt, self._start_afresh)
            Button(foot, _("Start an empty club"), start).pack(side="left", padx=px(8))
        self._show(self._backups.listed_everywhere())
        second = self._backups.second_folder()
        if second and not second.folder.is_dir():
            absent = _("The second backup folder, {folder}, is not there.", folder=second.chosen)
            self.note.set(f"{self.note.text} {absent}")

    def _show(self, backups: list[Backup]) -> None:
        sound, passed_over = newest_sound(backups)
        self.list.show([backup_row(each, self._where(each), damaged=each in passed_over) for each in backups])
        if sound:
            self.list.select(sound.path)
            self.note.set(_("Choose a backup to go on from. The newest sound one is selected."), "quiet")
        else:
            self.note.set(_("No sound backup was found; look in another folder."), "danger")
        self.list.focus_set()

    def _where(self, backup: Backup) -> str:
        folder = backup.path.parent
        if folder == self._backups.folder:
            return _("Beside the club file")
        return str(folder)

    def _attempt(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Refused as refusal:
            self.note.set(str(refusal), "danger")

    def _look_elsewhere(self) -> None:
        folder = self.files.folder(_("A folder of backups"))
        if folder:
            self._show(self._backups.listed_in(folder))

    def _restore(self) -> None:
        if not self.list.selection:
            raise Refused(_("Select a backup first."))
        self._backups.restore(self.list.selection[0])
        self._go_on()

    def _start_afresh(self) -> None:
        Club(self._backups.club).close()
        self._go_on()

    def _go_on(self) -> None:
        self.restored = True
        self.quit()
