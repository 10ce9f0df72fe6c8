"""The director's actions on the room: tables, single seats, pins and buttons."""

from collections.abc import Sequence

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.actions import seating
from tourney.floor.actions.action import (
    Context,
    Draft,
    require_between_hands,
    require_playing,
    require_unfinished,
)
from tourney.floor.actions.seat_names import SeatNames
from tourney.floor.actions.seating import require_seats
from tourney.floor.figures import button
from tourney.floor.figures.in_force import level_in_force
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.records import Seat, TableLayout
from tourney.floor.model.settings import MOST_SEATS, MOST_TABLES
from tourney.floor.model.state import State, Table
from tourney.floor.phrases.facts import phrase, player_of
from tourney.text import _
from tourney.text.names import clean_name, tidy


def add_table(state: State, ctx: Context, size: int | None = None) -> list[Event]:
    """Opens a table, raising the limit if it must, and seats the waiting list."""
    require_seats(state)
    there = {table.number for table in seating.room_plan(state)}
    layout = next(layout for layout in seating.spare_layouts(state) if layout.number not in there)
    draft = Draft(state, ctx)
    if seating.at_table_limit(state, len(there)):
        draft.add([ev.SettingsChanged(replace(state.settings, max_tables=len(there) + 1))])
    if size is not None:
        layout = _resized(layout, size)
    draft.add([ev.TableLaidOut(layout)])
    return draft.events + seating.seat_waiting(draft.state, ctx)


def rename_table(state: State, ctx: Context, number: int, name: str) -> list[Event]:
    """An empty name gives the table its number back."""
    require_seats(state)
    layout, name = _table(state, number).layout, tidy(name)
    if name:
        name = clean_name(name)
    if name == layout.name:
        return []
    return [ev.TableLaidOut(replace(layout, name=name))]


def resize_table(state: State, ctx: Context, number: int, size: int) -> list[Event]:
    layout = _table(state, number).layout
    if size == layout.size:
        return []
    return _change_layout(state, ctx, _resized(layout, size))


def set_seat_in_use(state: State, ctx: Context, seat: Seat, in_use: bool) -> list[Event]:
    layout = _table_of(state, seat).layout
    if in_use and seat.number not in layout.dead:
        raise Refused(_("Already in use: {seat}.", seat=_said(state, seat)))
    if not in_use and seat.number in layout.dead:
        raise Refused(_("Already out of use: {seat}.", seat=_said(state, seat)))
    dead = set(layout.dead) ^ {seat.number}
    return _change_layout(state, ctx, replace(layout, dead=tuple(sorted(dead))))


def set_breaking_order(state: State, ctx: Context, numbers: Sequence[int]) -> list[Event]:
    """The first table named breaks first, and those not named follow from the highest number down.

    Where all are named, a table opened later breaks before them, so that the best table stays the last.
    """
    require_seats(state)
    if len(set(numbers)) < len(numbers):
        raise Refused(_("A table is named twice in the breaking order."))
    order = tuple(_table(state, number).number for number in numbers)
    if len(order) > 1 and all(table.number in order for table in seating.room_plan(state)):
        order = (seating.THE_REST, *order)
    return [ev.BreakingOrderSet(order)]


def break_first_or_last(state: State, ctx: Context, number: int, last: bool) -> list[Event]:
    require_seats(state)
    _table(state, number)
    others = [other for other in state.breaking_order if other != number]
    if not last:
        return [ev.BreakingOrderSet((number, *others))]
    if seating.THE_REST not in others:
        others.append(seating.THE_REST)
    return [ev.BreakingOrderSet((*others, number))]


def move(state: State, ctx: Context, entry: int, to: Seat) -> list[Event]:
    """To a free seat. Before the draw this also pins the player, as the draw would otherwise undo it."""
    require_seats(state)
    require_playing(state, [entry])
    table = _table_of(state, to)
    if to.number in table.layout.dead:
        raise Refused(_("Nobody can sit at {seat}: it is out of use.", seat=_said(state, to)))
    sitting = table.players.get(to.number)
    if sitting == entry:
        raise Refused(_("{name} is already at {seat}.", name=state.name_of(entry), seat=_said(state, to)))
    if sitting:
        raise Refused(_("{name} is at {seat}.", name=state.name_of(sitting), seat=_said(state, to)))
    check_movable(state, ctx, [entry])
    _check_stays_in_match(state, ctx, entry, to)
    events = [*_opening(state, table), ev.Seated({entry: to}, chosen=True)]
    if not state.drawn:
        events.append(ev.Marked(entry, pinned=True))
    return events


def switch_seats(state: State, ctx: Context, one: int, other: int) -> list[Event]:
    require_seats(state)
    require_playing(state, [one, other])
    for entry in (one, other):
        if entry not in state.seats:
            raise Refused(_("{name} has no seat yet.", name=state.name_of(entry)))
    check_movable(state, ctx, [one, other])
    _check_stays_in_match(state, ctx, one, state.seats[other])
    return [ev.Seated({one: state.seats[other], other: state.seats[one]}, chosen=True)]


def pin(state: State, ctx: Context, entry: int, seat: Seat | None = None) -> list[Event]:
    """No draw, break or balancing moves a pinned player."""
    require_seats(state)
    require_playing(state, [entry])
    if seating.is_pinned(state, entry) and seat in (None, state.seats[entry]):
        raise Refused(
            _(
                "{name} is already pinned to {seat}.",
                name=state.name_of(entry),
                seat=_said(state, state.seats[entry]),
            )
        )
    if seat is None and entry not in state.seats:
        raise Refused(_("{name} has no seat yet; say which seat to pin to.", name=state.name_of(entry)))
    moved = []
    if seat and seat != state.seats.get(entry):
        moved = move(state, ctx, entry, seat)
    return [*(event for event in moved if not isinstance(event, ev.Marked)), ev.Marked(entry, pinned=True)]


