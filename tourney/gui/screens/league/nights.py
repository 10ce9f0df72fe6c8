"""The nights of a season, and which of them count."""

from functools import partial

from tourney.club.past_nights import past_nights
from tourney.errors import Refused
from tourney.gui.screens.league.season_tab import SeasonTab
from tourney.gui.widgets import Card, Cell, Column, ListView, MenuButton, MenuItem, Row, TickList, WhyNot
from tourney.league.nights import Night
from tourney.sheets.standings_page import winners
from tourney.text.dates import date_text
from tourney.words import counted

_COLUMNS = [
    Column("Date", 120),
    Column("Night", 220, stretch=True),
    Column("Winner", 160, stretch=True),
    Column("Players", 84, "right"),
    Column("Counts for", 180, stretch=True),
]
_EMPTY = "No night of this season has finished. Add nights brings in ones that were played before."


class NightsTab(SeasonTab):
    def build(self) -> None:
        self._nights: dict[int, Night] = {}
        card = Card(self)
        card.pack(fill="both", expand=True)
        bar = self.toolbar(card)
        self.tool(bar, "Open to correct", self._open, "O", self._none, "go")
        self.tool(bar, "Friendly or not", self._switch_friendly, "F", self._none)
        self.tool(bar, "Add nights", self._add, "A", self._cannot_add)
        MenuButton(bar, "Move to", self._seasons).pack(side="left")
        self.list: ListView[int] = ListView(
            card,
            _COLUMNS,
            empty=_EMPTY,
            multiple=True,
            on_select=self.update_buttons,
            on_open=lambda _: self._open(),
        )
        self.list.pack(fill="both", expand=True)

    def refresh(self) -> None:
        self._nights = {night.id: night for night in past_nights(self.app.club)}
        own = self.league.seasons.nights(self.season)
        self.list.show_lazily([night.id for night in reversed(own)], self._row)
        if not self.list.selection:
            self.list.select(*self.list.order[:1])

    def enter(self) -> None:
        self.list.focus_set()

    def _row(self, id: int) -> Row[int]:
        night = self._nights[id]
        season = self.league.seasons.of(night.season, night.date)
        counts = Cell(season.name if season else "No season", "quiet")
        when = Cell(date_text(night.date), "quiet")
        friendly = Cell("Nothing: a friendly", "attention")
        return Row(
            id,
            [
                when,
                night.name,
                winners(self.app.club, night),
                f"{night.players:,}",
                friendly if night.friendly else counts,
            ],
        )

    def _none(self) -> WhyNot:
        return None if self.list.selection else "Select a night."

    def _cannot_add(self) -> WhyNot:
        return "Every finished night is here already." if len(self.list.order) == len(self._nights) else None

    def _open(self) -> None:
        self.app.open_at_desk(self.app.club.open(self.list.selection[-1]))
        self.app.toast("Select a player, then More and Correct a bust. The standings follow by themselves.")

    def _switch_friendly(self) -> None:
        nights = self.list.selection
        friendly = not all(self._nights[id].friendly for id in nights)
        with self.app.club.together():
            for id in nights:
                self.league.seasons.move(id, friendly=friendly)
        self.done(f"{counted(len(nights), 'night')} {'left out of' if friendly else 'back in'} the standings")

    def _seasons(self) -> list[MenuItem]:
        names = [season.name for season in self.league.seasons.listed() if not season.takes_all]
        options = {**{name: name for name in names}, "": "Whichever season its date falls in"}
        return [
            MenuItem(text, partial(self._move, self.list.selection, name), why_not=self._none())
            for name, text in options.items()
        ]

    def _move(self, nights: list[int], season: str) -> None:
        if not nights:
            raise Refused("Tick the nights to add.")
        with self.app.club.together():
            for id in nights:
                self.league.seasons.move(id, season=season)
        self.done(f"{counted(len(nights), 'night')} {f'moved to {season}' if season else 'placed by date'}")

    def _add(self) -> None:
        own = set(self.list.order)
        text = "A click or Space ticks a night; Ctrl+A ticks them all."
        panel = self.app.panel(f"Add nights to {self.season.name}", text, width=900, tall=True)
        others: TickList[int] = TickList(panel.body, _COLUMNS, lines=3)
        others.show_lazily([id for id in reversed(self._nights) if id not in own], self._row)
        others.pack(fill="both", expand=True)
        panel.confirm_with("Add", lambda: self._move(others.ticked, self.season.name))
