"""The director's actions at the cash box: collecting, paying out, and correcting a payment."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.actions import tickets
from tourney.floor.actions.action import Context, require_distinct
from tourney.floor.figures.box_totals import books
from tourney.floor.figures.handed_over import standing_payments
from tourney.floor.figures.items import handing_over, items_due
from tourney.floor.figures.ledger import Account, account_of, owing_after_winnings, unsettled
from tourney.floor.figures.ways_to_pay import going_out
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.records import Method, Payment
from tourney.floor.model.state import State
from tourney.text import _


def debts(state: State) -> dict[int, int]:
    """What is to be collected from each player: their debt, less what their winnings cover."""
    return {player: owes for player, owes in owing_after_winnings(state).items() if owes > 0}


def collect(
    state: State, ctx: Context, entries: Sequence[int], method: Method = "cash", amount: int | None = None
) -> list[Event]:
    """All that each player owes, or a part of it."""
    require_distinct(state, entries)
    events: list[Event] = []
    for player in dict.fromkeys(state.entries[entry].player for entry in entries):
        owed = state.spent.get(player, 0) - state.paid_in.get(player, 0)
        if owed <= 0:
            raise Refused(_("{name} owes nothing.", name=state.player_name(player)))
        require_part_of_debt(state, player, amount, owed)
        events.append(tickets.paying(state, ctx, player, amount or owed, method))
    return events


def require_part_of_debt(state: State, player: int, amount: int | None, owed: int) -> None:
    """None stands for all of it."""
    if amount is not None and not 0 < amount <= owed:
        raise Refused(
            _(
                "{name} owes {owed}, not {amount}.",
                name=state.player_name(player),
                owed=state.money(owed),
                amount=state.money(amount),
            )
        )


def collect_shown(state: State, ctx: Context, entries: Sequence[int], method: Method = "cash") -> list[Event]:
    """The sum in `debts`, which is what the window asks for. A debt that winnings cover is taken whole."""
    require_distinct(state, entries)
    events: list[Event] = []
    by_player = {state.entries[entry].player: entry for entry in entries}
    shown = debts(state)
    for player, entry in by_player.items():
        events += collect(state, ctx, [entry], method, shown.get(player))
    return events


def mark_unpaid(state: State, ctx: Context, entry: int, amount: int | None = None) -> list[Event]:
    """A payment was recorded that was never made: the latest one, or this much of what was paid."""
    require_distinct(state, [entry])
    player = state.entries[entry].player
    _require_paid(state, player, amount)
    events: list[Event] = []
    left = amount or _latest_paid(state, player)
    for payment in _paid_in(state, player):
        back = min(left, payment.amount)
        if back:
            events.append(ev.Paid(Payment(player, -back, ctx.now, payment.method)))
            left -= back
    return events


def _require_paid(state: State, player: int, amount: int | None) -> None:
    name = state.player_name(player)
    paid = state.paid_in.get(player, 0) - state.paid_later.get(player, 0)
    if paid <= 0:
        raise Refused(_("{name} has paid nothing.", name=name))
    if amount is not None and not 0 < amount <= paid:
        raise Refused(
            _(
                "{name} has paid {paid}, not {amount}.",
                name=name,
                paid=state.money(paid),
                amount=state.money(amount),
            )
        )


def correct_method(
    state: State, ctx: Context, payment: Payment, method: Method, part: int | None = None
) -> list[Event]:
    """One of `standing_payments`, or a part of it, goes back and changes hands again the other way."""
    _require_standing(state, [payment])
    if part is not None:
        _require_part(state, part, payment.amount)
        payment = replace(payment, amount=part)
    if payment.method == method:
        return []
    if payment.winnings and "ticket" in (method, payment.method):
        raise Refused(_("Winnings cannot be changed to or from a ticket."))
    back = replace(payment, amount=-payment.amount, at=ctx.now)
    if method == "ticket":
        return [ev.Paid(back), tickets.paying(state, ctx, payment.player, payment.amount, method)]
    return [ev.Paid(back), ev.Paid(replace(payment, at=ctx.now, method=method))]


def correct_together(state: State, ctx: Context, wrong: Sequence[Payment], method: Method) -> list[Event]:
    """Some of one person's `standing_payments` were really one, made in this way."""
    _require_standing(state, wrong)
    wrong = [each for each in wrong if each.method != method]
    if len(wrong) == 1:
        return correct_method(state, ctx, wrong[0], method)
    if not wrong:
        return []
    if any(each.winnings or each.player != wrong[0].player for each in wrong):
        raise Refused(_("Correct these one at a time."))
    total = sum(each.amount for each in wrong)
    return [*_going_back(wrong, ctx.now), tickets.paying(state, ctx, wrong[0].player, total, method)]


