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
from tourney.text import _

_KEPT_S = 2 * 24 * 3600


class Printer:
    def __init__(self, app: PanelHost) -> None:
        self._app = app

    def file_name(self, sheet: str) -> str:
        tournament = self._app.tournament
        if tournament:
            return file_name(f"{tournament.state.name[:50]} - {sheet}") + ".pdf"
        return file_name(sheet) + ".pdf"

    def print(self, sheet: str, choice: str = "", save_as: Path | None = None) -> None:
        from tourney.sheets.catalogue import find
        from tourney.sheets.printing import prepare

        app, listing = self._app, find(sheet)
        if listing.needs_tournament:
            app.require_tournament()
        write = prepare(sheet, app.club, app.tournament, choice)
        path = save_as or _fresh_folder() / self.file_name(sheet)

        def made(notes: list[str]) -> None:
            if save_as:
                said = _("Saved {name}.", name=path.name)
            else:
                app.files.show(path)
                said = _("{title} is opening in your PDF viewer.", title=listing.title)
            app.toast(" ".join([said, *notes]), "attention" if notes else "go")

        app.background.run(
            lambda _progress: write(path), made, _("Making the sheet: {title}", title=listing.title)
        )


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
        raise Refused(
            _("The sheet cannot be written in {folder}: {reason}.", folder=sheets, reason=error.strerror)
        ) from None
