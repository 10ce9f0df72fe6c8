"""The list. It draws only the lines in view, and of those only the changed ones, so length costs nothing.

It is a Canvas because a Treeview cannot colour one cell, cut a long name neatly, or skip unseen rows.
"""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from tourney.gui.widgets import system, theme
from tourney.gui.widgets.keys import on_key, on_return
from tourney.gui.widgets.layout import Box
from tourney.gui.widgets.menu import MenuItem, PopupMenu
from tourney.gui.widgets.rows import (
    Cell,
    CellOf,
    Column,
    K,
    Row,
    column_edges,
    draw_cell,
    sort_key,
    toggled,
    width_needed,
)
from tourney.gui.widgets.scrolling import Scrollbar
from tourney.gui.widgets.shapes import rounded
from tourney.gui.widgets.theme import background, font, px


class ListView(Box, Generic[K]):
    """Rows with keys. The selection follows its keys through every `show`.

    `on_select` is called when the user selects, and `on_open` on Enter or a double click.
    """

    _indent = 0
    _line_height = 32

    def __init__(
        self,
        parent: tk.Misc,
        columns: Sequence[Column],
        *,
        lines: int = 6,
        empty: str = "",
        multiple: bool = False,
        sortable: bool = False,
        on_select: Callable[[], object] | None = None,
        on_open: Callable[[K], object] | None = None,
        menu: Callable[[], Sequence[MenuItem]] | None = None,
    ) -> None:
        super().__init__(parent)
        self.columns, self.empty, self.on_select, self.on_open = columns, empty, on_select, on_open
        self._multiple, self._sortable, self.menu = multiple, sortable, menu
        self.order: Sequence[K] = ()
        self._given: Sequence[K] = ()
        self.row: Callable[[K], Row[K]] = lambda key: Row(key, ())
        self._cell: CellOf[K] | None = None
        self._chosen: list[K] = []
        self._sorting: tuple[int, bool] | None = None
        self._top, self._line, self._has_focus = 0, px(self._line_height), False
        self._drawn: dict[int, object] = {}
        self._in_view: Sequence[K] = ()
        self._edges: list[int] = []
        self.canvas = tk.Canvas(self, bg=background(self), highlightthickness=0, takefocus=True)
        self.canvas.configure(width=px(120), height=self._head + lines * self._line)
        self._scrollbar = Scrollbar(self, self._dragged)
        self._scrollbar.pack(side="right", fill="y", pady=(self._head, 0))
        self.canvas.pack(fill="both", expand=True)
        self._listen()

    def show(self, rows: Sequence[Row[K]]) -> None:
        by_key = {row.key: row for row in rows}
        self.show_lazily(list(by_key), by_key.__getitem__)

    def show_lazily(
        self, keys: Sequence[K], row: Callable[[K], Row[K]], cell: CellOf[K] | None = None
    ) -> None:
        """For long lists: `row` is asked only for the keys in view. Sorting needs one cell of every row,
        which `cell(key, column)` may be able to give more cheaply."""
        self._given, self.order, self.row, self._cell = keys, keys, row, cell
        if self._sorting:
            column, backwards = self._sorting
            cell_of = cell or (lambda key, column: row(key).cell(column))
            self.order = sorted(keys, key=lambda key: sort_key(cell_of(key, column)), reverse=backwards)
        self._chosen = [key for key in self._chosen if key in keys]
        self._paint()

    def set_columns(self, columns: Sequence[Column]) -> None:
        """Takes effect with the next `show`. The sorting stays if only their widths change."""
        if [each.title for each in columns] != [each.title for each in self.columns]:
            self._sorting = None
        if columns != self.columns:
            self.columns, self._edges = columns, []

    @property
    def room_for_columns(self) -> int:
        return self.canvas.winfo_width()

    @property
    def selected(self) -> K | None:
        if not self._chosen:
            return None
        return self._chosen[-1]

    @property
    def selection(self) -> list[K]:
        return list(self._chosen)

    def select(self, *keys: K) -> None:
        """Selects these rows, or none, and scrolls to the last of them."""
        self._chosen = [key for key in keys if key in self.order]
        if self._chosen:
            self.see(self._chosen[-1])
        else:
            self._paint()

    def see(self, key: K) -> None:
        index = self.order.index(key)
        self._top = min(max(self._top, index - self._lines_in_view + 1), index)
        self._paint()

    def step(self, lines: int, extend: bool = False) -> None:
        """Moves the selection as the arrow keys do."""
        if self.order:
            start = -1
            if self._chosen:
                start = self.order.index(self._chosen[-1])
            self._pick(self.order[max(0, min(start + lines, len(self.order) - 1))], extend)

    def box_of(self, key: K, column: int) -> tuple[int, int, int, int]:
        """A cell's left, top, right and bottom on the canvas."""
        top = self._head + (self.order.index(key) - self._top) * self._line
        return self._edges[column], top, self._edges[column + 1], top + self._line

    def wheel(self, lines: int) -> bool:
        self._top += lines
        self._paint()
        return len(self.order) > self._lines_in_view

    def focus_set(self) -> None:
        self.canvas.focus_set()

    @property
    def _head(self) -> int:
        if any(column.title for column in self.columns):
            return px(28)
        return 0

    @property
    def _lines_in_view(self) -> int:
        height = self.canvas.winfo_height()
        if not self._edges:  # not laid out yet
            height = self.canvas.winfo_reqheight()
        return max(1, (height - self._head) // self._line)

    def _listen(self) -> None:
        canvas = self.canvas
        canvas.bind("<Configure>", lambda _event: self._resized(), add=True)
        canvas.bind("<FocusIn>", lambda _event: self._focus_moved(True))
        canvas.bind("<FocusOut>", lambda _event: self._focus_moved(False))
        canvas.bind("<Button-1>", self._clicked)
        canvas.bind("<Double-Button-1>", self._double_clicked)
        canvas.bind("<<ContextMenu>>", self._right_clicked)
        for key, lines in (("Up", -1), ("Down", 1), ("Home", -(10**9)), ("End", 10**9)):
            on_key(canvas, partial(self.step, lines), f"<{key}>")
            on_key(canvas, partial(self.step, lines, self._multiple), f"<Shift-{key}>")
        on_key(canvas, lambda: self.step(-self._lines_in_view), "<Prior>")
        on_key(canvas, lambda: self.step(self._lines_in_view), "<Next>")
        if self.on_open:
            on_return(canvas, self._open)

    def _key_at(self, y: int) -> K | None:
        index = self._top + (y - self._head) // self._line
        if y < self._head or index >= len(self.order):
            return None
        return self.order[index]

    def _column_at(self, x: int) -> int:
        return sum(edge <= x for edge in self._edges[1:-1])

    def _clicked(self, event: "tk.Event[tk.Canvas]") -> None:
        self.focus_set()
        key, held = self._key_at(event.y), system.modifiers(event)
        if key is None:
            if event.y < self._head and self._sortable:
                self._sort_by(self._column_at(event.x))
        elif not self._multiple:
            self._pick(key)
        elif "Ctrl" in held:
            self._chosen = toggled(self._chosen, key)
            self._selection_changed()
        else:
            self._pick(key, extend="Shift" in held)

    def _double_clicked(self, event: "tk.Event[tk.Canvas]") -> None:
        self._clicked(event)
        if self._key_at(event.y) is not None:
            self._open()

    def _right_clicked(self, event: "tk.Event[tk.Canvas]") -> None:
        key = self._key_at(event.y)
        if self.menu and key is not None:
            self.focus_set()
            if key not in self._chosen:
                self._pick(key)
            PopupMenu(self, self.menu(), (event.x_root, event.y_root))

    def _open(self) -> None:
        if self.on_open and self._chosen:
            self.on_open(self._chosen[-1])

    def _pick(self, key: K, extend: bool = False) -> None:
        start = end = self.order.index(key)
        if extend and self._chosen:
            start = self.order.index(self._chosen[0])
        self._chosen = list(self.order[min(start, end) : max(start, end) + 1])
        if start > end:
            self._chosen.reverse()
        self.see(key)
        self._selection_changed()

    def _selection_changed(self) -> None:
        self._paint()
        if self.on_select:
            self.on_select()

    def _sort_by(self, column: int) -> None:
        """Clicks on a heading go round: up, down, as given."""
        turns: dict[object, tuple[int, bool] | None] = {(column, False): (column, True), (column, True): None}
        self._sorting = turns.get(self._sorting, (column, False))
        self._edges = []
        self.show_lazily(self._given, self.row, self._cell)

    def _dragged(self, how: str, amount: float, _unit: str = "") -> None:
        if how == "moveto":
            self.wheel(round(amount * len(self.order)) - self._top)

    def _focus_moved(self, has_focus: bool) -> None:
        self._has_focus = has_focus
        self._paint()

    def _resized(self) -> None:
        """A selection that was in view stays so."""
        in_view = self._chosen and self._chosen[-1] in self._in_view
        self._lay_out()
        if in_view:
            self.see(self._chosen[-1])

    def _lay_out(self) -> None:
        needs = [width_needed(self, column) for column in self.columns]
        self._edges = column_edges(self.columns, px(self._indent), self.room_for_columns, needs)
        self.canvas.delete("all")
        self._drawn.clear()
        for n, column in enumerate(self.columns):
            title = Cell(column.title.upper(), "quiet")
            if self._sorting and self._sorting[0] == n:
                title = title._replace(tone="go")
            span = (self._edges[n], self._edges[n + 1])
            draw_cell(self.canvas, title, span, px(13), column.align, font("caption"), "head")
        self._paint()

    def _paint(self) -> None:
        if not self._edges:
            if self.canvas.winfo_width() > 1:
                self._lay_out()
            return
        count, lines = len(self.order), self._lines_in_view
        self._top = max(0, min(self._top, count - lines))
        self._in_view = self.order[self._top : self._top + lines]
        for slot in range(lines + 1):
            index = self._top + slot
            look = None
            if index < count:
                look = self._look(self.order[index])
            if look != self._drawn.get(slot):
                self._drawn[slot] = look
                self.canvas.delete(f"slot{slot}")
                if look:
                    self._draw_row(self.order[index], self._head + slot * self._line, f"slot{slot}")
        self._draw_empty()
        whole = max(count, 1)
        self._scrollbar.set(self._top / whole, min(1, (self._top + lines) / whole))

    def _look(self, key: K) -> tuple[object, ...]:
        """All that decides how a line is drawn."""
        chosen = key in self._chosen
        return self.row(key), chosen, chosen and self._has_focus

    def _draw_selection(self, key: K, top: int, tag: str) -> None:
        outline = ""
        if self._has_focus:
            outline = theme.blend(theme.GO_SHADE, theme.GO, 0.35)
        box = (0, top + 1, self.canvas.winfo_width(), top + self._line - 1)
        rounded(self.canvas, box, theme.GO_SHADE, outline, px(6), tag)

    def _draw_row(self, key: K, top: int, tag: str) -> None:
        row = self.row(key)
        if key in self._chosen:
            self._draw_selection(key, top, tag)
        for n, column in enumerate(self.columns):
            cell = row.cell(n)._replace(tone=row.cell(n).tone or row.tone)
            span = (self._edges[n], self._edges[n + 1])
            draw_cell(self.canvas, cell, span, top + self._line // 2, column.align, font(), tag)

    def _draw_empty(self) -> None:
        self.canvas.delete("empty")
        if self.empty and not self.order:
            width, y = self.canvas.winfo_width(), (self._head + self.canvas.winfo_height()) * 0.45
            note = self.canvas.create_text(width / 2, y, text=self.empty, font=font(), tags="empty")
            self.canvas.itemconfigure(
                note, fill=theme.QUIET, justify="center", width=min(width - px(16), px(440))
            )
