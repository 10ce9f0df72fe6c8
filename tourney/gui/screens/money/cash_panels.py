"""The cash box's panels: one person's account, a part payment, counting the cash, and settling up."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import Literal, TypeVar

from tourney.errors import Refused
from tourney.floor.actions import payments, purchases
from tourney.floor.figures import box_totals, ledger, settling, ways_to_pay
from tourney.floor.figures.results import lines
from tourney.floor.model.records import Method, Payment, Purchase
from tourney.floor.model.settings import PURCHASE_NAMES
from tourney.floor.model.state import State
from tourney.gui.screens.money.parts import amount_field
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.shell.questions import ask_first
from tourney.gui.widgets import Choice, Column, Form, Label, ListView, Row
from tourney.sheets.phrases import METHOD_WORDS
from tourney.text import Message, _, pgettext
from tourney.text.dates import time_of_day
from tourney.text.labels import Labels
from tourney.views.money_words import account_status, cash_held, chat_text, party, prize_text

METHOD_NAMES = Labels[Method](
    {
        "cash": Message("Cash"),
        "card": Message("Card"),
        "transfer": Message("Transfer"),
        "ticket": Message("Ticket"),
    }
)
_BY_METHOD = Labels[Method](
    {
        "cash": Message("In cash"),
        "card": Message("By card"),
        "transfer": Message("By transfer"),
        "ticket": Message("By ticket"),
    }
)


_Other = TypeVar("_Other")


class _WayChoice(Choice[Method | _Other]):
    """Starts from the night's usual way to pay. The director's own choice stays until that changes."""

    _usual: Method = "cash"

    def follow(self, state: State) -> None:
        if ways_to_pay.usual_method(state) != self._usual:
            self.start_again(state)

    def start_again(self, state: State) -> None:
        self._usual = ways_to_pay.usual_method(state)
        self.choose(self._usual)


class MethodChoice(_WayChoice[Method]):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, _BY_METHOD, width=132)


class PayoutChoice(_WayChoice[Literal["both"]]):
    def __init__(self, parent: tk.Misc) -> None:
        ways: dict[Method | Literal["both"], str] = {way: _BY_METHOD[way] for way in _BY_METHOD}
        ways["both"] = _("Cash and transfer")
        super().__init__(parent, ways, width=190)


def pay_both_ways(app: PanelHost, player: int) -> None:
    state = app.require_tournament().state
    refusal = app.why_not(payments.pay_partly_in_cash, player, 1)
    if refusal:
        raise Refused(str(refusal))
    name = state.player_name(player)
    net = sum(each.net for each in ledger.unsettled(state) if state.player_name(each.player) == name)
    panel = app.panel(_("{name} gets {amount}", name=name, amount=state.money(net)), cash_held(state))
    form = Form(panel.body, columns=2)
    form.pack(fill="x")
    held = box_totals.cash_in_box(state)
    cash = amount_field(form, _("In cash"), state.settings.currency, held if 0 < held < net else None)
    rest = form.add(_("By transfer"), lambda box: Label(box, style="heading"))

    def show_rest() -> None:
        try:
            rest.set(state.money(max(net - (cash.peek() or 0), 0)))
        except Refused:
            rest.set("")

    def pay() -> None:
        ask_first.act(app, partial(payments.pay_partly_in_cash, player=player, cash=cash.amount() or 0))

    panel.confirm_with(_("Pay out"), pay)
    form.on_change = show_rest
    show_rest()


def show_account(app: PanelHost, player: int) -> None:
    """A purchase's row has its receipt number as its key; the other rows count down from -1."""
    tournament = app.require_tournament()
    panel = app.panel(tournament.state.player_name(player), " ", width=720, tall=True)
    columns = [Column(_("Time"), 90), Column(_("What"), 300, stretch=True), Column(_("Amount"), 120, "right")]
    listing: ListView[int] = ListView(panel.body, columns, lines=3, on_select=lambda: allow())
    listing.pack(fill="both", expand=True)
    refund = panel.add_button(_("Refund"), lambda: ask_first.refund(app, listing.selected or 0), closes=False)
    reprint = panel.add_button(
        _("Print the receipt"), lambda: app.print_sheet("receipts", f"#{listing.selected}"), closes=False
    )

    def allow() -> None:
        unchosen = None
        if (listing.selected or 0) <= 0:
            unchosen = _("Select a purchase.")
        reprint.allow(unchosen)
        refund.allow(unchosen or app.why_not(purchases.refund, listing.selected or 0))

    def refresh() -> None:
        own = ledger.people(tournament.state).get(player)
        if own:
            panel.detail.set(account_status(tournament.state, ledger.combined(own)))
            listing.show(_account_rows(tournament.state, [account.player for account in own]))
        else:
            panel.detail.set(_("Withdrawn"))
            listing.show(_account_rows(tournament.state, [player]))
        allow()

    panel.on_refresh = refresh
    refresh()


