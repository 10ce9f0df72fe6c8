"""The panels for add-ons, debts and one player's purchases."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

from tourney.club.actions import money
from tourney.errors import Refused
from tourney.floor.actions import payments, purchases
from tourney.floor.figures import ledger, ways_to_pay
from tourney.floor.figures.entry_names import names_of
from tourney.floor.model.records import METHODS, Method, Purchase
from tourney.floor.model.settings import MOST_ENTRIES, PURCHASE_NAMES
from tourney.floor.model.state import State
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.shell.questions import ask_first
from tourney.gui.widgets import Box, Cell, Choice, Column, Form, Label, ListView, Panel, Row, TickList, px
from tourney.money.amounts import parse_amount, typed_amount
from tourney.text import Message, _, ngettext, number_text, pgettext
from tourney.text.dates import time_of_day
from tourney.text.labels import Labels

PAID_BY = Labels[Method | None]({**{each: money.PAID_BY[each] for each in METHODS}, None: Message("Owes it")})


def how_paid(parent: tk.Misc, state: State) -> Choice[Method | None]:
    return Choice(parent, PAID_BY, ways_to_pay.way_to_enter(state), width=180)


def add_ons(app: PanelHost) -> None:
    state = app.require_tournament().state
    price, chips = state.settings.price("addon").total, state.settings.chips_for("addon")
    offer = ngettext(
        "{price} buys {count} chip.", "{price} buys {count} chips.", chips, price=state.money(price)
    )
    if state.settings.counts_only:
        _nameless_add_ons(app, offer)
        return

    def total(ticked: list[int]) -> str:
        amount = state.money(price * len(ticked))
        return ngettext(
            "{count} add-on: collect {amount}",
            "{count} add-ons: collect {amount}",
            len(ticked),
            amount=amount,
        )

    how = _("Click a name, or use the arrows and {key}.", key=pgettext("key", "Space"))
    panel = app.panel(_("Add-ons"), f"{offer} {how}", tall=True)
    ticks, paid = _tick_list(panel, state, total)
    names = names_of(state, state.playing)
    ticks.show([_add_on_row(state, entry, name) for entry, name in names.items()])
    ticks.step(1)
    may = [entry for entry in names if not _has_enough(state, entry)]
    panel.add_button(_("Tick everyone"), lambda: ticks.tick(may), closes=False)
    panel.confirm_with(_("Sell"), lambda: app.act(purchases.add_on, ticks.ticked, paid.get()))


def _nameless_add_ons(app: PanelHost, text: str) -> None:
    state = app.require_tournament().state
    panel = app.panel(_("Add-ons"), text, width=440)
    form = Form(panel.body, 2)
    form.pack(fill="x")
    number = form.entry(_("How many"), "1")
    paid = form.choice(_("Money"), PAID_BY, ways_to_pay.usual_method(state))

    def sell() -> None:
        payment = "owes"
        if paid.get():
            payment = f"paid by {paid.get()}"
        app.do(f"addon {number.number(1, MOST_ENTRIES)} {payment}")

    panel.confirm_with(_("Sell"), sell)


def part_payment(app: PanelHost, entry: int) -> None:
    state = app.require_tournament().state
    debt, currency = ledger.account_of(state, state.entries[entry].player).owes, state.settings.currency
    panel = app.panel(
        _("{name} owes {amount}", name=state.name_of(entry), amount=state.money(debt)), width=440
    )
    form = Form(panel.body, 2)
    form.pack(fill="x")
    amount = form.entry(_("Pays now"), typed_amount(debt, currency))
    method = form.choice(_("How"), {each: PAID_BY[each] for each in METHODS}, ways_to_pay.usual_method(state))

    def take() -> None:
        app.act(
            payments.collect, [entry], method.get(), amount.read(lambda text: parse_amount(text, currency))
        )

    panel.confirm_with(_("Collect"), take)


def account(app: PanelHost, entry: int) -> None:
    """What one player bought, with a way to take a purchase back."""
    tournament = app.require_tournament()
    player = tournament.state.entries[entry].player
    panel = app.panel(tournament.state.name_of(entry), _("Purchases"))
    columns = [
        Column(pgettext("number of a purchase", "No."), 56),
        Column(_("Time"), 90),
        Column(_("What"), stretch=True),
    ]
    bought: ListView[int] = ListView(
        panel.body, [*columns, Column(_("Chips"), 100, "right"), Column(_("Price"), 90, "right")]
    )
    bought.pack(fill="x")

    def show() -> None:
        state = tournament.state
        spent, debt = state.money(state.spent.get(player, 0)), money.owed(state, player)
        if debt > 0:
            panel.detail.set(_("Spent {amount}, owes {debt}.", amount=spent, debt=state.money(debt)))
        elif ledger.account_of(state, player).covered:
            covered = state.money(ledger.account_of(state, player).covered)
            panel.detail.set(
                _("Spent {amount}; {debt} of it comes off the winnings.", amount=spent, debt=covered)
            )
        else:
            panel.detail.set(_("Spent {amount}, all paid.", amount=spent))
        bought.show([_purchase_row(state, each) for each in purchases.bought_by(state, player)])

    def selected() -> int:
        if bought.selected is None:
            raise Refused(_("Select a purchase first."))
        return bought.selected

    panel.on_refresh = show
    show()
    bought.select(*bought.order[-1:])
    panel.add_button(_("Refund"), lambda: ask_first.refund(app, selected()), closes=False)
    panel.add_button(_("Print receipt"), lambda: app.print_sheet("receipts", str(selected())), closes=False)


def _purchase_row(state: State, each: Purchase) -> Row[int]:
    what = PURCHASE_NAMES[each.kind]
    return Row(
        each.id,
        [str(each.id), time_of_day(each.at), what, number_text(each.chips), state.money(each.price.total)],
    )


def _has_enough(state: State, entry: int) -> bool:
    limit = state.settings.limit("addon")
    return limit is not None and state.entries[entry].addons >= limit


def _add_on_row(state: State, entry: int, name: str) -> Row[int]:
    had = state.entries[entry].addons
    note = ""
    if had:
        note = _("Has had {count}", count=had)
    cells: list[str | Cell] = [
        name,
        Cell(str(state.seats.get(entry, "")), "quiet"),
        Cell(note, "quiet"),
    ]
    if _has_enough(state, entry):
        return Row(entry, cells, "quiet")
    return Row(entry, cells)


def collect(app: PanelHost) -> None:
    """On a cash night one debt is taken at a click. Otherwise the director ticks those that were paid."""
    state = app.require_tournament().state
    debts = {
        state.latest[player]: debt for player, debt in payments.debts(state).items() if player in state.latest
    }
    if len(debts) == 1 and ways_to_pay.cash_only(state):
        app.act(payments.collect_shown, list(debts))
        return
    panel = app.panel(_("Collect"), _("Tick who has paid."), tall=True)
    ticks, paid = _tick_list(
        panel,
        state,
        lambda ticked: _("Collect {amount}", amount=state.money(sum(debts[entry] for entry in ticked))),
    )
    paid.offer({each: PAID_BY[each] for each in METHODS}, paid.get())
    ticks.show(
        [Row(entry, [name, "", state.money(debts[entry])]) for entry, name in names_of(state, debts).items()]
    )
    ticks.step(1)
    panel.add_button(_("Tick everyone"), lambda: ticks.tick(debts), closes=False)
    panel.confirm_with(
        str(money.COLLECT.label), lambda: app.act(payments.collect_shown, ticks.ticked, paid.get() or "cash")
    )


def _tick_list(
    panel: Panel, state: State, total_of: Callable[[list[int]], str]
) -> tuple[TickList[int], Choice[Method | None]]:
    """Names to tick, over their total and how it is paid."""
    ticks: TickList[int] = TickList(
        panel.body, [Column("", 200), Column("", 60), Column("", 120, "right")], lines=3
    )
    foot = Box(panel.body)
    foot.pack(side="bottom", fill="x", pady=(px(12), 0))
    ticks.pack(fill="both", expand=True)
    paid = how_paid(foot, state)
    paid.pack(side="right")
    total = Label(foot, total_of([]), "heading")
    total.pack(side="left")
    ticks.on_change = lambda: total.set(total_of(ticks.ticked))
    return ticks, paid
