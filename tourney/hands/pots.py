"""Main and side pots: a player can win from each opponent only what he put in himself."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from tourney.errors import Refused
from tourney.text import _


class Pot(NamedTuple):
    amount: int
    seats: tuple[int, ...]
    """Who can win it."""
    level: int
    """It holds each player's chips up to this total, above those in the pots before it."""


class Award(NamedTuple):
    pot: Pot
    shares: dict[int, int]
    """Chips by winning seat."""
    by: Literal["unopposed", "cards", "named"]


def layered(put_in: Sequence[int], reach: Mapping[int, int], dead_money: int = 0) -> list[Pot]:
    """The pots, main first, from all that was put in and the total that each live seat can match.

    Dead money joins the main pot. Chips above the reach of every live hand join the last, so none is lost.
    """
    most = max(put_in)
    if most and min(reach.values()) >= most:
        return [Pot(dead_money + sum(put_in), tuple(reach), most)]
    # Written out, because min() is several times slower and every showdown comes here.
    levels = sorted({chips if chips < most else most for chips in reach.values()})
    pots, below = [], 0
    for level in levels:
        top = level
        if level == levels[-1]:
            top = most
        total = dead_money + sum([chips if chips < top else top for chips in put_in])
        if total > below:
            pots.append(Pot(total - below, tuple([s for s, chips in reach.items() if chips >= level]), top))
        below = total
    return pots


def split(amount: int, winners: Sequence[int], smallest_chip: int = 1) -> dict[int, int]:
    """Even shares in whole chips. Odd chips go one each to the winners in order, from the button's left."""
    if len(winners) == 1:
        return {winners[0]: amount}
    chips, loose = divmod(amount, smallest_chip)
    each, odd = divmod(chips, len(winners))
    shares = {seat: (each + (place < odd)) * smallest_chip for place, seat in enumerate(winners)}
    shares[winners[odd]] += loose
    return shares


def side_pots(
    put_in: Iterable[int], folded: Collection[int] = (), dead_money: int = 0
) -> tuple[list[Pot], dict[int, int]]:
    """The pots, and the uncalled chips to hand back, for players numbered from 1."""
    chips = dict(enumerate(put_in, 1))
    if len(chips) < 2 or min(*chips.values(), dead_money) < 0:
        raise Refused(_("Side pots need two or more amounts, none of them below 0."))
    if all(seat in folded for seat in chips):
        raise Refused(_("Somebody must still be in the hand."))
    called = sorted(chips.values())[-2]
    returned = {seat: amount - called for seat, amount in chips.items() if amount > called}
    matched = {seat: min(amount, called) for seat, amount in chips.items()}
    reach = {seat: amount for seat, amount in matched.items() if seat not in folded}
    return layered(list(matched.values()), reach, dead_money), returned
