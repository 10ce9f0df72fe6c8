"""Names on their way in: who each is taken to be, which a click changes."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from tourney.club.roster import Roster
from tourney.exchange.player_import import Candidate
from tourney.gui.widgets import Box, Cell, Column, ListView, MenuItem, PopupMenu, Row
from tourney.text import _, ngettext, number_text

Who = int | Literal["new"] | None


class PeopleList(Box):
    def __init__(
        self,
        parent: tk.Misc,
        roster: Roster,
        on_change: Callable[[], object] = lambda: None,
        with_contact: bool = True,
    ) -> None:
        super().__init__(parent)
        self._roster, self._on_change, self._with_contact = roster, on_change, with_contact
        self.people: list[Candidate] = []
        self._told: dict[tuple[int, str], Who] = {}
        columns = [Column(_("Row"), 50, "right"), Column(_("Name"), 150, stretch=True)]
        if with_contact:
            columns.append(Column(_("Contact"), 130))
        columns.append(Column(_("Taken as"), 210, stretch=True))
        self.list: ListView[int] = ListView(
            self, columns, lines=2, empty=_("The names will show here."), sortable=True, on_open=self._ask
        )
        self.list.canvas.bind("<ButtonRelease-1>", self._clicked)
        self.list.pack(fill="both", expand=True)

    @property
    def coming(self) -> int:
        return sum(each.who is not None for each in self.people)

    def show(self, people: Sequence[Candidate], doubtful_first: bool = True) -> None:
        self.people = [self._as_told(each) for each in people]
        order = sorted(
            range(len(people)), key=lambda index: doubtful_first and not self.people[index].doubtful
        )
        self.list.show_lazily(order, self._row)
        self._on_change()

    def summary(self) -> str:
        doubts = sum(each.doubtful for each in self.people)
        said = [ngettext("{count} player.", "{count} players.", self.coming)]
        if doubts:
            said.append(
                ngettext(
                    "{count} likely duplicate to check, shown first.",
                    "{count} likely duplicates to check, shown first.",
                    doubts,
                )
            )
        return " ".join(said)

    def _as_told(self, each: Candidate) -> Candidate:
        key = (each.named.line, each.named.name)
        if key not in self._told:
            return each
        return replace(each, who=self._told[key], remark=self._text(self._told[key]), doubtful=False)

    def _row(self, index: int) -> Row[int]:
        each = self.people[index]
        remark = Cell(each.remark, "attention" if each.doubtful else "quiet")
        cells: list[str | Cell] = [
            Cell(number_text(each.named.line), "quiet", order=each.named.line),
            each.named.name,
        ]
        if self._with_contact:
            cells.append(each.named.contact)
        return Row(index, [*cells, remark], "faint" if each.who is None else "text")

    def _text(self, who: Who) -> str:
        if isinstance(who, int):
            return _("It is {name}", name=self._roster.names[who])
        if who == "new":
            return _("Someone new")
        return _("Leave out")

    def _clicked(self, event: tk.Event[tk.Canvas]) -> None:
        index = self.list.selected
        if index is not None:
            _left, top, _right, bottom = self.list.box_of(index, 0)
            if top <= event.y_root - self.list.winfo_rooty() <= bottom:
                self._ask(index)

    def _ask(self, index: int) -> None:
        each = self.people[index]
        options: list[Who] = [*each.similar, "new", None]
        if each.who not in options:
            options.insert(0, each.who)
        items = [
            MenuItem(self._text(who), partial(self._tell, index, who), ticked=who == each.who)
            for who in options
        ]
        if self._roster.regulars():
            items.insert(-2, MenuItem(_("Someone else on the roster…"), partial(self._ask_who_else, index)))
        self._show_menu(index, items)

    def _ask_who_else(self, index: int) -> None:
        names, players = self._roster.names, [person.id for person in self._roster.regulars()]
        self._show_menu(index, [MenuItem(names[each], partial(self._tell, index, each)) for each in players])

    def _show_menu(self, index: int, items: list[MenuItem]) -> None:
        left, _top, _right, bottom = self.list.box_of(index, 2 + self._with_contact)
        PopupMenu(self.list, items, (self.list.winfo_rootx() + left, self.list.winfo_rooty() + bottom))

    def _tell(self, index: int, who: Who) -> None:
        named = self.people[index].named
        self._told[named.line, named.name] = who
        self.people[index] = self._as_told(self.people[index])
        self.list.show_lazily(list(self.list.order), self._row)
        self._on_change()
