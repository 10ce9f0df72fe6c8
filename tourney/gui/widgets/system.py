"""What differs between Windows, macOS and Linux."""

import ctypes
import os
import re
import shutil
import string
import subprocess
import sys
import tkinter as tk
from contextlib import suppress
from pathlib import Path

from tourney.errors import Refused
from tourney.text import _
from tourney.text.keys import keys_text

MAC = sys.platform == "darwin"

_ALT = {"darwin": 0x10, "win32": 0x20000}.get(sys.platform, 0x8)
_CTRL = 0x4 | 0x8 if MAC else 0x4
_SHIFT = 0x1


def modifiers(event: "tk.Event[tk.Misc] | tk.Event[tk.Canvas]") -> list[str]:
    """The held keys. On macOS, Command counts as Ctrl. AltGr and Option do not count if they type a sign."""
    if typed_with_alt(event):
        return []
    return _held(event)


def typed_with_alt(event: "tk.Event[tk.Misc] | tk.Event[tk.Canvas]") -> bool:
    """AltGr arrives on Windows as Ctrl and Alt together."""
    if not event.char.strip() or not event.char.isprintable():
        return False
    held = set(_held(event)) - {"Shift"}
    if MAC:
        return held == {"Alt"} and event.char in string.punctuation
    return sys.platform == "win32" and held == {"Ctrl", "Alt"}


def _held(event: "tk.Event[tk.Misc] | tk.Event[tk.Canvas]") -> list[str]:
    state = event.state if isinstance(event.state, int) else 0
    return [name for name, mask in (("Ctrl", _CTRL), ("Alt", _ALT), ("Shift", _SHIFT)) if state & mask]


def key_label(key: str) -> str:
    """A shortcut as this system writes it."""
    if MAC:
        *held, last = key.split("+")
        key = "+".join([*held, keys_text(last)])
        return key.replace("Ctrl+", "⌘").replace("Alt+", "⌥").replace("Shift+", "⇧")
    return keys_text(key)


def draw_at_full_resolution() -> None:
    """Before the first window; otherwise Windows stretches a blurred picture of it."""
    if sys.platform == "win32":
        with suppress(AttributeError, OSError):
            # For each monitor, as screeninfo reports real pixels.
            ctypes.windll.shcore.SetProcessDpiAwareness(2)


def desktop_scale(root: tk.Misc) -> float:
    """How much larger than at 96 dpi the desktop draws things. macOS scales windows by itself."""
    if MAC:
        return 1
    if sys.platform == "win32":
        return root.winfo_fpixels("1i") / 96
    asked = os.environ.get("GDK_SCALE", "")
    if asked in ("2", "3", "4"):
        return int(asked)
    return max(1, round(_x_dpi() / 24) / 4)


def _x_dpi() -> int:
    """Linux desktops publish their scale as the X resource Xft.dpi, which Tk does not read."""
    with suppress(OSError, subprocess.SubprocessError):
        resources = subprocess.run(["xrdb", "-query"], capture_output=True, timeout=2).stdout
        if found := re.search(rb"^Xft\.dpi:\s*(\d+)", resources, re.MULTILINE):
            return int(found[1])
    return 96


def maximise(window: tk.Tk) -> None:
    with suppress(tk.TclError):
        if window.tk.call("tk", "windowingsystem") == "x11":
            window.attributes("-zoomed", True)
        else:
            window.state("zoomed")


def has_smooth_fonts(root: tk.Misc) -> bool:
    """Some builds of Python come with a Tk that cannot use the desktop's fonts."""
    with suppress(tk.TclError):
        return root.tk.eval("::tk::pkgconfig get fontsystem") != "x11"
    return True


def open_file(path: Path) -> None:
    """Opens a file or folder in the program that the system has for it."""
    missing = Refused(
        _("No program on this computer opens {file}; it is in {folder}.", file=path.name, folder=path.parent)
    )
    try:
        if sys.platform == "win32":
            os.startfile(path)
        elif opener := shutil.which("open" if MAC else "xdg-open"):
            quiet = subprocess.DEVNULL
            subprocess.Popen(
                [opener, path.resolve()], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
            )
        else:
            raise missing
    except OSError:
        raise missing from None
