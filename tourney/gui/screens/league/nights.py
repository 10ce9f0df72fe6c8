"""The nights of a season, and which of them count."""

from functools import partial

from tourney.club.past_nights import past_nights
from tourney.errors import Refused
from tourney.gui.screens.league.season_tab import SeasonTab
from tourney.gui.widgets import Card, Cell, Column, ListView, MenuButton, MenuItem, Row, TickList, WhyNot
from tourney.gui.widgets.system import key_label
from tourney.league.nights import Night
from tourney.sheets.standings_page import winners
from tourney.text import Message, _, ngettext, number_text, pgettext
from tourney.text.dates import date_text

_EMPTY = Message("No night of this season has finished. Add nights brings in ones that were played before.")


def _columns() -> list[Column]:
    return [
        Column(_("Date"), 120),
        Column(_("Night"), 220, stretch=True),
        Column(_("Winner"), 160, stretch=True),
        Column(_("Players"), 84, "right"),
        Column(_("Counts for"), 180, stretch=True),
    ]


class NightsTab(SeasonTab):
    def build(self) -> None:
        self._nights: dict[int, Night] = {}
        card = Card(self)
        card.pack(fill="both", expand=True)
        bar = self.toolbar(card)
        self.tool(bar, _("Open to correct"), self._open, "O", self._none, "go")
        self.tool(bar, _("Friendly or not"), self._switch_friendly, "F", self._none)
        self.tool(bar, _("Add nights"), self._add, "A", self._cannot_add)
        self.tool(bar, _("Type in a night"), self._type_in, "T")
        MenuButton(bar, _("Move to"), self._seasons).pack(side="left")
        self.list: ListView[int] = ListView(
            card,
            _columns(),
            empty=str(_EMPTY),
            multiple=True,
            on_select=self.update_buttons,
            on_open=lambda _key: self._open(),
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
        when, won_by = Cell(date_text(night.date), "quiet"), winners(self.app.club, night)
        return Row(id, [when, night.name, won_by, number_text(night.players), self._counts_for(night)])

    def _counts_for(self, night: Night) -> Cell:
        if night.friendly:
            return Cell(_("Nothing: a friendly"), "attention")
        season = self.league.seasons.of(night.season, night.date)
        if season:
            return Cell(season.title, "quiet")
        return Cell(_("No season"), "quiet")

    def _none(self) -> WhyNot:
        if not self.list.selection:
            return _("Select a night.")
        return None

    def _cannot_add(self) -> WhyNot:
        if self.season.year:
            return _("Every finished night of the year is here already.")
        if len(self.list.order) == len(self._nights):
            return _("Every finished night is here already.")
        return None

    def _type_in(self) -> None:
        from tourney.gui.screens.exchange.typed_night import type_night

        if self.season.takes_all:
            type_night(self.app)
        else:
            type_night(self.app, self.season.name)

    def _open(self) -> None:
        self.app.open_at_desk(self.app.club.open(self.list.selection[-1]))
        self.app.toast(
            _("Select a player, then More and Correct a bust. The standings follow by themselves.")
        )

    def _switch_friendly(self) -> None:
        nights = self.list.selection
        friendly = not all(self._nights[id].friendly for id in nights)
        with self.app.club.together():
            for id in nights:
                self.league.seasons.move(id, friendly=friendly)
        if friendly:
            self.done(
                ngettext(
                    "{count} night left out of the standings",
                    "{count} nights left out of the standings",
                    len(nights),
                )
            )
        else:
            self.done(
                ngettext(
                    "{count} night back in the standings", "{count} nights back in the standings", len(nights)
                )
            )

    def _seasons(self) -> list[MenuItem]:
        names = [season.name for season in self.league.seasons.listed() if not season.takes_all]
        options = {**{name: name for name in names}, "": _("Whichever season its date falls in")}
        return [
            MenuItem(text, partial(self._move, self.list.selection, name), why_not=self._none())
            for name, text in options.items()
        ]

    def _move(self, nights: list[int], season: str) -> None:
        if not nights:
            raise Refused(_("Tick the nights to add."))
        with self.app.club.together():
            for id in nights:
                self.league.seasons.move(id, season=season)
        if season:
            self.done(
                ngettext(
                    "{count} night moved to {season}",
                    "{count} nights moved to {season}",
                    len(nights),
                    season=season,
                )
            )
        else:
            self.done(ngettext("{count} night placed by date", "{count} nights placed by date", len(nights)))

    def _add(self) -> None:
        own = set(self.list.order)
        text = _(
            "A click or {tick} ticks a night; {tick_all} ticks them all.",
            tick=pgettext("key", "Space"),
            tick_all=key_label("Ctrl+A"),
        )
        panel = self.app.panel(
            _("Add nights to {season}", season=self.season.title), text, width=900, tall=True
        )
        others: TickList[int] = TickList(panel.body, _columns(), lines=3)
        others.show_lazily([id for id in reversed(self._nights) if id not in own], self._row)
        others.pack(fill="both", expand=True)
        panel.confirm_with(_("Add"), lambda: self._move(others.ticked, self.season.name))
