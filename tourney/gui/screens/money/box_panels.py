"""Panels for the cash box itself: the count, expenses, dues, old debts and a wrong way to pay."""

from collections.abc import Callable
from functools import partial

from tourney.club.questions.short_box import ask_about_added_money
from tourney.club.tournament import Step
from tourney.errors import Refused
from tourney.floor.actions import box, from_prizes, payments
from tourney.floor.figures import box_totals, ways_to_pay
from tourney.floor.figures.handed_over import standing_payments
from tourney.floor.model.state import State
from tourney.floor.narration.box import likely_slips
from tourney.floor.phrases.wording import worded
from tourney.gui.screens.money.cash_panels import METHOD_NAMES, payment_text
from tourney.gui.screens.money.parts import AmountEntry, Preview, amount_field
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.shell.questions.ask_first import nothing
from tourney.gui.shell.questions.panels import Asking
from tourney.gui.widgets import Form, Label, Picker
from tourney.money.amounts import typed_amount
from tourney.text import _, listed
from tourney.text.dates import time_of_day

_NEW = 0


def count_cash(app: PanelHost) -> None:
    tournament = app.require_tournament()
    currency = tournament.state.settings.currency
    panel = app.panel(_("Count the cash"), _("Notes and coins only."))
    form = Form(panel.body, columns=2)
    form.pack(fill="x")
    in_box = amount_field(form, _("In the box"), currency, None)
    start = amount_field(
        form,
        _("In the box before the night"),
        currency,
        box_totals.opening_float(tournament.state) or None,
        _("Nothing"),
    )
    counter = form.entry(_("Counted by"), span=2)
    verdict = Label(panel.body, wrap=True)
    verdict.pack(fill="x")

    def compare() -> None:
        state = tournament.state
        try:
            expected, found = box_totals.books(state).cash + (start.peek() or 0), in_box.peek()
        except Refused as refusal:
            verdict.set(str(refusal), "attention")
            return
        should_be = _("There should be {amount}.", amount=state.money(expected))
        if expected < 0:
            should_be = _(
                "On record, {amount} more cash went out than came in.", amount=state.money(-expected)
            )
        if found is None:
            verdict.set(should_be, "quiet")
        elif found == expected:
            verdict.set(should_be, "go")
        else:
            verdict.set(f"{should_be} {_explained(state, found - expected)}", "attention")

    def save() -> None:
        counted = in_box.amount()
        if counted is None:
            raise Refused(_("Type an amount, such as 20."))
        app.act(box.count_box, counted, start.amount() or 0, counter.get())

    panel.confirm_with(_("Save the count"), save)
    form.on_change = panel.on_refresh = compare
    compare()


def _explained(state: State, over: int) -> str:
    said = _("It is {amount} over.", amount=state.money(over))
    if over < 0:
        said = _("It is {amount} short.", amount=state.money(-over))
    return "\n".join([said, *(worded(slip, state) for slip in likely_slips(state, over))])


def expenses(app: PanelHost, out_of_prizes: bool = False) -> None:
    """A new one, or one of tonight's to correct."""
    state = app.require_tournament().state
    currency = state.settings.currency
    panel = app.panel(_("Expenses"), _("Paid out of the box. An amount of 0 takes an expense back."))
    form = Form(panel.body, columns=2)
    form.pack(fill="x")
    known = {
        each.id: f"{box_totals.expense_title(each)} · {state.money(abs(each.amount))}"
        for each in state.expenses.values()
    }
    which = form.choice(_("Which"), {_NEW: _("A new expense"), **known}, span=2)
    form.reveal(which, bool(known))
    amount = amount_field(form, _("Amount"), currency, None)
    method = form.choice(_("Paid by"), METHOD_NAMES, "cash")
    purpose = form.entry(_("What for"))
    out_of = form.choice(
        _("Comes out of"), {False: _("The house's money"), True: _("The prizes")}, out_of_prizes
    )
    panel.first_field = amount.field

    def change(read: Callable[[AmountEntry], int | None], text: str) -> Step:
        spent = read(amount)
        if spent is None:
            raise Refused(_("Type an amount, such as 20."))
        number, way, from_pool = which.get(), method.get(), out_of.get()
        if number == _NEW:
            return partial(box.add_expense, amount=spent, text=text, method=way, out_of_prizes=from_pool)
        return lambda state, ctx: box.correct_expense(state, ctx, number, spent, text, way, from_pool)

    # The amount is typed first, and its effect does not wait for the purpose.
    preview = Preview(panel.body, app, lambda: change(AmountEntry.peek, _("Expenses")), lines=1)

    def fill() -> None:
        chosen = state.expenses.get(which.get())
        if chosen:
            amount.set(typed_amount(abs(chosen.amount), currency))
            purpose.set(chosen.text)
            method.choose(chosen.method)
            out_of.choose(chosen.id in from_prizes.amounts(state))
        for field in (purpose, out_of):  # added money has neither
            form.reveal(field, chosen is None or chosen.amount > 0)
        preview.follow()

    which.on_change = fill
    form.on_change = preview.follow
    panel.confirm_with(_("Save"), lambda: app.act(change(AmountEntry.amount, purpose.get())))


