"""The row of buttons under the felt."""

import tkinter as tk
from collections.abc import Sequence

from tourney.gui.widgets import Box, Button, px

_GAP = 4
_GIVE = 10
"""What a button can lose of its margins and still show its whole text."""


class FeltButtons(Box):
    """Its buttons are children of `holder`."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.configure(height=px(36))
        self.pack_propagate(False)
        self.holder = Box(self)
        self.holder.pack(side="left")
        self._wanted: Sequence[Button] = ()
        self._spare: Sequence[Button] = ()
        self._showing: list[Button] = []
        self.bind("<Configure>", lambda _event: self._lay_out())

    def show(self, buttons: Sequence[Button], spare: Sequence[Button] = ()) -> None:
        """Those that are `spare` are left out when the row is too short. Their keys still work."""
        self._wanted, self._spare = buttons, spare
        self._lay_out()

    def _lay_out(self) -> None:
        buttons = list(self._wanted)
        if sum(button.winfo_reqwidth() + px(_GAP - _GIVE) for button in buttons) > self.winfo_width():
            buttons = [button for button in buttons if button not in self._spare]
        if buttons == self._showing:
            return
        for button in self._showing:
            button.grid_forget()
        # Short of width, `pack` would crush the last button; weighted columns each give a little.
        for column, button in enumerate(buttons):
            self.holder.columnconfigure(column, weight=1)
            button.grid(row=0, column=column, sticky="ew", padx=(0, px(_GAP)))
        self._showing = buttons
