"""A list's cell that is being typed in. A button takes no keyboard, so it must close the cell itself."""

import tkinter as tk
from collections.abc import Callable

from tourney.gui.widgets.entry import Line
from tourney.gui.widgets.layout import Align
from tourney.gui.widgets.root import focused


class OpenCell(Line):
    def __init__(
        self, parent: tk.Misc, align: Align, leave: Callable[[], object], changed: Callable[[], object]
    ) -> None:
        super().__init__(parent, changed, align)
        self.leave = leave
        self.bind("<FocusOut>", lambda _event: leave())


def leave_open_cell(widget: tk.Misc) -> None:
    """Stores what has been typed in this widget's window, or raises its refusal."""
    cell = focused(widget)
    if isinstance(cell, OpenCell):
        cell.leave()
