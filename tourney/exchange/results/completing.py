"""What a person adds to a night in a preview: the year of its date, or its prices."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from tourney.exchange.days import Order, day_from, order_shown, written_in
from tourney.exchange.results.records import PastNight
from tourney.exchange.results.stated_costs import BUY_IN
from tourney.exchange.results.tabled import night_name
from tourney.text.dates import month_comes_first


def date_by_name(nights: Sequence[PastNight], today: date, order: Order | None = None) -> list[PastNight]:
    """ "Poker 12/25" was on the latest such day. Gives the nights that were dated so."""
    order = order or order_shown(filter(None, (written_in(night.name) for night in nights)))
    order = order or ("month-first" if month_comes_first() else "day-first")
    dated = []
    for night in nights:
        written = written_in(night.name)
        if written and not night.day:
            days = (day_from(written, order, year) for year in (today.year, today.year - 1))
            night.day = next((day for day in days if day and day <= today), None)
            if night.day:
                night.name = night_name([BUY_IN.sub("", night.name)], dated=True)
                dated.append(night)
    return dated


def set_prices(night: PastNight, buy_in: Decimal | None, rebuy: Decimal | None) -> None:
    """Without a price of its own, a rebuy costs the buy-in."""
    if rebuy is None:
        rebuy = buy_in
    for each in night.finishers:
        each.buy_in, each.rebuy_price = buy_in, rebuy
