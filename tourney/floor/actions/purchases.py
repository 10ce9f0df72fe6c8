"""Rebuys, add-ons and bonus chips, and the rules that every purchase passes."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.actions import eliminations, from_prizes, seating, tickets
from tourney.floor.actions.action import (
    Context,
    Draft,
    require_distinct,
    require_no_deal,
    require_playing,
    require_under_way,
    require_unfinished,
)
from tourney.floor.figures import cutoffs, persons
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.records import Method, Payment, Purchase
from tourney.floor.model.settings import PurchaseKind, Rate
from tourney.floor.model.state import Entry, State
from tourney.floor.model.structure import MOST_CHIPS, level_numbers
from tourney.floor.phrases.facts import Phrase, Player, phrase
from tourney.text import _


def rebuy(
    state: State, ctx: Context, entries: Sequence[int], paid: Method | None = None, by: Sequence[int] = ()
) -> list[Event]:
    """For a player who is in or has gone out; with `by` it records the knockout too. No place is given."""
    require_no_deal(state)
    require_distinct(state, entries)
    draft = Draft(state, ctx)
    for entry in entries:
        draft.add(_rebuy(draft.state, ctx, state.entries[entry], paid, by))
        if entry in state.out:
            draft.add(seating.old_seat(draft.state, entry, state.out[entry].seat))
    # One draw for all whose seats are gone, as each draw looks at every table.
    if any(entry in state.out and entry in draft.state.unseated for entry in entries):
        draft.add(seating.seat_waiting(draft.state, ctx))
    return draft.events


def add_on(state: State, ctx: Context, entries: Sequence[int], paid: Method | None = "cash") -> list[Event]:
    require_unfinished(state)
    require_no_deal(state)
    require_playing(state, entries)
    draft = Draft(state, ctx)
    for entry in entries:
        check_offer(state, ctx, "addon", state.entries[entry])
        draft.add(sell(draft.state, ctx, "addon", entry, paid))
    return draft.events


def give_chips(state: State, ctx: Context, entries: Sequence[int], chips: int) -> list[Event]:
    """Free chips, as for coming early."""
    require_unfinished(state)
    require_playing(state, entries)
    if not 0 < chips <= MOST_CHIPS:
        raise Refused(_("A bonus is from 1 to {most} chips.", most=MOST_CHIPS))
    draft = Draft(state, ctx)
    for entry in entries:
        draft.add(sell(draft.state, ctx, "bonus", entry, None, chips))
    return draft.events


def refund(state: State, ctx: Context, purchase: int) -> list[Event]:
    """Takes a rebuy, add-on or bonus back, with its chips, and returns whatever was paid for it.

    A bust that the rebuy followed goes with it, or one stack would be knocked out twice.
    """
    bought = state.purchases.get(purchase)
    if bought is None:
        raise Refused(_("There is no purchase number {number}.", number=str(purchase)))
    if bought.kind in ("entry", "reentry"):
        raise Refused(_("To refund an entry, withdraw {name}.", name=state.name_of(bought.entry)))
    draft = Draft(state, ctx).add([ev.Refunded(purchase), *_without_its_bust(state, purchase)])
    back = money_back(draft.state, ctx, state.entries[bought.entry].player, [bought])
    return from_prizes.kept_through(state, ctx, draft.events + back)


def bought_by(state: State, player: int) -> list[Purchase]:
    return [each for each in state.purchases.values() if state.entries[each.entry].player == player]


def may_buy(state: State, now: int, kind: PurchaseKind, entry: Entry) -> bool:
    return not _broken_rules(state, now, kind, entry)


def check_offer(state: State, ctx: Context, kind: PurchaseKind, entry: Entry) -> None:
    for rule in _broken_rules(state, ctx.now, kind, entry):
        ctx.house_rule(state, rule)


def sell(
    state: State,
    ctx: Context,
    kind: PurchaseKind,
    entry: int,
    paid: Method | None,
    chips: int | None = None,
    rate: Rate = "member",
) -> list[Event]:
    """The purchase at today's price and, unless it is owed, the payment for it."""
    price = state.settings.price(kind, rate)
    chips = chips or state.settings.chips_for(kind)
    purchase = Purchase(state.next_id("purchase"), kind, entry, price, chips, ctx.now, rate)
    events: list[Event] = [ev.Bought(purchase)]
    if paid and price.total:
        events.append(tickets.paying(state, ctx, state.entries[entry].player, price.total, paid))
    return events


