"""From a plan and a pool to the prize for each place."""

from collections.abc import Sequence

from tourney.money.curve import curve_amounts, places_paid
from tourney.money.plans import MOST_PLACES, PERCENT, SEAT, Curve, FixedPrize, PayoutPlan, Prize, Tier
from tourney.money.rounding import around_fixed, by_weight, nearest

__all__ = ["PERCENT", "Curve", "FixedPrize", "PayoutPlan", "Prize", "Tier", "prize_list", "tier_for"]


def prize_list(
    plan: PayoutPlan, *, pool: int, entries: int, players: int, round_to: int, to_nearest: bool = False
) -> tuple[Prize, ...]:
    """The prizes from first place down. They total the pool, never rise and never outnumber the players.

    With no players yet, a pool (a guarantee) stands as one prize. Percentages round down unless `to_nearest`.
    """
    pool, unit, most = max(pool, 0), max(round_to, 1), min(max(players, 1), MOST_PLACES)
    if plan.locked:
        prizes = _locked(plan.locked, pool, unit, most)
    elif plan.seat_value > 0:
        prizes = _seats(plan, pool, unit, most)
    elif plan.tier_by == "entries":
        prizes = _shared(plan, pool, unit, most, entries, to_nearest)
    else:
        prizes = _shared(plan, pool, unit, most, players, to_nearest)
    while prizes and prizes[-1] == Prize(0):
        prizes.pop()
    if not players and not pool:
        return ()
    return tuple(prizes)


def tier_for(plan: PayoutPlan, field: int) -> Tier | None:
    """The table's row for this field, unless the field is beyond its last."""
    return next((tier for tier in plan.tiers if field <= tier.up_to), None)


def _shared(plan: PayoutPlan, pool: int, unit: int, most: int, field: int, to_nearest: bool) -> list[Prize]:
    tier = tier_for(plan, field)
    shares = plan.shares
    if tier and not shares:
        shares = tier.shares
    weights = sorted(shares, reverse=True)[:most]
    if weights and to_nearest:
        amounts = nearest(pool, weights, unit, range(len(weights)))
    elif weights:
        amounts = _as_published(pool, weights, unit) or by_weight(pool, weights, unit)
    else:
        amounts = weights = curve_amounts(plan.curve, min(most, _places(plan, field)), pool, unit)
    fixed = [prize for prize in plan.fixed if 1 <= prize.place <= most]
    bubble = max([sum(map(bool, amounts)), *(prize.place for prize in fixed if prize.amount)]) + 1
    if plan.bubble > 0 and bubble <= most and pool >= plan.bubble * bubble:
        item = next((prize.item for prize in fixed if prize.place == bubble), "")
        fixed.append(FixedPrize(bubble, plan.bubble, item))
    return _with_fixed(amounts, weights, fixed, unit, to_nearest)


def _as_published(pool: int, shares: list[int], unit: int) -> list[int]:
    """Amounts that were turned into percentages come back as they were, though a share is not exact."""
    whole = 100 * PERCENT
    if sum(shares) != whole or 2 * pool > unit * whole:
        return []
    amounts = [(2 * pool * share + unit * whole) // (2 * unit * whole) * unit for share in shares]
    is_close = all(
        abs(amount * whole - pool * share) <= pool for amount, share in zip(amounts, shares, strict=True)
    )
    is_fine = any(share % (PERCENT // 100) for share in shares)
    return amounts if is_fine and is_close and sum(amounts) == pool else []


def _places(plan: PayoutPlan, field: int) -> int:
    """Beyond its last row, a table goes on paying the same share of the field."""
    if not plan.tiers:
        return places_paid(plan.curve, field)
    last = plan.tiers[-1]
    return -(-field * len(last.shares) // max(last.up_to, 1))


def _with_fixed(
    amounts: list[int], weights: list[int], fixed: Sequence[FixedPrize], unit: int, to_nearest: bool = False
) -> list[Prize]:
    by_index = {prize.place - 1: prize for prize in fixed}
    unpaid = [0] * (max(by_index, default=0) + 1 - len(amounts))
    held = {index: max(prize.amount, 0) for index, prize in by_index.items() if prize.amount is not None}
    amounts = amounts + unpaid
    if held:
        amounts = around_fixed(sum(amounts), weights + unpaid, held, unit)
    if held and to_nearest:
        amounts = _nearest_around(amounts, weights + unpaid, held, unit)
    return [_prize(amount, by_index.get(index)) for index, amount in enumerate(amounts)]


def _nearest_around(amounts: list[int], weights: list[int], held: dict[int, int], unit: int) -> list[int]:
    """Shares out again what the places that are not held have, unless one would then beat a better place."""
    free = [index for index, weight in enumerate(weights) if weight and index not in held]
    if not free:
        return amounts
    total = sum(amounts[index] for index in free)
    shares = nearest(total, [weights[index] for index in free], unit, range(len(free)))
    shared = list(amounts)
    for index, share in zip(free, shares, strict=True):
        shared[index] = share
    if shared != sorted(shared, reverse=True):
        return amounts
    return shared


def _prize(amount: int, fixed: FixedPrize | None) -> Prize:
    """A prize in kind whose price the pool does not meet exactly is paid as cash."""
    if fixed is None or (fixed.in_kind and amount != fixed.amount):
        return Prize(amount)
    return Prize(amount, fixed.item, fixed.in_kind)


def _seats(plan: PayoutPlan, pool: int, unit: int, most: int) -> list[Prize]:
    """As many seats as the pool buys, and the change to the next place. All cash if seats would be spare."""
    seats, change = divmod(pool, plan.seat_value)
    if seats + bool(change) > most:
        return [Prize(amount) for amount in by_weight(pool, [1] * most, unit)]
    return [*[Prize(plan.seat_value, plan.seat_name or SEAT, in_kind=True)] * seats, Prize(change)]


def _locked(locked: Sequence[Prize], pool: int, unit: int, most: int) -> list[Prize]:
    """The announced list. If the pool has changed since, the same places share it in the same proportions."""
    kept = list(locked[:most])
    weights = sorted((prize.amount for prize in kept), reverse=True)
    if sum(weights) == pool:
        return kept
    fixed = [
        FixedPrize(place, prize.amount if prize.in_kind else None, prize.item, prize.in_kind)
        for place, prize in enumerate(kept, 1)
    ]
    if not any(weights):
        weights = [1, *weights[1:]]
    return _with_fixed(by_weight(pool, weights, unit), weights, fixed, unit)
