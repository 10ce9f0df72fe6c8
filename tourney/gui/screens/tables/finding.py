"""Finding a seat from what is typed, and saying what is there."""

import re
from collections.abc import Sequence

from tourney.floor.actions import seating
from tourney.floor.model.penalty import Penalty
from tourney.floor.model.records import Seat
from tourney.floor.model.state import State, Table
from tourney.gui.screens.tables.chart import WHOLE_TABLE
from tourney.gui.screens.tables.looks import remarks
from tourney.gui.widgets import matching
from tourney.text import ordinal
from tourney.text.names import search_key
from tourney.words import counted


def find(state: State, room: Sequence[Table], text: str) -> list[Seat]:
    """`12-3` is a seat and `12` a table; anything else is the name of a player or of a table."""
    if match := re.fullmatch(r"([0-9]{1,5})(?: ?[-–/] ?([0-9]{0,3}))?", text):
        return [Seat(int(match[1]), int(match[2] or WHOLE_TABLE))]
    players = matching({seat: state.name_of(entry) for entry, seat in state.seats.items()}, text)
    named = (table for table in room if search_key(text) in search_key(table.layout.name))
    return [*players, *(Seat(table.number, WHOLE_TABLE) for table in named)]


def about_seat(state: State, table: Table, number: int) -> tuple[str, str]:
    """A heading and a line under it."""
    seat = Seat(table.number, number)
    if entry := table.players.get(number):
        note = (state.entries[entry].penalty or Penalty()).reason
        return state.name_of(entry), " · ".join(filter(None, [f"Seat {seat}", *remarks(state, entry), note]))
    return f"Seat {seat}", "Out of use" if number in table.layout.dead else "Free"


def about_table(state: State, room: Sequence[Table], table: Table) -> tuple[str, str]:
    turn = seating.in_breaking_order(state, room).index(table) + 1
    breaks = "breaks last" if turn == len(room) else f"breaks {ordinal(turn)}"
    return table.title, f"{len(table.players)} of {table.capacity} seats taken · {breaks}"


def about_room(state: State, room: Sequence[Table]) -> tuple[str, str]:
    if not room:
        return "", ""
    tables = counted(len(room), "table")
    if not state.drawn:
        return f"{tables} to draw", "To pin someone first, double-click a seat or a name."
    if state.finished:
        return "Play is over", "The Money screen pays the prizes."
    seats = sum(table.vacancies for table in room)
    free = counted(seats, "free seat") if seats else "No free seat"
    hint = "" if state.moves or state.unseated else "\nDrag a player to move or swap."
    return f"{len(state.seats):,} at {tables}", f"{free}.{hint}"
