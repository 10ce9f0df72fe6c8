"""The monitors that are plugged in, and which of them a player screen belongs on."""

import ctypes
import sys
import tkinter as tk
from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from tourney.text import _

# No system tells Tk when a monitor comes or goes, so we look every few seconds.
SURVEY_TICKS = 4
_NAMELESS = "Screen"


class Monitor(NamedTuple):
    name: str
    x: int
    y: int
    width: int
    height: int

    @property
    def label(self) -> str:
        return f"{self.title} ({self.width} × {self.height})"

    @property
    def title(self) -> str:
        """The name itself is kept in the club's options, so it is the same in every language."""
        if self.name == _NAMELESS:
            return _("Screen")
        return self.name

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


def find_monitors(window: tk.Misc) -> list[Monitor]:
    """Never empty. Mirrored monitors count as one."""
    from screeninfo import ScreenInfoError, get_monitors

    _remember_where_libraries_are()
    try:
        found = sorted(get_monitors(), key=lambda monitor: not monitor.is_primary)
    except ScreenInfoError:
        return [Monitor(_NAMELESS, 0, 0, window.winfo_screenwidth(), window.winfo_screenheight())]
    finally:
        _forget_screeninfos_types()
    monitors: dict[tuple[int, int], Monitor] = {}
    for number, each in enumerate(found, 1):
        name = (each.name or _NAMELESS).removeprefix("\\\\.\\")
        if any(name == other.name for other in monitors.values()):
            name += f" {number}"
        monitors.setdefault((each.x, each.y), Monitor(name, each.x, each.y, each.width, each.height))
    return list(monitors.values())


@cache
def _remember_where_libraries_are() -> None:
    """screeninfo looks for its C libraries on each call, and on Linux each look starts `ldconfig`."""
    from ctypes import util

    util.find_library = cache(util.find_library)


def _forget_screeninfos_types() -> None:
    """It declares its C structures anew on each call, and before Python 3.14 ctypes keeps every one of
    them: over 20 MB an hour at the rate that we ask."""
    if sys.version_info < (3, 14):
        kept = getattr(ctypes, "_pointer_type_cache", {})
        for kind in list(kept):
            if getattr(kind, "__module__", "").startswith("screeninfo") and "<locals>" in kind.__qualname__:
                del kept[kind]


def monitor_of(window: tk.Misc, monitors: Sequence[Monitor]) -> Monitor | None:
    x, y = window.winfo_rootx() + window.winfo_width() // 2, window.winfo_rooty() + window.winfo_height() // 2
    return next((monitor for monitor in monitors if monitor.holds(x, y)), None)


def spare_monitor(
    monitors: Sequence[Monitor], chosen: str, desk: Monitor, taken: Collection[str]
) -> Monitor | None:
    """The chosen monitor, or else one that shows neither the director's window nor another clock."""
    free = [monitor for monitor in monitors if monitor.name not in taken]
    for monitor in free:
        if monitor.name == chosen and len(monitors) > 1:
            return monitor
    return next((monitor for monitor in free if monitor != desk), None)
