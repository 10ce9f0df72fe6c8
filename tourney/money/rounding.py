"""Shares a sum into amounts that can be paid in notes, losing nothing."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate


def by_weight(total: int, weights: Sequence[int], unit: int, bands: Sequence[int] = ()) -> list[int]:
    """Rounds down, then hands out what is left a unit each from first place down.

    A band of places gets its units together or not at all, so it stays equal. Less than a unit goes to first.
    """
    whole = sum(weights) or 1
    amounts = [total * weight // whole // unit * unit for weight in weights]
    units, odd = divmod(total - sum(amounts), unit)
    ends = list(accumulate(bands or [1] * len(weights)))
    while units:
        reach = ends[bisect_right(ends, units) - 1]
        amounts[:reach] = [amount + unit for amount in amounts[:reach]]
        units -= reach
    amounts[0] += odd
    return amounts


def around_fixed(total: int, weights: Sequence[int], fixed: Mapping[int, int], unit: int) -> list[int]:
    """Holds the fixed amounts (by index) and shares the rest so that no place beats a better one.

    A sum too small for them is paid from the top until it runs out; one too large raises first place.
    """
    places = range(len(weights))
    ceilings = list(accumulate((fixed.get(index, total) for index in places), min))
    floors = list(accumulate((ceilings[i] if i in fixed else 0 for i in reversed(places)), max))[::-1]
    if sum(floors) >= total:
        paid = accumulate(floors, initial=0)
        return [max(0, min(floor, total - before)) for floor, before in zip(floors, paid, strict=False)]
    exact = _stretched(total, weights, floors, ceilings)
    amounts = [max(floor, amount // unit * unit) for floor, amount in zip(floors, exact, strict=True)]
    _top_up(amounts, total, unit, [i for i in places if weights[i] and i not in fixed], ceilings)
    return amounts


def _stretched(total: int, weights: Sequence[int], floors: list[int], ceilings: list[int]) -> list[int]:
    """The weights scaled as far as the total allows, each kept between its bounds."""
    whole = sum(weights) or 1

    def scaled(scale: int) -> list[int]:
        bounded = zip(weights, floors, ceilings, strict=True)
        return [max(floor, min(ceiling, scale * weight // whole)) for weight, floor, ceiling in bounded]

    low, high = 0, total * whole // min((weight for weight in weights if weight), default=1)
    while low < high:
        middle = (low + high + 1) // 2
        if sum(scaled(middle)) <= total:
            low = middle
        else:
            high = middle - 1
    return scaled(low)


def _top_up(amounts: list[int], total: int, unit: int, free: list[int], ceilings: list[int]) -> None:
    left = total - sum(amounts)
    for whole_units in (True, False):
        for index in free:
            ceiling = ceilings[index]
            if index:
                ceiling = min(ceiling, amounts[index - 1])
            given = min(ceiling - amounts[index], left)
            if whole_units:
                if given < unit:
                    continue
                given = unit
            amounts[index] += given
            left -= given
    amounts[0] += left


def nearest(total: int, weights: Sequence[int], unit: int, favour: Sequence[int]) -> list[int]:
    """Rounds down, then gives a unit to those who lost most by it; `favour` (indexes) breaks ties."""
    whole = sum(weights) or 1
    amounts = [total * weight // whole // unit * unit for weight in weights]
    units, odd = divmod(total - sum(amounts), unit)
    queue = sorted(favour, key=lambda index: amounts[index] * whole - total * weights[index])
    for index in queue[:units]:
        amounts[index] += unit
    amounts[favour[0]] += odd
    return amounts
