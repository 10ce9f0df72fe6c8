"""A list whose cells are edited in place, as in a spreadsheet."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial

from tourney.errors import Refused
from tourney.gui.widgets import system, theme
from tourney.gui.widgets.entry import Line
from tourney.gui.widgets.keys import on_key, on_return
from tourney.gui.widgets.lists import ListView
from tourney.gui.widgets.menu import MenuItem, PopupMenu
from tourney.gui.widgets.open_cell import OpenCell
from tourney.gui.widgets.rows import Column, K
from tourney.gui.widgets.shapes import rounded
from tourney.gui.widgets.theme import px


def _keep_selected(line: Line) -> None:
    """Enter and Tab open the next cell, and a click on it would drop the selection, so that typing added
    to the old text. The first click keeps it all selected; a second one places the cursor."""

    def select_all(_event: object) -> str:
        line.focus_set()
        return line.select_all()

    def let_go(_event: object) -> None:
        for sequence in held:
            line.unbind(sequence)

    held = ("<Button-1>", "<B1-Motion>", "<B1-Leave>")
    for sequence in (*held, "<Double-Button-1>"):
        line.bind(sequence, select_all)
    line.bind("<ButtonRelease-1>", let_go)


class EditableList(ListView[K]):
    """Left and Right choose a cell; Enter, a double click or a digit edits it; Tab goes on to the next.

    `on_edit(key, column, text)` stores a changed text. If it raises Refused, the cell stays open.
    """

    enter_goes_down = False
    tab_goes_down = False
    on_heading: Callable[[int], object] | None = None
    on_typing: Callable[[], object] | None = None
    """Told whenever `typing` may have changed."""

    def __init__(
        self,
        parent: tk.Misc,
        columns: Sequence[Column],
        on_edit: Callable[[K, int, str], object],
        *,
        can_edit: Callable[[K, int], bool] = lambda key, column: True,
        lines: int = 6,
        empty: str = "",
        multiple: bool = False,
        on_select: Callable[[], object] | None = None,
        menu: Callable[[], Sequence[MenuItem]] | None = None,
    ) -> None:
        super().__init__(
            parent, columns, lines=lines, empty=empty, multiple=multiple, on_select=on_select, menu=menu
        )
        self._on_edit, self._can_edit = on_edit, can_edit
        self.column = next((n for n, column in enumerate(columns) if column.editable or column.choices), 0)
        self._editing: tuple[K, int, Line] | None = None
        self._spent: Line | None = None
        self.on_open = lambda key: self.edit(key, self.column)
        on_key(self.canvas, self._open, "<Return>", "<KP_Enter>", "<F2>")
        on_key(self.canvas, partial(self._sideways, -1), "<Left>")
        on_key(self.canvas, partial(self._sideways, 1), "<Right>")
        self.canvas.bind("<Key>", self._typed)

    def edit(self, key: K, column: int, typed: str = "") -> None:
        self._close()
        if column not in self._open_columns(key):
            return
        self.column = column
        self.select(key)
        self.update_idletasks()
        left, top, right, bottom = self.box_of(key, column)
        text = self.row(key).cell(column).text
        if self.columns[column].choices:
            items = [
                MenuItem(
                    label, partial(self._on_edit, key, column, choice), ticked=label == text, name=choice
                )
                for choice, label in self.columns[column].options.items()
            ]
            PopupMenu(self, items, (self.canvas.winfo_rootx() + left, self.canvas.winfo_rooty() + bottom))
            return
        line = self._make_line(column)
        line.place(x=left + px(4), y=top + px(3), width=right - left - px(8), height=bottom - top - px(6))
        line.set(typed or text)
        if not typed:
            line.select_all()
            _keep_selected(line)
        # Tk gives no keys to what is not on screen yet, and the next ones may be waiting already.
        self.update_idletasks()
        line.focus_set()
        self._editing = key, column, line
        self._tell_typing()

    @property
    def typing(self) -> tuple[K, int, str] | None:
        """The row, column and text of the open cell, which is not stored yet."""
        if self._editing is None:
            return None
        key, column, line = self._editing
        return key, column, line.get().strip()

    def commit(self) -> None:
        """Stores the cell that is being edited, if one is."""
        if self._editing is None:
            return
        editing, self._editing = self._editing, None
        key, column, line = editing
        try:
            if key in self.order and line.get().strip() != self.row(key).cell(column).text:
                self._on_edit(key, column, line.get().strip())
        except Refused:
            self._editing = editing
            line.configure(foreground=theme.DANGER)
            raise
        self._editing = editing
        self._close()

    def wheel(self, lines: int) -> bool:
        self._leave()
        return super().wheel(lines)

    def _make_line(self, column: int) -> Line:
        line = OpenCell(self.canvas, self.columns[column].align, self._leave, self._tell_typing)
        line.configure(background=theme.WINDOW, borderwidth=px(4), relief="flat")
        if self.enter_goes_down:
            on_return(line, partial(self._go_on, 1, 0))
        else:
            on_return(line, self.commit)
        on_key(line, self._close, "<Escape>")
        on_key(line, partial(self._go_on, 0, 1), "<Tab>")
        on_key(line, partial(self._go_on, 0, -1), "<<PrevWindow>>", "<Shift-Tab>")
        on_key(line, partial(self._go_on, 1, 0), "<Down>")
        on_key(line, partial(self._go_on, -1, 0), "<Up>")
        return line

    def _leave(self) -> None:
        try:
            self.commit()
        finally:
            self._close()

    def _close(self) -> None:
        if self._editing:
            line, self._editing = self._editing[2], None
            if self.focus_lastfor() is line:
                self.focus_set()
            self._put_away(line)
            self._tell_typing()

    def _tell_typing(self) -> None:
        if self.on_typing:
            self.on_typing()

    def _put_away(self, line: Line) -> None:
        """X sends keys by way of the window under the pointer, and destroying it drops those that wait."""
        line.unbind("<FocusOut>")
        line.place_forget()
        if self._spent:
            self._spent.destroy()
        self._spent = line

    def _go_on(self, down: int, across: int) -> None:
        if across and self.tab_goes_down:
            down, across = across, 0
        self.commit()
        if across and not self._sideways(across) and self._chosen:
            down = across
            self.column = -1 if across > 0 else len(self.columns)
        before = self.selected
        self.step(down)
        if across and down:
            self._sideways(across)
        if self._chosen and not self.columns[self.column].choices and not (down and before == self.selected):
            self.edit(self._chosen[-1], self.column)

    def _open_columns(self, key: K) -> list[int]:
        return [n for n, c in enumerate(self.columns) if (c.editable or c.choices) and self._can_edit(key, n)]

    def _sideways(self, step: int) -> bool:
        columns = []
        if self._chosen:
            columns = self._open_columns(self._chosen[-1])
        onward = [n for n in columns[::step] if (n - self.column) * step > 0]
        if onward:
            self.column = onward[0]
        else:
            self.column = max(0, min(self.column, len(self.columns) - 1))
        self._paint()
        return bool(onward)

    def _typed(self, event: "tk.Event[tk.Canvas]") -> str | None:
        if event.char.isdigit() and self._chosen and not {"Ctrl", "Alt"} & set(system.modifiers(event)):
            self.edit(self._chosen[-1], self.column, event.char)
            return "break"
        return None

    def _clicked(self, event: "tk.Event[tk.Canvas]") -> None:
        self._leave()
        self.column = self._column_at(event.x)
        super()._clicked(event)
        if self.on_heading and event.y < self._head:
            self.on_heading(self.column)

    def _look(self, key: K) -> tuple[object, ...]:
        if key == self.selected:
            return *super()._look(key), self.column
        return super()._look(key)

    def _draw_selection(self, key: K, top: int, tag: str) -> None:
        super()._draw_selection(key, top, tag)
        if key == self.selected and self.column in self._open_columns(key):
            left, _, right, bottom = self.box_of(key, self.column)
            rounded(
                self.canvas, (left + 1, top + 1, right - 1, bottom - 1), theme.WINDOW, theme.GO, px(6), tag
            )
