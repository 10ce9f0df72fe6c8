"""Giving out seats by lot: the draw, latecomers, the waiting list and players who come back."""

from collections.abc import Collection, Iterable, Sequence
from heapq import heapify, heappop, heappush
from itertools import count, islice
from random import Random

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.actions import shootout_seats
from tourney.floor.actions.action import Context, Draft, require_between_hands, require_unfinished
from tourney.floor.figures import expected, shootout
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.records import Seat, TableLayout
from tourney.floor.model.state import State, Table
from tourney.floor.phrases.facts import phrase
from tourney.text import _

THE_REST = 0
"""In a breaking order, where the tables stand that it does not name. Without it they come last."""


def draw(state: State, ctx: Context) -> list[Event]:
    """Seats everyone afresh on as few tables as will do. Once play has begun that takes an override."""
    if state.started and state.drawn and state.last_hands is None:
        require_unfinished(state)
        ctx.house_rule(state, phrase("rule.already_drawn"))
    return redraw(state, ctx)


def redraw(state: State, ctx: Context) -> list[Event]:
    """Pinned players keep their seats, and nobody on the waiting list takes a seated player's."""
    require_seats(state)
    if not state.playing:
        raise Refused(_("Register some players first."))
    require_between_hands(state, ctx, state.seats)
    for table in state.open_tables:
        require_no_carried_pot(table)
    if state.settings.is_shootout and any(match.losers for match in shootout.rounds(state)[-1]):
        raise Refused(_("A shootout's tables play down to one, so this round cannot be drawn again."))
    tables = tables_for_everyone(state)
    movers = [entry for entry in (*state.seats, *state.unseated) if not is_pinned(state, entry)]
    if _is_bracket(state):
        seats = shootout_seats.first_bracket(state, ctx.random)
    else:
        seats = allot(tables, movers[: sum(table.vacancies for table in tables)], ctx.random)
    used = {table.number for table in tables}
    events: list[Event] = [ev.TableLaidOut(table.layout) for table in tables]
    events.append(ev.Seated(seats, draw=True))
    events += [close(table) for table in state.open_tables if table.number not in used]
    draft = Draft(state, ctx).add(events)
    return events + [draw_button(table, ctx.random) for table in draft.state.open_tables if table.players]


def last_seat(state: State, entry: int) -> Seat | None:
    """Where the player sits, or sat on going out."""
    if entry in state.out:
        return state.out[entry].seat
    return state.seats.get(entry)


def table_mates(state: State, entries: Collection[int]) -> set[int]:
    """The others at the tables where these players sit, or sat when they went out."""
    mates: set[int] = set()
    for entry in entries:
        seat = last_seat(state, entry)
        if seat:
            mates.update(state.tables[seat.table].players.values())
    return mates.difference(entries)


def has_one_table(state: State) -> bool:
    """Then nobody needs to hear of table numbers or balancing."""
    return len(room_plan(state)) <= 1


def anyone_waiting(state: State) -> bool:
    return bool(state.unseated) and not state.settings.counts_only and not state.finished


def filling(state: State) -> bool:
    """Seats are being drawn at the door, so the tables have gaps until the start."""
    return state.settings.seat_on_entry and not state.started and not state.settings.is_shootout


def seat_waiting(state: State, ctx: Context) -> list[Event]:
    """Seats those who have none, in order, at the shortest tables; opens tables up to the limit."""
    if not anyone_waiting(state):
        return []
    if filling(state):
        return _draw_at_the_door(state, ctx)
    if not state.drawn and not state.started:
        return []
    if not state.drawn:
        return redraw(state, ctx)
    if state.settings.is_shootout:
        return _join_shootout(state, ctx)
    tables, waiting = staying_open(state), list(state.unseated)
    vacancies = sum(table.vacancies for table in tables)
    usual = None
    if vacancies < len(waiting) and not opens_no_table(state, len(tables)):
        usual = _no_longer_final(state, ctx)
    if usual:
        lose_their_chair = [entry for seat, entry in tables[0].players.items() if seat not in usual.players]
        waiting = lose_their_chair + waiting
        tables, vacancies = [usual], usual.vacancies
    opened: list[Event] = []
    for layout in spare_layouts(state):
        if vacancies >= len(waiting) or opens_no_table(state, len(tables)):
            break
        tables.append(Table(layout))
        vacancies += tables[-1].vacancies
        opened.append(ev.TableLaidOut(layout))
    seats = allot(tables, waiting[:vacancies], ctx.random)
    if not seats:
        return []
    events = [*opened, ev.Seated(seats)]
    if usual:
        events.append(ev.TableLaidOut(usual.layout))
    return events


