"""The director's hand on the prize list."""

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.actions.action import Context
from tourney.floor.figures.pool import pool, prizes, prizes_under
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.floor.phrases.facts import phrase
from tourney.money.payouts import FixedPrize, PayoutPlan, Prize
from tourney.money.plans import MOST_PLACES
from tourney.text import _, ngettext, ordinal
from tourney.text.names import clean_name, tidy


def fix_prize(state: State, ctx: Context, prize: FixedPrize, from_first: bool = False) -> list[Event]:
    """Sets one place, and the places not set by hand share the rest. With nothing set, it frees the place."""
    item = tidy(prize.item)
    if item:
        item = clean_name(item)
    prize = replace(prize, item=item)
    _check(state, prize)
    plan = state.settings.payouts
    if from_first:
        plan = _only_first_free(state, prize)
    fixed = [each for each in plan.fixed if each.place != prize.place]
    if prize != FixedPrize(prize.place):
        fixed.append(prize)
    plan = replace(plan, fixed=tuple(sorted(fixed, key=lambda each: each.place)))
    if plan.locked:
        plan = replace(plan, locked=prizes_under(state, _from_locked(plan)))
    already = set(not_held(state, state.settings.payouts)) - {prize.place}
    broken = [place for place in not_held(state, plan) if place not in already]
    if broken:
        raise Refused(_why_not_held(state, plan, prize, broken[0]))
    return _changed(state, ctx, plan)


def _only_first_free(state: State, prize: FixedPrize) -> PayoutPlan:
    """The places below first are set to what they pay now, so that first bears the whole change."""
    plan, amounts = state.settings.payouts, dict(enumerate((each.amount for each in prizes(state)), 1))
    if prize.place == 1 or prize.amount is None:
        raise Refused(_("Choose a place below first, and its amount."))
    amounts[prize.place] = prize.amount
    below = {place: amount for place, amount in amounts.items() if place > 1}
    fixed = {each.place: each for each in plan.fixed}
    first = fixed.pop(1, FixedPrize(1))
    if first.in_kind or pool(state).prize_pool - sum(below.values()) < max(below.values()):
        raise Refused(_("First place cannot spare that much."))
    if first.item:
        fixed[1] = replace(first, amount=None)
    for place, amount in below.items():
        fixed[place] = replace(fixed.get(place, FixedPrize(place)), amount=amount)
    # Money back for the bubble is now one of the set amounts, and must not be paid again a place lower.
    return replace(plan, fixed=tuple(fixed.values()), bubble=0)


def clear_edits(state: State, ctx: Context) -> list[Event]:
    plan = state.settings.payouts
    if not plan.fixed:
        raise Refused(_("No prize has been set by hand."))
    return _changed(state, ctx, replace(plan, fixed=(), locked=()))


def not_held(state: State, plan: PayoutPlan) -> list[int]:
    """Places whose fixed amount the pool cannot pay as set, because it or the field has changed since."""
    paid = dict(enumerate(prizes_under(state, plan), 1))
    wanted = (prize for prize in plan.fixed if prize.amount is not None and prize.place <= len(state.latest))
    return [prize.place for prize in wanted if paid.get(prize.place, Prize(0)).amount != prize.amount]


def _from_locked(plan: PayoutPlan) -> PayoutPlan:
    """An edit of a locked list starts from what was announced, not from today's field."""
    return PayoutPlan(shares=tuple(prize.amount for prize in plan.locked), fixed=plan.fixed)


def _changed(state: State, ctx: Context, plan: PayoutPlan) -> list[Event]:
    if plan == state.settings.payouts:
        return []
    if state.settings.payouts.locked:
        ctx.house_rule(state, phrase("rule.prizes_locked"))
    return [ev.SettingsChanged(replace(state.settings, payouts=plan))]


def _check(state: State, prize: FixedPrize) -> None:
    if state.settings.payouts.seat_value:
        raise Refused(_("A satellite's prizes follow from the value of a seat."))
    if not state.latest:
        raise Refused(_("Register the players first."))
    if not 1 <= prize.place <= min(len(state.latest), MOST_PLACES):
        raise Refused(
            ngettext(
                "With {count} player, nobody finishes {place}.",
                "With {count} players, nobody finishes {place}.",
                len(state.latest),
                place=ordinal(prize.place),
            )
        )
    if prize.in_kind and not (prize.item and prize.amount):
        raise Refused(_("A prize bought from the pool needs a name and a price."))


def _why_not_held(state: State, plan: PayoutPlan, prize: FixedPrize, place: int) -> str:
    amounts = {each.place: each.amount for each in plan.fixed if each.amount is not None}
    for other, amount in amounts.items():
        if prize.amount is not None and (other - prize.place) * (amount - prize.amount) > 0:
            return _(
                "{place} is set to {amount}, and prizes never rise down the list.",
                place=ordinal(other),
                amount=state.money(amount),
            )
    least = 0
    for each in range(1, max(amounts) + 1):
        # No place may get less than one below it.
        least += max(amount for below, amount in amounts.items() if below >= each)
    total = pool(state).prize_pool
    if least > total:
        return _(
            "The prizes would total at least {least}, and the pool is {pool}.",
            least=state.money(least),
            pool=state.money(total),
        )
    return _(
        "That leaves some of the {pool} unpaid: raise {place}, or pay more places.",
        pool=state.money(total),
        place=ordinal(place),
    )
