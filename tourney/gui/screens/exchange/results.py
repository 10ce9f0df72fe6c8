"""Past results before they come in: the file beside the nights that were read, and who each name is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from tourney.club.seasons import Seasons
from tourney.errors import Refused
from tourney.exchange.days import Order
from tourney.exchange.report import Arrival
from tourney.exchange.results.importing import import_results, people_in, what_would_change
from tourney.exchange.results.reading import read_results
from tourney.exchange.results.records import Results
from tourney.exchange.results.words import ROLE_NAMES
from tourney.formats.finding import Source
from tourney.formats.reading import Account, Choices, Doubt
from tourney.gui.screens.exchange.night_list import NightList
from tourney.gui.screens.exchange.people_list import PeopleList
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Choice, Tabs, TextBox, px
from tourney.gui.widgets.table_view import TableView
from tourney.text import _, ngettext

_ENDINGS = ".csv .xlsx .xls .ods .txt .tsv .md .json .xml .html .htm"
_OF_A_NIGHT = ("place", "order_out", "points", "prize", "rebuys", "knockouts")


def open_results(app: PanelHost, report: Callable[[list[Arrival]], object]) -> None:
    """Several files are shown one after another. After each that comes in, `report` is given all so far."""
    arrivals: list[Arrival] = []

    def arrived(arrival: Arrival) -> None:
        arrivals.append(arrival)
        report(arrivals)

    paths = app.files.several_to_open(_("Open past results"), {_("Results"): _ENDINGS})

    def read(_progress: object) -> list[tuple[Source, Results]]:
        return [(source, _read(source, Choices(), None)) for source in map(Source.of_file, paths)]

    if paths:
        app.background.run(read, lambda files: _Preview(app, files, arrived), _("Reading"))


def _read(source: Source, choices: Choices, order: Order | None) -> Results:
    try:
        return read_results(source, choices, order)
    except Refused as refusal:
        return Results(account=Account(doubts=(Doubt(str(refusal)),)))


class _Preview:
    def __init__(
        self, app: PanelHost, files: Sequence[tuple[Source, Results]], arrived: Callable[[Arrival], object]
    ) -> None:
        (self._source, self._results), *self._later = files
        self._app, self._arrived = app, arrived
        self._panel = panel = app.panel(self._source.name, " ", width=1200, tall=True)
        self._notes = TextBox(panel.body, lines=3, style="small", read_only=True)
        self._notes.pack(side="bottom", fill="x", pady=(px(8), 0))
        halves = Box(panel.body)
        halves.pack(fill="both", expand=True)
        self._file = TableView(halves, ROLE_NAMES, self._reread, reads_all=True, together=_OF_A_NIGHT)
        read = Box(halves)
        self._file.place(relwidth=0.52, relheight=1)
        read.place(relx=0.53, relwidth=0.47, relheight=1)
        self._build_choices(read)
        self._nights = NightList(read)
        self._people = PeopleList(read, app.club.roster, self._add_up, with_contact=False)
        self._go = panel.confirm_with(_("Bring them in"), self._confirm, key="Ctrl+Enter")
        panel.first_field = self._nights.nights
        if self._later:
            panel.add_button(_("Skip this file"), self._next)
        self._show()
        if any(each.doubtful for each in self._people.people) and not self._results.account.doubts:
            self._tabs.set("people")
            self._show_tab()
            panel.first_field = self._people.list

    def _build_choices(self, parent: Box) -> None:
        bar, foot = Box(parent), Box(parent)
        bar.pack(fill="x", pady=(0, px(6)))
        foot.pack(side="bottom", fill="x", pady=(px(6), 0))
        titles = {"nights": _("Nights"), "people": _("Players")}
        self._tabs = Tabs(bar, titles, titles=titles, on_change=self._show_tab)
        self._tabs.pack(side="left")
        orders: dict[Order | None, str] = {
            None: _("Order of dates"),
            "day-first": _("Day first"),
            "month-first": _("Month first"),
        }
        self._order = Choice(bar, orders, None, width=190, on_change=self._reread)
        named = {
            season.name: season.name for season in Seasons(self._app.club).listed() if not season.takes_all
        }
        self._season = Choice(foot, {"": _("Whichever season its date falls in"), **named}, "", width=340)
        if named:
            self._season.pack(side="right")

    def _reread(self) -> None:
        shown = self._results.account
        self._results = results = _read(self._source, self._file.choices, self._order.get())
        if not results.account.tables:  # what was chosen must stay in view, to be changed back
            results.account = replace(shown, doubts=results.account.doubts)
        self._show()

    def _show(self) -> None:
        results = self._results
        self._file.show(results.account)
        if results.asks_date_order:
            self._order.pack(side="right")
        self._nights.show(results)
        self._people.show(people_in(self._app.club, results))
        self._notes.set("\n".join(self._remarks()))
        self._show_tab()

    def _remarks(self) -> list[str]:
        account = self._results.account
        remarks = [doubt.text for doubt in account.doubts]
        if self._file.choices.table is not None and len(account.tables) > 1:
            remarks.append(_("Only table {number} is read.", number=account.chosen + 1))
        return remarks + self._results.notes

    def _show_tab(self) -> None:
        for name, widget in (("nights", self._nights), ("people", self._people)):
            widget.pack_forget()
            if name == self._tabs.get():
                widget.pack(fill="both", expand=True)

    def _add_up(self) -> None:
        results = self._results
        nights = ngettext("{count} night.", "{count} nights.", len(results.nights))
        try:
            changes = what_would_change(self._app.club, results, self._people.people)
        except Refused as refusal:
            changes = str(refusal)
        self._panel.detail.set(f"{nights} {self._people.summary()} {changes}".strip())
        self._go.allow(None)
        if results.account.doubts:
            self._panel.detail.set(results.account.doubts[0].text)
        if results.needs_date_order:
            self._go.allow(_("Choose whether its dates have the day or the month first."))
        elif not self._people.coming:
            self._go.allow(_("There is nobody to bring in."))

    def _confirm(self) -> None:
        brought = import_results(self._app.club, self._results, self._people.people, self._season.get())
        notes = (*brought.notes, *self._remarks())
        self._arrived(
            Arrival(Path(self._source.name), brought.verdict, brought.text, notes, brought.tournament)
        )
        self._app.change(lambda: brought.text)
        self._next()

    def _next(self) -> None:
        if self._later:
            self._app.root.after_idle(lambda: _Preview(self._app, self._later, self._arrived))
