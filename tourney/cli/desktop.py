"""Starts the desktop app, or says what this computer lacks for it."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from tourney.cli.options import Options
from tourney.errors import Refused
from tourney.text import _


def open_desktop(options: Options) -> None:
    # Starting makes many objects and little garbage. Collecting is turned on again once the app shows.
    gc.disable()
    try:
        import tkinter  # noqa: F401
    except ImportError:
        raise Refused(_how_to_get_tk()) from None
    with _pillow_hidden():
        from tourney.gui.launch import run

    run(options.club, options.named_tournament, options.club_path)


@contextmanager
def _pillow_hidden() -> Iterator[None]:
    """customtkinter loads Pillow if it can, but only for `CTkImage`, which the app does not use."""
    if "PIL" in sys.modules:
        yield
        return
    sys.modules["PIL"] = None  # type: ignore[assignment]
    try:
        yield
    finally:
        del sys.modules["PIL"]


def _how_to_get_tk() -> str:
    if sys.platform == "darwin":
        return _(
            "The window needs tkinter, which this Python lacks: "
            "install Python from python.org, or run: {command}.",
            command="brew install python-tk",
        )
    if sys.platform == "win32":
        return _(
            "The window needs tkinter, which this Python lacks: "
            'run the Python installer again and tick "{box}".',
            box="tcl/tk and IDLE",
        )
    return _(
        "The window needs tkinter, which this Python lacks: "
        "install it with your packages (Debian, Ubuntu: {package}).",
        package="python3-tk",
    )
