"""A list of players before it comes in: who each row is taken to be, and which may be duplicates."""

from __future__ import annotations

import tkinter as tk
from contextlib import suppress

from tourney.errors import Refused
from tourney.exchange.name_lists import parse_names, read_people
from tourney.exchange.named import ROLE_NAMES, NameList
from tourney.exchange.player_import import add_to_roster, candidates, register_all
from tourney.floor.model.records import Method
from tourney.formats.finding import Source
from tourney.formats.reading import Choices
from tourney.gui.screens.exchange.people_list import PeopleList
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Choice, Panel, TextBox, px
from tourney.gui.widgets.table_view import TableView
from tourney.text import Message, _

_ENDINGS = ".csv .xlsx .xls .ods .txt .tsv .md .json .xml .html"
_ROSTER_ONLY = "roster"
_REGISTER: dict[Method | None, Message] = {
    "cash": Message("Register in {name}: paid in cash"),
    "card": Message("Register in {name}: paid by card"),
    "transfer": Message("Register in {name}: paid by transfer"),
    "ticket": Message("Register in {name}: paid with a ticket"),
    None: Message("Register in {name}: owes it"),
}


def open_list(app: PanelHost) -> None:
    path = app.files.to_open(_("Open a list of players"), {_("Lists"): _ENDINGS})
    if not path:
        return

    def read(_progress: object) -> tuple[Source, NameList]:
        source = Source.of_file(path)
        return source, read_people(source, Choices())

    app.background.run(read, lambda file: _Preview(app, path.name, file[0]).show(file[1]), _("Reading"))


def show_list(app: PanelHost, source: Source) -> Panel:
    preview = _Preview(app, source.name, source)
    preview.show(read_people(source, Choices()))
    return preview.panel


def paste(app: PanelHost) -> None:
    preview = _Preview(app, _("Paste names"))

    def reread() -> None:
        try:
            preview.show(parse_names(box.get()))
        except Refused as refusal:
            preview.show(NameList(left_out=[str(refusal)]))

    box = TextBox(preview.top, lines=3, hint=_("Paste from a chat or a spreadsheet"), on_change=reread)
    box.pack(fill="x", pady=(0, px(8)))
    preview.panel.first_field = box
    with suppress(tk.TclError):  # the clipboard may be empty
        copied = app.root.clipboard_get()
        if len(copied.strip().splitlines()) > 1:
            box.set(copied)
    reread()


class _Preview:
    """With a `source`, the file stands beside what was read from it."""

    def __init__(self, app: PanelHost, title: str, source: Source | None = None) -> None:
        self._app, self._found, self._source = app, NameList(), source
        night = app.tournament
        if night and (night.state.finished or night.state.settings.counts_only):
            night = None
        self._night = night
        width = 860
        if source:
            width = 1200
        self.panel = panel = app.panel(title, " ", width=width, tall=True)
        self.top, foot = Box(panel.body), Box(panel.body)
        self.top.pack(fill="x")
        foot.pack(side="bottom", fill="x", pady=(px(8), 0))
        targets: dict[str | None, str] = {_ROSTER_ONLY: _("Add to the roster only")}
        if self._night:
            for paid, message in _REGISTER.items():
                targets[paid] = message.format(name=self._night.name[:24])
        halves = Box(panel.body)
        halves.pack(fill="both", expand=True)
        self._people = PeopleList(halves, app.club.roster, self._add_up)
        self._file: TableView | None = None
        if source:
            self._file = TableView(halves, ROLE_NAMES, self._reread)
            self._file.place(relwidth=0.48, relheight=1)
            self._people.place(relx=0.49, relwidth=0.51, relheight=1)
        else:
            self._people.pack(fill="both", expand=True)
        self._target = Choice(
            foot, targets, _ROSTER_ONLY, width=340, on_change=lambda: self.show(self._found)
        )
        self._target.pack(side="right", anchor="s", padx=(px(8), 0))
        self._left_out = TextBox(foot, lines=2, style="small", read_only=True)
        self._go = panel.confirm_with(_("Bring them in"), self._confirm, key="Ctrl+Enter")
        panel.first_field = self._people.list

    def _reread(self) -> None:
        if self._source and self._file:
            try:
                self.show(read_people(self._source, self._file.choices))
            except Refused as refusal:
                self.show(NameList(left_out=[str(refusal)], account=self._found.account))

    def show(self, found: NameList) -> None:
        self._found = found
        if self._file:
            self._file.show(found.account)
        registered = self._night.state.latest if self._night and self._target.get() != _ROSTER_ONLY else ()
        self._people.show(candidates(self._app.club.roster, found.names, registered))
        notes = [*(doubt.text for doubt in found.account.doubts), *found.left_out]
        self._left_out.set("\n".join(notes))
        if notes:
            self._left_out.pack(fill="x")
        else:
            self._left_out.pack_forget()

    def _add_up(self) -> None:
        how = _("Click a row, or press {key} on it, to change it.", key="Enter")
        self.panel.detail.set(f"{self._people.summary()} {how}")
        if self._found.account.doubts:
            self.panel.detail.set(self._found.account.doubts[0].text)
        elif self._source and not self._people.people:
            self.panel.detail.set(_("{file} holds no names.", file=self._source.name))
        self._go.allow(None if self._people.coming else _("There is nobody to bring in."))

    def _confirm(self) -> None:
        app, night, target = self._app, self._night, self._target.get()
        if night is None or target == _ROSTER_ONLY:
            app.change(lambda: add_to_roster(app.club, self._people.people))
        else:
            paid = next(method for method in _REGISTER if method == target)
            app.change(lambda: register_all(night, self._people.people, paid, app.override))
