"""A tournament in memory, for rules that are tried thousands of times."""

from random import Random

from tests.night import levels
from tourney.floor.actions import clock_actions, eliminations, entries
from tourney.floor.actions.action import Context, Draft
from tourney.floor.figures.invariants import problems
from tourney.floor.model import events as ev
from tourney.floor.model.apply import created
from tourney.floor.model.records import Seat, TableLayout
from tourney.floor.model.settings import Settings


class _Names(dict):
    def __missing__(self, player):
        return f"P{player}"


class Floor:
    """Players are registered in order, so that a first entry's id is its player's number."""

    def __init__(self, players=0, seed=1, **settings):
        self.random = Random(seed)
        self.mid_hand = frozenset()
        self.state = created(ev.Created("Friday", Settings("USD", 2000, 100, **settings), levels()), _Names())
        self.register(players)

    @classmethod
    def seated(cls, *tables, **settings):
        """Under way, with each table given as its occupied seats or as how many sit from seat 1 on."""
        tables = [range(1, table + 1) if isinstance(table, int) else table for table in tables]
        seats = [Seat(number, seat) for number, table in enumerate(tables, 1) for seat in table]
        floor = cls(len(seats), **settings)
        size = floor.state.settings.seats
        floor.happen(*(ev.TableLaidOut(TableLayout(number, size)) for number in range(1, len(tables) + 1)))
        floor.happen(ev.Seated(dict(enumerate(seats, 1)), draw=True))
        floor.act(clock_actions.start)
        return floor

    def act(self, action, *arguments, override=None):
        events = action(self.state, Context(0, self.random, override, mid_hand=self.mid_hand), *arguments)
        self.happen(*events)
        return events

    def happen(self, *events):
        self.state = Draft(self.state, Context(0, self.random)).add(events).state
        assert problems(self.state) == []

    def register(self, number):
        first = max(self.state.spent, default=0) + 1
        if number:
            self.act(entries.register, range(first, first + number))

    def at(self, table, seat):
        return self.state.tables[table].players[seat]

    def bust(self, table, *seats):
        for seat in seats:
            self.act(eliminations.eliminate, [eliminations.Loser(self.at(table, seat))])

    @property
    def sizes(self):
        return {table.number: len(table.players) for table in self.state.open_tables}


def moved(events):
    """Every change of seat, so that a player who moves twice is there twice."""
    return [entry for event in events if isinstance(event, ev.Seated) for entry in event.seats]
