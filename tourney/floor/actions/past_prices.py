"""Prices for a night that is known only from its results: its prizes are facts, and it is settled."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from tourney.floor.actions.action import Context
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
