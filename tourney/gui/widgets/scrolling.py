"""A scroll bar that shows only when needed, and an area that scrolls."""

import tkinter as tk
from collections.abc import Callable

from tourney.gui.widgets import theme
from tourney.gui.widgets.layout import Box
from tourney.gui.widgets.shapes import rounded
from tourney.gui.widgets.theme import background, px


class Scrollbar(Box):
    """Upright. It keeps its width while hidden, so nothing shifts when it appears.

    It is not a CTkScrollbar, which runs all pending layout each time it moves, in the midst of ours.
    """

    def __init__(self, parent: tk.Misc, command: Callable[..., object]) -> None:
        super().__init__(parent)
        self.configure(width=px(12))
        self._command = command
        self._canvas: tk.Canvas | None = None
        self._first, self._last = 0.0, 1.0
        self._colour = theme.RAISED
        self._held_at = 0

    def set(self, first: float | str, last: float | str) -> None:
        span = (float(first), float(last))
        if span == (self._first, self._last) or self.winfo_height() <= 1:
            return
        self._first, self._last = span
        if self._last - self._first < 1:
            self._canvas = self._canvas or self._make_canvas()
            self._canvas.place(x=0, y=0, relwidth=1, relheight=1)
            self._draw()
        elif self._canvas:
            self._canvas.place_forget()

    def wheel(self, lines: int) -> bool:
        """For a Text beside it. Our own scrolling widgets get the wheel next, as parents of the bar."""
        self._command("scroll", lines, "units")
        return False

    def _make_canvas(self) -> tk.Canvas:
        canvas = tk.Canvas(self, bg=background(self), highlightthickness=0)
        canvas.bind("<Configure>", lambda _event: self._draw())
        canvas.bind("<Enter>", lambda _event: self._recolour(theme.FAINT))
        canvas.bind("<Leave>", lambda _event: self._recolour(theme.RAISED))
        canvas.bind("<Button-1>", self._pressed)
        canvas.bind("<B1-Motion>", self._dragged)
        return canvas

    def _thumb(self) -> tuple[int, int, int]:
        """Its top, its length, and how far it can travel."""
        track = self.winfo_height() - 2 * px(3)
        shown = self._last - self._first
        length = min(track, max(px(26), round(track * shown)))
        travel = max(1, track - length)
        return px(3) + round(travel * self._first / max(1 - shown, 1e-9)), length, travel

    def _pressed(self, event: "tk.Event[tk.Canvas]") -> None:
        top, length, _travel = self._thumb()
        self._held_at = event.y - top
        if not 0 <= self._held_at <= length:
            self._held_at = length // 2
            self._dragged(event)

    def _dragged(self, event: "tk.Event[tk.Canvas]") -> None:
        _top, _length, travel = self._thumb()
        share = max(0, min((event.y - self._held_at - px(3)) / travel, 1))
        self._command("moveto", share * (1 - (self._last - self._first)))

    def _recolour(self, colour: str) -> None:
        self._colour = colour
        self._draw()

    def _draw(self) -> None:
        if self._canvas:
            top, length, _travel = self._thumb()
            self._canvas.delete("all")
            rounded(self._canvas, (px(3), top, px(9), top + length), self._colour)


class Scrolled(Box):
    """Put things in `body`. It scrolls when they are taller than it is, and follows the keyboard."""

    def __init__(self, parent: tk.Misc, *, as_tall_as_body: bool = False) -> None:
        super().__init__(parent)
        self._as_tall_as_body, self._top = as_tall_as_body, 0
        self._scrollbar = Scrollbar(self, self._dragged)
        self._scrollbar.pack(side="right", fill="y")
        self._view = Box(self)
        self._view.pack(fill="both", expand=True)
        self.body = Box(self._view)
        self.body.place(x=0, y=0, relwidth=1)
        self.body.bind("<Configure>", lambda _event: self._scroll_to(self._top))
        self._view.bind("<Configure>", lambda _event: self._scroll_to(self._top))

    def wheel(self, lines: int) -> bool:
        self._scroll_to(self._top + lines * px(20))
        return self.body.winfo_reqheight() > self._view.winfo_height()

    def destroy(self) -> None:
        # The scrollbar goes first, which resizes what is left.
        self.body.unbind("<Configure>")
        self._view.unbind("<Configure>")
        super().destroy()

    def reveal(self, widget: tk.Misc) -> None:
        top = widget.winfo_rooty() - self.body.winfo_rooty()
        lowest = top + widget.winfo_height() + px(24) - self._view.winfo_height()
        self._scroll_to(min(max(self._top, lowest), top - px(24)))

    def _dragged(self, how: str, amount: float, _unit: str = "") -> None:
        # The wheel over the bar reaches `wheel` by itself.
        if how == "moveto":
            self._scroll_to(round(amount * self.body.winfo_reqheight()))

    def _scroll_to(self, top: int) -> None:
        whole, height = max(1, self.body.winfo_reqheight()), self._view.winfo_height()
        if self._as_tall_as_body and self._view.winfo_reqheight() != whole:
            self._view.configure(height=whole)
        self._top = max(0, min(top, whole - height))
        self.body.place(y=-self._top)
        self._scrollbar.set(self._top / whole, min(1, (self._top + height) / whole))


def reveal(widget: tk.Misc) -> None:
    """Scrolls every area around the widget until it can be seen."""
    around = widget.master
    while around is not None:
        if isinstance(around, Scrolled):
            around.reveal(widget)
        around = around.master
