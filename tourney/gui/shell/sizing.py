"""How large the window and its text are. That belongs to this computer, so it is not in the club file."""

import json
import tkinter as tk
from contextlib import suppress
from pathlib import Path

from platformdirs import user_config_path

from tourney.gui.widgets import px, system, theme
from tourney.safe_write import write_state

_USUAL = {"percent": 0, "width": 1366, "height": 768}
_LEAST = (1120, 620)


def remembered() -> dict[str, int]:
    """`percent` is 0 to follow the desktop. The place is not kept: its monitor may have gone."""
    with suppress(OSError, ValueError, TypeError, KeyError, OverflowError):
        stored = json.loads(_path().read_bytes())
        return {name: int(stored[name]) for name in _USUAL}
    return dict(_USUAL)


def remember(**changes: int) -> None:
    with suppress(OSError):
        write_state(_path(), json.dumps(remembered() | changes).encode())


def remember_size(root: tk.Tk) -> None:
    remember(width=root.winfo_width() * 1000 // px(1000), height=root.winfo_height() * 1000 // px(1000))


def apply(root: tk.Tk) -> None:
    """The scale is held to what lets the whole window, and so Settings, fit on the screen."""
    kept, room = remembered(), (root.winfo_screenwidth(), root.winfo_screenheight())
    wanted = kept["percent"] / 100 or system.desktop_scale(root)
    theme.set_scale(max(0.75, min(wanted, room[0] / _LEAST[0], room[1] / _LEAST[1])))
    least = [min(px(side), most) for side, most in zip(_LEAST, room, strict=True)]
    width = max(least[0], min(px(kept["width"]), room[0]))
    height = max(least[1], min(px(kept["height"]), room[1]))
    root.minsize(*least)
    root.geometry(f"{width}x{height}")
    if height > room[1] - px(72):
        system.maximise(root)


def _path() -> Path:
    return user_config_path("tourney", appauthor=False) / "window.json"
