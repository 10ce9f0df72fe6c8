"""Labelled fields in columns."""

import tkinter as tk
from collections.abc import Callable, Mapping
from typing import TypeVar

from tourney.gui.widgets.controls import Check, Switch
from tourney.gui.widgets.entry import Entry, TextBox
from tourney.gui.widgets.layout import Box, Caption, Label
from tourney.gui.widgets.menu import Choice
from tourney.gui.widgets.theme import px

T = TypeVar("T")
W = TypeVar("W", bound=tk.Widget)


class Form(Box):
    """Each call adds a field, left to right and then down, and returns it. Any change calls `on_change`."""

    def __init__(
        self, parent: tk.Misc, columns: int = 1, *, on_change: Callable[[], object] | None = None
    ) -> None:
        super().__init__(parent)
        self.on_change, self._columns, self._next = on_change, columns, 0
        self.fields: dict[str, tk.Widget] = {}
        # Odd grid columns are the gaps, so that fields of one span are of one width.
        for column in range(2 * columns - 1):
            if column % 2:
                self.columnconfigure(column, minsize=px(12))
            else:
                self.columnconfigure(column, weight=1, uniform="field")

    def entry(self, label: str, text: str = "", *, hint: str = "", note: str = "", span: int = 1) -> Entry:
        return self.add(
            label, lambda box: Entry(box, text, hint=hint, width=60, on_change=self._changed), note, span
        )

    def choice(
        self, label: str, options: Mapping[T, str], value: T | None = None, *, note: str = "", span: int = 1
    ) -> Choice[T]:
        return self.add(
            label, lambda box: Choice(box, options, value, width=60, on_change=self._changed), note, span
        )

    def text(self, label: str, text: str = "", *, lines: int = 4, hint: str = "", span: int = 99) -> TextBox:
        return self.add(
            label, lambda box: TextBox(box, text, lines=lines, hint=hint, on_change=self._changed), "", span
        )

    def check(self, text: str, value: bool = False, *, note: str = "", span: int = 1) -> Check:
        return self.add("", lambda box: Check(box, text, value, on_change=self._changed), note, span)

    def switch(self, text: str, value: bool = False, *, note: str = "", span: int = 1) -> Switch:
        return self.add("", lambda box: Switch(box, text, value, on_change=self._changed), note, span)

    def section(self, title: str) -> None:
        caption = Caption(self._cell(self._columns), title)
        caption.pack(anchor="w")
        if self.fields:
            caption.pack_configure(pady=(px(8), 0))

    def new_line(self) -> None:
        self._next += -self._next % self._columns

    def add(self, label: str, make: Callable[[Box], W], note: str = "", span: int = 1) -> W:
        """Any other widget as a field: `make` is given its parent."""
        cell = self._cell(min(span, self._columns))
        if label:
            Label(cell, label, "small", "quiet", wrap=True).pack(fill="x", pady=(0, px(4)))
        field = make(cell)
        if isinstance(field, Check):
            check = field
            check.pack(anchor="w")
            cell.bind("<Configure>", lambda event: check.wrap_within(event.width))
        else:
            field.pack(fill="x", anchor="w")
        if note:
            Label(cell, note, "small", "faint", wrap=True).pack(fill="x", pady=(px(4), 0))
        self.fields[label or getattr(field, "text", "")] = field
        return field

    def reveal(self, field: tk.Widget, shown: bool) -> None:
        """Shows or hides a field with its label."""
        assert isinstance(field.master, Box)
        if shown:
            field.master.grid()
        else:
            field.master.grid_remove()

    def _cell(self, span: int) -> Box:
        if self._next % self._columns + span > self._columns:
            self.new_line()
        row, column = divmod(self._next, self._columns)
        self._next += span
        cell = Box(self)
        cell.grid(row=row, column=2 * column, columnspan=2 * span - 1, sticky="new", pady=(0, px(12)))
        return cell

    def _changed(self) -> None:
        if self.on_change:
            self.on_change()
