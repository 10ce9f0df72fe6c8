"""Past results before they come in: the file beside the nights that were read, and who each name is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from tourney.club.seasons import Seasons
from tourney.errors import Refused
from tourney.exchange.days import Order
from tourney.exchange.report import Arrival
from tourney.exchange.results.completing import date_by_name
from tourney.exchange.results.importing import Outlook, import_results, people_in, what_would_change
from tourney.exchange.results.left_out import on_lost_costs
from tourney.exchange.results.reading import read_results
from tourney.exchange.results.records import PastNight, Results
from tourney.exchange.results.words import ROLE_NAMES
from tourney.formats.finding import Source
from tourney.formats.reading import Account, Choices, Doubt
from tourney.gui.screens.exchange.night_facts import NightFacts
from tourney.gui.screens.exchange.night_list import NightList
from tourney.gui.screens.exchange.other_sheets import OtherSheet, SheetOpener, other_sheets
from tourney.gui.screens.exchange.people_list import PeopleList
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Check, Choice, Tabs, TextBox, px
from tourney.gui.widgets.table_view import TableView
from tourney.text import _, listed, ngettext
from tourney.text.dates import day_of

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
        self._edited: dict[str, PastNight] = {}
        self._opened: list[OtherSheet] = []
        self._opener = SheetOpener(app, self._source.name)
        self._sheets = other_sheets(self._results.other_tables)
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
        self._nights = NightList(read, self._edit)
        self._people = PeopleList(read, app.club.roster, self._add_up, with_contact=False)
        self._go = panel.confirm_with(_("Bring them in"), self._confirm, key="Ctrl+Enter")
        panel.first_field = self._nights.nights
        if self._later:
            panel.add_button(_("Skip this file"), self._next)
        for sheet in self._sheets:
            bring = partial(self._open_sheet, sheet)
            panel.add_button(f"{sheet.source.name[:16]}…", bring, closes=False)
        self._complete()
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
        self._replacing = Check(parent, _("Replace the club's copy with the file's"), on_change=self._add_up)
        self._foot = foot
        if named:
            self._season.pack(side="right")

    def _reread(self) -> None:
        shown = self._results.account
        self._results = results = _read(self._source, self._file.choices, self._order.get())
        if not results.account.tables:  # what was chosen must stay in view, to be changed back
            results.account = replace(shown, doubts=results.account.doubts)
        self._complete()
        self._show()

    def _complete(self) -> None:
        """Adds the years that the file lacks, and what was typed for a night that still reads the same."""
        results = self._results
        self._as_read = [repr(night) for night in results.nights]
        if date_by_name(results.nights, day_of(self._app.club.now()), self._order.get()):
            results.notes.insert(0, _("A date without a year is taken to be the latest such day."))
        for index, read in enumerate(self._as_read):
            results.nights[index] = self._edited.get(read, results.nights[index])

    def _open_sheet(self, sheet: OtherSheet) -> None:
        self._opened.append(sheet)
        self._opener.open(sheet, self._show)

    def _edit(self, index: int) -> None:
        if index >= len(self._results.nights):  # opening points have no date
            return
        night = self._results.nights[index]
        panel = self._app.panel(night.name or _("Past night"), width=860)
        facts = NightFacts(panel.body, self._app.club)
        facts.show(night)
        facts.pack(fill="x")

        def save() -> None:
            facts.put_into(night)
            self._edited[self._as_read[index]] = night
            self._show()

        panel.confirm_with(_("Save"), save)

    def _show(self) -> None:
        results = self._results
        self._file.show(results.account)
        if results.asks_date_order:
            self._order.pack(side="right")
        self._nights.show(results)
        self._people.show(people_in(self._app.club, results))
        self._notes.set("\n".join([*self._pointers(), *self._remarks(self._sheets)]))
        self._show_tab()

    def _pointers(self) -> list[str]:
        said = on_lost_costs(self._results.nights)
        if self._sheets:
            tables = listed(f'"{sheet.source.name}"' for sheet in self._sheets)
            said.append(_("The buttons below also bring in {tables}.", tables=tables))
        if any(night.day is None or not night.has_costs for night in self._results.nights):
            said.append(_("Under Nights, click a date to change it or to add prices."))
        return said

    def _remarks(self, seen_to: Sequence[OtherSheet]) -> list[str]:
        account = self._results.account
        remarks = [doubt.text for doubt in account.doubts]
        if self._file.choices.table is not None and len(account.tables) > 1:
            remarks.append(_("Only table {number} is read.", number=account.chosen + 1))
        untrue = [_('The table "{title}" was left out.', title=sheet.source.name) for sheet in seen_to]
        return remarks + [note for note in self._results.notes if note not in untrue]

    def _show_tab(self) -> None:
        for name, widget in (("nights", self._nights), ("people", self._people)):
            widget.pack_forget()
            if name == self._tabs.get():
                widget.pack(fill="both", expand=True)

    def _add_up(self) -> None:
        results = self._results
        nights = ngettext("{count} night.", "{count} nights.", len(results.nights))
        try:
            outlook = what_would_change(
                self._app.club, results, self._people.people, self._season.get(), self._replacing.get()
            )
        except Refused as refusal:
            outlook = Outlook(str(refusal))
        self._panel.detail.set(f"{nights} {self._people.summary()} {outlook.text}".strip())
        if outlook.replaceable:
            self._replacing.pack(side="bottom", anchor="w", pady=(px(6), 0), after=self._foot)
        else:
            self._replacing.set(False)
            self._replacing.pack_forget()
        self._go.allow(None)
        if results.account.doubts:
            self._panel.detail.set(results.account.doubts[0].text)
        if results.needs_date_order:
            self._go.allow(_("Choose whether its dates have the day or the month first."))
        elif not self._people.coming:
            self._go.allow(_("There is nobody to bring in."))

    def _confirm(self) -> None:
        brought = import_results(
            self._app.club, self._results, self._people.people, self._season.get(), self._replacing.get()
        )
        notes = (*brought.notes, *self._remarks(self._opened))
        self._arrived(
            Arrival(Path(self._source.name), brought.verdict, brought.text, notes, brought.tournament)
        )
        self._app.change(lambda: brought.text)
        self._next()

    def _next(self) -> None:
        if self._later:
            self._app.root.after_idle(lambda: _Preview(self._app, self._later, self._arrived))