def seat_again(state: State, ctx: Context, entry: int, *wishes: Seat | None) -> list[Event]:
    """The first of these seats that is still free, or else one like a latecomer's."""
    return old_seat(state, entry, *wishes) or seat_waiting(state, ctx)


def old_seat(state: State, entry: int, *wishes: Seat | None) -> list[Event]:
    """The first of these seats that is still free, if any is."""
    for seat in filter(None, wishes):
        table = state.tables[seat.table]
        if table.layout.open and seat.number in table.free_seats:
            return [ev.Seated({entry: seat}, quiet=True)]
    return []


def waiting_list(state: State) -> list[int]:
    """Entries for whom the room has no seat, first in line first."""
    if state.settings.counts_only or (not state.drawn and state.settings.max_tables is None):
        return []
    if state.drawn:
        return list(state.unseated)
    free_seats = sum(table.capacity for table in tables_for_everyone(state)) - len(state.seats)
    return list(state.unseated)[free_seats:]


def allot(tables: Iterable[Table], entries: Sequence[int], random: Random) -> dict[int, Seat]:
    """Fills the shortest table each time. Players and seats are shuffled apart (TDA 2024, 10-B)."""
    shortest = [
        (len(table.players), random.random(), table.number, table) for table in tables if table.vacancies
    ]
    heapify(shortest)
    free: dict[int, list[int]] = {}
    seats = {}
    for entry in random.sample(entries, len(entries)):
        players, _lot, number, table = heappop(shortest)
        if number not in free:
            free[number] = random.sample(table.free_seats, table.vacancies)
        seats[entry] = Seat(number, free[number].pop())
        if free[number]:
            heappush(shortest, (players + 1, random.random(), number, table))
    return seats


def in_breaking_order(state: State, tables: Iterable[Table]) -> list[Table]:
    """As the director listed them; the rest go from the highest number down."""
    listed = {number: index for index, number in enumerate(state.breaking_order)}
    rest = listed.get(THE_REST, len(listed))
    return sorted(tables, key=lambda table: (listed.get(table.number, rest), -table.number))


def not_needed(state: State, tables: Sequence[Table]) -> list[Table]:
    """Those that can close, in turn, and leave a seat for everyone. An empty one goes first."""
    spare = sum(table.capacity for table in tables) - len(state.playing)
    small_enough = in_breaking_order(state, (table for table in tables if table.capacity <= spare))
    closing = []
    for table in sorted(small_enough, key=lambda table: bool(table.players)):
        if table.capacity <= spare and not table.carried and not pinned_at(state, table):
            closing.append(table)
            spare -= table.capacity
    return closing[: len(tables) - 1]


def staying_open(state: State, tables: Sequence[Table] | None = None) -> list[Table]:
    """Nobody is sent to a table that is about to break, as they would have to move twice."""
    if tables is None:
        tables = state.open_tables
    closing = {table.number for table in not_needed(state, tables)}
    return [table for table in tables if table.number not in closing]


