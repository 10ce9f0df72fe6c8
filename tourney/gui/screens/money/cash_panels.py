"""The cash box's panels: one person's account, a part payment, counting the cash, and settling up."""

from __future__ import annotations

from tourney.errors import Refused
from tourney.floor.actions import payments, purchases
from tourney.floor.figures import ledger
from tourney.floor.figures.results import lines
from tourney.floor.model.records import METHODS, Method, Payment
from tourney.floor.model.settings import PURCHASE_NAMES
from tourney.floor.model.state import State
from tourney.gui.screens.money.parts import amount_field
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Column, Form, Label, ListView, Row
from tourney.text import either
from tourney.text.dates import time_of_day
from tourney.views.money_words import chat_text, party, prize_text, standing

_METHODS = {method: method.capitalize() for method in METHODS}


def show_account(app: PanelHost, player: int) -> None:
    """A purchase's row has its receipt number as its key; the other rows count down from -1."""
    tournament = app.require_tournament()
    panel = app.panel(tournament.state.player_name(player), " ", width=720, tall=True)
    columns = [Column("Time", 90), Column("What", 300, stretch=True), Column("Amount", 120, "right")]
    listing: ListView[int] = ListView(panel.body, columns, lines=3, on_select=lambda: allow())
    listing.pack(fill="both", expand=True)
    refund = panel.add_button(
        "Refund", lambda: app.act(purchases.refund, listing.selected or 0), closes=False
    )
    reprint = panel.add_button(
        "Print the receipt", lambda: app.print_sheet("receipts", f"#{listing.selected}"), closes=False
    )

    def allow() -> None:
        unchosen = None if (listing.selected or 0) > 0 else "Select a purchase."
        reprint.allow(unchosen)
        refund.allow(unchosen or app.why_not(purchases.refund, listing.selected or 0))

    def refresh() -> None:
        account = ledger.accounts(tournament.state).get(player)
        panel.detail.set(standing(tournament.state, account) if account else "Withdrawn")
        listing.show(_account_rows(tournament.state, player))
        allow()

    panel.on_refresh = refresh
    refresh()


def _account_rows(state: State, player: int) -> list[Row[int]]:
    items = [
        (each.at, each.id, f"{PURCHASE_NAMES[each.kind].capitalize()}, receipt {each.id}", each.price.total)
        for each in purchases.bought_by(state, player)
    ]
    items += [
        (each.at, 0, _payment(each), abs(each.amount)) for each in state.payments if each.player == player
    ]
    rows = [
        Row(purchase or -n, [time_of_day(at), what, state.money(amount)], "text" if purchase else "quiet")
        for n, (at, purchase, what, amount) in enumerate(sorted(items, key=lambda item: item[0]), 3)
    ]
    line = lines(state).get(player)
    if line and prize_text(state, line.prize):
        rows.append(
            Row(
                -1,
                ["", f"Won a prize: {prize_text(state, line.prize)}", state.money(line.prize.amount)],
                "go",
            )
        )
    if line and line.bounties:
        rows.append(Row(-2, ["", "Won in bounties", state.money(line.bounties)], "go"))
    return rows


def _payment(payment: Payment) -> str:
    if payment.winnings:
        return f"{'Paid out' if payment.amount > 0 else 'Gave back'}, {payment.method}"
    return f"{'Paid in' if payment.amount > 0 else 'Refunded, or never paid'}, {payment.method}"


def collect_part(app: PanelHost, entry: int, method: Method) -> None:
    state = app.require_tournament().state
    owed = ledger.account_of(state, state.entries[entry].player).owes
    panel = app.panel(f"{state.name_of(entry)} owes {state.money(owed)}")
    form = Form(panel.body, columns=2)
    form.pack(fill="x")
    amount = amount_field(form, "Pays now", state.settings.currency, owed)
    how = form.choice("By", _METHODS, method)
    panel.confirm_with("Collect", lambda: app.act(payments.collect, [entry], how.get(), amount.amount() or 0))


def count_cash(app: PanelHost) -> None:
    tournament = app.require_tournament()
    currency = tournament.state.settings.currency
    panel = app.panel("Count the cash", "Notes and coins only. Nothing is stored.")
    form = Form(panel.body, columns=2)
    form.pack(fill="x")
    counted = amount_field(form, "In the box", currency, None)
    start = amount_field(form, "The house put in", currency, None, "Nothing")
    verdict = Label(panel.body, wrap=True)
    verdict.pack(fill="x")

    def compare() -> None:
        state = tournament.state
        try:
            expected, found = ledger.books(state).cash + (start.peek() or 0), counted.peek()
        except Refused as refusal:
            return verdict.set(str(refusal), "attention")
        if found is None or found == expected:
            return verdict.set(
                f"There should be {state.money(expected)}.", "quiet" if found is None else "go"
            )
        return verdict.set(
            f"There should be {state.money(expected)}. {_explained(state, found - expected)}", "attention"
        )

    form.on_change = panel.on_refresh = compare
    compare()


def _explained(state: State, over: int) -> str:
    """Money that changed hands without being recorded shows as someone's open balance."""
    said = f"It is {state.money(abs(over))} {'over' if over > 0 else 'short'}."
    matching = [
        state.player_name(each.player) for each in ledger.accounts(state).values() if each.net == -over
    ]
    if not matching:
        return said
    return f"{said} Has {either(matching)} {'paid' if over > 0 else 'been paid'} already?"


class SettlePanel:
    def __init__(self, app: PanelHost) -> None:
        self.app, self.tournament = app, app.require_tournament()
        state = self.tournament.state
        text = (
            "These payments square everyone." if state.finished else "Play is not over, so these will change."
        )
        panel = app.panel("Settle up", text, width=720, tall=True)
        form = Form(panel.body, columns=2, on_change=self._show)
        form.pack(fill="x")
        people = {player: state.player_name(player) for player in state.latest}
        self.holder = form.choice("Who holds the cash box", {ledger.BOX: "Nobody who plays", **people})
        self.method = form.choice("Paid by", _METHODS, payments.settling_method(state))
        columns = [
            Column("From", 200, stretch=True),
            Column("To", 200, stretch=True),
            Column("Amount", 120, "right"),
        ]
        self.list: ListView[int] = ListView(
            panel.body, columns, lines=2, empty="No money needs to change hands."
        )
        self.list.pack(fill="both", expand=True)
        panel.add_button("Copy for the chat", self._copy, closes=False)
        self.done = panel.confirm_with(
            "All of it is paid", lambda: app.act(payments.settle_all, self.method.get())
        )
        panel.on_refresh = self._show
        self._show()

    def _show(self) -> None:
        state = self.tournament.state
        transfers = enumerate(ledger.transfers(state, self.holder.get()))
        self.list.show(
            [
                Row(n, [party(state, t.payer), party(state, t.payee), state.money(t.amount)])
                for n, t in transfers
            ]
        )
        self.done.allow(self.app.why_not(payments.settle_all))

    def _copy(self) -> None:
        self.app.copy(chat_text(self.tournament.state, self.holder.get()), "The result")
