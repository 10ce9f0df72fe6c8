"""One more chair at a full table, instead of one more table."""

from collections.abc import Callable, Collection, Sequence

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.actions import seating
from tourney.floor.actions.action import Context, Draft, require_playing
from tourney.floor.actions.tables import check_movable
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.records import TableLayout
from tourney.floor.model.settings import MOST_SEATS
from tourney.floor.model.state import State, Table
from tourney.text import _


def squeeze(state: State, ctx: Context, entries: Sequence[int]) -> list[Event]:
    """Each joins the shortest other table, on an extra chair if it is full. A table left empty closes."""
    seating.require_seats(state)
    require_playing(state, entries)
    if not state.drawn:
        raise Refused(_("Draw seats first."))
    check_movable(state, ctx, entries)
    left = {state.seats[entry].table for entry in entries if entry in state.seats}
    if left and all(table.number in left for table in state.open_tables if table.players):
        raise Refused(_("There is no other table to join."))
    draft = Draft(state, ctx)
    for entry in entries:
        table = shortest_with_space(draft.state, 1, but=left)
        if table is None:
            raise Refused(_("A table has {most} seats at most.", most=MOST_SEATS))
        if not table.vacancies:
            draft.add([ev.TableLaidOut(with_chairs_for(table, 1))])
        draft.add([ev.Seated(seating.allot([draft.state.tables[table.number]], [entry], ctx.random))])
    for number in sorted(left):
        table = draft.state.tables[number]
        if not table.players:
            seating.require_no_carried_pot(table)
            draft.add([seating.close(table)])
    return draft.events


def on_extra_chairs(
    state: State, ctx: Context, arrive: Callable[[State, Context], list[Event]], people: int
) -> list[Event]:
    """`arrive` brings in players, and this many of them find a chair where they would have opened a table."""
    table = shortest_with_space(state, people)
    if table is None:
        raise Refused(_("A table has {most} seats at most.", most=MOST_SEATS))
    chairs = ev.TableLaidOut(replace(table.layout, size=table.layout.size + people))
    events = arrive(Draft(state, ctx).add([chairs]).state, ctx)
    # The history names an action after its first event, so the chairs come only just before they are taken.
    for index, event in enumerate(events):
        if isinstance(event, ev.Seated):
            return [*events[:index], chairs, *events[index:]]
    return events


def shortest_with_space(state: State, people: int, but: Collection[int] = ()) -> Table | None:
    """Of the tables in play that could take so many more, one with a free seat first."""
    tables = [
        table
        for table in state.open_tables
        if table.players and table.number not in but and with_chairs_for(table, people).size <= MOST_SEATS
    ]
    return min(tables, key=lambda table: (not table.vacancies, len(table.players)), default=None)


def with_chairs_for(table: Table, people: int) -> TableLayout:
    return replace(table.layout, size=table.layout.size + max(0, people - table.vacancies))
