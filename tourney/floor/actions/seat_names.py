"""Names a tournament's seats, with the table only where there are several."""

from tourney.floor.actions.seating import has_one_table
from tourney.floor.model.records import Seat
from tourney.floor.model.state import State
from tourney.floor.phrases.facts import SeatAt
from tourney.text.seats import seat_in_sentence, seat_label


class SeatNames:
    """Looks the tables over once, so make one for a whole list."""

    def __init__(self, state: State) -> None:
        self._tables = state.tables
        self._one_table = has_one_table(state)

    def label(self, seat: Seat) -> str:
        """By the table's name if it has one, as on its sign."""
        table = self._tables.get(seat.table)
        if table and table.layout.name and not self._one_table:
            return seat_label(table.layout.name, seat.number)
        return seat_label(self._number(seat), seat.number)

    def in_sentence(self, seat: Seat) -> str:
        return seat_in_sentence(self._number(seat), seat.number)

    def fact(self, seat: Seat) -> SeatAt:
        return SeatAt(self._number(seat), seat.number)

    def _number(self, seat: Seat) -> str:
        if self._one_table:
            return ""
        return str(seat.table)
