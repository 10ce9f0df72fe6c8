"""The phone's form for a payment that was entered wrongly: which one, and how it really went."""

from collections import Counter
from functools import partial

from tourney.club.actions.asks import Answers, WayToPay
from tourney.club.actions.declaration import Action, Role
from tourney.club.actions.money import PAID_BY, UNPAID
from tourney.club.tournament import Step
from tourney.errors import Refused
from tourney.floor.actions import payments
from tourney.floor.figures.handed_over import standing_payments
from tourney.floor.model.records import METHODS, Payment
from tourney.floor.model.settings import PURCHASE_NAMES
from tourney.floor.model.state import State
from tourney.text import _
from tourney.text.dates import time_of_day
from tourney.views.clock_words import joined
from tourney.views.money_words import PAID_OUT
from tourney.web.director_buttons import Button, Field, Sheet
from tourney.web.keys import Forbidden

ORDERS = ("paid-by", UNPAID.name)
WHICH = "payments"
"""The key of the answer that holds the keys of the ticked payments, with spaces between."""


def form(state: State, role: Role, action: Action, entry: int) -> Sheet:
    """Of several payments none is ticked at first, so that none is changed unread."""
    options = tuple(
        (key, _label(state, payment))
        for key, payment in _payments_of(state, entry).items()
        if not payment.winnings or (role == "director" and action is not UNPAID)
    )
    if not options:
        raise Refused(_("{name} has paid nothing.", name=state.name_of(entry)))
    which = Field(WHICH, "choice", _("Payment"), several=True, options=options)
    if len(options) == 1:
        which.value = options[0][0]
    fields = [which]
    if action is not UNPAID:
        fields.append(
            Field("method", "choice", _("It was really"), options=tuple(WayToPay().labels().items()))
        )
    confirm = Button(action.name, _("Save"), "go")
    return Sheet(str(action.label), state.name_of(entry), fields=fields, confirm=confirm)


def require_allowed(state: State, role: Role, entry: int, answers: Answers) -> None:
    """The door takes money in, and has nothing to do with prizes."""
    if (
        role != "director"
        and WHICH in answers
        and any(each.winnings for each in _ticked(state, entry, answers))
    ):
        raise Forbidden(_("Only the director may do that."))


def step(state: State, action: Action, entry: int, answers: Answers) -> Step:
    ticked = _ticked(state, entry, answers)
    if not ticked:
        raise Refused(_('Tap one under "{field}".', field=_("Payment")))
    if action is UNPAID:
        return partial(payments.never_paid, wrong=ticked)
    for method in METHODS:
        if answers.get("method") == method:
            return partial(payments.correct_together, wrong=ticked, method=method)
    raise Refused(_('Tap one under "{field}".', field=_("It was really")))


def _ticked(state: State, entry: int, answers: Answers) -> list[Payment]:
    own, keys = _payments_of(state, entry), set(str(answers[WHICH]).split())
    if not keys <= own.keys():
        raise Refused(_("That payment has been changed since."))
    return [payment for key, payment in own.items() if key in keys]


def _payments_of(state: State, entry: int) -> dict[str, Payment]:
    """Latest first. A key says all about its payment, so that it cannot come to mean another."""
    if entry not in state.entries:
        raise Refused(_("That player is not in this tournament."))
    name, alike, own = state.name_of(entry), Counter[Payment](), {}
    for each in reversed(standing_payments(state)):
        if state.player_name(each.player) == name:
            alike[each] += 1
            own[f"{each.player}-{each.at}-{each.amount}-{each.method}-{each.winnings}-{alike[each]}"] = each
    return own


def _label(state: State, payment: Payment) -> str:
    when, amount = time_of_day(payment.at), state.money(payment.amount)
    if payment.winnings:
        return joined(when, amount, str(PAID_OUT[payment.method]))
    bought = {
        str(PURCHASE_NAMES[each.kind])
        for each in state.purchases.values()
        if (each.at, each.price.total) == (payment.at, payment.amount)
        and state.entries[each.entry].player == payment.player
    }
    return joined(when, *sorted(bought), amount, str(PAID_BY[payment.method]))
