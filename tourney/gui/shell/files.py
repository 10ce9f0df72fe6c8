"""Every question about a file, and every file handed to another program, so that tests can stand in."""

import re
import tkinter as tk
from collections.abc import Mapping
from pathlib import Path
from tkinter import filedialog

from tourney.gui.widgets import system
from tourney.text import _

Kinds = Mapping[str, str]
"""Each kind of file with its endings: {"Spreadsheets": ".csv .xlsx"}."""


def file_name(text: str) -> str:
    """The text without what some system forbids in a file's name."""
    return re.sub(r'[<>:"/\\|?*\x00-\x1f]+', "-", text)[:80].strip(" .-") or "tourney"


class Files:
    """Each question returns None, or an empty list, when it is cancelled."""

    def __init__(self, window: tk.Misc) -> None:
        self._window = window

    def to_open(self, title: str, kinds: Kinds) -> Path | None:
        return _path(filedialog.askopenfilename(parent=self._parent(), title=title, filetypes=_types(kinds)))

    def several_to_open(self, title: str, kinds: Kinds) -> list[Path]:
        names = filedialog.askopenfilenames(parent=self._parent(), title=title, filetypes=_types(kinds))
        return [Path(name) for name in names]

    def folder(self, title: str) -> Path | None:
        return _path(filedialog.askdirectory(parent=self._parent(), title=title))

    def to_save(self, title: str, name: str, kinds: Kinds) -> Path | None:
        """`name` is the suggestion, with its ending."""
        ending = name[name.rfind(".") :] if "." in name else ""
        suggested = file_name(name.removesuffix(ending)) + ending
        return _path(
            filedialog.asksaveasfilename(
                parent=self._parent(),
                title=title,
                initialfile=suggested,
                defaultextension=ending,
                filetypes=_types(kinds),
            )
        )

    def show(self, path: Path) -> None:
        """Opens a file or folder in the system's own program."""
        system.open_file(path)

    def _parent(self) -> tk.Misc:
        from tourney.gui.widgets.dialogs import dress_dialogs

        dress_dialogs(self._window)
        return self._window.winfo_toplevel()


def _types(kinds: Kinds) -> list[tuple[str, str]]:
    return [*kinds.items(), (_("All files"), "*")]


def _path(answer: object) -> Path | None:
    return Path(str(answer)) if answer else None
