"""The season fund: what each night put in, and what was paid in or out by hand."""

from functools import partial

from tourney.club.seasons import FundEntry
from tourney.club.standings import fund_share
from tourney.gui.screens.league.season_tab import SeasonTab
from tourney.gui.widgets import Card, Cell, Choice, Column, Figure, Form, ListView, Row, WhyNot, px
from tourney.money.amounts import format_amount, parse_amount
from tourney.text.dates import date_text

_COLUMNS = [
    Column("Date", 120),
    Column("What", stretch=True),
    *(Column(title, 130, "right") for title in ("In", "Out", "Balance")),
]
_EMPTY = 'Give a tournament a "Season fund" deduction in Rules and prices, and each night adds to the fund.'


class FundTab(SeasonTab):
    def build(self) -> None:
        self._lines: list[tuple[FundEntry, bool]] = []
        card = Card(self)
        card.pack(fill="both", expand=True)
        totals = self.toolbar(card)
        self.figures = [Figure(totals, caption) for caption in ("In the fund", "Paid in", "Paid out")]
        for figure in self.figures:
            figure.pack(side="left", padx=(px(10), px(32)), pady=(0, px(4)))
        bar = self.toolbar(card)
        self.tool(bar, "Pay out", partial(self._ask, -1), "O", kind="go")
        self.tool(bar, "Pay in", partial(self._ask, 1), "I")
        self.tool(bar, "Remove", self._remove, "Delete", self._cannot_remove)
        self.source = Choice(bar, {"": ""}, width=340, on_change=self._change_source)
        self.source.pack(side="right")
        self.list: ListView[int] = ListView(card, _COLUMNS, empty=_EMPTY, on_select=self.update_buttons)
        self.list.pack(fill="both", expand=True)

    def refresh(self) -> None:
        season, nights = self.season, self.league.seasons.nights(self.season)
        shares = (FundEntry(fund_share(season, night), night.name, night.date) for night in nights)
        lines = [(share, False) for share in shares if share.amount] + [
            (e, True) for e in season.fund_entries
        ]
        self._lines = sorted(lines, key=lambda line: line[0].at)
        rows, balance = [], 0
        for index, (entry, _) in enumerate(self._lines):
            balance += entry.amount
            amounts = [self._money(part) if part > 0 else "" for part in (entry.amount, -entry.amount)]
            when = Cell(date_text(entry.at), "quiet")
            rows.append(Row(index, [when, entry.reason, *amounts, self._money(balance)]))
        self.list.show(rows[::-1])
        paid_in = sum(max(entry.amount, 0) for entry, _ in self._lines)
        for figure, amount in zip(self.figures, (balance, paid_in, paid_in - balance), strict=True):
            figure.set(self._money(amount), tone="attention" if amount < 0 else "text")
        names = dict.fromkeys([season.fund, *(name for night in nights for name in night.deductions)])
        options = {name: f'Fed by "{name}"' for name in names}
        self.source.offer({**options, "": "Fed by any season, league or fund deduction"}, season.fund)

    def enter(self) -> None:
        self.list.focus_set()

    def _change_source(self) -> None:
        self.league.seasons.change(self.season.name, fund=self.source.get())
        self.app.changed()

    def _ask(self, sign: int) -> None:
        panel = self.app.panel("Pay into the fund" if sign > 0 else "Pay out of the fund")
        form = Form(panel.body, 3)
        form.pack(fill="x")
        amount = form.entry("Amount")
        reason = form.entry(
            "What for", hint="From last season" if sign > 0 else "Trophy, final's prizes", span=2
        )

        def confirm() -> None:
            paid = amount.read(lambda text: parse_amount(text, self.app.club.currency))
            self.league.seasons.book(self.season.name, sign * paid, reason.get())
            self.done(f"{self._money(paid)} paid {'into' if sign > 0 else 'out of'} the fund")

        panel.confirm_with("Record it", confirm)

    def _cannot_remove(self) -> WhyNot:
        if self.list.selected is None:
            return "Select a line."
        return None if self._lines[self.list.selected][1] else "A night's share is corrected in that night."

    def _remove(self) -> None:
        entry, _ = self._lines[self.list.selection[-1]]
        self.league.seasons.strike(self.season.name, entry)
        self.list.select()
        self.done(f"Removed the line for {self._money(abs(entry.amount))}")

    def _money(self, amount: int) -> str:
        return format_amount(amount, self.app.club.currency)
