"""Short texts side by side, each ticked by a click. There may be hundreds, so they share one canvas."""

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from tourney.gui.widgets import theme
from tourney.gui.widgets.keys import on_key
from tourney.gui.widgets.layout import Box
from tourney.gui.widgets.scrolling import Scrollbar
from tourney.gui.widgets.shapes import fitted, icon, rounded, text_width
from tourney.gui.widgets.theme import background, font, px

Look = Literal["ticked", "unticked", "asking"]
_COLOURS: dict[Look, tuple[str, str]] = {
    "ticked": (theme.GO_SHADE, theme.GO),
    "unticked": (theme.CONTROL, theme.QUIET),
    "asking": (theme.ATTENTION_SHADE, theme.ATTENTION),
}
_ROW, _HEIGHT = 36, 30


class Pill(NamedTuple):
    text: str
    look: Look
    press: Callable[[], object]


class Pills(Box):
    """It grows to `most_rows` and then scrolls. It is one Tab stop: arrows move, and Space presses."""

    def __init__(self, parent: tk.Misc, most_rows: int = 3, empty: str = "") -> None:
        super().__init__(parent)
        self.pills: Sequence[Pill] = ()
        self.current, self._empty = 0, empty
        self._most_rows, self._rows, self._top_row = most_rows, 1, 0
        self._places: list[tuple[int, int, int]] = []
        """The row, left and right of each pill."""
        self._ringed = self._focused = False
        self.canvas = tk.Canvas(self, width=1, height=px(_ROW), bg=background(self), highlightthickness=0)
        self.canvas.configure(takefocus=True)
        self._scrollbar = Scrollbar(self, self._dragged)
        self._scrollbar.pack(side="right", fill="y")
        self.canvas.pack(fill="x")
        self.canvas.bind("<Configure>", lambda _event: self._arrange())
        self.canvas.bind("<ButtonRelease-1>", self._clicked)
        self.canvas.bind("<FocusIn>", lambda _event: self._focus(True))
        self.canvas.bind("<FocusOut>", lambda _event: self._focus(False))
        on_key(self.canvas, lambda: self.step(-1), "<Left>", "<Up>")
        on_key(self.canvas, lambda: self.step(1), "<Right>", "<Down>")
        on_key(self.canvas, self.press, "<space>", "<Return>", "<KP_Enter>")

    def show(self, pills: Sequence[Pill], ringed: bool = False) -> None:
        """With `ringed`, the current pill stands out even while the keyboard is elsewhere."""
        self.pills, self._ringed = pills, ringed
        self.current = max(0, min(self.current, len(pills) - 1))
        self._arrange()

    def go_to(self, index: int) -> None:
        self.current = max(0, min(index, len(self.pills) - 1))
        if self._places:
            row = self._places[self.current][0]
            self._scroll_to(min(max(self._top_row, row - self._most_rows + 1), row))

    def step(self, by: int) -> None:
        self.go_to(self.current + by)

    def press(self) -> None:
        if self.pills:
            self.pills[self.current].press()

    def box_of(self, index: int) -> tuple[int, int, int, int]:
        row, left, right = self._places[index]
        top = (row - self._top_row) * px(_ROW) + px(3)
        return left, top, right, top + px(_HEIGHT)

    def wheel(self, lines: int) -> bool:
        self._scroll_to(self._top_row + max(-1, min(lines, 1)))
        return self._rows > self._most_rows

    def _dragged(self, how: str, amount: float, _unit: str = "") -> None:
        if how == "moveto":
            self._scroll_to(round(amount * self._rows))

    def _focus(self, focused: bool) -> None:
        self._focused = focused
        self._draw()

    def _clicked(self, event: "tk.Event[tk.Canvas]") -> None:
        for index in range(len(self._places)):
            left, top, right, bottom = self.box_of(index)
            if left <= event.x < right and top <= event.y < bottom:
                self.current = index
                self.press()
                return

    def _arrange(self) -> None:
        width, self._places = self.canvas.winfo_width(), []
        if width <= 1:
            return
        row = x = 0
        for pill in self.pills:
            needed = min(text_width(self, pill.text, font("strong")) + px(38), width)
            if x + needed > width:
                row, x = row + 1, 0
            self._places.append((row, x, x + needed))
            x += needed + px(6)
        self._rows = row + 1
        self.canvas.configure(height=min(self._rows, self._most_rows) * px(_ROW))
        self._scroll_to(self._top_row)

    def _scroll_to(self, row: int) -> None:
        self._top_row = max(0, min(row, self._rows - self._most_rows))
        last = min(self._top_row + self._most_rows, self._rows)
        self._scrollbar.set(self._top_row / self._rows, last / self._rows)
        self._draw()

    def _draw(self) -> None:
        self.canvas.delete("all")
        if not self.pills:
            self.canvas.create_text(
                0, px(_ROW) // 2, text=self._empty, font=font(), fill=theme.FAINT, anchor="w"
            )
        for index, (row, _left, _right) in enumerate(self._places):
            if 0 <= row - self._top_row < self._most_rows:
                self._draw_pill(index)

    def _draw_pill(self, index: int) -> None:
        pill, box = self.pills[index], self.box_of(index)
        fill, ink = _COLOURS[pill.look]
        outline = ""
        if index == self.current and (self._focused or self._ringed):
            outline = theme.TEXT
        rounded(self.canvas, box, fill, outline, px(_HEIGHT) // 2)
        left, middle = box[0], (box[1] + box[3]) // 2
        if pill.look == "ticked":
            self.canvas.create_image(left + px(16), middle, image=icon(self, "tick", ink))
        elif pill.look == "asking":
            self.canvas.create_image(left + px(16), middle, image=icon(self, "down", ink))
        else:
            self.canvas.create_text(left + px(16), middle, text="+", font=font(), fill=ink)
        text = fitted(self, pill.text, font("strong"), box[2] - left - px(38))
        self.canvas.create_text(left + px(26), middle, text=text, font=font("strong"), fill=ink, anchor="w")
