"""The file dialog of macOS or a Linux desktop. It is another program, so the window goes on ticking while
it waits; on macOS, Tk's own would stop every timer."""

import os
import shutil
import subprocess
import sys
import tempfile
import tkinter as tk
from collections.abc import Callable, Mapping
from dataclasses import field
from pathlib import Path
from typing import Literal

from msgspec import Struct

from tourney.gui.widgets import Button, Card, Label, px, theme
from tourney.gui.widgets.root import focused
from tourney.text import _

Mode = Literal["open", "several", "folder", "save"]
_CANCELLED = 1
_POLL_MS = 50
_MAC_CHOOSERS = {
    "open": "{choose file with prompt promptText default location startFolder}",
    "several": "choose file with prompt promptText default location startFolder "
    "with multiple selections allowed",
    "folder": "{choose folder with prompt promptText default location startFolder}",
    "save": "{choose file name with prompt promptText default name (item 3 of argv) "
    "default location startFolder}",
}
"""They show every kind of file: AppleScript's filter has no "All files" to switch to."""
_MAC_SCRIPT = """on run argv
set startFolder to (POSIX file (item 1 of argv)) as alias
set promptText to item 2 of argv
activate
try
set picked to {chooser}
on error number -128
return ""
end try
set pathLines to ""
repeat with onePick in picked
set pathLines to pathLines & (POSIX path of (contents of onePick)) & linefeed
end repeat
return pathLines
end run"""
"""Error -128 is Cancel. Names arrive as arguments, so that none is ever read as code."""


class FileQuestion(Struct, frozen=True):
    mode: Mode
    title: str
    start: Path
    """The folder to open in or, to save, the suggested file. Being absolute, it is never read as a flag."""
    patterns: Mapping[str, str] = field(default_factory=dict)
    """Such as {"Spreadsheets": "*.csv *.xlsx"}."""


def ask_desktop(window: tk.Misc, question: FileQuestion) -> list[Path] | None:
    """What was chosen, which is nothing after Cancel. None if the desktop has no dialog that works."""
    if sys.platform == "win32":
        return None
    if sys.platform == "darwin":
        return ask_macos(window, question)
    programs = [("zenity", _zenity_arguments), ("kdialog", _kdialog_arguments)]
    if "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        programs.reverse()
    for name, arguments in programs:
        program = shutil.which(name)
        if program:
            chosen = _run(window, [program, *arguments(question)], _CANCELLED)
            if chosen is not None:
                return chosen
    return None


def ask_macos(window: tk.Misc, question: FileQuestion) -> list[Path] | None:
    folder = question.start
    if question.mode == "save":
        folder = folder.parent
    script = _MAC_SCRIPT.format(chooser=_MAC_CHOOSERS[question.mode])
    command = ["osascript", "-e", script, "--", str(folder), question.title, question.start.name]
    return _run(window, command, cancelled=None)


def _zenity_arguments(question: FileQuestion) -> list[str]:
    flags = {
        "open": [],
        "several": ["--multiple", "--separator=\n"],
        "folder": ["--directory"],
        "save": ["--save", "--confirm-overwrite"],
    }[question.mode]
    start = str(question.start)
    if question.mode != "save":
        start += "/"  # or it opens the folder above
    filters = [f"--file-filter={kind} | {patterns}" for kind, patterns in question.patterns.items()]
    return ["--file-selection", f"--title={question.title}", f"--filename={start}", *flags, *filters]


def _kdialog_arguments(question: FileQuestion) -> list[str]:
    flags = {
        "open": ["--getopenfilename"],
        "several": ["--multiple", "--separate-output", "--getopenfilename"],
        "folder": ["--getexistingdirectory"],
        "save": ["--getsavefilename"],
    }[question.mode]
    arguments = [f"--title={question.title}", *flags, str(question.start)]
    if question.patterns:
        arguments.append("\n".join(f"{kind} ({patterns})" for kind, patterns in question.patterns.items()))
    return arguments


def _run(window: tk.Misc, command: list[str], cancelled: int | None) -> list[Path] | None:
    """`cancelled` is the program's exit status after Cancel, if it has one for that."""
    try:
        # Not a pipe, which a long list of names would fill while nobody reads it.
        with tempfile.TemporaryFile() as output:
            quiet = subprocess.DEVNULL
            process = subprocess.Popen(command, stdin=quiet, stdout=output, stderr=quiet)
            given_up = _Waiting(window, process).wait()
            output.seek(0)
            lines = output.read().splitlines()
    except OSError:
        return None
    if given_up or process.returncode == cancelled:
        return []
    if process.returncode != 0:
        return None
    return [Path(os.fsdecode(line)) for line in lines if line.startswith(b"/")]


class _Waiting(Card):
    """Takes the mouse and the keys meanwhile, and offers a way out should the dialog get lost behind."""

    def __init__(self, window: tk.Misc, process: subprocess.Popen[bytes]) -> None:
        super().__init__(window, 20, theme.RAISED)
        self._process, self._given_up = process, False
        Label(self, _("Choose in the window that has opened.")).pack(pady=(0, px(12)))
        self._cancel = Button(self, _("Cancel"), self._give_up, key="Esc")
        self._cancel.pack()
        self._cancel.bind("<Escape>", lambda _event: self._give_up())
        # Without the tag "all", the window's shortcuts do not hear the keys.
        self._cancel.bindtags((str(self._cancel),))
        self.place(relx=0.5, rely=0.5, anchor="center")

    def wait(self) -> bool:
        """Returns whether the user gave up, here or by closing the window."""
        top, came_from = self.winfo_toplevel(), focused(self)
        on_close = top.protocol("WM_DELETE_WINDOW")
        top.protocol("WM_DELETE_WINDOW", self._closing(lambda: top.tk.eval(on_close)))
        self.update_idletasks()
        self._cancel.focus_set()
        if self.winfo_viewable():
            self.grab_set()
        self.after(_POLL_MS, self._poll)
        self.wait_window()
        top.protocol("WM_DELETE_WINDOW", on_close)
        if came_from is not None and came_from.winfo_exists():
            came_from.focus_set()
        return self._given_up

    def _closing(self, close: Callable[[], object]) -> Callable[[], None]:
        def give_up_and_close() -> None:
            self._give_up()
            close()

        return give_up_and_close

    def _poll(self) -> None:
        if self._process.poll() is None:
            self.after(_POLL_MS, self._poll)
        else:
            self.destroy()

    def _give_up(self) -> None:
        self._given_up = True
        self._process.kill()
