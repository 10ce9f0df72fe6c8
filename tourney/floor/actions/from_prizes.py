"""An expense that the prizes bear. It is a deduction on what was sold, at the prices that were paid."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from tourney.floor.actions.action import Context, Draft
from tourney.floor.figures.pool import EXPENSE_NUMBER
from tourney.floor.model import events as ev
from tourney.floor.model.carried import is_carried
from tourney.floor.model.events import Event
from tourney.floor.model.settings import Price
from tourney.floor.model.state import State
from tourney.money.rounding import by_weight


def amounts(state: State) -> dict[int, int]:
    """What the prizes pay of each expense, by its number."""
    found: Counter[int] = Counter()
    if not state.last_id.get("expense"):
        return found
    for sold in state.purchases.values():
        if is_carried(sold.id):  # it bears the expenses of its flight
            continue
        for name, amount in sold.price.deductions:
            if match := EXPENSE_NUMBER.fullmatch(name):
                found[int(match[1])] += amount
    return found


def as_sold(price: Price) -> Price:
    """With its part of the expenses back in the pool."""
    own = tuple(each for each in price.deductions if not EXPENSE_NUMBER.fullmatch(each[0]))
    if own == price.deductions:
        return price
    plain = replace(price, deductions=own)
    return replace(plain, pool=price.pool + price.kept - plain.kept)


def spread(state: State, wanted: Mapping[int, int]) -> list[Event]:
    """Shares these expenses over the purchases, as far as the pool goes. No total price changes."""
    prices = {key: as_sold(sold.price) for key, sold in state.purchases.items() if not is_carried(key)}
    for number, amount in sorted(wanted.items()):
        paying = [key for key, price in prices.items() if price.pool]
        if not paying:
            break
        weights = [prices[key].pool for key in paying]
        for key, share in zip(paying, by_weight(min(amount, sum(weights)), weights, 1), strict=True):
            if share:
                deductions = (*prices[key].deductions, (f"Expense #{number}", share))
                prices[key] = replace(prices[key], pool=prices[key].pool - share, deductions=deductions)
    changed = tuple(
        replace(state.purchases[key], price=price)
        for key, price in prices.items()
        if price != state.purchases[key].price
    )
    if not changed:
        return []
    return [ev.Repriced(changed)]


def kept_through(state: State, ctx: Context, events: list[Event]) -> list[Event]:
    """For events that refund or reprice purchases: the prizes go on paying what they did."""
    wanted = amounts(state)
    if not wanted:
        return events
    return events + spread(Draft(state, ctx).add(events).state, wanted)
