"""Where a shootout's players sit: a heads-up bracket with its byes, later rounds, and latecomers."""

from collections.abc import Sequence
from math import ceil
from random import Random

from tourney.floor.figures import shootout
from tourney.floor.model.records import Seat
from tourney.floor.model.state import State, Table


def bracket_tables(players: int) -> int:
    """A power of two, so that all the byes fall in one round. A player with a bye sits alone."""
    tables = 1
    while 2 * tables < players:
        tables *= 2
    return tables


def first_bracket(state: State, random: Random) -> dict[int, Seat]:
    """Byes go by lot. Pinned players keep their seats, which is how a director seeds."""
    tables = bracket_tables(len(state.playing))
    seats = {
        entry: seat
        for entry, seat in state.seats.items()
        if state.entries[entry].pinned and seat.table <= tables and seat.number <= 2
    }
    taken = set(seats.values())
    free = {table: [n for n in (1, 2) if Seat(table, n) not in taken] for table in _spread(tables)}
    chairs = [Seat(table, numbers.pop(0)) for table, numbers in free.items() if len(numbers) == 2]
    chairs += [Seat(table, numbers[0]) for table, numbers in free.items() if numbers]
    others = [entry for entry in state.playing if entry not in seats]
    return seats | dict(zip(random.sample(others, len(others)), chairs, strict=False))


def next_bracket(state: State, random: Random) -> dict[int, Seat]:
    """Neighbours meet. Should the field be uneven, byes go by lot among those who have had fewest."""
    winners = [*sorted(state.seats, key=lambda entry: state.seats[entry]), *state.unseated]
    byes = 2 * bracket_tables(len(winners)) - len(winners)
    resting: list[int] = []
    if byes:
        by_lot = random.sample(winners, len(winners))
        resting = sorted(by_lot, key=lambda entry: shootout.byes_had(state, entry))[:byes]
    seats, tables, awaiting = {}, 0, 0
    for entry in winners:
        if awaiting and entry not in resting:
            seats[entry], awaiting = Seat(awaiting, 2), 0
            continue
        tables += 1
        seats[entry] = Seat(tables, 1)
        if entry not in resting:
            awaiting = tables
    return seats


def tables_for(state: State, players: int) -> int:
    """In a round after the first."""
    if players <= (state.settings.final_table or 0):
        return 1
    if state.settings.seats == 2:
        return bracket_tables(players)
    return ceil(players / state.settings.seats)


def open_to_latecomers(state: State) -> list[Table]:
    """A table that has been won stays won, but a bye gives way to an opponent."""
    undecided = {match.table for match in shootout.rounds(state)[-1] if match.is_bye or not match.winner}
    if shootout.is_last_round(state):
        undecided.update(state.tables)
    return [table for table in state.open_tables if table.number in undecided and table.players]


def can_seat_someone(state: State) -> bool:
    """Nobody gets a new table alone, as that would win the round by coming late."""
    if not state.unseated:
        return False
    if not state.drawn or any(table.vacancies for table in open_to_latecomers(state)):
        return True
    limit = state.settings.max_tables
    return len(state.unseated) > 1 and (limit is None or len(state.open_tables) < limit)


def _spread(tables: int) -> Sequence[int]:
    """Table numbers in an order that keeps both halves of the bracket, and their halves, level."""
    order = [1]
    while len(order) < tables:
        order = [2 * table - 1 for table in order] + [2 * table for table in order]
    return order
