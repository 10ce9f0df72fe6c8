"""Prints a player's seat card as soon as they have a seat, where the night asks for that."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.shell.printer import fresh_folder
from tourney.text import _

_MOST_AT_ONCE = 5
"""More than that is a pasted list, whose cards are better printed together."""
_PATIENCE_S = 20


class SeatCards:
    """It follows the state, so an entry made on a phone gets its card too, whatever screen is in view."""

    def __init__(self, app: PanelHost) -> None:
        self._app = app
        self._tournament: Tournament | None = None
        self._served: set[int] = set()

    def tick(self) -> None:
        """Only a change brings a card."""

    def close(self) -> None:
        """It holds nothing open."""

    def refresh(self) -> None:
        tournament = self._app.tournament
        if tournament is None or not tournament.state.settings.print_seat_cards:
            self._tournament = None
            return
        state, known = tournament.state, tournament is self._tournament
        new = state.seats.keys() - self._served
        self._tournament = tournament
        # An entry that was undone leaves its number to the next.
        self._served = (self._served | new) & state.entries.keys()
        if not known:
            self._served = set(state.seats)
        elif len(new) <= _MOST_AT_ONCE:
            for entry in sorted(new):
                self._print(state.name_of(entry))

    def _print(self, name: str) -> None:
        from tourney.sheets.printing import prepare

        app = self._app
        write, path = prepare("seat-cards", app.club, app.tournament, name), fresh_folder() / "seat-card.pdf"

        def work(_progress: Callable[..., object]) -> bool:
            write(path)
            return send_to_printer(path)

        def done(printed: bool) -> None:
            if not printed:
                app.files.show(path)

        app.background.run(work, done)


def send_to_printer(path: Path) -> bool:
    """To the usual printer. False if this computer has no way to."""
    if sys.platform == "win32":
        import os

        try:
            # Resolved, as the Microsoft Store's Python sees AppData where no other program does.
            os.startfile(path.resolve(), "print")
        except OSError:  # no program prints PDFs
            return False
        return True
    lp = shutil.which("lp")
    if lp is None:
        return False
    try:
        return subprocess.run([lp, str(path)], capture_output=True, timeout=_PATIENCE_S).returncode == 0
    except subprocess.TimeoutExpired:
        raise Refused(_("The printer does not answer.")) from None
