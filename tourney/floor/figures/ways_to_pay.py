"""Cash, card, transfer or ticket: how the money of a night changed hands."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from msgspec import Struct

from tourney.floor.model.derived import derived_from
from tourney.floor.model.records import METHODS, Method, Payment
from tourney.floor.model.state import State

_ENOUGH_FOR_A_HABIT = 3


class PaymentTotals(Struct):
    methods: dict[int, tuple[Method, ...]]
    """How each player has paid in."""
    paid_out_by: Counter[tuple[int, Method]]
    """What was really handed over, so without `from_prize`."""
    paid_in_by: Counter[tuple[int, Method]]
    """Likewise."""
    tickets: Counter[int]
    """Winnings that each has taken as tickets."""
    received: Counter[Method]
    """What was really handed over, so without `from_prize`."""
    held: Counter[Method]
    from_prize: Counter[int]


@derived_from("payments", "paid_out")
def payment_totals(state: State) -> PaymentTotals:
    handed = PaymentTotals({}, Counter(), Counter(), Counter(), Counter(), Counter(), Counter())
    paid_in: dict[Method, dict[int, int]] = {method: {} for method in METHODS}
    for payment in state.payments:
        if payment.winnings:
            handed.held[payment.method] -= payment.amount
            handed.paid_out_by[payment.player, payment.method] += payment.amount
            if payment.method == "ticket":
                handed.tickets[payment.player] += payment.amount
        else:
            by_player = paid_in[payment.method]
            by_player[payment.player] = by_player.get(payment.player, 0) + payment.amount
    for method, by_player in paid_in.items():
        handed.held[method] += sum(by_player.values())
    for index, offset in netted(state).items():
        player, by_player = state.payments[index].player, paid_in[state.payments[index].method]
        # A correction may since have taken back the payment, or the prize.
        taken = min(offset, by_player[player], state.paid_out.get(player, 0) - handed.from_prize[player])
        if taken > 0:
            by_player[player] -= taken
            handed.from_prize[player] += taken
            handed.paid_out_by[player, state.payments[index].method] -= taken
    for method, by_player in paid_in.items():
        handed.received[method] = sum(by_player.values())
        for player in filter(by_player.get, by_player):
            handed.methods[player] = (*handed.methods.get(player, ()), method)
            handed.paid_in_by[player, method] = by_player[player]
    return handed


def going_out(payments: Iterable[Payment], method: Method) -> int:
    """In that way, less what comes in with it."""
    total = 0
    for payment in payments:
        if payment.method == method and payment.winnings:
            total += payment.amount
        elif payment.method == method:
            total -= payment.amount
    return total


def way_to_enter(state: State) -> Method:
    """One early transfer must not set the way to pay for the whole queue."""
    if len(state.entries) < _ENOUGH_FOR_A_HABIT:
        return "cash"
    return usual_method(state)


@derived_from("payments", "paid_out")
def ways_entered(state: State) -> Counter[Method]:
    """How many players paid to enter in each way. Tickets buy nothing else, so they do not count."""
    standing = payment_totals(state).methods
    first: dict[int, Method] = {}
    for payment in state.payments:
        if not payment.winnings and payment.method in standing.get(payment.player, ()):
            first.setdefault(payment.player, payment.method)
    return Counter[Method](method for method in first.values() if method != "ticket")


def usual_method(state: State) -> Method:
    """How most players paid to enter; cash on a tie."""
    leaders = ways_entered(state).most_common(2)
    if not leaders or (len(leaders) == 2 and leaders[0][1] == leaders[1][1]):
        return "cash"
    return leaders[0][0]


def paid_on_entering(state: State) -> Method | None:
    """The usual way, unless most players entered first and paid later or not at all."""
    paid = {(payment.player, payment.at) for payment in state.payments if not payment.winnings}
    entries = [each for each in state.purchases.values() if each.kind == "entry"]
    entered = [(state.entries[each.entry].player, each.at) for each in entries]
    if 2 * sum(entry in paid for entry in entered) < len(entered):
        return None
    return usual_method(state)


def ways_paid(state: State) -> dict[int, tuple[Method, ...]]:
    """How each player has paid in."""
    return payment_totals(state).methods


def cash_only(state: State) -> bool:
    """No money has changed hands in another way tonight, so there is no need to ask or say how."""
    beside = {dues.method for dues in state.dues} | {payment.method for payment in state.debt_payments}
    return _game_is_cash_only(state) and beside <= {"cash"}


@derived_from("payments")
def _game_is_cash_only(state: State) -> bool:
    """A seat that is won as a ticket is no way to pay."""
    ways = {(payment.method, payment.winnings) for payment in state.payments}
    return ways <= {("cash", False), ("cash", True), ("ticket", True)}


@derived_from("payments")
def netted(state: State) -> dict[int, int]:
    """Paying a winner who owes records the winnings going out and, at that instant, the debt coming in."""
    found: dict[int, int] = {}
    for index, (out, back) in enumerate(pairwise(state.payments), 1):
        together = (out.player, out.at, out.method) == (back.player, back.at, back.method)
        if together and out.winnings and not back.winnings and min(out.amount, back.amount) > 0:
            found[index] = min(out.amount, back.amount)
    return found
