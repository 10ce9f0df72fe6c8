"""Decides where the things to do stand on the screen in view."""

import tkinter as tk

from tourney.gui.shell.banners import Banners
from tourney.gui.shell.screen import Screen
from tourney.gui.shell.to_do import ToDoLine
from tourney.gui.widgets import px


class ToDoPlace:
    def __init__(self, stage: tk.Misc, banners: Banners) -> None:
        self._stage, self._banners = stage, banners
        self._line: ToDoLine | None = None

    @property
    def line(self) -> ToDoLine:
        if self._line is None:
            self._line = ToDoLine(self._stage, self._banners)
        return self._line

    def show_on(self, screen: Screen | None) -> None:
        """Tonight's screens keep a place for it. On the others it is rare, and takes the foot."""
        if screen and screen.to_do:
            screen.to_do.refresh()
            self._hide_line()
        elif screen and screen.needs_tournament:
            self.line.pack(side="top", fill="x", pady=(0, px(8)), before=screen)
            self.line.refresh()
        elif screen and self._banners.shown:
            self.line.pack(side="bottom", fill="x", pady=(px(8), 0), before=screen)
            self.line.refresh()
        elif self._banners.shown:
            self.line.place(relwidth=1, rely=1, anchor="sw")
            self.line.lift()
            self.line.refresh()
        else:
            self._hide_line()

    def _hide_line(self) -> None:
        if self._line:
            self._line.pack_forget()
            self._line.place_forget()
