"""Makes a sheet away from the window's thread, and opens it."""

from __future__ import annotations

import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from tourney.errors import Refused
from tourney.gui.shell.files import file_name
from tourney.gui.shell.hosts import PanelHost

_KEPT_S = 2 * 24 * 3600


class Printer:
    def __init__(self, app: PanelHost) -> None:
        self._app = app

    def file_name(self, sheet: str) -> str:
        tournament = self._app.tournament
        return file_name(f"{tournament.state.name[:50]} - {sheet}" if tournament else sheet) + ".pdf"

    def print(self, sheet: str, choice: str = "", save_as: Path | None = None) -> None:
        from tourney.sheets.catalogue import find
        from tourney.sheets.printing import prepare

        app, listing = self._app, find(sheet)
        tournament = app.require_tournament() if listing.needs_tournament else app.tournament
        write = prepare(sheet, app.club, tournament, choice)
        path = save_as or _fresh_folder() / self.file_name(sheet)

        def made(notes: list[str]) -> None:
            if not save_as:
                app.files.show(path)
            said = f"Saved {path.name}." if save_as else f"{listing.title} is opening in your PDF viewer."
            app.toast(" ".join([said, *notes]), "attention" if notes else "go")

        app.background.run(lambda _: write(path), made, f"Making the sheet: {listing.title}")


def _fresh_folder() -> Path:
    """A folder for each sheet, as Windows cannot replace a file that a viewer has open."""
    sheets = user_cache_path("tourney", appauthor=False) / "sheets"
    try:
        sheets.mkdir(parents=True, exist_ok=True)
        for old in sheets.iterdir():
            with suppress(OSError):
                if old.stat().st_mtime < time.time() - _KEPT_S:
                    shutil.rmtree(old)
        return Path(tempfile.mkdtemp(dir=sheets, prefix=""))
    except OSError as error:
        raise Refused(f"The sheet cannot be written in {sheets}: {error.strerror}.") from None
