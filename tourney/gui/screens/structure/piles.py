"""A starting stack drawn as piles of chips, to count against."""

import tkinter as tk

from tourney.gui.widgets import font, px, theme
from tourney.gui.widgets.chart import short_number
from tourney.gui.widgets.shapes import rounded
from tourney.planning.chip_case import Pile
from tourney.text import number_text

_TALLEST = 20


class Piles(tk.Canvas):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, width=1, height=1, bg=theme.background(parent), highlightthickness=0)
        self._pile: Pile = ()
        self.bind("<Configure>", lambda _event: self.show(self._pile))

    def show(self, pile: Pile) -> None:
        self._pile = pile
        self.delete("all")
        width = min(self.winfo_width() // max(len(pile), 1), px(68))
        if not pile or width < px(12):
            return
        tallest = min(max(count for _chip, count in pile), _TALLEST)
        thickness = max(min((self.winfo_height() - px(48)) // tallest, px(10)), 2)
        base = thickness * tallest
        for place, (chip, count) in enumerate(pile):
            left, middle = place * width + px(4), place * width + width // 2
            for n in range(min(count, _TALLEST)):
                box = (left, base - (n + 1) * thickness, left + width - px(8), base - n * thickness)
                rounded(self, box, chip.colour, theme.blend(chip.colour, theme.QUIET, 0.5), thickness // 3)
            times = f"{number_text(count)} ×"
            self.create_text(middle, base + px(14), text=times, font=font("strong"), fill=theme.TEXT)
            value = number_text(chip.value)
            if chip.value >= 100_000:
                value = short_number(chip.value)
            self.create_text(middle, base + px(34), text=value, font=font("small"), fill=theme.QUIET)
