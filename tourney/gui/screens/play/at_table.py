"""What the Table tab shares with its controls: the table in view, its hand, and the way to change them."""

from collections.abc import Callable, Sequence
from functools import partial

from tourney.club.play.table import Current, TablePlay
from tourney.floor.model.state import Table
from tourney.gui.screens.play.felt import Felt
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box
from tourney.hands.hand import Hand
from tourney.hands.moves import Move


class AtTable(Screen):
    felt: Felt
    row: Box
    """Holds the buttons under the felt."""
    prompt_row: Box

    def build(self) -> None:
        self.number = 0
        self.play = TablePlay(self.tournament, 0)
        self._left_state: object = None

    @property
    def table(self) -> Table | None:
        return self.play.table if self.number else None

    @property
    def current(self) -> Current | None:
        return self.play.current if self.table and self.table.mode != "off" else None

    @property
    def open_hand(self) -> Hand | None:
        return self.current.hand if self.current and not self.current.hand.finished else None

    @property
    def turn(self) -> int | None:
        return self.current.record.turn if self.current else None

    def apply(self, work: Callable[[], object]) -> None:
        """The table itself shows what happened, so no message covers its buttons unless players move."""

        def quietly() -> str:
            moves, said = self.state.moves, work()
            self._left_state = self.state
            return str(said or "") if self.state.moves.items() - moves.items() else ""

        self.app.message.hide()
        self.app.change(quietly)
        if not self.app.panels:
            self.felt.focus_set()

    def make_moves(self, turn: int | None, moves: Sequence[Move]) -> None:
        self.apply(partial(self.play.play_all, moves, turn))
