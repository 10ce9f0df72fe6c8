"""A rebuy that is entered once the player is out for good. Nobody comes back in, so the places stay."""

from collections.abc import Sequence

from msgspec.structs import replace

from tourney.floor.actions import purchases
from tourney.floor.actions.action import Context, Draft, require_distinct
from tourney.floor.figures.pool import NOT_PAID_OUT
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.records import Method, Payment, Purchase
from tourney.floor.model.settings import Price
from tourney.floor.model.state import State
from tourney.floor.phrases.facts import phrase


def is_over(state: State) -> bool:
    return state.finished and not state.bagged


def add(state: State, ctx: Context, entries: Sequence[int], paid: Method | None = None) -> list[Event]:
    require_distinct(state, entries)
    if not (state.past or state.settings.rebuy.on):
        ctx.house_rule(state, phrase("rule.rebuy.not_offered"))
    draft = Draft(state, ctx)
    for entry in entries:
        if state.past:
            draft.add(_on_a_past_night(draft.state, ctx, entry))
        else:
            draft.add(purchases.sell(draft.state, ctx, "rebuy", entry, paid))
    return draft.events


def _on_a_past_night(state: State, ctx: Context, entry: int) -> list[Event]:
    """Its prizes are facts, and it is settled. The money stands for what seemed to be added to them."""
    assert state.past
    settings = state.settings
    cost = settings.price("rebuy").total
    if settings.rebuy.price is None:
        cost = next((sold.price.total for sold in state.purchases.values() if sold.kind == "rebuy"), cost)
    price = Price(max(0, min(cost, settings.added)))
    if price.pool < cost:
        price = replace(price, deductions=((NOT_PAID_OUT, cost - price.pool),))
    sold = Purchase(state.next_id("purchase"), "rebuy", entry, price, settings.chips_for("rebuy"), ctx.now)
    events: list[Event] = [ev.Bought(sold)]
    if cost:
        events.append(ev.Paid(Payment(state.entries[entry].player, cost, ctx.now)))
    if price.pool:
        events.append(ev.SettingsChanged(replace(settings, added=settings.added - price.pool)))
    if not state.knows("rebuys"):
        unknown = tuple(figure for figure in state.past.unknown if figure != "rebuys")
        events.append(ev.Recorded(replace(state.past, unknown=unknown)))
    return events
