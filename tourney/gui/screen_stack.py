"""The screens that have been visited, of which one is in view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tourney.gui.screen_list import SCREENS
from tourney.gui.shell.screen import Screen
from tourney.gui.shell.sidebar import ScreenKey
from tourney.gui.widgets import Box, EmptyNote
from tourney.text import _

if TYPE_CHECKING:
    from tourney.gui.screens.settings.screen import SettingsHost


class ScreenStack:
    def __init__(self, stage: Box, app: SettingsHost) -> None:
        self._stage, self._app = stage, app
        self._screens: dict[ScreenKey, Screen] = {}
        self._in_view: Box | None = None
        self._no_tournament: EmptyNote | None = None

    def show(self, key: ScreenKey) -> Screen | None:
        """Builds it on the first visit. If it needs a tournament and none is open, offers to set one up."""
        kind = SCREENS[key].load()
        if kind.needs_tournament and not self._app.tournament:
            self._put_in_view(self._first_step())
            return None
        if key not in self._screens:
            self._screens[key] = kind(self._stage, self._app)
        self._put_in_view(self._screens[key])
        return self._screens[key]

    def clear(self) -> None:
        for part in (*self._screens.values(), self._no_tournament):
            if part:
                part.destroy()
        self._screens = {}
        self._no_tournament = self._in_view = None

    def _first_step(self) -> EmptyNote:
        if self._no_tournament is None:
            text = _("One form sets the buy-in, the blinds and the names.")
            button = _("Set up a tournament"), self._app.set_up
            self._no_tournament = EmptyNote(self._stage, _("No tournament is open"), text, button)
        return self._no_tournament

    def _put_in_view(self, wanted: Box) -> None:
        if wanted is not self._in_view:
            if self._in_view:
                self._in_view.pack_forget()
            self._in_view = wanted
            wanted.pack(fill="both", expand=True)
