"""What the screen may ask the director to point at: who moves, and to which seat."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tourney.errors import Refused
from tourney.floor.actions import balancing, seating, tables
from tourney.floor.model.records import Seat
from tourney.floor.model.state import State, Table
from tourney.gui.screens.tables.chart import WHOLE_TABLE
from tourney.gui.shell.hosts import Director, PanelHost
from tourney.gui.shell.questions import ask_first
from tourney.text import _


@dataclass(frozen=True)
class Question:
    """`answer` acts, or returns the next question. `by_lot` does so without an answer."""

    text: str
    accepts: Callable[[Seat], bool]
    answer: Callable[[Seat], Question | None]
    first: Seat | None = None
    by_lot: Callable[[], object] | None = None


def balance(app: PanelHost) -> Question | None:
    """Carries the suggestion out, unless only the director can say who the next big blind is."""
    state = app.require_tournament().state
    pending = balancing.suggestion(state)
    if pending is None or pending.kind != "move" or (pending.entry and pending.seat):
        ask_first.act(app, balancing.balance)
        return None
    if pending.entry:
        return _worst_position(app, pending.entry)
    players = state.tables[pending.table].players
    movable = {Seat(pending.table, n): e for n, e in players.items() if not seating.is_pinned(state, e)}
    return Question(
        _("Click the next big blind at table {number}.", number=pending.table),
        movable.__contains__,
        lambda seat: _worst_position(app, movable[seat]),
        min(movable),
        lambda: app.act(balancing.balance),
    )


def move(app: Director, entry: int) -> Question:
    state = app.require_tournament().state
    room, own = _room(state), state.seats.get(entry)

    def accepts(seat: Seat) -> bool:
        table = room[seat.table]
        taken = seat.number in table.players
        return seat != own and (seat.number in table.free_seats or (taken and own is not None))

    if state.drawn:
        text = _("Choose a seat for {name}.", name=state.name_of(entry))
    else:
        text = _("Choose the seat to pin {name}.", name=state.name_of(entry))
    return Question(text, accepts, partial(put, app, entry), own)


def put(app: Director, entry: int, seat: Seat) -> None:
    """Into a free seat, in exchange for a taken one, or anywhere at a table."""
    state = app.require_tournament().state
    table, own, pending = _room(state)[seat.table], state.seats.get(entry), balancing.suggestion(state)
    other = table.players.get(seat.number)
    if other:
        app.act(tables.switch_seats, entry, other)
    elif (
        own
        and pending
        and (pending.table, pending.to) == (own.table, seat.table)
        and not state.entries[entry].pinned
    ):
        app.act(balancing.balance_with, entry, None if seat.number == WHOLE_TABLE else seat)
    elif seat.number != WHOLE_TABLE:
        app.act(tables.move, entry, seat)
    elif own is None or own.table != seat.table:
        if not table.vacancies:
            raise Refused(
                _("Table {number} is full; to swap two players, drop one on the other.", number=table.number)
            )
        app.act(tables.move, entry, Seat(table.number, app.club.random.choice(table.free_seats)))


def _worst_position(app: Director, entry: int) -> Question | None:
    state = app.require_tournament().state
    pending = balancing.suggestion(state)
    assert pending is not None
    free = [Seat(pending.to, number) for number in state.tables[pending.to].free_seats]

    def take(seat: Seat | None = None) -> None:
        app.act(balancing.balance_with, entry, seat)

    if pending.seat or len(free) == 1:
        take()
        return None
    text = _("Click the free seat at table {number} that the big blind reaches first.", number=pending.to)
    return Question(text, free.__contains__, take, free[0], take)


def _room(state: State) -> dict[int, Table]:
    return {table.number: table for table in seating.room_plan(state)}
