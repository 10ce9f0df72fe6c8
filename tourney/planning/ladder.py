"""The blinds and antes that players expect to see, in the chips at hand."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

from tourney.floor.model.chips import payable
from tourney.floor.model.structure import MOST_CHIPS, AnteKind

Blinds = tuple[int, int]

# The small blinds between 100 and 1,000 at each pace, slowest first. They repeat for each power of ten.
PACES = (
    (100, 120, 150, 200, 250, 300, 400, 500, 600, 800),
    (100, 150, 200, 300, 400, 500, 600, 800),
    (100, 150, 200, 300, 400, 600, 800),
    (100, 150, 200, 300, 400, 600),
    (100, 150, 250, 400, 600),
    (100, 200, 300, 500),
)
_ANTES = (100, 150, 200, 250, 300, 400, 500, 600, 750, 800)


@lru_cache(maxsize=128)
def ladder(unit: int, pace: int) -> tuple[Blinds, ...]:
    """Rising blinds that are all multiples of `unit`, the smallest chip. None more than doubles the last."""
    steps = PACES[pace]
    smalls = set(_multiples(steps, unit)) | {unit}
    if unit in _multiples((250,), 1) and len(steps) > 5:
        smalls = (smalls | {3 * unit}) - {5 * unit}  # 75/150
    rungs = [(unit, unit)]
    for small in sorted(smalls):
        last = rungs[-1][1] // 2
        while small > 2 * last > unit:
            last *= 2
            rungs.append((last, 2 * last))
        if small >= 2 * unit and small > 1.7 * last and len(steps) > 5:
            rungs += _between(rungs[-1], small, unit)
        rungs.append((small, 2 * small))
    return tuple(rung for rung in rungs if rung[1] <= MOST_CHIPS)


def _between(last: Blinds, small: int, unit: int) -> list[Blinds]:
    """Softens a doubling: 200/300 is how card rooms do it with 100s, but nobody plays 50/75."""
    middle = (last[0] + small) // (2 * unit) * unit
    if middle > last[0]:
        return [(middle, 2 * middle)]
    if str(unit).rstrip("0") == "1":
        return [(2 * unit, 3 * unit)]
    return []


def _multiples(steps: Sequence[int], unit: int) -> Iterator[int]:
    """The steps at every power of ten, as far as the chip can pay them. An odd chip sets its own scale."""
    scale = 1 if 10**12 % unit == 0 else unit
    for amount in (scale * step * 10**power for power in range(13) for step in steps):
        if amount % (100 * unit) == 0:
            yield amount // 100


def ante_for(big_blind: int, kind: AnteKind, values: Sequence[int]) -> int:
    """One player's ante is a big blind. Each player's is about an eighth of it, in as few chips as can be,
    so that the ante never keeps a small chip in play."""
    if kind == "none":
        return 0
    if kind != "each":
        return big_blind
    fitting = [value for value in values if 6 * value <= big_blind]
    if big_blind < 8 * values[0]:
        return 0
    larger = values[len(fitting) - 1 :]
    antes = chain(_antes(values[0]), values[:1])
    usable = [ante for ante in antes if 6 * ante <= big_blind and payable(ante, larger)] or values[:1]
    return min(usable, key=lambda ante: abs(8 * ante - big_blind))


@lru_cache(maxsize=16)
def _antes(unit: int) -> tuple[int, ...]:
    return tuple(_multiples(_ANTES, unit))