def put_added_money_in(app: PanelHost) -> None:
    Asking(app, None, nothing).go_on(ask_about_added_money(app.require_tournament().state))


def take_donation(app: PanelHost) -> None:
    state = app.require_tournament().state
    panel = app.panel(_("Take a donation"), _("The house keeps it. The prizes stay as they are."))
    form = Form(panel.body, columns=2)
    form.pack(fill="x")
    amount = amount_field(form, _("Amount"), state.settings.currency, None)
    method = form.choice(_("Paid by"), METHOD_NAMES, ways_to_pay.usual_method(state))
    panel.confirm_with(_("Collect"), lambda: app.act(box.take_donation, amount.amount() or 0, method.get()))


def from_a_non_player(app: PanelHost) -> None:
    roster, tournament = app.club.roster, app.require_tournament()
    here = set(map(roster.canonical, tournament.state.latest))
    names = {each.id: roster.names[each.id] for each in roster.regulars() if each.id not in here}
    owed = {player: sum(debt.amount for debt in tournament.old_debts(player)) for player in names}
    notes = {p: _("owes {amount}", amount=tournament.state.money(debt)) for p, debt in owed.items() if debt}
    panel = app.panel(_("Dues or debts of a non-player"), tall=True)
    picker = Picker(panel.body, names, notes=notes, lines=3)
    picker.pack(fill="both", expand=True)

    def chosen() -> int:
        if not picker.value:
            raise Refused(_("Choose a player from the list."))
        return picker.value

    def old_debt() -> None:
        if chosen() not in notes:
            raise Refused(_("{name} owes nothing from earlier nights.", name=names[chosen()]))
        collect_old_debt(app, [chosen()])

    if notes:
        panel.add_button(_("Collect an old debt…"), old_debt)
    panel.confirm_with(_("Take dues…"), lambda: take_dues(app, chosen()))


def take_dues(app: PanelHost, player: int) -> None:
    state = app.require_tournament().state
    roster = app.club.roster
    person = roster.people.get(roster.canonical(player))
    text = ""
    if person and person.member_until:
        text = _("Member until {day}.", day=person.member_until)
    panel = app.panel(_("Dues from {name}", name=state.player_name(player)), text, width=640)
    form = Form(panel.body, columns=3)
    form.pack(fill="x")
    usual = next((dues.amount for dues in reversed(state.dues)), None)
    amount = amount_field(form, _("Amount"), state.settings.currency, usual)
    months = form.entry(_("Months"), str(box.USUAL_MONTHS))
    method = form.choice(_("Paid by"), METHOD_NAMES, ways_to_pay.usual_method(state))

    def take() -> None:
        app.act(box.take_dues, player, amount.amount() or 0, method.get(), months.number(1, box.MOST_MONTHS))

    panel.confirm_with(_("Collect"), take)
    if not app.why_not(box.return_dues, player):
        panel.add_button(_("Give tonight's dues back"), lambda: app.act(box.return_dues, player))


def collect_old_debt(app: PanelHost, players: list[int]) -> None:
    """From one of these players, each of whom has such a debt."""
    tournament = app.require_tournament()
    state = tournament.state
    debts = {player: tournament.old_debts(player) for player in players}
    panel = app.panel(_("Collect an old debt"), _("The money goes into tonight's box."), width=640)
    form = Form(panel.body, columns=2)
    form.pack(fill="x")
    names = {
        player: _(
            "{name} owes {amount} from {night}.",
            name=state.player_name(player),
            amount=state.money(sum(debt.amount for debt in own)),
            night=listed((debt.night_name for debt in own), most=2),
        )
        for player, own in debts.items()
    }
    who = form.choice(_("Player"), names, span=2)
    amount = amount_field(form, _("Pays now"), state.settings.currency, None, _("All of it"))
    method = form.choice(_("Paid by"), METHOD_NAMES, ways_to_pay.usual_method(state))
    panel.confirm_with(
        _("Collect"), lambda: app.act(box.collect_old_debt, who.get(), method.get(), amount.amount())
    )


def correct_way_to_pay(app: PanelHost, players: list[int]) -> None:
    """`players` are the ids of one person."""
    state = app.require_tournament().state
    own = [each for each in reversed(standing_payments(state)) if each.player in players]
    name = state.player_name(players[0])
    if not own:
        raise Refused(_("{name} has paid nothing.", name=name))
    panel = app.panel(_("Correct the way to pay"), name, width=640)
    form = Form(panel.body, columns=3)
    form.pack(fill="x")
    texts = (f"{time_of_day(each.at)} · {state.money(each.amount)} · {payment_text(each)}" for each in own)
    which = form.choice(_("Payment"), dict(enumerate(texts)), span=2)
    method = form.choice(_("It was really"), METHOD_NAMES, "cash")
    if own[0].method == "cash":
        method.choose("transfer")
    part = amount_field(form, _("Amount"), state.settings.currency, None, _("All of it"))
    panel.confirm_with(
        _("Save"), lambda: app.act(payments.correct_method, own[which.get()], method.get(), part.amount())
    )
