"""A row of colours to choose the club's from."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial

from tourney.gui.widgets import on_key, px, theme
from tourney.gui.widgets.shapes import rounded

COLOURS = ("#e63946", "#f77f00", "#d4a017", "#2fa866", "#14a3a8", "#3a86ff", "#9b5de5", "#e5509a")
GROUNDS = ("#0b2545", "#0d3b3e", "#0b3d1e", "#4a0e1c", "#2e1a47", "#33220f", "#000000", "#fbf3dc")
_CELL = 32


class Swatches(tk.Canvas):
    """The first is the theme's own colour, and is chosen as "". The arrow keys go along the row."""

    def __init__(self, parent: tk.Misc, colours: Sequence[str], choose: Callable[[str], object]) -> None:
        self._colours, self._choose = ("", *colours), choose
        width, ground = px(_CELL) * len(self._colours), theme.background(parent)
        super().__init__(
            parent,
            width=width,
            height=px(36),
            bg=ground,
            highlightthickness=0,
            takefocus=True,
            cursor="hand2",
        )
        self._chosen, self._themes_own, self._focused = "", ground, False
        self.bind("<ButtonRelease-1>", self._clicked)
        self.bind("<FocusIn>", lambda _event: self._focus(True))
        self.bind("<FocusOut>", lambda _event: self._focus(False))
        on_key(self, partial(self._step, 1), "<Right>")
        on_key(self, partial(self._step, -1), "<Left>")

    def show(self, chosen: str, themes_own: str) -> None:
        self._chosen, self._themes_own = chosen, themes_own
        self._draw()

    def _clicked(self, event: "tk.Event[tk.Canvas]") -> None:
        place = event.x // px(_CELL)
        if 0 <= place < len(self._colours) and 0 <= event.y < self.winfo_height():
            self._choose(self._colours[place])

    def _step(self, by: int) -> None:
        place = 0
        if self._chosen in self._colours:
            place = self._colours.index(self._chosen) + by
        self._choose(self._colours[place % len(self._colours)])

    def _focus(self, focused: bool) -> None:
        self._focused = focused
        self._draw()

    def _draw(self) -> None:
        self.delete("all")
        cell, top, gap = px(_CELL), px(2), px(4)
        if self._focused:
            rounded(self, (0, 0, cell * len(self._colours), px(36)), theme.CONTROL, theme.GO)
        for place, colour in enumerate(self._colours):
            left, right, bottom = place * cell, (place + 1) * cell, top + cell
            if colour == self._chosen:
                rounded(self, (left, top, right, bottom), theme.CONTROL, theme.TEXT)
            swatch = left + gap, top + gap, right - gap, bottom - gap
            rounded(self, swatch, colour or self._themes_own, theme.FAINT)
