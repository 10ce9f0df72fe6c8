"""Undo and redo for the arranging of the player screen, for as long as its panel is open."""

from typing import NamedTuple

from msgspec.structs import asdict

from tourney.errors import Refused
from tourney.gui.screens.settings.layout_in_use import give_tonight, layout_in_use
from tourney.gui.shell.screen import ScreenHost
from tourney.text import _
from tourney.views.tv.club_layouts import Arranged, change_arranged, read_arranged
from tourney.views.tv.options import change_options, read_options


class _Arrangement(NamedTuple):
    arranged: Arranged
    hidden: frozenset[str]
    in_use: str


class ArrangingUndo:
    def __init__(self, app: ScreenHost) -> None:
        self._app = app
        self._current = self._read()
        self._before: list[_Arrangement] = []
        self._undone: list[_Arrangement] = []

    def follow(self) -> None:
        """Is called after every change."""
        found = self._read()
        if found != self._current:
            self._before.append(self._current)
            self._current, self._undone = found, []

    def why_not(self) -> str | None:
        if self._before:
            return None
        return _("There is nothing to undo.")

    def undo(self) -> None:
        if not self._before:
            raise Refused(_("There is nothing to undo."))
        self._undone.append(self._current)
        self._put_back(self._before.pop())

    def redo(self) -> None:
        if not self._undone:
            raise Refused(_("There is nothing to redo."))
        self._before.append(self._current)
        self._put_back(self._undone.pop())

    def _read(self) -> _Arrangement:
        club = self._app.club
        return _Arrangement(read_arranged(club), read_options(club).hidden, layout_in_use(self._app))

    def _put_back(self, wanted: _Arrangement) -> None:
        self._current = wanted
        change_arranged(self._app.club, **asdict(wanted.arranged))
        change_options(self._app.club, hidden=wanted.hidden)
        if layout_in_use(self._app) != wanted.in_use:
            give_tonight(self._app, wanted.in_use)
        self._app.changed()