def never_paid(state: State, ctx: Context, wrong: Sequence[Payment]) -> list[Event]:
    """Some of the `standing_payments` in were never made, as with a declined card, and are owed again."""
    _require_standing(state, wrong)
    if any(each.winnings for each in wrong):
        raise Refused(_("That payment has been changed since."))
    for player in {each.player for each in wrong}:
        amount = sum(each.amount for each in wrong if each.player == player)
        _require_paid(state, player, amount)
    return _going_back(wrong, ctx.now)


def last_payout(state: State, entry: int) -> list[Payment]:
    """The winnings last handed to this person as money, in one way or two."""
    name = state.name_of(entry)
    handed = [each for each in standing_payments(state) if each.winnings and each.method != "ticket"]
    theirs = [each for each in handed if state.player_name(each.player) == name]
    return [each for each in theirs if each.at == theirs[-1].at]


def never_paid_out(state: State, ctx: Context, entry: int) -> list[Event]:
    """The latest payout was never made, and is due again. A debt that came off it stays off."""
    require_distinct(state, [entry])
    wrong = last_payout(state, entry)
    if not wrong:
        raise Refused(_("{name} has not been paid any money.", name=state.name_of(entry)))
    return _going_back(wrong, ctx.now)


def _require_standing(state: State, payments: Sequence[Payment]) -> None:
    if Counter(payments) - Counter(standing_payments(state)):
        raise Refused(_("That payment has been changed since."))


def _going_back(payments: Sequence[Payment], now: int) -> list[Event]:
    return [ev.Paid(replace(each, amount=-each.amount, at=now)) for each in payments]


def _require_part(state: State, part: int, whole: int) -> None:
    if not 0 < part <= whole:
        raise Refused(_("Type an amount of up to {amount}.", amount=state.money(whole)))


def change_method(state: State, ctx: Context, entry: int, method: Method) -> list[Event]:
    """Corrects how the player's latest payment was made."""
    require_distinct(state, [entry])
    name = state.name_of(entry)
    for payment in reversed(standing_payments(state)):
        if not payment.winnings and state.player_name(payment.player) == name:
            return correct_method(state, ctx, payment, method)
    raise Refused(_("{name} has paid nothing.", name=name))


def _latest_paid(state: State, player: int) -> int:
    return min(_paid_in(state, player)[0].amount, state.paid_in[player])


def _paid_in(state: State, player: int) -> list[Payment]:
    """What the player paid in, latest first, less what has gone back by the same method."""
    standing, returned = [], Counter[Method]()
    for payment in reversed(state.payments):
        if payment.player == player and not payment.winnings:
            kept = payment.amount - returned[payment.method]
            returned[payment.method] = max(-kept, 0)
            if kept > 0:
                standing.append(replace(payment, amount=kept))
    return standing


def pay_players(state: State, ctx: Context, players: Sequence[int], method: Method = "cash") -> list[Event]:
    """Winnings less debts go out, and what a correction overpaid comes back. Nobody is paid twice."""
    if not players:
        raise Refused(_("Choose a player first."))
    events: list[Event] = []
    for person in _by_person(state, players):
        name = state.player_name(person[0].player)
        items = _items_alone(state, ctx, name)
        events += items
        if not items and not any(account.due or account.owes < 0 for account in person):
            if any(account.won for account in person):
                raise Refused(_("{name} has already been paid.", name=name))
            raise Refused(_("{name} has won nothing.", name=name))
        winnings = sum(max(account.cash_due, 0) + max(-account.owes, 0) for account in person)
        for account in person:
            collected = min(account.owes, winnings)
            winnings -= max(collected, 0)
            events += _squaring(account, collected, method, ctx.now)
    return events


