"""Points given or taken by hand."""

from tourney.errors import Refused
from tourney.gui.screens.league.season_tab import SeasonTab
from tourney.gui.widgets import Card, Cell, Column, Form, ListView, Picker, Row, WhyNot, px
from tourney.league.rules import Adjustment, points_text, read_points
from tourney.text.dates import date_text

_COLUMNS = [
    Column("Date", 120),
    Column("Player", 220),
    Column("Points", 90, "right"),
    Column("Reason", stretch=True),
]
_EMPTY = "Points for hosting, or a penalty: what you add here stays, however the season is recomputed."


class AdjustmentsTab(SeasonTab):
    def build(self) -> None:
        card = Card(self)
        card.pack(fill="both", expand=True)
        bar = self.toolbar(card)
        self.tool(bar, "Adjust points", lambda: ask_adjustment(self), "A", kind="go")
        self.tool(bar, "Remove", self._remove, "Delete", self._none)
        self.list: ListView[tuple[int, Adjustment]] = ListView(
            card, _COLUMNS, empty=_EMPTY, on_select=self.update_buttons
        )
        self.list.pack(fill="both", expand=True)

    def refresh(self) -> None:
        self.list.show_lazily(list(enumerate(self.season.adjustments))[::-1], self._row)

    def enter(self) -> None:
        self.list.focus_set()

    def _row(self, key: tuple[int, Adjustment]) -> Row[tuple[int, Adjustment]]:
        _, made = key
        name, points = self.app.club.roster.names[made.player], points_text(made.points, signed=True)
        return Row(key, [Cell(date_text(made.at), "quiet"), name, points, made.reason])

    def _none(self) -> WhyNot:
        return None if self.list.selected else "Select an adjustment."

    def _remove(self) -> None:
        _, made = self.list.selection[-1]
        self.league.seasons.strike(self.season.name, made)
        self.done(
            f"Removed {points_text(made.points, signed=True)} for {self.app.club.roster.names[made.player]}"
        )


def ask_adjustment(tab: SeasonTab, player: int | None = None) -> None:
    roster, season = tab.app.club.roster, tab.season.name
    panel = tab.app.panel(f"Adjust points in {season}", width=640)
    names = {person.id: roster.names[person.id] for person in roster.regulars()}
    picker = Picker(panel.body, names, lines=5)
    picker.pack(fill="x")
    form = Form(panel.body, 3)
    form.pack(fill="x", pady=(px(8), 0))
    points, reason = (
        form.entry("Points", hint="5 or -2"),
        form.entry("Reason", hint="Printed with the table", span=2),
    )
    if player in names:
        picker.matches.select(player)
        panel.first_field = points.field

    def confirm() -> None:
        if picker.value is None:
            raise Refused("Choose a player.")
        given = points.read(read_points)
        tab.league.seasons.adjust(season, picker.value, given, reason.get())
        tab.done(f"{points_text(given, signed=True)} for {roster.names[picker.value]}")

    panel.confirm_with("Adjust", confirm)
