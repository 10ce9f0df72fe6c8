"""A list of players before it comes in: who each row is taken to be, and which may be duplicates."""

from __future__ import annotations

import tkinter as tk
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Literal

from tourney.errors import Refused
from tourney.exchange.name_lists import NameList, parse_names, read_names
from tourney.exchange.player_import import Candidate, add_to_roster, candidates, register_all
from tourney.floor.model.records import Method
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Cell, Choice, Column, ListView, MenuItem, PopupMenu, Row, TextBox, px
from tourney.text import Message, _, ngettext, number_text

Who = int | Literal["new"] | None
_ROSTER_ONLY = "roster"
_REGISTER: dict[Method | None, Message] = {
    "cash": Message("Register in {name}: paid in cash"),
    "card": Message("Register in {name}: paid by card"),
    "transfer": Message("Register in {name}: paid by transfer"),
    "ticket": Message("Register in {name}: paid with a ticket"),
    None: Message("Register in {name}: owes it"),
}


def open_list(app: PanelHost) -> None:
    path = app.files.to_open(_("Open a list of players"), {_("Lists"): ".csv .xlsx .txt .tsv .json"})
    if path:
        app.background.run(
            lambda _progress: read_names(path),
            lambda found: _Preview(app, path.name).show(found),
            _("Reading"),
        )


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
    def __init__(self, app: PanelHost, title: str) -> None:
        self._app, self._found = app, NameList()
        self._people: list[Candidate] = []
        self._told: dict[tuple[int, str], Who] = {}
        night = app.tournament
        if night and (night.state.finished or night.state.settings.counts_only):
            night = None
        self._night = night
        self.panel = panel = app.panel(title, " ", width=860, tall=True)
        self.top, foot = Box(panel.body), Box(panel.body)
        self.top.pack(fill="x")
        foot.pack(side="bottom", fill="x", pady=(px(8), 0))
        targets: dict[str | None, str] = {_ROSTER_ONLY: _("Add to the roster only")}
        if self._night:
            for paid, message in _REGISTER.items():
                targets[paid] = message.format(name=self._night.name[:24])
        columns = [
            Column(_("Row"), 50, "right"),
            Column(_("Name"), 180, stretch=True),
            Column(_("Contact"), 160),
            Column(_("Taken as"), 240, stretch=True),
        ]
        self._list: ListView[int] = ListView(
            panel.body,
            columns,
            lines=2,
            empty=_("The names will show here."),
            sortable=True,
            on_open=self._ask,
        )
        self._list.canvas.bind("<ButtonRelease-1>", self._clicked)
        self._list.pack(fill="both", expand=True)
        self._target = Choice(
            foot, targets, _ROSTER_ONLY, width=340, on_change=lambda: self.show(self._found)
        )
        self._target.pack(side="right", anchor="s", padx=(px(8), 0))
        self._left_out = TextBox(foot, lines=2, style="small", read_only=True)
        self._go = panel.confirm_with(_("Bring them in"), self._confirm, key="Ctrl+Enter")
        panel.first_field = self._list

    def show(self, found: NameList) -> None:
        self._found = found
        registered = self._night.state.latest if self._night and self._target.get() != _ROSTER_ONLY else ()
        self._people = [
            self._as_told(each) for each in candidates(self._app.club.roster, found.names, registered)
        ]
        doubtful_first = sorted(range(len(self._people)), key=lambda index: not self._people[index].doubtful)
        self._list.show_lazily(doubtful_first, self._row)
        self._left_out.set("\n".join(found.left_out))
        if found.left_out:
            self._left_out.pack(fill="x")
        else:
            self._left_out.pack_forget()
        self._add_up()

    def _as_told(self, each: Candidate) -> Candidate:
        key = (each.named.line, each.named.name)
        if key not in self._told:
            return each
        return replace(each, who=self._told[key], remark=self._text(self._told[key]), doubtful=False)

    def _add_up(self) -> None:
        coming = sum(each.who is not None for each in self._people)
        doubts = sum(each.doubtful for each in self._people)
        said = [ngettext("{count} player.", "{count} players.", coming)]
        if doubts:
            said.append(
                ngettext(
                    "{count} likely duplicate to check, shown first.",
                    "{count} likely duplicates to check, shown first.",
                    doubts,
                )
            )
        said.append(_("Click a row, or press {key} on it, to change it.", key="Enter"))
        self.panel.detail.set(" ".join(said))
        self._go.allow(None if coming else _("There is nobody to bring in."))

    def _row(self, index: int) -> Row[int]:
        each = self._people[index]
        remark = Cell(each.remark, "attention" if each.doubtful else "quiet")
        cells: list[str | Cell] = [
            Cell(number_text(each.named.line), "quiet", order=each.named.line),
            each.named.name,
            each.named.contact,
        ]
        return Row(index, [*cells, remark], "faint" if each.who is None else "text")

    def _text(self, who: Who) -> str:
        if isinstance(who, int):
            return _("It is {name}", name=self._app.club.roster.names[who])
        if who == "new":
            return _("Someone new")
        return _("Leave out")

    def _clicked(self, event: tk.Event[tk.Canvas]) -> None:
        index = self._list.selected
        if index is not None:
            _left, top, _right, bottom = self._list.box_of(index, 0)
            if top <= event.y_root - self._list.winfo_rooty() <= bottom:
                self._ask(index)

    def _ask(self, index: int) -> None:
        each = self._people[index]
        options: list[Who] = [*each.similar, "new", None]
        items = [
            MenuItem(self._text(who), partial(self._tell, index, who), ticked=who == each.who)
            for who in options
        ]
        left, _top, _right, bottom = self._list.box_of(index, 3)
        PopupMenu(self._list, items, (self._list.winfo_rootx() + left, self._list.winfo_rooty() + bottom))

    def _tell(self, index: int, who: Who) -> None:
        named = self._people[index].named
        self._told[named.line, named.name] = who
        self._people[index] = self._as_told(self._people[index])
        self._list.show_lazily(list(self._list.order), self._row)
        self._add_up()

    def _confirm(self) -> None:
        app, night, target = self._app, self._night, self._target.get()
        if night is None or target == _ROSTER_ONLY:
            app.change(lambda: add_to_roster(app.club, self._people))
        else:
            paid = next(method for method in _REGISTER if method == target)
            app.change(lambda: register_all(night, self._people, paid, app.override))
