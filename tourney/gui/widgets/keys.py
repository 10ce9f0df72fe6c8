"""Keys that a widget keeps for itself."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from tourney.gui.widgets import system
from tourney.gui.widgets.root import report_exception


def on_return(widget: tk.Misc, command: Callable[[], object]) -> None:
    on_key(widget, command, "<Return>", "<KP_Enter>")


def on_key(widget: tk.Misc, command: Callable[[], object], *sequences: str) -> None:
    """Binds keys that go no further, even when the command is refused.

    Tk would also match them with Ctrl or Alt held; those are left to the window's shortcuts.
    """

    def pressed(sequence: str, event: "tk.Event[tk.Misc]") -> str | None:
        plain = "-" not in sequence.replace("Shift-", "") and not sequence.startswith("<<")
        if plain and {"Ctrl", "Alt"} & set(system.modifiers(event)):
            return None
        try:
            command()
        except Exception:
            report_exception(widget)
        return "break"

    for sequence in sequences:
        widget.bind(sequence, partial(pressed, sequence))
