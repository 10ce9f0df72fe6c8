"""Keeps Ctrl+Z from taking back a part of the night that is out of sight.

On Settings or in a form, the director means the last thing changed there, which is not in the night's log.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from tourney.errors import Refused
from tourney.gui.shell.actions import REDO_KEYS, UNDO_KEY
from tourney.text import _

if TYPE_CHECKING:
    from tourney.club.tournament import Tournament


class UndoGuard:
    """What was done from such a page, as with the clock's buttons, can still be undone from it."""

    def __init__(self) -> None:
        self._page: object = None
        self._done_there: set[str | None] = set()

    def note(self, page: object, action: str | None) -> None:
        if page is not self._page:
            self._page, self._done_there = page, set()
        self._done_there.add(action)

    def check(self, key: str, page: object, tournament: Tournament) -> None:
        """`page` is what stands in the place of the night."""
        if key == UNDO_KEY and self._is_from_elsewhere(page, tournament.undoable()):
            raise Refused(_("There is nothing to undo here. Tonight's actions are undone on the Desk."))
        if key in REDO_KEYS and self._is_from_elsewhere(page, tournament.redoable()):
            raise Refused(_("There is nothing to redo here. Tonight's actions are redone on the Desk."))

    def _is_from_elsewhere(self, page: object, action: str | None) -> bool:
        return action is not None and not (page is self._page and action in self._done_there)
