"""Opens the demo club in a window of its own, so that the host's club and answers stay as they are."""

import sys
from subprocess import DEVNULL, Popen

from tourney.errors import Refused
from tourney.text import _


def open_demo() -> None:
    # -P, or a folder called tourney in the user's home would be imported instead.
    command = [sys.executable, "-P", "-m", "tourney", "demo"]
    if getattr(sys, "frozen", False):
        command = [sys.executable, "demo"]
    try:
        Popen(command, stdin=DEVNULL)
    except OSError as error:
        raise Refused(_("The demo cannot be opened: {reason}.", reason=error.strerror)) from None
