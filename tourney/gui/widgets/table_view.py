"""A file as it was read: its cells, a role to change over each column, and a choice of table and encoding."""

import tkinter as tk
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import partial

from tourney.formats.reading import NO_ROLE, Account, Choices
from tourney.formats.tables import TextTable
from tourney.formats.text_files import ENCODINGS
from tourney.gui.widgets.button import Button
from tourney.gui.widgets.layout import Box
from tourney.gui.widgets.lists import ListView
from tourney.gui.widgets.menu import Choice
from tourney.gui.widgets.rows import Cell, Column, Row
from tourney.gui.widgets.theme import px
from tourney.text import _

_NUMBER_WIDTH, _LEAST_WIDTH = 44, 128
_ALL_TABLES = -1
# People know the letters that their file should have, and not the name of its encoding.
_LETTERS = {
    "cp1252": "é ñ ü",
    "cp1250": "ř ł ő",
    "cp1251": "д ж я",
    "cp1253": "λ π ω",
    "cp1254": "ğ ş İ",
    "cp1257": "ā ė ų",
}


class TableView(Box):
    """`on_change` should read the file again with `choices`, and `show` the new account.

    `roles` names what a column can hold. Cells that were left out are amber. With `reads_all`, every table
    is read until one is chosen. Where many columns have one of the roles in `together`, such as the places
    of thirty nights, they change to another of those roles as one.
    """

    def __init__(
        self,
        parent: tk.Misc,
        roles: Mapping[str, str],
        on_change: Callable[[], object],
        *,
        reads_all: bool = False,
        together: Collection[str] = (),
    ) -> None:
        super().__init__(parent)
        self._reads_all, self._together = reads_all, together
        self.choices = Choices()
        self._names, self._on_change = {NO_ROLE: _("Leave out"), **roles}, on_change
        self._account, self._table = Account(), TextTable(())
        self._first = self._in_view = 0
        self._bar, self._heads = Box(self), Box(self)
        self.tables = Choice(self._bar, {0: ""}, width=260, on_change=self._table_chosen)
        self.encodings = Choice(self._bar, {"": ""}, width=170, on_change=self._encoding_chosen)
        self._earlier = Button(self._bar, "‹", partial(self._turn, -1), width=36)
        self._later = Button(self._bar, "›", partial(self._turn, 1), width=36)
        self.roles: list[Choice[str]] = []
        self.cells: ListView[int] = ListView(self, [Column("")], lines=3)
        self._bar.pack(fill="x", pady=(0, px(6)))
        self._heads.configure(height=self.tables.winfo_reqheight())
        self._heads.pack(fill="x")
        self.cells.pack(fill="both", expand=True)
        self.cells.canvas.bind("<Configure>", lambda _event: self._draw(), add=True)

    def show(self, account: Account) -> None:
        self._account, self._table = account, TextTable(())
        if account.tables:
            self._table = account.tables[account.chosen]
        self.tables.pack_forget()
        self.encodings.pack_forget()
        if len(account.tables) > 1:
            self._offer_tables()
            self.tables.pack(side="left", padx=(0, px(8)))
        if account.encoding:
            names = {name: _encoding_name(name) for name in (account.encoding, *ENCODINGS)}
            self.encodings.offer(names, account.encoding)
            self.encodings.pack(side="left")
        self._draw()

    def set_role(self, column: int, role: str) -> None:
        roles = [self._role(n) for n in range(self._table.width)]
        was = roles[column]
        if was in self._together and role in self._together and roles.count(was) > 2:
            alike = [n for n, each in enumerate(roles) if each == was]
        else:
            alike = [column]
        for n in alike:
            roles[n] = role
        self._choose(replace(self.choices, table=self._account.chosen, columns=tuple(roles)))

    def _offer_tables(self) -> None:
        names = {n: _name(n, table) for n, table in enumerate(self._account.tables)}
        chosen = self._account.chosen
        if self._reads_all:
            names = {_ALL_TABLES: _("All tables"), **names}
            if self.choices.table is None:
                chosen = _ALL_TABLES
        self.tables.offer(names, chosen)

    def _role(self, column: int) -> str:
        return "".join(self._account.roles[column : column + 1]) or NO_ROLE

    def _choose(self, choices: Choices) -> None:
        self.choices = choices
        self._on_change()

    def _table_chosen(self) -> None:
        self._first = 0
        table: int | None = self.tables.get()
        if table == _ALL_TABLES:
            table = None
        self._choose(replace(self.choices, table=table, columns=()))

    def _encoding_chosen(self) -> None:
        self._choose(replace(self.choices, encoding=self.encodings.get()))

    def _role_chosen(self, slot: int) -> None:
        self.set_role(self._first + slot, self.roles[slot].get())

    def _turn(self, pages: int) -> None:
        self._first += pages * self._in_view
        self._draw()

    def _draw(self) -> None:
        room, width = self.cells.room_for_columns - px(_NUMBER_WIDTH), self._table.width
        self._in_view = min(width, max(1, room // px(_LEAST_WIDTH)))
        self._first = max(0, min(self._first, width - self._in_view))
        shown = range(self._first, self._first + self._in_view)
        for button in (self._later, self._earlier):
            button.pack_forget()
            if self._in_view < width:
                button.pack(side="right", padx=(px(4), 0))
        self._place_roles(shown, max(room, 1) // max(self._in_view, 1))
        rows, left_out = self._table.rows, {(cell.line, cell.column) for cell in self._account.left_out}

        def row(index: int) -> Row[int]:
            line = rows[index].line
            cells = [Cell(str(line or ""), "quiet")]
            for column in shown:
                cell = Cell(rows[index][column])
                if (line, column) in left_out:
                    cell = cell._replace(tone="attention")
                cells.append(cell)
            return Row(index, tuple(cells))

        self.cells.set_columns(
            [Column("", _NUMBER_WIDTH), *[Column("", 1, stretch=True) for _column in shown]]
        )
        self.cells.show_lazily(range(len(rows)), row)

    def _place_roles(self, shown: range, each: int) -> None:
        while len(self.roles) < len(shown):
            changed = partial(self._role_chosen, len(self.roles))
            self.roles.append(Choice(self._heads, self._names, width=60, on_change=changed))
        for choice in self.roles[len(shown) :]:
            choice.place_forget()
        for slot, column in enumerate(shown):
            self.roles[slot].offer(self._names, self._role(column))
            self.roles[slot].place(x=px(_NUMBER_WIDTH) + slot * each, width=max(each - px(4), 1))


def _encoding_name(encoding: str) -> str:
    if encoding in _LETTERS:
        return f"{encoding} ({_LETTERS[encoding]})"
    return encoding


def _name(index: int, table: TextTable) -> str:
    title = " · ".join(dict.fromkeys(filter(None, (table.sheet, table.title))))
    title = title or " ".join(cell for row in table.rows[:1] for cell in row.filled)
    return _("Table {number}: {title}", number=index + 1, title=title[:40])
