"""What must hold of every state. Checked before an action is stored, so a bug cannot reach the file."""

from itertools import chain

from tourney.floor.figures.pool import pool
from tourney.floor.figures.results import lines
from tourney.floor.model.state import State, Table


def problems(state: State) -> list[str]:
    """Set operations keep this quick with thousands of players; money is checked once it is final."""
    found = []
    in_and_out = not state.playing.keys().isdisjoint(state.out)
    if in_and_out or len(state.playing) + len(state.out) != len(state.entries):
        found.append("an entry is neither in nor out, or both")
    sitting = list(chain.from_iterable(table.players.values() for table in state.tables.values()))
    if len(sitting) != len(state.seats) or state.seats.keys() != set(sitting):
        found.append("the tables and the players disagree about seats")
    all_accounted_for = len(state.seats) + len(state.unseated) == len(state.playing)
    if not (all_accounted_for and state.seats.keys() <= state.playing.keys()):
        found.append("a player is neither seated nor waiting")
    if not all(_has_the_seats(table) for table in state.tables.values() if table.players):
        found.append("a player sits where there is no seat")
    if state.finished and not state.bagged and not _all_paid(state):
        found.append("the winnings do not total the prize pool and bounties")
    return found


def _has_the_seats(table: Table) -> bool:
    layout = table.layout
    return layout.open and max(table.players) <= layout.size and table.players.keys().isdisjoint(layout.dead)


def _all_paid(state: State) -> bool:
    return sum(line.won for line in lines(state).values()) == pool(state).prize_pool + pool(state).bounties
