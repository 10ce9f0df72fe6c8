"""The player screen's fonts, and how wide a text is in them."""

import tkinter as tk
import unicodedata
from bisect import bisect_right
from functools import lru_cache
from tkinter import font as tkfont

from tourney.gui.player_screen.shapes import Weight
from tourney.text.display_order import display_order

# Each has digits of equal width. customtkinter brings Roboto to Windows and Linux.
FAMILIES = ("Roboto", "Helvetica Neue", "Segoe UI", "Arial", "DejaVu Sans")
# A font takes time to open and stays in memory, so sizes come from a short ladder.
SIZES = sorted({round(6 * 1.06**step) for step in range(92)})
RULER_SIZE = 100
# X11 gives widths in sixteen bits.
LONGEST_PIECE = 200


def size_within(size: float) -> int:
    return SIZES[max(bisect_right(SIZES, size) - 1, 0)]


@lru_cache(maxsize=512)
def _left_to_right(text: str) -> str:
    if not any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        return text
    from arabic_reshaper import reshape

    return display_order(reshape(text))


class Lettering:
    def __init__(self, widget: tk.Misc, family: str = "") -> None:
        self._widget = widget
        self._installed = set(tkfont.families(widget))
        self._family = next((name for name in (family, *FAMILIES) if name in self._installed), "Helvetica")
        self._fonts: dict[tuple[int, Weight], tkfont.Font] = {}
        self._is_x11 = widget.tk.call("tk", "windowingsystem") == "x11"
        self._holders: list[tk.Label] = []
        self.width = lru_cache(maxsize=2048)(self._width)
        self.ascent = lru_cache(maxsize=None)(self._ascent)

    def font(self, size: int, weight: Weight) -> tkfont.Font:
        if (size, weight) not in self._fonts:
            self._fonts[size, weight] = self._open(size, weight)
        return self._fonts[size, weight]

    def ems(self, text: str, weight: Weight) -> float:
        """The text's width at size 1: near enough to choose a size without opening a font for each try."""
        pieces = (text[at : at + LONGEST_PIECE] for at in range(0, len(text), LONGEST_PIECE))
        return sum(self.width(piece, RULER_SIZE, weight) for piece in pieces) / RULER_SIZE

    def in_drawing_order(self, text: str) -> str:
        """On X11, Tk neither joins Arabic letters nor writes from right to left, as other systems do."""
        if self._is_x11 and not text.isascii():
            return _left_to_right(text)
        return text

    def close(self) -> None:
        for holder in self._holders:
            holder.destroy()
        self._holders.clear()
        self._fonts.clear()

    def _open(self, size: int, weight: Weight) -> tkfont.Font:
        medium = f"{self._family} Medium"
        family = self._family
        if weight != "regular" and medium in self._installed:
            family = medium
        font = tkfont.Font(
            self._widget, family=family, size=-size, weight="bold" if weight == "bold" else "normal"
        )
        # Tk closes a font that no item uses, and would open it again for every measurement.
        self._holders.append(tk.Label(self._widget, font=font))
        return font

    def _width(self, text: str, size: int, weight: Weight) -> int:
        return self.font(size, weight).measure(text)

    def _ascent(self, size: int, weight: Weight) -> int:
        return self.font(size, weight).metrics("ascent")
