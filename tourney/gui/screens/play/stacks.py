"""The chart of stacks over the night."""

from tourney.club.play import past
from tourney.gui.screens.play.layout import two_cards
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Caption, Chart, Column, Row, Series, TickList, px, theme
from tourney.text import _, number_text

_SHOWN_AT_FIRST = len(theme.SERIES)


class StacksTab(Screen):
    """The biggest stacks are ticked until the director ticks others."""

    def build(self) -> None:
        main, side = two_cards(self)
        self._lines: dict[int, list[tuple[int, int]]] = {}
        self._leaders: list[int] = []
        self._shown_for: object = None
        Caption(main, _("Stacks, hand by hand")).pack(anchor="w", pady=(px(4), px(8)))
        self.chart = Chart(main, empty=_("Stacks appear here once a table plays its hands in the app."))
        self.chart.pack(fill="both", expand=True)
        columns = [Column(_("Player"), 120), Column(_("Chips"), 90, "right", False)]
        self.list: TickList[int] = TickList(
            side, columns, lines=3, empty=_("No hands yet."), on_change=self._plot
        )
        self.list.pack(fill="both", expand=True)

    def refresh(self) -> None:
        state = self.state
        self._lines = past.stacks_by_player(state, past.past_hands(self.tournament))
        players = sorted(self._lines, key=lambda player: self._lines[player][-1][::-1], reverse=True)
        self.list.show([Row(p, [state.player_name(p), number_text(self._lines[p][-1][1])]) for p in players])
        untouched = self.list.ticked == self._leaders or self._shown_for is not self.tournament
        self._leaders, self._shown_for = players[:_SHOWN_AT_FIRST], self.tournament
        if untouched:
            self.list.tick(self._leaders)
        else:
            self.list.tick([player for player in self.list.ticked if player in self._lines])

    def enter(self) -> None:
        self.list.focus_set()

    def _plot(self) -> None:
        series = [Series(self.state.player_name(p), self._lines[p]) for p in sorted(self.list.ticked)]
        self.chart.lines(series, x_text=_hand_number)


def _hand_number(mark: float) -> str:
    """A mark that falls between two hands has no label."""
    if mark != int(mark):
        return ""
    return number_text(int(mark))
