"""The season fund: what each night put in, and what was paid in or out by hand."""

from functools import partial

from tourney.club.seasons import FundEntry
from tourney.club.standings import fund_nights, fund_share, paid_to_finals, standings_of
from tourney.floor.figures.pool import deduction_text
from tourney.gui.screens.league.season_tab import SeasonTab
from tourney.gui.widgets import Card, Cell, Choice, Column, Figure, Form, Label, ListView, Row, WhyNot, px
from tourney.money.amounts import format_amount, parse_amount
from tourney.text import Message, _, pgettext
from tourney.text.dates import date_text
from tourney.views.unknown_money import not_in_fund

_EMPTY = Message(
    'Give a tournament a "Season fund" deduction in Rules and prices, and each night adds to the fund.'
)


def _columns() -> list[Column]:
    return [
        Column(_("Date"), 120),
        Column(_("What"), stretch=True),
        *(
            Column(title, 130, "right")
            for title in (pgettext("money", "In"), pgettext("money", "Out"), pgettext("money", "Balance"))
        ),
    ]


class FundTab(SeasonTab):
    def build(self) -> None:
        self._lines: list[tuple[FundEntry, bool]] = []
        card = Card(self)
        card.pack(fill="both", expand=True)
        totals = self.toolbar(card)
        self.figures = [
            Figure(totals, caption) for caption in (_("In the fund"), _("Paid in"), _("Paid out"))
        ]
        for figure in self.figures:
            figure.pack(side="left", padx=(px(10), px(32)), pady=(0, px(4)))
        self._left_out = Label(totals, "", "small", "attention", wrap=True)
        self._left_out.pack(side="left", fill="x", expand=True)
        bar = self.toolbar(card)
        self.tool(bar, _("Pay out"), partial(self._ask, -1), "O", kind="go")
        self.tool(bar, _("Pay in"), partial(self._ask, 1), "I")
        self.tool(bar, _("Remove"), self._remove, "Delete", self._cannot_remove)
        self.source = Choice(bar, {"": ""}, width=340, on_change=self._change_source)
        self.source.pack(side="right")
        self.list: ListView[int] = ListView(
            card, _columns(), empty=str(_EMPTY), on_select=self.update_buttons
        )
        self.list.pack(fill="both", expand=True)

    def refresh(self) -> None:
        season, nights = self.season, fund_nights(self.app.club, self.season)
        shares = (FundEntry(fund_share(season, night), night.name, night.date) for night in nights)
        lines = [(share, False) for share in shares if share.amount] + [
            (e, True) for e in season.fund_entries
        ]
        lines += [(entry, False) for entry in paid_to_finals(self.app.club, season)]
        self._lines = sorted(lines, key=lambda line: line[0].at)
        rows, balance = [], 0
        for index, (entry, _by_hand) in enumerate(self._lines):
            balance += entry.amount
            amounts = [self._money_if_positive(entry.amount), self._money_if_positive(-entry.amount)]
            when = Cell(date_text(entry.at), "quiet")
            rows.append(Row(index, [when, entry.reason, *amounts, self._money(balance)]))
        self.list.show(rows[::-1])
        paid_in = sum(max(entry.amount, 0) for entry, _by_hand in self._lines)
        for figure, amount in zip(self.figures, (balance, paid_in, paid_in - balance), strict=True):
            figure.set(self._money(amount), tone="attention" if amount < 0 else "text")
        self._left_out.set(not_in_fund(standings_of(self.app.club, season)))
        names = dict.fromkeys([season.fund, *(name for night in nights for name in night.deductions)])
        options = {name: _('Fed by "{deduction}"', deduction=deduction_text(name)) for name in names}
        self.source.offer({**options, "": _("Fed by any season, league or fund deduction")}, season.fund)

    def enter(self) -> None:
        self.list.focus_set()

    def _change_source(self) -> None:
        self.league.seasons.change(self.season.name, fund=self.source.get())
        self.app.changed()

    def _ask(self, sign: int) -> None:
        if sign > 0:
            title, hint = _("Pay into the fund"), _("From last season")
        else:
            title, hint = _("Pay out of the fund"), _("Trophy, final's prizes")
        panel = self.app.panel(title)
        form = Form(panel.body, 3)
        form.pack(fill="x")
        amount = form.entry(_("Amount"))
        reason = form.entry(_("What for"), hint=hint, span=2)

        def confirm() -> None:
            paid = amount.read(lambda text: parse_amount(text, self.app.club.currency))
            self.league.seasons.book(self.season.name, sign * paid, reason.get())
            if sign > 0:
                self.done(_("{amount} paid into the fund", amount=self._money(paid)))
            else:
                self.done(_("{amount} paid out of the fund", amount=self._money(paid)))

        panel.confirm_with(_("Record it"), confirm)

    def _cannot_remove(self) -> WhyNot:
        if self.list.selected is None:
            return _("Select a line.")
        _entry, by_hand = self._lines[self.list.selected]
        if not by_hand:
            return _("A night's share is corrected in that night.")
        return None

    def _remove(self) -> None:
        entry, _by_hand = self._lines[self.list.selection[-1]]
        self.league.seasons.strike(self.season.name, entry)
        self.list.select()
        self.done(_("Removed the line for {amount}", amount=self._money(abs(entry.amount))))

    def _money_if_positive(self, amount: int) -> str:
        if amount <= 0:
            return ""
        return self._money(amount)

    def _money(self, amount: int) -> str:
        return format_amount(amount, self.app.club.currency)
