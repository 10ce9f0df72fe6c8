"""The column beside the room: the selected seat, a called clock, moves, who waits and who is watched."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial

from tourney.floor.actions import discipline, seating, tables
from tourney.floor.figures.entry_names import names_of
from tourney.floor.model.records import Seat
from tourney.floor.model.state import State
from tourney.gui.screens.tables import panels
from tourney.gui.screens.tables.chart import WHOLE_TABLE
from tourney.gui.screens.tables.looks import seats_taken
from tourney.gui.screens.tables.sections import Section, Sections
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Button, Card, Cell, Label, Row, px, theme
from tourney.gui.widgets.theme import Tone
from tourney.text import _, ngettext, pgettext


class Side(Box):
    """`go_to` selects a seat in the room, and `seat` asks where an entry is to sit."""

    def __init__(
        self,
        parent: tk.Misc,
        app: PanelHost,
        go_to: Callable[[Seat | None], object],
        seat: Callable[[int], object],
    ) -> None:
        def find(entry: int) -> None:
            go_to(app.require_tournament().state.seats.get(entry))

        def find_table(number: int) -> None:
            go_to(Seat(number, WHOLE_TABLE))

        super().__init__(parent)
        self._app = app
        self.configure(width=px(228))
        self.grid_propagate(False)
        self.columnconfigure(0, weight=1)
        self.heading, self.detail = (
            Label(self, "", "strong", fit=True),
            Label(self, "", "small", "quiet", wrap=True),
        )
        self.heading.grid(row=0, sticky="ew", padx=px(8))
        self.detail.grid(row=1, sticky="ew", padx=px(8), pady=(px(2), 0))
        self._build_countdown()
        self._sections = sections = Sections(self)
        sections.grid(row=3, sticky="nsew")
        self.rowconfigure(3, weight=1)
        self.moves = sections.add(find, find)
        self._moves_buttons(self.moves)
        self.waiting = sections.add(lambda entry: None, seat)
        self.watched = sections.add(find, find)
        self.order = sections.add(find_table, lambda _event: panels.breaking_order(app))

    def refresh(self, state: State) -> None:
        moves = []
        if not state.finished:
            moves = list(names_of(state, state.moves))
        caption = _("New seats (table-seat)")
        if seating.has_one_table(state):
            caption = _("New seats")
        self.moves.show(caption, moves, partial(_move_row, state), 60)
        self._show_waiting(state)
        entries = state.entries
        watched = [e for e in state.playing if entries[e].absent or entries[e].penalty]
        self.watched.show(_("No-shows, penalties"), watched, partial(_watched_row, state), 88)
        quiet = state.drawn and not moves and not state.unseated and not state.finished
        order = []
        if quiet and len(state.open_tables) > 1:
            order = [table.number for table in seating.in_breaking_order(state, state.open_tables)]
        self.order.show(_("Breaking order"), order, partial(_table_row, state))
        self._sections.arrange()
        self.tick()

    def tick(self) -> None:
        state = self._app.require_tournament().state
        called = discipline.on_the_clock(state, self._app.club.now())
        if called is None:
            return self._countdown.grid_remove()
        entry, seconds = called
        self._slow.set(state.name_of(entry))
        self.seconds.set(*_countdown(seconds))
        return self._countdown.grid()

    def _show_waiting(self, state: State) -> None:
        """Before the draw it lists everyone, for pinning; those beyond the table limit are numbered."""
        queue, entries = seating.waiting_list(state), list(state.unseated)
        if state.settings.counts_only:
            entries = []
        places = {entry: place for place, entry in enumerate(queue, 1)}

        def row(entry: int) -> Row[int]:
            place = ""
            if entry in places:
                place = _("No. {place}", place=places[entry])
            return Row(entry, [state.name_of(entry), Cell(place, "attention")])

        caption = _("To be drawn")
        if state.drawn:
            caption = _("Waiting list")
        self.waiting.show(caption, entries, row, 76 if queue else 0)

    def _build_countdown(self) -> None:
        self._countdown = card = Card(self, (12, 6), theme.ATTENTION_SHADE)
        card.grid(row=2, sticky="ew", pady=(px(12), 0))
        self._slow = Label(card, "", "small", fit=True)
        self._slow.pack(fill="x")
        self.seconds = Label(card, "", "title", "attention")
        self.seconds.pack(side="left")
        acted = Button(
            card, _("Has acted"), lambda: self._app.act(discipline.call_clock, None), key="T", height=30
        )
        acted.pack(side="right")

    def _moves_buttons(self, section: Section) -> None:
        row = Box(section.add_foot())
        row.pack(side="left")
        # Weighted columns share a shortage of width.
        row.columnconfigure((0, 1), weight=1)
        seated = Button(row, _("All seated"), lambda: self._app.act(tables.dismiss_moves), height=30)
        seated.grid(row=0, column=0, sticky="ew")
        slips = Button(row, _("Print slips"), partial(self._app.print_sheet, "move-slips"), height=30)
        slips.grid(row=0, column=1, sticky="ew", padx=(px(4), 0))


def _move_row(state: State, entry: int) -> Row[int]:
    seat = state.moves[entry].to
    where = str(seat)
    if seating.has_one_table(state):
        where = str(seat.number)
    return Row(entry, [state.name_of(entry), Cell(where, "go")])


def _table_row(state: State, number: int) -> Row[int]:
    table = state.tables[number]
    return Row(number, [table.title, Cell(seats_taken(table), "quiet")])


def _watched_row(state: State, entry: int) -> Row[int]:
    known = state.entries[entry]
    if known.penalty_hands:
        note = Cell(ngettext("{count} hand", "{count} hands", known.penalty_hands), "danger")
    elif known.absent:
        note = Cell(_("No-show"), "attention")
    elif known.penalty and not known.penalty.hands:
        note = Cell(_("Warned"), "quiet")
    else:
        note = Cell(pgettext("a penalty", "Served"), "quiet")
    return Row(entry, [state.name_of(entry), note])


def _countdown(seconds: int) -> tuple[str, Tone]:
    if seconds > 5:
        return str(seconds), "attention"
    if seconds:
        return str(seconds), "danger"
    return pgettext("has run out", "Time"), "danger"
