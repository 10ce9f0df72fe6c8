"""The club's backups: made every few minutes, and restored from here."""

from functools import partial
from pathlib import Path

from tourney.club.jobs import BACKUP_MINUTES
from tourney.gui.screens.settings.club import CLUB_FILES
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Button, Card, Column, Label, ListView, Row, px
from tourney.store.backup_folder import Backup
from tourney.store.backups import newest_sound
from tourney.store.second_folder import SecondFolder
from tourney.text.dates import moment_text

COLUMNS = (Column("Made", 220), Column("Why", stretch=True))


def backup_row(backup: Backup, *more: str, damaged: bool = False) -> Row[Path]:
    why = backup.reason_text
    if damaged:
        why = "Damaged"
    elif backup.keep_mark.exists():
        why = "Last of an earlier club"
    return Row(backup.path, [moment_text(backup.made_at), why, *more])


def _second_folder_text(second: SecondFolder | None) -> str:
    if second is None:
        return "All backups are on the club's own disk. A stick or a synced folder would outlive it."
    written = f"Second folder: {second.chosen}, last written on {moment_text(second.written_at or 0)}."
    return f"{written} {second.problem}".strip()


class BackupSettings(Screen):
    def build(self) -> None:
        card = Card(self)
        card.pack(fill="both", expand=True)
        bar = Box(card)
        bar.pack(fill="x", pady=(0, px(10)))
        for button in (
            self.button(bar, "Back up now", self._back_up, key="B", kind="go"),
            self.button(bar, "Restore", self._restore_selected, key="R", why_not=self._none_selected),
            Button(bar, "Save a copy…", self._save_copy),
            Button(bar, "Restore from a file…", self._restore_file),
        ):
            button.pack(side="left", padx=(0, px(4)))
        where = (
            f"A backup is made every {BACKUP_MINUTES} minutes when something has changed, and on closing, in "
        )
        Label(card, f"{where}{self.app.club.backups.folder}", "small", "quiet", wrap=True).pack(
            side="bottom", fill="x"
        )
        self._build_second_folder(card)
        self._damaged: list[Backup] = []
        self._shown: SecondFolder | None = None
        self.list: ListView[Path] = ListView(
            card, COLUMNS, empty="No backups yet.", on_select=self.update_buttons
        )
        self.list.pack(fill="both", expand=True)

    def refresh(self) -> None:
        backups = self.app.club.backups
        self.list.show([backup_row(each, damaged=each in self._damaged) for each in backups.listed()])
        self._shown = second = backups.second_folder()
        self._second.set(_second_folder_text(second), "danger" if second and second.problem else "quiet")
        self._stop.allow(None if second else "There is no second folder.")

    def tick(self) -> None:
        if self.app.club.backups.second_folder() != self._shown:
            self.repaint()

    def enter(self) -> None:
        self.list.focus_set()
        listed = self.app.club.backups.listed()
        self.app.background.run(lambda _: newest_sound(listed)[1], self._mark_damaged)

    def _mark_damaged(self, passed_over: list[Backup]) -> None:
        self._damaged = passed_over
        self.repaint()

    def _build_second_folder(self, card: Card) -> None:
        row = Box(card)
        row.pack(side="bottom", fill="x", pady=px(10))
        self._stop = Button(row, "Stop copying", self._stop_copying)
        self._stop.pack(side="right", padx=(px(4), 0))
        Button(row, "Choose a second folder…", self._choose_folder).pack(side="right", padx=(px(12), 0))
        self._second = Label(row, wrap=True)
        self._second.pack(side="left", fill="x", expand=True)

    def _choose_folder(self) -> None:
        backups = self.app.club.backups
        if folder := self.app.files.folder("A second folder for backups"):
            done = partial(self._done, f"Backups now also go to {folder}.")
            self.app.background.run(lambda _: backups.choose_second_folder(folder), done, "Backing up")

    def _stop_copying(self) -> None:
        self.app.club.backups.stop_second_folder()
        self._done("Backups no longer go to the second folder. Those that are there stay.", None)

    def _none_selected(self) -> str | None:
        return None if self.list.selected else "Select a backup first."

    def _back_up(self) -> None:
        backups = self.app.club.backups

        def back_up(_progress: object) -> str:
            backups.make()
            return f"The backup is made. {backups.copy_to_second_folder()}".strip()

        self.app.background.run(back_up, lambda said: self._done(said, None), "Backing up")

    def _save_copy(self) -> None:
        club = self.app.club
        if path := self.app.files.to_save(
            "Save a copy of the club", f"{club.path.stem} copy.tourney", CLUB_FILES
        ):
            done = partial(self._done, f"Saved {path.name}. It opens on any computer that has tourney.")
            self.app.background.run(lambda _: club.backups.copy_to(path), done, "Copying the club")

    def _done(self, text: str, _result: object) -> None:
        self.repaint()
        self.app.toast(text)

    def _restore_selected(self) -> None:
        path = self.list.selection[0]
        self._restore(path, self.list.row(path).cell(0).text)

    def _restore_file(self) -> None:
        if path := self.app.files.to_open("Restore a backup", CLUB_FILES):
            self._restore(path, path.name)

    def _restore(self, path: Path, title: str) -> None:
        text = "The whole club goes back to that moment. The club as it is now is kept as a backup first."
        panel = self.app.panel(f"Restore {title}?", text, width=520)

        def restore() -> str:
            self.app.club.restore(path)
            return "The backup is restored."

        panel.confirm_with("Restore", partial(self.app.change, restore), "attention")
