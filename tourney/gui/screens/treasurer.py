"""The treasurer's report: each night's money over any dates, with the totals beside it."""

from datetime import date

from tourney.club import accounts
from tourney.club.accounts import NightAccounts, Report
from tourney.errors import Refused
from tourney.exchange import accounts_export, exports
from tourney.gui.screens.money.parts import Group, TotalsPane, button_row, in_a_row, two_cards
from tourney.gui.screens.typed_days import spell_out_on_leaving, typed_day, year_from
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Cell, Column, Entry, ListView, Row, px
from tourney.money.amounts import format_amount
from tourney.text import _
from tourney.text.dates import day_of, day_text
from tourney.views import accounts_words as words

_MOST_DEBTS = 30


class TreasurerTab(Screen):
    def build(self) -> None:
        main, side = two_cards(self, 272)
        row = button_row(main)
        new_year = self._today().replace(month=1, day=1)
        self.first = Entry(row, new_year.isoformat(), hint=_("First day"), width=130)
        self.last = Entry(row, hint=_("Last day"), width=130)
        spell_out_on_leaving(self.first, self._today)
        spell_out_on_leaving(self.last, self._latest_end)
        for entry in (self.first, self.last):
            entry.on_leaving(self.repaint)
            entry.pack(side="left", anchor="n", padx=(0, px(4)))
        in_a_row(
            self.button(row, _("Print"), self._print, key="P"),
            self.button(row, _("Save as a spreadsheet…"), self._save, key="S"),
        )
        self.list: ListView[int] = ListView(
            main, [Column("")], sortable=True, empty=_("There are no nights on these dates.")
        )
        self.list.pack(fill="both", expand=True)
        self.tally = TotalsPane(side)
        self.tally.pack(fill="both", expand=True)
        self._shown: object = None

    def refresh(self) -> None:
        """Reading every night is slow, so it waits for a change."""
        moment = self.app.club.version, self.first.get(), self.last.get()
        if moment == self._shown:
            return
        self._shown = moment
        try:
            report = self._report()
        except Refused as refusal:
            self.list.show([])
            self.tally.show([Group("", remark=str(refusal), tone="attention")])
            return
        figures = words.columns(report.nights)
        amounts = [Column(words.TITLES[each], 84, "right") for each in figures]
        self.list.set_columns([Column(_("Date"), 112), Column(_("Tournament"), 110, stretch=True), *amounts])

        def row(number: int) -> Row[int]:
            night = report.nights[number]
            day = Cell(day_text(night.day), "quiet", order=number)
            return Row(number, [day, words.night_title(night), *(_cell(night, each) for each in figures)])

        self.list.show_lazily(list(reversed(range(len(report.nights)))), row)
        self.tally.show(_groups(report))

    def enter(self) -> None:
        self.list.focus_set()

    def _today(self) -> date:
        return day_of(self.app.club.now())

    def _latest_end(self) -> date:
        first = typed_day(self.first.get(), self._today())
        if first is None:
            return self._today()
        return year_from(first)

    def _days(self) -> tuple[date | None, date | None]:
        return typed_day(self.first.get(), self._today()), typed_day(self.last.get(), self._latest_end())

    def _report(self) -> Report:
        return accounts.report(self.app.club, *self._days())

    def _print(self) -> None:
        first, last = (day or "" for day in self._days())
        self.app.print_sheet("treasurer", f"{first}..{last}")

    def _save(self) -> None:
        table, title = accounts_export.as_table(self._report()), _("Treasurer's report")
        path = self.app.files.to_save(title, f"{title}.xlsx", {"Excel": ".xlsx", "CSV": ".csv"})
        if path:
            exports.check_not_the_club(self.app.club, path)
            exports.write(table, path)
            self.app.toast(_("Saved {name}.", name=path.name))


def _cell(night: NightAccounts, figure: accounts.Figure) -> Cell:
    amount = night.figures[figure]
    if not amount:
        return Cell("", order=0)
    return Cell(format_amount(amount, night.currency), order=amount)


def _groups(report: Report) -> list[Group]:
    groups = []
    for currency, nights in report.by_currency().items():
        groups.append(Group(_("Total"), words.total_lines(nights, currency)))
        debts = report.debts(currency)
        lines = [(f"{each.name} · {each.night}", format_amount(each.amount, currency)) for each in debts]
        remark = ""
        if len(lines) > _MOST_DEBTS:
            remark = _("The printed report lists them all.")
        if lines:
            groups.append(Group(_("Debts carried forward"), lines[-_MOST_DEBTS:], remark=remark))
    return groups
