"""The club's backups: made every few minutes, and restored from here."""

from functools import partial
from pathlib import Path

from tourney.club.jobs import BACKUP_MINUTES
from tourney.gui.restoring import ask_to_restore
from tourney.gui.screens.settings.club import club_files
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Button, Card, Column, Label, ListView, Row, px
from tourney.store.backup_folder import Backup
from tourney.store.backups import newest_sound
from tourney.store.second_folder import SecondFolder
from tourney.text import _, ngettext
from tourney.text.dates import moment_text


def backup_row(backup: Backup, *more: str, damaged: bool = False) -> Row[Path]:
    why = backup.reason_text
    if damaged:
        why = _("Damaged")
    elif backup.keep_mark.exists():
        why = _("Last of an earlier club")
    return Row(backup.path, [moment_text(backup.made_at), why, *more])


def _second_folder_text(second: SecondFolder | None) -> str:
    if second is None:
        return _("All backups are on the club's own disk. A stick or a synced folder would outlive it.")
    written = _(
        "Second folder: {folder}, last written on {date}.",
        folder=second.chosen,
        date=moment_text(second.written_at or 0),
    )
    return f"{written} {_warning(second)}".strip()


def _warning(second: SecondFolder | None) -> str:
    if second is None:
        return ""
    if second.on_clubs_disk and not second.problem:
        return _("That folder is on the same disk as the club. Unless it is synced, both are lost together.")
    return second.problem


class BackupSettings(Screen):
    def build(self) -> None:
        card = Card(self)
        card.pack(fill="both", expand=True)
        bar = Box(card)
        bar.pack(fill="x", pady=(0, px(10)))
        for button in (
            self.button(bar, _("Back up now"), self._back_up, key="B", kind="go"),
            self.button(bar, _("Restore"), self._restore_selected, key="R", why_not=self._none_selected),
            Button(bar, _("Save a copy…"), self._save_copy),
            Button(bar, _("Restore from a file…"), self._restore_file),
        ):
            button.pack(side="left", padx=(0, px(4)))
        where = ngettext(
            "A backup is made every {count} minute when something has changed, and on closing, in {folder}",
            "A backup is made every {count} minutes when something has changed, and on closing, in {folder}",
            BACKUP_MINUTES,
            folder=self.app.club.backups.folder,
        )
        Label(card, where, "small", "quiet", wrap=True).pack(side="bottom", fill="x")
        self._build_second_folder(card)
        self._damaged: list[Backup] = []
        self._shown: SecondFolder | None = None
        self.list: ListView[Path] = ListView(
            card,
            [Column(_("Made"), 220), Column(_("Why"), stretch=True)],
            empty=_("No backups yet."),
            on_select=self.update_buttons,
        )
        self.list.pack(fill="both", expand=True)

    def refresh(self) -> None:
        backups = self.app.club.backups
        self.list.show([backup_row(each, damaged=each in self._damaged) for each in backups.listed()])
        self._shown = second = backups.second_folder()
        text = _second_folder_text(second)
        if second and second.problem:
            self._second.set(text, "danger")
        elif _warning(second):
            self._second.set(text, "attention")
        else:
            self._second.set(text, "quiet")
        self._stop.allow(None if second else _("There is no second folder."))

    def tick(self) -> None:
        if self.app.club.backups.second_folder() != self._shown:
            self.repaint()

    def enter(self) -> None:
        self.list.focus_set()
        listed = self.app.club.backups.listed()
        self.app.background.run(lambda _progress: newest_sound(listed)[1], self._mark_damaged)

    def _mark_damaged(self, passed_over: list[Backup]) -> None:
        self._damaged = passed_over
        self.repaint()

    def _build_second_folder(self, card: Card) -> None:
        row = Box(card)
        row.pack(side="bottom", fill="x", pady=px(10))
        self._stop = Button(row, _("Stop copying"), self._stop_copying)
        self._stop.pack(side="right", padx=(px(4), 0))
        Button(row, _("Choose a second folder…"), self._choose_folder).pack(side="right", padx=(px(12), 0))
        self._second = Label(row, wrap=True)
        self._second.pack(side="left", fill="x", expand=True)

    def _choose_folder(self) -> None:
        backups = self.app.club.backups
        folder = self.app.files.folder(_("A second folder for backups"))
        if folder:
            done = partial(self._copied, _("Backups now also go to {folder}.", folder=folder))
            self.app.background.run(
                lambda _progress: backups.choose_second_folder(folder), done, _("Backing up")
            )

    def _stop_copying(self) -> None:
        self.app.club.backups.stop_second_folder()
        self._done(_("Backups no longer go to the second folder. Those that are there stay."), None)

    def _none_selected(self) -> str | None:
        if self.list.selected:
            return None
        return _("Select a backup first.")

    def _back_up(self) -> None:
        backups = self.app.club.backups

        def back_up(_progress: object) -> None:
            backups.make()
            backups.copy_to_second_folder()

        self.app.background.run(back_up, partial(self._copied, _("The backup is made.")), _("Backing up"))

    def _save_copy(self) -> None:
        club = self.app.club
        # Translators: the name of a file.
        name = _("{club} copy", club=club.path.stem)
        path = self.app.files.to_save(_("Save a copy of the club"), f"{name}.tourney", club_files())
        if path:
            done = partial(
                self._done, _("Saved {name}. It opens on any computer that has tourney.", name=path.name)
            )
            self.app.background.run(lambda _progress: club.backups.copy_to(path), done, _("Copying the club"))

    def _copied(self, text: str, _result: object) -> None:
        self.repaint()
        warning = _warning(self._shown)
        if warning:
            self.app.toast(f"{text} {warning}", "attention")
        else:
            self.app.toast(text)

    def _done(self, text: str, _result: object) -> None:
        self.repaint()
        self.app.toast(text)

    def _restore_selected(self) -> None:
        ask_to_restore(self.app, self.list.selection[0])

    def _restore_file(self) -> None:
        path = self.app.files.to_open(_("Restore a backup"), club_files())
        if path:
            ask_to_restore(self.app, path)