def tables_for_everyone(state: State) -> list[Table]:
    """What a draw would use: those with pinned players, then the last to break, up to the limit."""
    if _is_bracket(state):
        numbers = range(1, shootout_seats.bracket_tables(len(state.playing)) + 1)
        names = {number: table.layout.name for number, table in state.tables.items()}
        return [Table(TableLayout(number, 2, names.get(number, ""))) for number in numbers]
    there = [only_pinned(state, table) for table in state.open_tables]
    if not state.drawn:
        # Naming or resizing table 5 beforehand does not put it ahead of table 1.
        wanted = max([len(state.playing) // state.settings.seats + 1, *state.breaking_order])
        there += [Table(layout) for layout in islice(spare_layouts(state), wanted) if layout.number <= wanted]
    there = in_breaking_order(state, there)[::-1]
    tables, known = [table for table in there if table.players], {table.number for table in there}
    empty = iter([table for table in there if not table.players and table.capacity])
    spare = (Table(layout) for layout in spare_layouts(state) if layout.number not in known)
    capacity = sum(table.capacity for table in tables)
    while capacity < len(state.playing):
        if at_table_limit(state, len(tables)) and capacity >= len(state.seats):
            break
        tables.append(next(empty, None) or next(spare))
        capacity += tables[-1].capacity
    return staying_open(state, tables)


def room_plan(state: State) -> list[Table]:
    """The open tables by number; before the draw, with those that it would add."""
    if state.drawn or state.settings.counts_only:
        return state.open_tables
    planned = {table.number: table for table in (*tables_for_everyone(state), *state.open_tables)}
    return [planned[number] for number in sorted(planned)]


def spare_layouts(state: State) -> Iterable[TableLayout]:
    """The tables that could be opened, the last to break first: closed ones, then new ones without end."""
    closed = [table for table in state.tables.values() if not table.layout.open and table.capacity]
    yield from (replace(table.layout, open=True) for table in reversed(in_breaking_order(state, closed)))
    yield from (
        TableLayout(number, state.settings.seats) for number in count(1) if number not in state.tables
    )


def at_table_limit(state: State, tables: int) -> bool:
    return state.settings.max_tables is not None and tables >= state.settings.max_tables


def opens_no_table(state: State, tables: int) -> bool:
    """The room is at its limit, or all who have no seat chose to wait for one."""
    return at_table_limit(state, tables) or all(state.entries[entry].waits for entry in state.unseated)


def is_pinned(state: State, entry: int) -> bool:
    return state.entries[entry].pinned and entry in state.seats


def pinned_at(state: State, table: Table) -> list[int]:
    return [entry for entry in table.players.values() if state.entries[entry].pinned]


def only_pinned(state: State, table: Table) -> Table:
    """The table as a redraw finds it."""
    return replace(table, players={seat: e for seat, e in table.players.items() if state.entries[e].pinned})


def close(table: Table) -> Event:
    return ev.TableLaidOut(replace(table.layout, open=False))


def draw_button(table: Table, random: Random) -> Event:
    return ev.ButtonPlaced(table.number, random.choice(sorted(table.players)), tracked=table.mode != "off")


def require_seats(state: State) -> None:
    require_unfinished(state)
    if state.settings.counts_only:
        raise Refused(_("A tournament without names (counts-only) has no seats."))


def require_no_carried_pot(table: Table) -> None:
    if table.carried:
        raise Refused(
            _(
                "A pot of {carried} is waiting at table {number}; play it out first.",
                carried=table.carried,
                number=str(table.number),
            )
        )


def _is_bracket(state: State) -> bool:
    return state.settings.is_shootout and state.settings.seats == 2


def _join_shootout(state: State, ctx: Context) -> list[Event]:
    tables, waiting = shootout_seats.open_to_latecomers(state), list(state.unseated)
    vacancies = sum(table.vacancies for table in tables)
    if not state.started and vacancies < len(waiting) and not at_table_limit(state, len(tables)):
        return redraw(state, ctx)
    seats = allot(tables, waiting[:vacancies], ctx.random)
    opened: list[Event] = []
    for layout in spare_layouts(state):
        rest = waiting[len(seats) :]
        if len(rest) < 2 or at_table_limit(state, len(state.open_tables) + len(opened)):
            break
        opened.append(ev.TableLaidOut(layout))
        seats |= allot([Table(layout)], rest[: Table(layout).capacity], ctx.random)
    if not seats:
        return []
    return [*opened, ev.Seated(seats)]


def _draw_at_the_door(state: State, ctx: Context) -> list[Event]:
    """Every free seat of the tables planned is as likely, so coming together or early decides nothing."""
    planned = state.settings.expected_players or len(state.playing) + len(expected.expected(state))
    tables = state.open_tables
    capacity = sum(table.capacity for table in tables)
    events: list[Event] = []
    for layout in spare_layouts(state):
        if capacity >= planned and (capacity >= len(state.playing) or opens_no_table(state, len(tables))):
            break
        if at_table_limit(state, len(tables)):
            break
        tables.append(Table(layout))
        capacity += tables[-1].capacity
        events.append(ev.TableLaidOut(layout))
    free = [Seat(table.number, number) for table in tables for number in table.free_seats]
    entries = expected.next_to_sit(state)[: len(free)]
    if not entries:
        return []
    seats = dict(zip(entries, ctx.random.sample(free, len(entries)), strict=True))
    return [*events, ev.Seated(seats, draw=not state.drawn, quiet=True)]


def _no_longer_final(state: State, ctx: Context) -> Table | None:
    """The final table without its extra chair, for when a second table opens beside it."""
    tables, size = state.open_tables, state.settings.seats
    if len(tables) != 1 or not size < tables[0].layout.size == state.settings.final_table_size:
        return None
    table = tables[0]
    if table.number in ctx.mid_hand or any(state.seats[e].number > size for e in pinned_at(state, table)):
        return None
    staying = {seat: entry for seat, entry in table.players.items() if seat <= size}
    return replace(table, layout=table.layout.resized(size), players=staying)