def money_back(state: State, ctx: Context, player: int, refunded: Sequence[Purchase]) -> list[Event]:
    """Returns what a player has paid beyond their purchases, the way it came.

    First comes what was handed over at the sale of the `refunded` purchases, and then the latest payments.
    """
    excess = state.paid_in.get(player, 0) - state.spent.get(player, 0)
    sales = Counter((purchase.at, purchase.price.total) for purchase in refunded)
    held: Counter[Method] = Counter()
    at_the_sale: list[Payment] = []
    others: list[Payment] = []
    for payment in state.payments_of(player):
        if payment.winnings:
            continue
        held[payment.method] += payment.amount
        if sales[payment.at, payment.amount]:
            sales[payment.at, payment.amount] -= 1
            at_the_sale.append(payment)
        else:
            others.append(payment)
    # A purchase that was repriced no longer costs what was paid, but still has the time of its payment.
    times = {purchase.at for purchase in refunded}
    others.sort(key=lambda payment: payment.at not in times)
    back: Counter[Method] = Counter()
    for payment in [*at_the_sale, *others]:
        method = payment.method
        part = min(excess, payment.amount, held[method] - back[method])
        if part > 0:
            back[method] += part
            excess -= part
    return [ev.Paid(Payment(player, -amount, ctx.now, method)) for method, amount in back.items()]


def _rebuy(state: State, ctx: Context, entry: Entry, paid: Method | None, by: Sequence[int]) -> list[Event]:
    bust = state.out.get(entry.id)
    if state.latest[entry.player] != entry.id:
        raise Refused(_("{name} has re-entered since.", name=state.name_of(entry.id)))
    if bust is None:
        require_unfinished(state)
    elif bust.cause == "disqualified":
        raise Refused(_("{name} was disqualified.", name=state.name_of(entry.id)))
    if bust or by:
        entry = replace(entry, chips=0)
    check_offer(state, ctx, "rebuy", entry)
    purchase = state.next_id("purchase")
    knockout: list[Event] = []
    if bust:
        if by:
            bust = eliminations.credited(state, ctx, bust, by)
            persons.require_other_winners(state, bust)
        knockout = [ev.BustsCorrected((replace(bust, rebuy=purchase),))]
    elif by:
        require_under_way(state)
        bust = eliminations.new_bust(state, ctx, eliminations.Loser(entry.id, by=tuple(by)))
        knockout = [ev.Busted((replace(bust, rebuy=purchase),))]
    return knockout + sell(state, ctx, "rebuy", entry.id, paid)


def _without_its_bust(state: State, rebuy: int) -> list[Event]:
    """Only a final bust can be reinstated, so it is made one first. Then the entry is put back as it was."""
    bust = next((bust for bust in state.busts if bust.rebuy == rebuy), None)
    if bust is None:
        return []
    entry = bust.entry
    events: list[Event] = [ev.BustsCorrected((replace(bust, rebuy=0),)), ev.Reinstated(entry)]
    if entry in state.out:
        events.append(ev.BustsCorrected((state.out[entry],)))
    elif entry in state.seats:
        events.append(ev.Seated({entry: state.seats[entry]}, quiet=True))
    return events


def closed(state: State, kind: PurchaseKind) -> Phrase:
    """The rule that is broken by selling this too late."""
    row, minute, early = cutoffs.cutoff(state.settings, state.levels, kind)
    if row < 0:
        return phrase(f"rule.{kind}.closed_at_start")
    if early:
        return phrase(f"rule.{kind}.closed_at_minute", count=minute)
    level = level_numbers(state.levels)[row]
    if state.levels[row].is_break:
        return phrase(f"rule.{kind}.closed_after_break", level=level)
    return phrase(f"rule.{kind}.closed_after_level", level=level)


def _broken_rules(state: State, now: int, kind: PurchaseKind, entry: Entry) -> list[Phrase]:
    offer, limit = state.settings.offer(kind), state.settings.limit(kind)
    if not offer.on:
        return [phrase(f"rule.{kind}.not_offered")]
    name, rules = Player(entry.player), []
    if not cutoffs.is_open(state, now, kind):
        rules.append(closed(state, kind))
    had = {"rebuy": entry.rebuys, "addon": entry.addons, "reentry": entry.reentries}[kind]
    if limit is not None and had >= limit:
        rules.append(phrase(f"rule.{kind}.limit", name=name, count=limit))
    if kind != "reentry" and offer.max_stack is not None and entry.counted and entry.chips > offer.max_stack:
        rules.append(phrase(f"rule.{kind}.stack", name=name, chips=entry.chips, most=offer.max_stack))
    return rules