def settle_with(state: State, ctx: Context, player: int, method: Method = "cash") -> list[Event]:
    """Squares one person's accounts, whichever way the money goes."""
    name = state.player_name(player)
    own = [account for account in unsettled(state) if state.player_name(account.player) == name]
    events = _items_alone(state, ctx, name)
    events += [event for account in own for event in _squaring(account, account.owes, method, ctx.now)]
    if not events:
        raise Refused(_("{name} has nothing to pay or to get.", name=name))
    return events


def _items_alone(state: State, ctx: Context, name: str) -> list[Event]:
    return [
        ev.Paid(handing_over(player, ctx.now))
        for player, prize in items_due(state).items()
        if not prize.amount and state.player_name(player) == name
    ]


def pay_partly_in_cash(state: State, ctx: Context, player: int, cash: int) -> list[Event]:
    """Squares one person's accounts with this much cash, and the rest by transfer."""
    events = settle_with(state, ctx, player)
    if cash_going_out(events) <= 0:
        raise Refused(_("{name} has no money to get.", name=state.player_name(player)))
    _require_part(state, cash, cash_going_out(events))
    return rest_by_transfer(events, cash)


def cash_going_out(events: Sequence[Event]) -> int:
    return going_out((event.payment for event in events if isinstance(event, ev.Paid)), "cash")


def rest_by_transfer(events: Sequence[Event], cash: int) -> list[Event]:
    """The same payments with only this much cash going out. The first to be paid get it."""
    short = cash_going_out(events) - cash
    changed: list[Event] = []
    for event in reversed(events):
        if not (short > 0 and isinstance(event, ev.Paid) and event.payment.winnings):
            changed.insert(0, event)
            continue
        prize = event.payment
        debt = _debt_taken_off(prize, changed)
        moved = min(short, cash_going_out([event, *debt]))
        if moved <= 0:
            changed.insert(0, event)
            continue
        short -= moved
        parts = [replace(prize, amount=moved, method="transfer"), replace(prize, amount=prize.amount - moved)]
        if moved == cash_going_out([event, *debt]):  # a debt stays beside its prize, and goes the same way
            parts = [replace(each.payment, method="transfer") for each in (event, *debt)]
            del changed[: len(debt)]
        changed[:0] = map(ev.Paid, parts)
    return changed


def _debt_taken_off(prize: Payment, following: Sequence[Event]) -> list[ev.Paid]:
    return [
        event
        for event in following[:1]
        if isinstance(event, ev.Paid) and event.payment.player == prize.player and not event.payment.winnings
    ]


def _by_person(state: State, players: Sequence[int]) -> list[list[Account]]:
    """Two ids have one name only when they were merged, and then one's winnings cover the other's debt."""
    people: dict[str, list[Account]] = {}
    for player in dict.fromkeys(players):
        people.setdefault(state.player_name(player), []).append(account_of(state, player))
    return list(people.values())


def settling_method(state: State) -> Method:
    """A box full of notes pays out in notes. With none, friends square up by transfer."""
    box = books(state)
    if 2 * box.cash > max(0, sum(amount for _title, amount in box.held)):
        return "cash"
    return "transfer"


def settle_all(state: State, ctx: Context, method: Method | None = None) -> list[Event]:
    """Records that every debt and all winnings have changed hands."""
    still_open = unsettled(state)
    if not still_open:
        raise Refused(_("Nobody has anything to pay or to get."))
    method = method or settling_method(state)
    return [event for account in still_open for event in _squaring(account, account.owes, method, ctx.now)]


def _squaring(account: Account, collected: int, method: Method, now: int) -> list[Event]:
    handed = [
        Payment(account.player, account.tickets_due, now, "ticket", winnings=True),
        Payment(account.player, account.cash_due, now, method, winnings=True),
        Payment(account.player, collected, now, method),
    ]
    return [ev.Paid(payment) for payment in handed if payment.amount]