def unpin(state: State, ctx: Context, entry: int) -> list[Event]:
    require_playing(state, [entry])
    if not state.entries[entry].pinned:
        raise Refused(_("{name} is not pinned.", name=state.name_of(entry)))
    return [ev.Marked(entry, pinned=False)]


def place_button(state: State, ctx: Context, seat: Seat) -> list[Event]:
    """Says where the button is for the next hand, and tracks it from here on."""
    require_seats(state)
    table = _table_of(state, seat)
    if not state.drawn:
        raise Refused(_("Draw seats first."))
    if seat.number not in table.players:
        raise Refused(_("Nobody is at {seat}.", seat=_said(state, seat)))
    require_between_hands(state, ctx, table.players.values())
    before = None
    if len(table.players) > 2:
        before = button.leading_to(button.first_hand(table.players, seat.number))
    return [ev.ButtonPlaced(table.number, seat.number, before, tracked=True)]


def forget_button(state: State, ctx: Context, number: int) -> list[Event]:
    table = _table(state, number)
    if not table.button:
        raise Refused(_("The button at table {number} is not tracked.", number=str(number)))
    if table.mode != "off":
        raise Refused(_("The button at table {number} is kept by the app.", number=str(number)))
    return [ev.ButtonPlaced(number, 0)]


def move_button(state: State, ctx: Context, number: int) -> list[Event]:
    """A hand has been dealt at a table where the director tracks the button."""
    require_unfinished(state)
    table = _table(state, number)
    positions = button.next_hand(table)
    if table.mode != "off":
        raise Refused(
            _("The app moves the button at table {number} as it runs the hands.", number=str(number))
        )
    if positions is None:
        raise Refused(_("Table {number} needs two players and a button first.", number=str(number)))
    is_stud = level_in_force(state, ctx.now, number).is_stud
    return [ev.HandPlayed(number, positions, carried=table.carried, keeps_button=is_stud)]


def dismiss_moves(state: State, ctx: Context) -> list[Event]:
    if not state.moves:
        return []
    return [ev.MovesDismissed()]


def _check_stays_in_match(state: State, ctx: Context, entry: int, to: Seat) -> None:
    if state.settings.is_shootout and state.started and state.seats.get(entry, to).table != to.table:
        ctx.house_rule(state, phrase("rule.shootout_move"))


def _change_layout(state: State, ctx: Context, layout: TableLayout) -> list[Event]:
    """Whoever loses a chair gets another, at the same table if it has one."""
    require_seats(state)
    if Table(layout).capacity < 2:
        raise Refused(
            _("Table {number} needs two seats in use; close it instead.", number=str(layout.number))
        )
    sitting = _table(state, layout.number).players
    staying = {seat: e for seat, e in sitting.items() if seat <= layout.size and seat not in layout.dead}
    displaced = [entry for seat, entry in sitting.items() if seat not in staying]
    table = Table(layout, staying)
    others = [other for other in state.open_tables if other.number != layout.number]
    if table.vacancies + sum(other.vacancies for other in others) < len(displaced):
        raise Refused(
            _("There is no free seat for {name}; add a table first.", name=state.name_of(displaced[-1]))
        )
    check_movable(state, ctx, displaced)
    displaced.sort(key=lambda entry: not state.entries[entry].pinned)
    seats = seating.allot([table], displaced[: table.vacancies], ctx.random)
    seats |= seating.allot(others, displaced[table.vacancies :], ctx.random)
    events: list[Event] = []
    if seats:
        events.append(ev.Seated(seats))
    events.append(ev.TableLaidOut(layout))
    draft = Draft(state, ctx).add(events)
    return draft.events + seating.seat_waiting(draft.state, ctx)


def _resized(layout: TableLayout, size: int) -> TableLayout:
    if not 2 <= size <= MOST_SEATS:
        raise Refused(_("A table has from 2 to {most} seats.", most=MOST_SEATS))
    return layout.resized(size)


def _table(state: State, number: int) -> Table:
    """Before the draw, any table within the limit may be spoken of."""
    table = state.tables.get(number)
    if table and table.layout.open:
        return table
    if state.drawn or not 1 <= number <= (state.settings.max_tables or MOST_TABLES):
        raise Refused(_("There is no table {number}.", number=str(number)))
    if table:
        return Table(replace(table.layout, open=True))
    return Table(TableLayout(number, state.settings.seats))


def _table_of(state: State, seat: Seat) -> Table:
    table = _table(state, seat.table)
    if not 1 <= seat.number <= table.layout.size:
        raise Refused(
            _("Table {table} has seats 1 to {size}.", table=str(seat.table), size=table.layout.size)
        )
    return table


def _said(state: State, seat: Seat) -> str:
    return SeatNames(state).in_sentence(seat)


def _opening(state: State, table: Table) -> list[Event]:
    if state.tables.get(table.number) is table:
        return []
    return [ev.TableLaidOut(table.layout)]


def check_movable(state: State, ctx: Context, entries: Sequence[int]) -> None:
    require_between_hands(state, ctx, entries)
    for entry in entries:
        if state.drawn and seating.is_pinned(state, entry):
            seat = SeatNames(state).fact(state.seats[entry])
            ctx.house_rule(state, phrase("rule.pinned", name=player_of(state, entry), seat=seat))
