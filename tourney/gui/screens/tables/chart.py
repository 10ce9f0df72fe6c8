"""The room on one canvas. Only tables in view are drawn, and of those only the ones that changed."""

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence

from tourney.floor.model.records import Seat
from tourney.floor.model.state import Table
from tourney.gui.screens.tables import geometry
from tourney.gui.screens.tables.geometry import Point
from tourney.gui.screens.tables.looks import TableLook
from tourney.gui.screens.tables.pictures import Pictures
from tourney.gui.screens.tables.tile import Painter
from tourney.gui.widgets import Box, Scrollbar, px, theme

WHOLE_TABLE = 0
"""The seat number that stands for the table itself."""


class SeatingChart(Box):
    """Points are the canvas's own, which scroll; `top` is the first line of them in view."""

    def __init__(
        self, parent: tk.Misc, look: Callable[[Table], TableLook], on_select: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self.look, self._on_select = look, on_select
        self.selected: Seat | None = None
        self.tables: Sequence[Table] = ()
        self.top = 0
        self.overview = False
        self._columns: int | None = None
        self._index: dict[int, int] = {}
        self._drawn: dict[int, tuple[TableLook, bool, Point]] = {}
        self.canvas = tk.Canvas(self, bg=theme.PANEL, highlightthickness=0, takefocus=True)
        self.canvas.configure(width=px(320), height=px(160))
        self.pictures = Pictures(self)
        self.layout = geometry.arrange(0, px(320), px(160))
        self._scrollbar = Scrollbar(self, self._dragged)
        self._scrollbar.pack(side="right", fill="y")
        self.canvas.pack(fill="both", expand=True)
        self.canvas.bind("<Configure>", lambda _event: self._resized())

    def show(self, tables: Sequence[Table]) -> None:
        self.tables, self._index = tables, {table.number: index for index, table in enumerate(tables)}
        if self.selected and not self.has(self.selected):
            self.selected = None
        self._arrange()

    def has(self, seat: Seat) -> bool:
        return seat.table in self._index and seat.number <= self.table(seat.table).layout.size

    def table(self, number: int) -> Table:
        return self.tables[self._index[number]]

    def select(self, seat: Seat | None, scroll: bool = True) -> None:
        self.selected = None
        if seat and self.has(seat):
            self.selected = seat
        if scroll:
            self._see_selection()
        else:
            self._paint()
        self._on_select()

    def zoom(self, closer: bool) -> None:
        """By fewer or more columns; outwards only until the whole room is in view."""
        now, most = self.layout.columns, geometry.columns_to_fit(len(self.tables), *self._view_size)
        if closer:
            self._columns = max(1, now * 3 // 4)
        else:
            self._columns = max(now, min(most, now + 1 + now // 3))
        self.overview = False
        self._resized()

    def toggle_overview(self) -> None:
        self.overview, self._columns = not self.overview, None
        self._resized()

    def reset(self) -> None:
        self.selected, self.top, self.overview, self._columns = None, 0, False, None

    def wheel(self, lines: int) -> bool:
        self.scroll_to(self.top + lines * px(20))
        return self.layout.height > self._view_size[1]

    def scroll_to(self, top: int) -> None:
        (width, height), whole = self._view_size, max(1, self.layout.height)
        self.top = max(0, min(top, whole - height))
        region = f"0 {self.top} {width} {self.top + height}"
        if self.canvas.cget("scrollregion") != region:
            self.canvas.configure({"scrollregion": region})
            self.canvas.yview_moveto(0)
        self._scrollbar.set(self.top / whole, min(1, (self.top + height) / whole))
        self._paint()

    def middle_of(self, seat: Seat) -> Point:
        origin, tile = self.layout.origin(self._index[seat.table]), self.layout.tile
        at = Point(tile.width // 2, tile.height // 2)
        if seat.number != WHOLE_TABLE:
            at = tile.seat(self.table(seat.table).layout.size, seat.number)
        return Point(origin.x + at.x, origin.y + at.y)

    def seat_at(self, x: int, y: int) -> Seat | None:
        index = self.layout.index_at(x, y)
        if index is None:
            return None
        table = self.tables[index]
        width, height = self.layout.tile.plate(table.layout.size)
        for seat in _seats(table):
            at = self.middle_of(seat)
            if abs(x - at.x) <= width // 2 + px(2) and abs(y - at.y) <= height // 2 + px(2):
                return seat
        return Seat(table.number, WHOLE_TABLE)

    def step(self, across: int, down: int, accepts: Callable[[Seat], bool]) -> None:
        """To the nearest seat that way."""
        seats = [seat for table in self.tables for seat in _seats(table) if accepts(seat)]
        if self.selected is None:
            return self.select(next((seat for seat in seats if self.middle_of(seat).y > self.top), None))
        here, distances = self.middle_of(self.selected), {}
        for seat in seats:
            x, y = (there - start for there, start in zip(self.middle_of(seat), here, strict=True))
            ahead, aside = x * across + y * down, abs(x * down + y * across)
            if ahead > 0:
                distances[seat] = ahead + aside * (3 if across else 1)
        return self.select(min(distances, key=distances.__getitem__, default=self.selected))

    def step_table(self, step: int) -> None:
        if self.tables:
            index = min(0, step)
            if self.selected:
                index = self._index[self.selected.table] + step
            self.select(Seat(self.tables[index % len(self.tables)].number, WHOLE_TABLE))

    def ring(self, tag: str, seat: Seat | None, colour: str) -> None:
        self.canvas.delete(tag)
        if seat and seat.number != WHOLE_TABLE:
            width, height = self.layout.tile.plate(self.table(seat.table).layout.size)
            margin = px(4 if self.layout.tile.has_names else 10)
            ring = self.pictures.plate((width + margin, height + margin), "", colour, heavy=True)
            self.canvas.create_image(*self.middle_of(seat), image=ring, tags=tag)

    def focus_set(self) -> None:
        self.canvas.focus_set()

    @property
    def _view_size(self) -> tuple[int, int]:
        return max(px(120), self.canvas.winfo_width()), max(px(80), self.canvas.winfo_height())

    def _resized(self) -> None:
        before = self.layout.tile
        self._arrange()
        if self.layout.tile != before:
            self._see_selection()

    def _arrange(self) -> None:
        count, before = len(self.tables), self.layout
        columns = self._columns
        if self.overview:
            columns = geometry.columns_to_fit(count, *self._view_size)
        if columns:
            columns = min(columns, max(1, count))
        self.layout = geometry.arrange(count, *self._view_size, columns)
        if self.layout.tile != before.tile:
            self.canvas.delete("all")
            self._drawn.clear()
            self.pictures.forget()
            self.top = self.top * self.layout.height // max(1, before.height)
        self.scroll_to(self.top)

    def _see_selection(self) -> None:
        top = self.top
        if self.selected:
            above = self.layout.origin(self._index[self.selected.table]).y
            top = min(max(top, above + self.layout.tile.height - self._view_size[1]), above)
        self.scroll_to(top)

    def _paint(self) -> None:
        if self.canvas.winfo_width() <= 1:
            return
        in_view = {
            self.tables[n].number: n for n in self.layout.between(self.top, self.top + self._view_size[1])
        }
        for number in self._drawn.keys() - in_view.keys():
            self.canvas.delete(f"table{number}")
            del self._drawn[number]
        for number, index in in_view.items():
            lit = self.selected == (number, WHOLE_TABLE)
            look, origin = self.look(self.tables[index]), self.layout.origin(index)
            wanted = look, lit, origin
            if wanted != self._drawn.get(number):
                self._drawn[number] = wanted
                self.canvas.delete(f"table{number}")
                Painter(self.canvas, self.pictures, self.layout.tile, origin, f"table{number}").table(
                    look, lit
                )
        self.canvas.delete("tip")
        self.ring("selected", self.selected, theme.GO)
        self.canvas.tag_raise("carried")

    def _dragged(self, how: str, amount: float, _unit: str = "") -> None:
        if how == "moveto":
            self.scroll_to(round(amount * self.layout.height))


def _seats(table: Table) -> Iterator[Seat]:
    return (Seat(table.number, number) for number in range(1, table.layout.size + 1))
