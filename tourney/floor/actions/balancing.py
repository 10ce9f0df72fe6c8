"""Keeping the tables even. A suggestion is derived and draws nothing; only carrying it out is an event."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.actions import seating, shootout_seats
from tourney.floor.actions.action import (
    Context,
    Draft,
    require_between_hands,
    require_playing,
    require_unfinished,
)
from tourney.floor.actions.waiting import seats_left_by_a_tight_break
from tourney.floor.figures import button
from tourney.floor.model import events as ev
from tourney.floor.model.derived import derived
from tourney.floor.model.events import Event
from tourney.floor.model.records import Seat
from tourney.floor.model.settings import MOST_SEATS
from tourney.floor.model.state import State, Table
from tourney.text import _, listed, ngettext

TOO_SHORT_TO_PLAY = 3
"""A table this many short of the fullest stops when the big blind reaches an empty seat (TDA 2024, 11-D)."""


class Suggestion(Struct, frozen=True):
    """`seat` those waiting, form the `final` table, `break` a table, or `move` a player from it `to` another.

    For a move, `entry` and `seat` are known only where the buttons are tracked.
    """

    kind: Literal["seat", "final", "break", "move"]
    table: int = 0
    to: int = 0
    entry: int | None = None
    seat: int | None = None


@derived
def suggestion(state: State) -> Suggestion | None:
    if state.finished or state.settings.counts_only or not (state.drawn or state.started):
        return None
    if seating.filling(state):
        return None
    if state.settings.is_shootout:
        if shootout_seats.can_seat_someone(state):
            return Suggestion("seat")
        return None
    tables = seating.in_breaking_order(state, state.open_tables)
    vacancies = sum(table.vacancies for table in tables)
    if state.unseated and (vacancies or not seating.opens_no_table(state, len(tables))):
        return Suggestion("seat")
    if len(tables) < 2:
        return None
    alone = alone_at_a_new_table(state)
    if alone and _fits_elsewhere(state, alone):
        return Suggestion("break", state.seats[alone].table)
    final = _final_table(state, tables)
    closing = seating.not_needed(state, tables)
    if final and _has_come_down_to_it(state, closing):
        return Suggestion("final", to=final.number)
    if closing:
        return Suggestion("break", closing[0].number)
    return _move(state, tables)


def _has_come_down_to_it(state: State, closing: Sequence[Table]) -> bool:
    """Everyone would fit at the final table, but that alone calls for no redraw."""
    if closing:
        # Where nobody is out yet, they fit only because a table has grown.
        return len(state.playing) < len(state.latest)
    # It would take the extra chair, and a field that has just outgrown one table plays at two.
    return not state.field_grew


def alone_at_a_new_table(state: State) -> int | None:
    """A latecomer for whom a table was opened. No button has been drawn there, as nobody has played."""
    if seating.filling(state) or state.settings.is_shootout:
        return None
    in_play = [table for table in state.tables.values() if table.players]
    if not state.drawn or state.finished or not any(_size(table) > 2 for table in in_play):
        return None
    for table in in_play:
        if _size(table) == 1 and not table.button:
            return next(iter(table.players.values()))
    return None


def blocked_by_pins(state: State) -> list[int]:
    """The pinned players who keep the room from needing one table fewer."""
    if seating.filling(state) or state.settings.is_shootout:
        return []
    tables, pending = state.open_tables, suggestion(state)
    if state.finished or not state.drawn or len(tables) < 2 or (pending and pending.kind != "move"):
        return []
    vacancies = sum(table.vacancies for table in tables)
    left = len(state.playing)
    final = left <= MOST_SEATS and any(left <= _as_final(state, table).capacity for table in tables)
    could_close = [table for table in tables if final or table.capacity <= vacancies]
    return [entry for table in could_close for entry in seating.pinned_at(state, table)]


@derived
def must_stop(state: State) -> list[int]:
    """Tables too short to play on until they are balanced."""
    if not state.drawn or seating.filling(state) or state.settings.is_shootout:
        return []
    tables = [table for table in state.tables.values() if table.players]
    most = max(map(_size, tables), default=0)
    return [t.number for t in tables if most - _size(t) >= TOO_SHORT_TO_PLAY and t.vacancies]


def balance(state: State, ctx: Context) -> list[Event]:
    """Carries out suggestions until there is none. Where a button is not tracked, the draw decides."""
    draft = Draft(state, ctx)
    pending = suggestion(draft.state)
    while pending:
        busy = waits_for(pending, ctx.mid_hand)
        if busy:
            if draft.events:
                break
            raise Refused(
                _("Balancing waits for the hand at table {tables} to end.", tables=listed(map(str, busy)))
            )
        draft.add(_carry_out(draft.state, ctx, pending))
        pending = suggestion(draft.state)
    if draft.events:
        return draft.events
    pinned = blocked_by_pins(draft.state)
    if pinned:
        names = listed(state.name_of(entry) for entry in pinned)
        raise Refused(
            ngettext(
                "No table can be broken while {names} is pinned.",
                "No table can be broken while {names} are pinned.",
                len(pinned),
                names=names,
            )
        )
    return []


def balance_with(state: State, ctx: Context, entry: int, seat: Seat | None = None) -> list[Event]:
    """One balancing move, where the director says who the next big blind is, and perhaps the worst seat."""
    require_playing(state, [entry])
    pending, origin = suggestion(state), state.seats.get(entry)
    if pending is None or pending.kind != "move":
        raise Refused(_("No single player needs to move."))
    if origin is None or _size(state.tables[origin.table]) != _size(state.tables[pending.table]):
        raise Refused(
            _(
                "{name} is not at table {table}, which has a player to spare.",
                name=state.name_of(entry),
                table=str(pending.table),
            )
        )
    if seating.is_pinned(state, entry):
        raise Refused(_("{name} is pinned; choose the next player to the left.", name=state.name_of(entry)))
    to = state.tables[pending.to]
    if seat and (seat.table != to.number or seat.number not in to.free_seats):
        raise Refused(
            _(
                "That is not a free seat at table {number}, which is short of players.",
                number=str(to.number),
            )
        )
    require_between_hands(state, ctx, [entry])
    if to.number in ctx.mid_hand:
        to = replace(to, last_hand=button.next_hand(to))
    if seat:
        number = seat.number
    elif to.tracked:
        number = button.worst_seat(to)
    else:
        number = ctx.random.choice(to.free_seats)
    events: list[Event] = [ev.Seated({entry: Seat(to.number, number)})]
    last_hand = button.held_back(to, number)
    if last_hand and to.tracked and to.number not in ctx.mid_hand:
        events.append(ev.ButtonPlaced(to.number, to.button, last_hand, tracked=True))
    return events


def break_table(state: State, ctx: Context, number: int) -> list[Event]:
    """Closes a table and draws its players into the free seats, shortest tables first."""
    table = state.tables.get(number)
    require_unfinished(state)
    if table is None or not table.layout.open:
        raise Refused(_("Table {number} is not open.", number=str(number)))
    if state.settings.is_shootout and state.started and table.players:
        raise Refused(_("A shootout's tables play down to one, and are never broken."))
    pinned = seating.pinned_at(state, table)
    if pinned:
        raise Refused(
            _(
                "Table {number} cannot close while {name} is pinned there.",
                number=str(number),
                name=state.name_of(pinned[0]),
            )
        )
    vacancies = sum(other.vacancies for other in state.open_tables if other is not table)
    if vacancies < len(table.players):
        raise Refused(
            ngettext(
                "Table {number} needs {count} free seat elsewhere, and there are {free}.",
                "Table {number} needs {count} free seats elsewhere, and there are {free}.",
                len(table.players),
                number=str(number),
                free=vacancies,
            )
        )
    require_between_hands(state, ctx, table.players.values())
    seating.require_no_carried_pot(table)
    return _break_tables(state, ctx, [table])


def automatic(state: State, ctx: Context) -> list[Event]:
    """What follows a change in the field where the tournament balances by itself."""
    if not state.settings.auto_balance:
        return []
    pending = suggestion(state)
    if pending is None or waits_for(pending, ctx.mid_hand):
        return []
    if pending.kind in ("break", "final") and seats_left_by_a_tight_break(state, ctx.now) is not None:
        return []  # one re-entry could undo it, so the director is warned and decides
    return balance(state, ctx)


def waits_for(pending: Suggestion, mid_hand: frozenset[int]) -> list[int]:
    """The tables whose hands must end first. Anyone may join a table in mid-hand, but not leave it."""
    if pending.kind == "final":
        return sorted(mid_hand)
    return sorted(mid_hand & {pending.table})


def _carry_out(state: State, ctx: Context, pending: Suggestion) -> list[Event]:
    if pending.kind == "seat":
        return seating.seat_waiting(state, ctx)
    if pending.kind == "break":
        # All in one draw, as looking the room over after each is slow when hundreds break.
        closing = seating.not_needed(state, state.open_tables)
        if all(table.number != pending.table for table in closing):
            closing = [state.tables[pending.table]]
        return _break_tables(state, ctx, list(takewhile(lambda t: t.number not in ctx.mid_hand, closing)))
    if pending.kind == "final":
        return _form_final_table(state, ctx, state.tables[pending.to])
    entry = pending.entry or ctx.random.choice(_movable(state, state.tables[pending.table]))
    return balance_with(state, ctx, entry)


def _break_tables(state: State, ctx: Context, closing: Sequence[Table]) -> list[Event]:
    numbers = {table.number for table in closing}
    others = [table for table in state.open_tables if table.number not in numbers]
    entries = [entry for table in closing for entry in table.players.values()]
    seats = seating.allot(seating.staying_open(state, others), entries, ctx.random)
    return [ev.Seated(seats), *map(seating.close, closing)]


def _form_final_table(state: State, ctx: Context, table: Table) -> list[Event]:
    final = seating.only_pinned(state, table)
    if table.capacity < len(state.playing):
        final = _as_final(state, final)
    movers = [entry for entry in state.playing if not seating.is_pinned(state, entry)]
    draft = Draft(state, ctx)
    draft.add([ev.TableLaidOut(final.layout), ev.Seated(seating.allot([final], movers, ctx.random))])
    draft.add(seating.close(other) for other in state.open_tables if other is not table)
    return [*draft.events, seating.draw_button(draft.state.tables[table.number], ctx.random)]


def _fits_elsewhere(state: State, entry: int) -> bool:
    """At the only other table, whose players can then stay where they are."""
    others = [table for table in state.open_tables if table.number != state.seats[entry].table]
    return len(others) == 1 and others[0].vacancies > 0 and not seating.is_pinned(state, entry)


def _final_table(state: State, tables: list[Table]) -> Table | None:
    if len(state.playing) > MOST_SEATS or any(table.carried for table in tables):
        return None
    if sum(bool(table.players) for table in tables) < 2:
        return None
    pinned = [table for table in tables if seating.pinned_at(state, table)]
    if len(pinned) > 1:
        return None
    candidates = pinned or reversed(tables)
    return next((t for t in candidates if len(state.playing) <= _as_final(state, t).capacity), None)


def _as_final(state: State, table: Table) -> Table:
    """A table of the usual size takes the extra chair; one that the director resized stays as it is."""
    if table.layout.size != state.settings.seats:
        return table
    return replace(
        table, layout=replace(table.layout, size=max(table.layout.size, state.settings.final_table_size))
    )


def _move(state: State, tables: list[Table]) -> Suggestion | None:
    """From the fullest table, the first of those to break, to the shortest, the last of those to break."""
    to = min((table for table in reversed(tables) if table.vacancies), key=_size, default=None)
    for table in sorted(tables, key=_size, reverse=True):
        if to is None or _size(table) < _size(to) + 2:
            break
        movable = _movable(state, table)
        if movable:
            move = Suggestion("move", table.number, to.number)
            if table.tracked:
                move = replace(move, entry=movable[0])
            if to.tracked:
                move = replace(move, seat=button.worst_seat(to))
            return move
    return None


def _size(table: Table) -> int:
    return len(table.players)


def _movable(state: State, table: Table) -> list[int]:
    entries = (table.players[seat] for seat in button.due_for_big_blind(table))
    return [entry for entry in entries if not state.entries[entry].pinned]
