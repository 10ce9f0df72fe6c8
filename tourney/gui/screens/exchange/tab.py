"""Files in and files out, with a report on the latest import."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tourney.club.club import Club
from tourney.exchange.report import VERDICT_NAMES, Arrival, Progress, Verdict, one_by_one, report_lines, tally
from tourney.exchange.tdt.importing import import_saves
from tourney.exchange.tournament_file import ENDING, import_tournament
from tourney.gui.screens.exchange import export, names, results
from tourney.gui.screens.exchange.typed_night import type_night
from tourney.gui.shell.actions import WindowAction
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import (
    Box,
    Caption,
    Card,
    Cell,
    Column,
    Form,
    Label,
    ListView,
    Row,
    TextBox,
    WhyNot,
    px,
)
from tourney.gui.widgets.theme import Tone
from tourney.text import _, ngettext

_TONES: dict[Verdict, Tone] = {
    "imported": "go",
    "updated": "go",
    "already here": "quiet",
    "skipped": "danger",
}
_BREATH_S = 0.015


class ExchangeTab(Screen):
    def build(self) -> None:
        self._arrivals: list[Arrival] = []
        self._importing = False
        side = Box(self)
        side.pack(side="left", fill="y", padx=(0, px(12)))
        self._build_in(Card(side, 12))
        self._actions.append(WindowAction(_("Pasted names"), partial(names.paste, self.app), "Ctrl+V"))
        self._build_out(Card(side, 12))
        self._build_report(Card(self))

    def _build_in(self, card: Card) -> None:
        card.pack(fill="x", pady=(0, px(12)))
        Caption(card, _("Move in")).pack(anchor="w", pady=(0, px(2)))
        for text, run, key in (
            (_("A folder of Tournament Director saves"), self._folder, "F"),
            (_("Single saves"), self._saves, "S"),
            (_("A list of players"), partial(names.open_list, self.app), "L"),
            (_("Pasted names"), partial(names.paste, self.app), "V"),
            (_("Past results"), partial(results.open_results, self.app, self._report), "R"),
            (_("Type in a night"), partial(type_night, self.app), "N"),
            (_("A prize table"), self._prize_table, "Z"),
            (_("A tournament from another laptop"), self._tournament, "T"),
        ):
            button = self.button(
                card, text, run, key=key, why_not=self._busy, kind="go" if key == "F" else "plain"
            )
            button.pack(fill="x", pady=(px(4), 0))

    def _build_out(self, card: Card) -> None:
        card.pack(fill="both", expand=True)
        Caption(card, _("Move out")).pack(anchor="w", pady=(0, px(2)))
        tables = self.button(
            card, _("Results, players or standings"), partial(export.table, self.app), key="E"
        )
        whole = partial(export.tournament, self.app)
        laptop = self.button(
            card, _("This tournament, for another laptop"), whole, key="W", why_not=self._none_open
        )
        for button in (tables, laptop):
            button.pack(fill="x", pady=(px(4), 0))

    def _build_report(self, card: Card) -> None:
        card.pack(fill="both", expand=True)
        bar = Box(card)
        bar.pack(fill="x", pady=(0, px(8)))
        for button in (
            self.button(bar, _("Copy report"), self._copy, key="C", why_not=self._no_report),
            self.button(bar, _("Open"), self._open, key="O", why_not=self._nothing_to_open),
        ):
            button.pack(side="right", padx=(px(4), 0))
        self._tally = Label(bar, _("Report"), "strong", fit=True)
        self._tally.pack(side="left", fill="x", expand=True)
        self._detail = TextBox(card, lines=4, style="small", read_only=True)
        columns = [
            Column(_("File"), 170),
            Column(_("Outcome"), 110, fits=list(VERDICT_NAMES.values())),
            Column(_("Notes"), 70, "right"),
        ]
        empty = _("Press {key} and choose the folder with your saves. What came in is listed here.", key="F")
        self.list: ListView[int] = ListView(
            card,
            columns,
            lines=3,
            empty=empty,
            sortable=True,
            on_select=self._selected,
            on_open=lambda _key: self._open(),
        )
        self.list.pack(fill="both", expand=True)

    def _folder(self) -> None:
        folder = self.app.files.folder(_("Choose the folder with the saves"))
        if folder:
            self._import(lambda club, progress: import_saves(club, [folder], progress))

    def _saves(self) -> None:
        paths = self.app.files.several_to_open(_("Choose saves"), {_("Tournament Director saves"): ".tdt"})
        currency = self.app.club.pref("currency", "")
        if paths and currency:
            self._import_saves(paths)
        elif paths:
            self._ask_currency(paths)

    def _ask_currency(self, paths: list[Path]) -> None:
        club = self.app.club
        text = _("A save does not say. It can be relabelled later, in Settings.")
        panel = self.app.panel(_("Which currency are these saves in?"), text)
        form = Form(panel.body)
        form.pack(fill="x")
        code = form.entry(_("Currency"), club.currency, note=_("A code such as USD, EUR or JPY."))

        def go_on() -> None:
            code.read(club.set_currency)
            self._import_saves(paths)

        panel.confirm_with(_("Import"), go_on)

    def _import_saves(self, paths: list[Path]) -> None:
        self._import(lambda club, progress: import_saves(club, paths, progress))

    def _prize_table(self) -> None:
        from tourney.gui.screens.money.tables_panel import TablesPanel

        TablesPanel(self.app, lambda _name: None)

    def _tournament(self) -> None:
        path = self.app.files.to_open(_("Open a tournament file"), {_("Tournaments"): ENDING})
        if path:
            self._import(lambda club, _progress: one_by_one([path], partial(import_tournament, club)))

    def _import(self, work: Callable[[Club, Progress], list[Arrival]]) -> None:
        """The worker opens the club for itself, and the window takes its writes in as another program's."""
        path, now = self.app.club.path, self.app.club.now
        was_open = []
        if self.app.tournament:
            was_open = self.app.club.tournaments(id=self.app.tournament.id)

        def run(progress: Progress) -> list[Arrival]:
            def breathe(done: int, total: int) -> None:
                progress(done, total)
                time.sleep(_BREATH_S)  # a director at work must get a turn at the file

            try:
                with Club(path, now=now) as club:
                    return work(club, breathe)
            finally:
                self._importing = False

        self._importing = True
        self.app.background.run(run, partial(self._show, [night.uid for night in was_open]), _("Importing"))
        self.update_buttons()

    def _show(self, was_open: Sequence[str], arrivals: list[Arrival]) -> None:
        club = self.app.club
        club.refresh()
        self.app.changed()
        if was_open and not self.app.tournament:
            for night in club.tournaments(uid=was_open[0]):
                self.app.open(club.open(night.id))
        self._report(arrivals)
        self.app.toast(tally(arrivals), "attention" if self._arrivals[0].verdict == "skipped" else "go")

    def _report(self, arrivals: list[Arrival]) -> None:
        self._arrivals = sorted(arrivals, key=lambda arrival: arrival.verdict != "skipped")
        self._tally.set(tally(arrivals))
        self.list.show_lazily(range(len(arrivals)), self._row)
        self.list.select(0)
        self._selected()
        self._detail.pack(side="bottom", fill="x", pady=(px(8), 0))
        if not self.app.panels and self.winfo_viewable():
            self.list.focus_set()

    def _row(self, index: int) -> Row[int]:
        arrival = self._arrivals[index]
        count, notes = len(arrival.notes), ""
        if count:
            notes = ngettext("{count} note", "{count} notes", count)
        verdict = Cell(VERDICT_NAMES[arrival.verdict], _TONES[arrival.verdict])
        return Row(index, [arrival.path.name, verdict, Cell(notes, "attention", order=count)])

    def _chosen(self) -> Arrival | None:
        if self.list.selected is None:
            return None
        return self._arrivals[self.list.selected]

    def _selected(self) -> None:
        arrival = self._chosen()
        self._detail.set("\n".join((arrival.text, *arrival.notes)) if arrival else "")
        self.update_buttons()

    def _open(self) -> None:
        arrival = self._chosen()
        if arrival and arrival.tournament:
            self.app.open_at_desk(self.app.club.open(arrival.tournament))

    def _copy(self) -> None:
        lines = [line for arrival in self._arrivals for line in report_lines(arrival)]
        self.app.copy(
            "\n".join([tally(self._arrivals), *lines]), _("The report is copied: paste it where you like.")
        )

    def _busy(self) -> WhyNot:
        if self._importing:
            return _("An import is still running.")
        return None

    def _none_open(self) -> WhyNot:
        if self.app.tournament:
            return None
        return _("Open a tournament first.")

    def _no_report(self) -> WhyNot:
        if self._arrivals:
            return None
        return _("Nothing has been imported yet.")

    def _nothing_to_open(self) -> WhyNot:
        arrival = self._chosen()
        if arrival and arrival.tournament:
            return None
        return _("Select a file that came in.")
