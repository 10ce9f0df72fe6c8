"""Two records of one night make one: what the new record leaves out is taken from the club's copy."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal

from tourney.exchange.results.records import Finisher, PastNight
from tourney.league.nights import Finish, Night
from tourney.text.dates import day_of
from tourney.text.names import search_key


def can_fill_in(night: PastNight, known: Night, ids: Mapping[str, int]) -> bool:
    """It names everyone, or those at the top: prizes further down would not tell what the winners had."""
    named = {ids[each.key] for each in night.finishers}
    return named == {finish.player for finish in known.finishes[: len(named)]}


def filled_in(
    night: PastNight, known: Night, ids: Mapping[str, int], names: Mapping[int, str]
) -> tuple[PastNight, dict[str, int]]:
    """Also gives the ids of the players whom only the club's copy names, by `Finisher.key`."""
    new = {ids[each.key]: each for each in night.finishers}
    # With the id, so that no such name is also one of the file's.
    others = {f.player: f"{names[f.player]} {f.player}" for f in known.finishes if f.player not in new}
    called = others | {player: each.name for player, each in new.items()}
    finishers = []
    for finish in known.finishes:
        both = _as_recorded(finish, known, called)
        both.fill_from(new.get(finish.player) or _at_the_same_prices(night))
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