def _account_rows(state: State, players: list[int]) -> list[Row[int]]:
    """`players` are the ids of one person."""
    bought = [each for player in players for each in purchases.bought_by(state, player)]
    items = [(each.at, each.id, _purchase(each), each.price.total) for each in bought]
    netted = ways_to_pay.netted(state)
    for index, payment in enumerate(state.payments):
        if payment.player not in players:
            continue
        taken = netted.get(index, 0)
        if taken:
            items.append((payment.at, 0, _("Debt taken from the prize"), taken))
        handed = abs(payment.amount) - taken - netted.get(index + 1, 0)
        if handed:
            items.append((payment.at, 0, payment_text(payment), handed))
    rows = []
    for number, (at, receipt, what, amount) in enumerate(sorted(items, key=lambda item: item[0]), 1):
        cells = [time_of_day(at), what, state.money(amount)]
        if receipt:
            rows.append(Row(receipt, cells))
        else:
            rows.append(Row(-number, cells, "quiet"))
    for line in filter(None, map(lines(state).get, players)):
        if prize_text(state, line.prize):
            won = _("Won a prize: {prize}", prize=prize_text(state, line.prize))
            rows.append(Row(-len(rows) - 1, ["", won, state.money(line.prize.amount)], "go"))
        if line.bounties:
            rows.append(Row(-len(rows) - 1, ["", _("Won in bounties"), state.money(line.bounties)], "go"))
    return rows


def _purchase(purchase: Purchase) -> str:
    # Translators: {purchase} is a label that stands alone, such as "Rebuy".
    return _("{purchase}, receipt {number}", purchase=PURCHASE_NAMES[purchase.kind], number=str(purchase.id))


def payment_text(payment: Payment) -> str:
    method = METHOD_WORDS[payment.method]
    if payment.winnings and payment.amount > 0:
        # Translators: {method} is a label that stands alone, such as "cash".
        return _("Paid out, {method}", method=method)
    if payment.winnings:
        return _("Gave back, {method}", method=method)
    if payment.amount > 0:
        return _("Paid in, {method}", method=method)
    return _("Refunded, or never paid, {method}", method=method)


def collect_part(app: PanelHost, entry: int, method: Method) -> None:
    state = app.require_tournament().state
    owed = ledger.account_of(state, state.entries[entry].player).owes
    panel = app.panel(_("{name} owes {amount}", name=state.name_of(entry), amount=state.money(owed)))
    form = Form(panel.body, columns=2)
    form.pack(fill="x")
    amount = amount_field(form, _("Pays now"), state.settings.currency, owed)
    how = form.choice(pgettext("way of paying", "By"), METHOD_NAMES, method)
    panel.confirm_with(
        _("Collect"), lambda: app.act(payments.collect, [entry], how.get(), amount.amount() or 0)
    )


class SettlePanel:
    def __init__(self, app: PanelHost) -> None:
        self.app, self.tournament = app, app.require_tournament()
        state = self.tournament.state
        if state.finished and self.tournament.old_debts_of_entries():
            text = _("These payments square this game only. Open the earlier one under Nights to settle it.")
        elif state.finished:
            text = _("These payments square everyone.")
        else:
            text = _("Play is not over, so these will change.")
        panel = app.panel(_("Settle up"), text, width=720, tall=True)
        form = Form(panel.body, columns=2, on_change=self._show)
        form.pack(fill="x")
        people = {player: state.player_name(player) for player in state.latest}
        self.holder = form.choice(
            _("Who holds the cash box"), {settling.BOX: _("Nobody who plays"), **people}
        )
        self.method = form.choice(_("Paid by"), METHOD_NAMES, payments.settling_method(state))
        columns = [
            Column(pgettext("payer", "From"), 200, stretch=True),
            Column(pgettext("payee", "To"), 200, stretch=True),
            Column(_("Amount"), 120, "right"),
        ]
        self.list: ListView[int] = ListView(
            panel.body, columns, lines=2, empty=_("No money needs to change hands.")
        )
        self.list.pack(fill="both", expand=True)
        panel.add_button(_("Copy for the chat"), self._copy, closes=False)
        self.done = panel.confirm_with(
            _("All of it is paid"),
            lambda: ask_first.act(app, partial(payments.settle_all, method=self.method.get())),
        )
        panel.on_refresh = self._show
        self._show()

    def _show(self) -> None:
        state = self.tournament.state
        transfers = enumerate(settling.transfers(state, self.holder.get()))
        self.list.show(
            [
                Row(n, [party(state, t.payer), party(state, t.payee), state.money(t.amount)])
                for n, t in transfers
            ]
        )
        self.done.allow(self.app.why_not(payments.settle_all))

    def _copy(self) -> None:
        self.app.copy(
            chat_text(self.tournament.state, self.holder.get()),
            _("The result is copied: paste it where you like."),
        )
