"""The Independent Chip Model: each place goes to one of those left, with odds in proportion to chips."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import exp, expm1, sqrt
from operator import mul

_MOST_BY_SUBSETS = 11
_NEGLIGIBLE = 1e-17


def equities(stacks: Sequence[int], prizes: Sequence[int]) -> list[float]:
    """What each stack is worth. Stacks must be above zero, and prizes no more than stacks."""
    if not prizes:
        return [0.0] * len(stacks)
    method = _by_subsets if len(stacks) <= _MOST_BY_SUBSETS else _by_clocks
    worth = dict(zip(stacks, method(stacks, prizes), strict=True))
    return [worth[stack] for stack in stacks]  # equal stacks are equal to the last bit


def _by_subsets(stacks: Sequence[int], prizes: Sequence[int]) -> list[float]:
    """The chance that a set of players holds the top places does not depend on their order."""
    worth = [0.0] * len(stacks)
    players = [(index, 1 << index, stack) for index, stack in enumerate(stacks)]
    chances, chips_left = {0: 1.0}, {0: sum(stacks)}
    for prize in prizes:
        following: dict[int, float] = {}
        for placed, chance in chances.items():
            left = chips_left[placed]
            per_chip = chance / left
            for index, bit, stack in players:
                if not placed & bit:
                    wins = per_chip * stack
                    worth[index] += wins * prize
                    wider = placed | bit
                    if wider in following:
                        following[wider] += wins
                    else:
                        following[wider], chips_left[wider] = wins, left - stack
        chances = following
    return worth


def _by_clocks(stacks: Sequence[int], prizes: Sequence[int]) -> list[float]:
    """Each player has an exponential clock with his chips as its rate; the k-th to ring takes place k.

    That order has the model's odds, and a player's equity becomes one integral over the time his rings.
    """
    chips = sum(stacks)
    rates = [stack / chips for stack in stacks]
    worth = [0.0] * len(stacks)
    for time, width in _times(len(prizes)):
        expected = _prize_if_ringing_at(time, rates, prizes)
        density = [rate * exp(-rate * time) * prize for rate, prize in zip(rates, expected, strict=True)]
        worth = [so_far + width * more for so_far, more in zip(worth, density, strict=True)]
        to_come = max(exp(-rate * time) * prize for rate, prize in zip(rates, expected, strict=True))
        if to_come <= _NEGLIGIBLE * max(prizes):
            break
    return worth


def _times(places: int) -> Iterator[tuple[float, float]]:
    """Points and widths of the trapezoid rule under t = exp(u - exp(-u)), which is exact to 13 digits.

    The time of the k-th ring varies by about 1 / sqrt(k) in u, and the step must resolve that.
    """
    step = min(0.22, 0.65 / sqrt(places))
    for index in count():
        u = -3.5 + index * step
        time = exp(u - exp(-u))
        yield time, step * time * (1 + exp(-u))


def _prize_if_ringing_at(time: float, rates: list[float], prizes: Sequence[int]) -> list[float]:
    """For each player, the prize he expects given how many of the others have rung by then."""
    odds = [(exp(-rate * time), -expm1(-rate * time)) for rate in rates]
    rung = [1.0]  # rung[k]: the chance that k of the players so far have rung
    earlier = []
    for silent, rang in odds:
        earlier.append(rung)
        rung = [silent * a + rang * b for a, b in zip([*rung, 0.0], [0.0, *rung], strict=True)][: len(prizes)]
    prize = [float(amount) for amount in prizes]  # prize[k]: expected, if k of the earlier players have rung
    expected = []
    for (silent, rang), rung in zip(reversed(odds), reversed(earlier), strict=True):
        expected.append(sum(map(mul, rung, prize)))
        prize = [silent * a + rang * b for a, b in zip(prize, [*prize[1:], 0.0], strict=True)]
    return expected[::-1]
