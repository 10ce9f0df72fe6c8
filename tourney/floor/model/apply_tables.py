"""How events change the room: tables, seats, buttons and stacks."""

from collections.abc import Mapping

from msgspec.structs import replace

from tourney.floor.model import events as ev
from tourney.floor.model.records import Seat, TableLayout
from tourney.floor.model.state import Move, State, Table


def lay_out(state: State, layout: TableLayout) -> None:
    for number, entry in state.tables.get(layout.number, Table(layout)).players.items():
        if not layout.open or number > layout.size or number in layout.dead:
            unseat(state, entry)
    table = state.tables.get(layout.number)
    if table and layout.open:
        state.tables[layout.number] = replace(table, layout=layout)
    else:
        state.tables[layout.number] = Table(layout)


def seat(state: State, event: ev.Seated) -> None:
    # The draw made by `start` outlives an undo of what came before it, so it may name entries that are gone.
    seats = {entry: seat for entry, seat in event.seats.items() if entry in state.playing}
    origins = {entry: unseat(state, entry) for entry in seats}
    for entry, to in seats.items():
        _sit(state, entry, to)
        origin = origins[entry]
        if origin and state.started:
            _carry_chips(state, entry, origin, to)
        if state.drawn and not event.quiet and origins[entry] != to:
            state.moves[entry] = Move(entry, origins[entry], to)
    if event.draw:
        state.drawn, state.moves = True, {}


def unseat(state: State, entry: int) -> Seat | None:
    seat = state.seats.pop(entry, None)
    if seat:
        table = state.tables[seat.table]
        players = {number: other for number, other in table.players.items() if other != entry}
        state.tables[seat.table] = replace(table, players=players)
        state.unseated[entry] = None
    return seat


def place_button(state: State, event: ev.ButtonPlaced) -> None:
    table = state.tables[event.table]
    state.tables[event.table] = replace(
        table, button=event.button, last_hand=event.last_hand, tracked=event.tracked
    )


def deal_hand(state: State, event: ev.HandDealt) -> None:
    state.tables[event.table] = replace(state.tables[event.table], hand=event.hand)
    state.last_id["hand"] = event.hand.number


def rule_on_hand(state: State, event: ev.HandRuled) -> None:
    if event.entry is None and event.table in state.tables:
        state.tables[event.table] = replace(state.tables[event.table], called_off=event.number)


def release_tables(state: State) -> None:
    for table in [table for table in state.tables.values() if table.held]:
        state.tables[table.number] = replace(table, held=False)


def play_hand(state: State, event: ev.HandPlayed) -> None:
    table = state.tables[event.table]
    if not event.keeps_button:
        table = replace(table, button=event.positions.button, last_hand=event.positions)
    state.tables[event.table] = replace(
        table,
        button=table.button or event.positions.button,
        tracked=True,
        carried=event.carried,
        hand=None,
        last_number=event.number,
        called_off=0,
        closing_hands=table.closing_hands + 1,
        held=bool(event.number) and state.hand_for_hand is not None,
    )
    change_stacks(state, event.changes, counted=True)
    missed = tuple(table.players.values())
    if table.hand:
        # A penalty given during a hand starts after it.
        missed = table.hand.away
    for key in missed:
        entry = state.entries[key]
        if entry.penalty_hands:
            state.entries[entry.id] = replace(entry, penalty_hands=entry.penalty_hands - 1)


def change_stacks(state: State, changes: Mapping[int, int], counted: bool = False) -> None:
    for key, change in changes.items():
        entry = state.entries[key]
        state.entries[key] = replace(entry, chips=entry.chips + change, counted=counted or entry.counted)


def end_day(state: State, last_hands: int) -> None:
    """Earlier counts no longer stand for the bags."""
    state.last_hands = last_hands
    for number, table in state.tables.items():
        played = 0
        if table.hand:
            played = -1  # a hand in progress is finished first, and does not count
        state.tables[number] = replace(table, closing_hands=played)
    for entry in state.playing:
        seat = state.seats.get(entry)
        if not seat or state.tables[seat.table].mode == "off":
            state.entries[entry] = replace(state.entries[entry], counted=False)


def _carry_chips(state: State, entry: int, origin: Seat, to: Seat) -> None:
    if state.tables[origin.table].mode == "off" and state.tables[to.table].mode != "off":
        state.entries[entry] = replace(state.entries[entry], counted=False, unsure=True)


def _sit(state: State, entry: int, seat: Seat) -> None:
    sitting = state.tables[seat.table].players.get(seat.number)
    if sitting:
        unseat(state, sitting)
    table = state.tables[seat.table]
    state.tables[seat.table] = replace(table, players={**table.players, seat.number: entry})
    state.seats[entry] = seat
    del state.unseated[entry]
    if state.entries[entry].waits:
        state.entries[entry] = replace(state.entries[entry], waits=False)
