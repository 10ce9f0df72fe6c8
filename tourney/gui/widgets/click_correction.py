"""A banner that comes or goes moves a list under the pointer, sooner than a hand can react."""

import time
import tkinter as tk

REACTION_S = 0.4


class ClickCorrection:
    """Tells where a click was meant to land, if the widget has only just moved."""

    def __init__(self, widget: tk.Widget) -> None:
        self._widget = widget
        self._top: int | None = None
        self._shift, self._moved_at = 0, 0.0
        widget.bind("<Motion>", lambda _event: self._note_top(), add=True)
        widget.bind("<Leave>", lambda _event: self._forget(), add=True)
        widget.bind("<Configure>", lambda _event: self._moved(), add=True)

    def meant(self, y: int) -> int:
        if time.monotonic() - self._moved_at < REACTION_S:
            return y + self._shift
        return y

    def _note_top(self) -> None:
        self._top = self._widget.winfo_rooty()

    def _forget(self) -> None:
        self._top, self._shift = None, 0

    def _moved(self) -> None:
        if self._top is None:
            return
        shift = self._widget.winfo_rooty() - self._top
        if shift:
            self._shift, self._moved_at = self.meant(shift), time.monotonic()
            self._note_top()
