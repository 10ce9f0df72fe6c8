"""The field that finds a player, a table or a seat, and the buttons that zoom."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from tourney.floor.model.records import Seat
from tourney.gui.screens.tables import finding
from tourney.gui.screens.tables.chart import SeatingChart
from tourney.gui.screens.tables.side import Side
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Button, Entry, on_key, px
from tourney.text import _


class Finder(Box):
    """`done` is called when the director leaves the field."""

    def __init__(
        self, parent: tk.Misc, app: PanelHost, chart: SeatingChart, side: Side, done: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self._app, self._chart, self._side, self._done = app, chart, side, done
        self._found: list[Seat] = []
        hint = _("Find   {key}", key="F")
        self.entry = Entry(self, hint=hint, width=128, on_change=self._find, on_enter=self._leave)
        self.entry.pack(side="left")
        on_key(self.entry.field, self._leave, "<Escape>")
        on_key(self.entry.field, self._find_next, "<Down>")
        for text, run, tip in (
            ("−", partial(chart.zoom, False), _("Smaller tables: {key}", key="-")),
            ("+", partial(chart.zoom, True), _("Larger tables: {key}", key="+")),
            (_("All"), chart.toggle_overview, _("The whole room, or the names again: {key}", key="O")),
        ):
            Button(self, text, run, tip=tip).pack(side="left", padx=(px(4), 0))

    def _find(self) -> None:
        text = self.entry.get()
        if not text:
            self._found = []
            return
        found = finding.find(self._app.require_tournament().state, self._chart.tables, text)
        self._found = [seat for seat in found if self._chart.has(seat)]
        self._select_first()
        if not self._found:
            self._side.heading.set(_("Nothing found"))
            hint = _("Type a seated player's name, a table such as 12, or a seat such as 12-3.")
            if len(self._chart.tables) == 1:
                hint = _("Type a name, or the number of a seat")
            self._side.detail.set(hint)

    def _find_next(self) -> None:
        self._found = self._found[1:] + self._found[:1]
        self._select_first()

    def _select_first(self) -> None:
        self._chart.select(next(iter(self._found), None))

    def _leave(self) -> None:
        self.entry.set("")
        self._chart.focus_set()
        self._done()
