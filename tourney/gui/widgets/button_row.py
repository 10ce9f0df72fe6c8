"""Buttons side by side, which go on to another line where their words are too long for one."""

import tkinter as tk

from tourney.gui.widgets.button import Button
from tourney.gui.widgets.layout import Box
from tourney.gui.widgets.theme import px


class ButtonRow(Box):
    """It takes the width it is given, so fill it."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._buttons: list[Button] = []
        self.bind("<Configure>", lambda event: self._arrange(event.width))

    def add(self, button: Button) -> None:
        self._buttons.append(button)
        self.configure(height=button.winfo_reqheight())

    def _arrange(self, width: int) -> None:
        x = y = bottom = 0
        for button in self._buttons:
            if x and x + button.winfo_reqwidth() > width:
                x, y = 0, bottom + px(4)
            button.place(x=x, y=y)
            x += button.winfo_reqwidth() + px(4)
            bottom = y + button.winfo_reqheight()
        self.configure(height=bottom)
