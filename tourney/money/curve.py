"""The generator: prizes for a field of any size."""

from tourney.money.plans import PERCENT, Curve
from tourney.money.rounding import by_weight

_FINAL_TABLE = 9
_PRECISION = 10**9


def places_paid(curve: Curve, field: int) -> int:
    return max(1, -(-field * curve.paid // (100 * PERCENT)))


def band_sizes(curve: Curve, places: int) -> list[int]:
    """The final table singly, then in threes, then by tables, in ever wider bands."""
    sizes: list[int] = []
    done = 0
    while done < places:
        if not curve.bands or done < _FINAL_TABLE:
            size = 1
        elif done < 2 * _FINAL_TABLE:
            size = 3
        else:
            size = _FINAL_TABLE * max(1, done // (4 * _FINAL_TABLE))
        sizes.append(min(size, places - done))
        done += size
    return sizes


def curve_weights(curve: Curve, places: int) -> list[int]:
    weights: list[int] = []
    for size in band_sizes(curve, places):
        band = range(len(weights) + 1, len(weights) + size + 1)
        mean = sum(place ** (-curve.steepness / 100) for place in band) / size
        weights += [max(1, round(mean * _PRECISION))] * size
    return weights


def curve_amounts(curve: Curve, places: int, pool: int, unit: int) -> list[int]:
    """Where the last prize would fall short of the smallest, all get that and the curve shares the rest."""
    smallest = max(unit, -(-curve.smallest // unit) * unit)
    places = min(places, pool // smallest)
    if places <= 1:
        return [pool]
    weights, bands = curve_weights(curve, places), band_sizes(curve, places)
    if pool * weights[-1] >= smallest * sum(weights):
        return by_weight(pool, weights, unit, bands)
    above = by_weight(pool - smallest * places, [weight - weights[-1] for weight in weights], unit, bands)
    return [smallest + amount for amount in above]
