"""The payments that really changed hands and still stand, and which of them would explain a miscount."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tourney.floor.figures import box_totals, ledger, ways_to_pay
from tourney.floor.model.records import Payment
from tourney.floor.model.state import State

Slip = Literal[
    "was_cash", "was_not_cash", "paid_already", "got_already", "never_got", "got_cash", "got_other"
]


class Suspects(Struct, frozen=True):
    """Players for whom one kind of slip would make up the whole difference."""

    slip: Slip
    players: list[int]


def standing_payments(state: State) -> list[Payment]:
    """Oldest first, in and out, less what went back and what came off a prize."""
    netted = ways_to_pay.netted(state)
    kept: dict[tuple[int, bool, str], list[Payment]] = {}
    for index, payment in enumerate(state.payments):
        amount = payment.amount - netted.get(index, 0) - netted.get(index + 1, 0)
        alike = kept.setdefault((payment.player, payment.winnings, payment.method), [])
        if amount > 0:
            alike.append(replace(payment, amount=amount))
        else:
            _take_off(alike, -amount)
    return sorted((payment for alike in kept.values() for payment in alike), key=lambda each: each.at)


def _take_off(payments: list[Payment], amount: int) -> None:
    """From a payment of just that size, or else from the latest ones."""
    for index in reversed(range(len(payments))):
        if payments[index].amount == amount:
            del payments[index]
            return
    while payments and amount:
        latest = payments.pop()
        if latest.amount > amount:
            payments.append(replace(latest, amount=latest.amount - amount))
        amount -= min(amount, latest.amount)


def suspects(state: State, over: int) -> list[Suspects]:
    """The likeliest slip first. Below zero, the box is short."""
    if not over:
        return []
    found: dict[Slip, list[int]] = {}
    for account in ledger.unsettled(state):
        if account.net == -over and over > 0:
            found.setdefault("paid_already", []).append(account.player)
        elif account.net == -over:
            found.setdefault("got_already", []).append(account.player)
    payments = standing_payments(state)
    overdrawn = -box_totals.cash_in_box(state)
    if overdrawn > 0 and over > 0 and not found:
        # The box cannot have paid out cash that it never held.
        paid_out = [each for each in payments if each.winnings and each.method == "cash"]
        if paid_out:
            return [Suspects("got_other", _last_to_get(paid_out, overdrawn))]
    for slip, fitting in _by_slip(payments, over).items():
        players = _making_up(fitting, abs(over))
        if players:
            found[slip] = players
    return [Suspects(slip, players) for slip, players in found.items()]


def _last_to_get(payments: list[Payment], total: int) -> list[int]:
    players = []
    for payment in reversed(payments):
        if total > 0:
            players.append(payment.player)
        total -= payment.amount
    return list(dict.fromkeys(players))


def _by_slip(payments: list[Payment], over: int) -> dict[Slip, list[Payment]]:
    cash = [each for each in payments if each.method == "cash"]
    other = [each for each in payments if each.method in ("card", "transfer")]
    if over > 0:
        return {
            "was_cash": [each for each in other if not each.winnings],
            "never_got": [each for each in cash if each.winnings],
        }
    return {
        "got_cash": [each for each in other if each.winnings],
        "was_not_cash": [each for each in cash if not each.winnings],
    }


def _making_up(payments: list[Payment], total: int) -> list[int]:
    """Those who paid just that sum, or else a run who did together, as when the way to pay was left set."""
    alone = [each.player for each in reversed(payments) if each.amount == total]
    if alone:
        return list(dict.fromkeys(alone))
    end, run = len(payments), 0
    for start in reversed(range(len(payments))):
        run += payments[start].amount
        while run > total:
            end -= 1
            run -= payments[end].amount
        if run == total:
            return list(dict.fromkeys(each.player for each in payments[start:end]))
    return []
