"""The nights that were read from a file, over what it says of each player in the selected one."""

import tkinter as tk
from collections.abc import Callable, Sequence

from tourney.exchange.results.records import Finisher, PastNight, Results
from tourney.exchange.results.words import ROLE_NAMES
from tourney.gui.widgets import Box, Cell, Column, ListView, Row
from tourney.league.rules import points_text
from tourney.text import _, ordinal
from tourney.text.dates import day_text

_FIGURES = ("points", "prize", "rebuys", "knockouts", "bounties", "spent", "buy_in", "addons")
_MOST_FIGURES = 3


class NightList(Box):
    def __init__(self, parent: tk.Misc, edit: Callable[[int], object]) -> None:
        """`edit` is given the index of a night that is opened, or whose date is clicked."""
        super().__init__(parent)
        self._edit = edit
        self._read: list[list[Finisher]] = []
        columns = [
            Column(_("Date"), 110),
            Column(_("Night"), 160, stretch=True),
            Column(_("Players"), 70, "right"),
        ]
        self.nights: ListView[int] = ListView(
            self,
            columns,
            lines=3,
            empty=_("No nights were read."),
            on_select=self._show_selected,
            on_open=edit,
        )
        self.nights.canvas.bind("<ButtonRelease-1>", self._clicked)
        self.finishers: ListView[int] = ListView(self, [Column("")], lines=3)
        self.nights.place(relwidth=1, relheight=0.42)
        self.finishers.place(rely=0.45, relwidth=1, relheight=0.55)

    def show(self, results: Results) -> None:
        self._read = [night.best_first() for night in results.nights]
        rows = [_night_row(index, night) for index, night in enumerate(results.nights)]
        if results.totals:
            rows.append(Row(len(rows), ["", _("Opening points"), str(len(results.totals))]))
            self._read.append(results.totals)
        self.nights.show(rows)
        if rows and self.nights.selected is None:
            self.nights.select(0)
        self._show_selected()

    def _clicked(self, event: "tk.Event[tk.Canvas]") -> None:
        index = self.nights.selected
        if index is not None:
            left, top, right, bottom = self.nights.box_of(index, 0)
            if left <= event.x <= right and top <= event.y_root - self.nights.winfo_rooty() <= bottom:
                self._edit(index)

    def _show_selected(self) -> None:
        finishers: list[Finisher] = []
        if self.nights.selected is not None:
            finishers = self._read[self.nights.selected]
        figures = [key for key in _FIGURES if any(getattr(each, key) for each in finishers)][:_MOST_FIGURES]
        self.finishers.set_columns(
            [
                Column(_("Place"), 60),
                Column(_("Name"), 120, stretch=True),
                *(Column(ROLE_NAMES[key], 80, "right") for key in figures),
            ]
        )
        self.finishers.show_lazily(range(len(finishers)), lambda n: Row(n, _cells(finishers[n], figures)))


def _night_row(index: int, night: PastNight) -> Row[int]:
    when = Cell(_("No date"), "attention")
    if night.day:
        when = Cell(day_text(night.day))
    name = Cell(night.name)
    if night.day and not night.name:
        name = Cell(_("Named by its date"), "faint")
    return Row(index, [when, name, str(max(night.players, len(night.finishers)))])


def _cells(finisher: Finisher, figures: Sequence[str]) -> list[str]:
    cells = ["", finisher.name]
    if finisher.place:
        cells[0] = ordinal(finisher.place)
    for key in figures:
        value = getattr(finisher, key)
        if value is None:
            cells.append("")
        else:
            cells.append(points_text(float(value)))
    return cells
