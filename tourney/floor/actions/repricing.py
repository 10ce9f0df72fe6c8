"""Putting today's prices and chips on what was already sold, after a slip in the set-up or at the door."""

from collections.abc import Sequence

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.actions import from_prizes, past_prices
from tourney.floor.actions.action import Context
from tourney.floor.actions.entries import mark_guest
from tourney.floor.model import events as ev
from tourney.floor.model.carried import is_carried
from tourney.floor.model.events import Event
from tourney.floor.model.records import Purchase
from tourney.floor.model.settings import Price, Rate
from tourney.floor.model.state import State
from tourney.text import _
from tourney.text.dates import day_of


def reprice(state: State, ctx: Context) -> list[Event]:
    if not is_needed(state):
        raise Refused(_("Everything was sold at the present prices."))
    if state.past:
        return past_prices.reprice(state, ctx, _repriced(state))
    events: list[Event] = [ev.Repriced(_repriced(state))]
    for purchase, entry in enumerate(_without_early_chips(state), state.next_id("purchase")):
        events.append(
            ev.Bought(Purchase(purchase, "bonus", entry, Price(), state.settings.early_chips, ctx.now))
        )
    return from_prizes.kept_through(state, ctx, events)


def make_guest(state: State, ctx: Context, entries: Sequence[int], guest: bool = True) -> list[Event]:
    """The price follows the mark, until a deal or the end has shared out the pool. What was free stays so."""
    events = mark_guest(state, ctx, entries, guest)
    if state.finished or state.deal or not state.settings.has_guest_price:
        return events
    rates = {state.entries[entry].player: _rate(state, ctx, entry, guest) for entry in entries}
    changed = []
    for sold in state.purchases.values():
        rate = rates.get(state.entries[sold.entry].player, sold.rate)
        if sold.kind in ("entry", "reentry") and sold.rate not in (rate, "free") and not is_carried(sold.id):
            price = replace(state.settings.price(sold.kind, rate), bounty=sold.price.bounty)
            changed.append(replace(sold, price=price, rate=rate))
    if changed:
        events.append(ev.Repriced(tuple(changed)))
    return from_prizes.kept_through(state, ctx, events)


def _rate(state: State, ctx: Context, entry: int, guest: bool) -> Rate:
    """A member whose time has run out pays as a guest."""
    player = state.entries[entry].player
    if guest:
        return "guest"
    if player > 0:
        until = ctx.member_until(player)
        if until and until < day_of(ctx.now):
            return "guest"
    return "member"


def is_needed(state: State) -> bool:
    return bool(_repriced(state) or _without_early_chips(state))


def _repriced(state: State) -> tuple[Purchase, ...]:
    """As each would be sold now. A bonus that the director gave by hand stays as it was given."""
    settings, changed = state.settings, []
    for sold in state.purchases.values():
        if is_carried(sold.id):  # a flight keeps its own prices
            continue
        now = sold
        if sold.kind != "bonus":
            now = replace(
                sold, price=settings.price(sold.kind, sold.rate), chips=settings.chips_for(sold.kind)
            )
        elif state.early_birds.get(sold.entry) == sold.id:
            now = replace(sold, chips=settings.early_chips)
        if now != replace(sold, price=from_prizes.as_sold(sold.price)):
            changed.append(now)
    return tuple(changed)


def _without_early_chips(state: State) -> list[int]:
    """Those who entered in time, before there were any to give."""
    if not state.settings.early_chips:
        return []
    return [entry for entry in state.entries if state.early_birds.get(entry) == 0]
