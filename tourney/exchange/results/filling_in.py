"""Two records of one night make one: what the new record leaves out is taken from the club's copy."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal

from msgspec import structs

from tourney.exchange.results.records import Finisher, PastNight
from tourney.league.nights import Finish, Night
from tourney.text.dates import day_of
from tourney.text.names import search_key


def can_fill_in(night: PastNight, known: Night, ids: Mapping[str, int]) -> bool:
    """It names everyone, or those at the top: prizes further down would not tell what the winners had."""
    named = {ids[each.key] for each in night.finishers}
    return named == {finish.player for finish in known.finishes[: len(named)]}


def names_only_the_top(night: PastNight, known: Night, ids: Mapping[str, int]) -> bool:
    """Such as the winners, in whatever order. A longer list that lacks someone says they did not play."""
    count = len(night.finishers)
    if count >= len(known.finishes) or not all(0 < (each.place or 0) <= count for each in night.finishers):
        return False
    all_won = all(each.prize for each in night.finishers)
    return all_won or 2 * count <= len(known.finishes) or can_fill_in(night, known, ids)


def reordered(night: PastNight, known: Night, ids: Mapping[str, int]) -> Night:
    """The club's copy with the named at the top. Prizes and points stay with the places."""
    finishes = {finish.player: finish for finish in known.finishes}
    order = dict.fromkeys([*(ids[each.key] for each in night.best_first()), *finishes])
    last = known.finishes[-1]
    slots = list(known.finishes)
    for extra in range(1, len(order) - len(slots) + 1):
        slots.append(structs.replace(last, place=last.place + extra, prize=0))
    moved = []
    for player, slot in zip(order, slots, strict=True):
        own = finishes.get(player) or Finish(player, slot.place, entry_cost=known.buy_in)
        if slot.placed:
            own = structs.replace(own, place=slot.place, placed=True, prize=slot.prize, points=slot.points)
        moved.append(own)
    return structs.replace(known, finishes=tuple(moved))


def filled_in(
    night: PastNight, known: Night, ids: Mapping[str, int], names: Mapping[int, str], overruling: bool = False
) -> tuple[PastNight, dict[str, int]]:
    """Also gives the ids of the players whom only the club's copy names, by `Finisher.key`."""
    new = {ids[each.key]: each for each in night.finishers}
    # With the id, so that no such name is also one of the file's.
    others = {f.player: f"{names[f.player]} {f.player}" for f in known.finishes if f.player not in new}
    called = others | {player: each.name for player, each in new.items()}
    finishers, has_prizes = [], any(each.prize for each in night.finishers)
    for finish in known.finishes:
        both = _as_recorded(finish, known, called)
        said = new.get(finish.player) or _at_the_same_prices(night)
        if overruling:
            if has_prizes and finish.player in new:
                both.prize = None
            both, said = replace(said, name=both.name), both
        both.fill_from(said)
        if both.rebuys and both.rebuy_price is None:
            both.rebuy_price = both.buy_in
        finishers.append(both)
    day = night.day
    if "date" not in known.unknown:
        day = day_of(known.date)
    whole = replace(
        night,
        day=day,
        finishers=finishers,
        season=night.season or known.season,
        players=max(night.players, known.players),
    )
    return whole, {search_key(name): player for player, name in others.items()}


def _at_the_same_prices(night: PastNight) -> Finisher:
    """Someone who is not named paid the buy-in that all the named did."""
    unnamed = Finisher("", 0)
    if len({each.buy_in for each in night.finishers}) == 1:
        unnamed.buy_in, unnamed.rebuy_price = night.finishers[0].buy_in, night.finishers[0].rebuy_price
    return unnamed


def _as_recorded(finish: Finish, known: Night, called: Mapping[int, str]) -> Finisher:
    each = Finisher(called[finish.player], 0)
    if finish.placed:
        each.place = finish.place
    if finish.points is not None:
        each.points = Decimal(str(finish.points))
    if "prize" not in known.unknown:
        each.prize = Decimal(finish.prize) / known.unit
    if "bounties" not in known.unknown:
        each.bounties = Decimal(finish.bounties) / known.unit
    if "rebuys" not in known.unknown:
        each.rebuys = finish.rebuys
    if "addons" not in known.unknown:
        each.addons = finish.addons
    if "knockouts" not in known.unknown:
        each.knockouts = finish.knockouts
        each.out_by = tuple(called[by] for by, out in known.knockouts if out == finish.player) or None
    if "spent" not in known.unknown:
        _add_costs(each, finish, known)
    return each


def _add_costs(each: Finisher, finish: Finish, known: Night) -> None:
    """Unequal sums with no purchases behind them are totals, which hold any rebuys. The rest are prices."""
    bought_more = known.rebuys or known.addons
    if not bought_more and len({other.spent for other in known.finishes}) > 1:
        each.spent = Decimal(finish.spent) / known.unit
        return
    each.buy_in = Decimal(finish.entry_cost) / known.unit
    if finish.rebuys:
        each.rebuy_price = Decimal(finish.rebuy_cost) / finish.rebuys / known.unit
    if finish.addons:
        each.addon_price = Decimal(finish.addon_cost) / finish.addons / known.unit
    if finish.rebuy_cost % (finish.rebuys or 1) or finish.addon_cost % (finish.addons or 1):
        each.spent = Decimal(finish.spent) / known.unit
