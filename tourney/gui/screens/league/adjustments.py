"""Points given or taken by hand."""

from tourney.errors import Refused
from tourney.gui.screens.league.season_tab import SeasonTab
from tourney.gui.widgets import Card, Cell, Column, Form, ListView, Picker, Row, WhyNot, px
from tourney.league.rules import Adjustment, points_text, read_points
from tourney.text import Message, _
from tourney.text.dates import date_text

_EMPTY = Message(
    "Points for hosting, or a penalty: what you add here stays, however the season is recomputed."
)


def _columns() -> list[Column]:
    return [
        Column(_("Date"), 120),
        Column(_("Player"), 220),
        Column(_("Points"), 90, "right"),
        Column(_("Reason"), stretch=True),
    ]


class AdjustmentsTab(SeasonTab):
    def build(self) -> None:
        card = Card(self)
        card.pack(fill="both", expand=True)
        bar = self.toolbar(card)
        self.tool(bar, _("Adjust points"), lambda: ask_adjustment(self), "A", kind="go")
        self.tool(bar, _("Remove"), self._remove, "Delete", self._none)
        self.list: ListView[tuple[int, Adjustment]] = ListView(
            card, _columns(), empty=str(_EMPTY), on_select=self.update_buttons
        )
        self.list.pack(fill="both", expand=True)

    def refresh(self) -> None:
        self.list.show_lazily(list(enumerate(self.season.adjustments))[::-1], self._row)

    def enter(self) -> None:
        self.list.focus_set()

    def _row(self, key: tuple[int, Adjustment]) -> Row[tuple[int, Adjustment]]:
        _index, made = key
        name, points = self.app.club.roster.names[made.player], points_text(made.points, signed=True)
        return Row(key, [Cell(date_text(made.at), "quiet"), name, points, made.reason])

    def _none(self) -> WhyNot:
        if not self.list.selected:
            return _("Select an adjustment.")
        return None

    def _remove(self) -> None:
        _index, made = self.list.selection[-1]
        self.league.seasons.strike(self.season.name, made)
        name, points = self.app.club.roster.names[made.player], points_text(made.points, signed=True)
        self.done(_("Removed {points} for {name}", points=points, name=name))


def ask_adjustment(tab: SeasonTab, player: int | None = None) -> None:
    roster, season = tab.app.club.roster, tab.season.name
    panel = tab.app.panel(_("Adjust points in {season}", season=tab.season.title), width=640)
    names = {person.id: roster.names[person.id] for person in roster.regulars()}
    picker = Picker(panel.body, names, lines=5)
    picker.pack(fill="x")
    form = Form(panel.body, 3)
    form.pack(fill="x", pady=(px(8), 0))
    points = form.entry(_("Points"), hint=_("5 or -2"))
    reason = form.entry(_("Reason"), hint=_("Printed with the table"), span=2)
    if player in names:
        picker.matches.select(player)
        panel.first_field = points.field

    def confirm() -> None:
        if picker.value is None:
            raise Refused(_("Choose a player."))
        given = points.read(read_points)
        tab.league.seasons.adjust(season, picker.value, given, reason.get())
        tab.done(
            _("{points} for {name}", points=points_text(given, signed=True), name=roster.names[picker.value])
        )

    panel.confirm_with(_("Adjust"), confirm)
