"""Starts the desktop app, or says what this computer lacks for it."""

import gc
import sys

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
    from tourney.gui.launch import run

    run(options.club, options.named_tournament, options.club_path)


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
