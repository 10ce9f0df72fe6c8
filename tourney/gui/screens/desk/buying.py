"""The panels for add-ons, bonus chips and one player's purchases."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence

from tourney.errors import Refused
from tourney.floor.actions import payments, purchases
from tourney.floor.model.records import METHODS, Method, Payment, Purchase
from tourney.floor.model.settings import MOST_ENTRIES, PURCHASE_NAMES
from tourney.floor.model.state import State
from tourney.gui.screens.desk.players import names_of, owed
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Cell, Choice, Column, Form, Label, ListView, Panel, Row, TickList, px
from tourney.money.amounts import parse_amount, parse_chips, typed_amount
from tourney.text import listed
from tourney.text.dates import time_of_day
from tourney.words import counted

PAID_BY: dict[Method | None, str] = {
    "cash": "Paid in cash",
    "card": "Paid by card",
    "transfer": "Paid by transfer",
    "ticket": "Paid with a ticket",
    None: "Owes it",
}


def how_paid(parent: tk.Misc) -> Choice[Method | None]:
    return Choice(parent, PAID_BY, "cash", width=180)


def add_ons(app: PanelHost) -> None:
    state = app.require_tournament().state
    price, chips = state.settings.price("addon").total, state.settings.chips_for("addon")
    if state.settings.counts_only:
        _nameless_add_ons(app, f"{state.money(price)} buys {chips:,} chips.")
        return
    text = f"{state.money(price)} buys {chips:,} chips. Click a name, or use the arrows and Space."
    panel = app.panel("Add-ons", text, tall=True)
    ticks, paid = _tick_list(
        panel, lambda ticked: f"{counted(len(ticked), 'add-on')}: collect {state.money(price * len(ticked))}"
    )
    names = names_of(state, state.playing)
    ticks.show([_add_on_row(state, entry, name) for entry, name in names.items()])
    ticks.step(1)
    may = [entry for entry in names if not _has_enough(state, entry)]
    panel.add_button("Tick everyone", lambda: ticks.tick(may), closes=False)
    panel.confirm_with("Sell", lambda: app.act(purchases.add_on, ticks.ticked, paid.get()))


def _nameless_add_ons(app: PanelHost, text: str) -> None:
    panel = app.panel("Add-ons", text, width=440)
    form = Form(panel.body, 2)
    form.pack(fill="x")
    number, paid = form.entry("How many", "1"), form.choice("Money", PAID_BY, "cash")

    def sell() -> None:
        payment = f"paid by {paid.get()}" if paid.get() else "owes"
        app.do(f"addon {number.number(1, MOST_ENTRIES)} {payment}")

    panel.confirm_with("Sell", sell)


def bonus(app: PanelHost, entries: Sequence[int]) -> None:
    state = app.require_tournament().state
    panel = app.panel(
        f"Bonus chips for {listed(map(state.name_of, entries))}", "They cost nothing.", width=440
    )
    form = Form(panel.body)
    form.pack(fill="x")
    chips = form.entry("Chips")
    panel.confirm_with("Give", lambda: app.act(purchases.give_chips, entries, chips.read(parse_chips)))


def part_payment(app: PanelHost, entry: int) -> None:
    state = app.require_tournament().state
    debt, currency = owed(state, state.entries[entry].player), state.settings.currency
    panel = app.panel(f"{state.name_of(entry)} owes {state.money(debt)}", width=440)
    form = Form(panel.body, 2)
    form.pack(fill="x")
    amount = form.entry("Pays now", typed_amount(debt, currency))
    method = form.choice("How", {each: PAID_BY[each] for each in METHODS})

    def take() -> None:
        app.act(
            payments.collect, [entry], method.get(), amount.read(lambda text: parse_amount(text, currency))
        )

    panel.confirm_with("Collect", take)


def last_payment(state: State, entry: int) -> Payment | None:
    """None if the last that changed hands was a refund."""
    player = state.entries[entry].player
    last = next((p for p in reversed(state.payments) if p.player == player and not p.winnings), None)
    return last if last and last.amount > 0 else None


def account(app: PanelHost, entry: int) -> None:
    """What one player bought, with a way to take a purchase back."""
    tournament = app.require_tournament()
    player = tournament.state.entries[entry].player
    panel = app.panel(tournament.state.name_of(entry), "Purchases")
    columns = [Column("No.", 56), Column("Time", 90), Column("What", stretch=True)]
    bought: ListView[int] = ListView(
        panel.body, [*columns, Column("Chips", 100, "right"), Column("Price", 90, "right")]
    )
    bought.pack(fill="x")

    def show() -> None:
        state = tournament.state
        spent, debt = state.spent.get(player, 0), owed(state, player)
        panel.detail.set(
            f"Spent {state.money(spent)}, " + (f"owes {state.money(debt)}." if debt > 0 else "all paid.")
        )
        bought.show([_purchase_row(state, each) for each in purchases.bought_by(state, player)])

    def selected() -> int:
        if bought.selected is None:
            raise Refused("Select a purchase first.")
        return bought.selected

    panel.on_refresh = show
    show()
    bought.select(*bought.order[-1:])
    panel.add_button("Refund", lambda: app.act(purchases.refund, selected()), closes=False)
    panel.add_button("Print receipt", lambda: app.print_sheet("receipts", str(selected())), closes=False)


def _purchase_row(state: State, each: Purchase) -> Row[int]:
    what = PURCHASE_NAMES[each.kind].capitalize()
    return Row(
        each.id, [str(each.id), time_of_day(each.at), what, f"{each.chips:,}", state.money(each.price.total)]
    )


def _has_enough(state: State, entry: int) -> bool:
    limit = state.settings.limit("addon")
    return limit is not None and state.entries[entry].addons >= limit


def _add_on_row(state: State, entry: int, name: str) -> Row[int]:
    had = state.entries[entry].addons
    cells: list[str | Cell] = [
        name,
        Cell(str(state.seats.get(entry, "")), "quiet"),
        Cell(f"Has had {had}" if had else "", "quiet"),
    ]
    return Row(entry, cells, "quiet" if _has_enough(state, entry) else "text")


def collect(app: PanelHost) -> None:
    """One debt is taken in cash at a click; of several, the director ticks those that were paid."""
    state = app.require_tournament().state
    debts = {
        state.latest[player]: debt for player, debt in payments.debts(state).items() if player in state.latest
    }
    if len(debts) == 1:
        app.act(payments.collect, list(debts))
        return
    panel = app.panel("Collect", "Tick who has paid.", tall=True)
    ticks, paid = _tick_list(
        panel, lambda ticked: f"Collect {state.money(sum(debts[entry] for entry in ticked))}"
    )
    paid.offer({each: PAID_BY[each] for each in METHODS})
    ticks.show(
        [Row(entry, [name, "", state.money(debts[entry])]) for entry, name in names_of(state, debts).items()]
    )
    ticks.step(1)
    panel.add_button("Tick everyone", lambda: ticks.tick(debts), closes=False)
    panel.confirm_with("Paid", lambda: app.act(payments.collect, ticks.ticked, paid.get() or "cash"))


def _tick_list(
    panel: Panel, total_of: Callable[[list[int]], str]
) -> tuple[TickList[int], Choice[Method | None]]:
    """Names to tick, over their total and how it is paid."""
    ticks: TickList[int] = TickList(
        panel.body, [Column("", 200), Column("", 60), Column("", 120, "right")], lines=3
    )
    foot = Box(panel.body)
    foot.pack(side="bottom", fill="x", pady=(px(12), 0))
    ticks.pack(fill="both", expand=True)
    paid = how_paid(foot)
    paid.pack(side="right")
    total = Label(foot, total_of([]), "heading")
    total.pack(side="left")
    ticks.on_change = lambda: total.set(total_of(ticks.ticked))
    return ticks, paid
