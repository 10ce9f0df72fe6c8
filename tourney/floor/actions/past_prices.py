"""Prices and corrections for a night known only from its results: its prizes are facts, and it is settled."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from tourney.floor.actions.action import Context
from tourney.floor.figures.ledger import account_of, unsettled
from tourney.floor.figures.places import ranks
from tourney.floor.figures.pool import NOT_PAID_OUT
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.records import Payment, Purchase
from tourney.floor.model.state import State


def reprice(state: State, ctx: Context, repriced: Sequence[Purchase]) -> list[Event]:
    """The prize pool stays. What the new prices raise beyond it was not paid out, and the rest was added."""
    before = state.purchases
    to_raise = state.settings.added + sum(sold.price.pool for sold in before.values())
    purchases, paid = [], Counter[int]()
    for sold in (before | {each.id: each for each in repriced}).values():
        for_prizes = min(sold.price.pool, to_raise)
        to_raise -= for_prizes
        price = replace(sold.price, pool=for_prizes, bounty=before[sold.id].price.bounty)
        if for_prizes < sold.price.pool:
            rest = NOT_PAID_OUT, sold.price.pool - for_prizes
            price = replace(price, deductions=(*price.deductions, rest))
        purchases.append(replace(sold, price=price))
        paid[state.entries[sold.entry].player] += price.total - before[sold.id].price.total
    events: list[Event] = [ev.Repriced(tuple(purchases))]
    if to_raise != state.settings.added:
        events.append(ev.SettingsChanged(replace(state.settings, added=to_raise)))
    events += [ev.Paid(Payment(player, amount, ctx.now)) for player, amount in paid.items() if amount]
    if state.past and state.settings.buy_in and not state.knows("spent"):
        unknown = tuple(figure for figure in state.past.unknown if figure != "spent")
        events.append(ev.Recorded(replace(state.past, unknown=unknown)))
    return events


def follow_correction(before: State, after: State, ctx: Context) -> list[Event]:
    return [*_moved_points(before, after), *_settling(before, after, ctx)]


def _moved_points(before: State, after: State) -> list[Event]:
    """The points that a record gave go with the places, if they fall as the places do."""
    if not (after.past and after.past.points):
        return []
    points = after.past.points
    was, now = _best_first(before, points), _best_first(after, points)
    ladder = [points.get(entry, 0) for entry in was]
    if was == now or sorted(was) != sorted(now) or ladder != sorted(ladder, reverse=True):
        return []
    moved = {entry: points[earlier] for earlier, entry in zip(was, now, strict=True) if earlier in points}
    return [ev.Recorded(replace(after.past, points=moved))]


def _best_first(state: State, points: dict[int, float]) -> list[int]:
    """Those who were put back in have no place yet, and keep the order of their points."""
    placed = [entry for _place, tied in ranks(state) for entry in tied]
    return sorted(set(state.playing) - set(placed), key=lambda entry: -points.get(entry, 0)) + placed


def _settling(before: State, after: State, ctx: Context) -> list[Event]:
    """A correction says who really paid and won, so the record of what changed hands follows it."""
    payments = []
    for account in unsettled(after):
        was = account_of(before, account.player)
        if account.owes and account.spent != was.spent and not was.owes:
            payments.append(Payment(account.player, account.owes, ctx.now))
        if account.cash_due and account.won != was.won and not was.due:
            payments.append(Payment(account.player, account.cash_due, ctx.now, winnings=True))
    return [ev.Paid(payment) for payment in payments]
