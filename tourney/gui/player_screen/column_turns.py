"""Shares a column's height among its slots. If they cannot all be read, the last take turns at its foot."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from tourney.views.tv.slots import Filled

FACT_HEIGHT = 142
LINE_HEIGHT = 62
CODE_HEIGHT = 296
LIST_HEAD = 84
GAP = 16
SQUEEZE = 0.68
FEWEST_LINES = 3
FEWEST_PRIZES = 5
TALLEST_TEXT = 420
_HEIGHTS = {"figure": FACT_HEIGHT, "code": CODE_HEIGHT + GAP, "picture": 280, "empty": 72}


class Placed(NamedTuple):
    slot: Filled
    height: float
    every: int = 1
    """It is on for one turn in so many."""


def all_placed(slots: Sequence[Filled], room: float) -> list[Placed]:
    return list(map(Placed, slots, _heights(slots, room)))


def placed_in_turn(slots: Sequence[Filled], room: float, turn: int) -> list[Placed]:
    """The first slots stand still, at one size, whichever is under them."""
    most = room / SQUEEZE
    if _need(slots) <= most:
        return all_placed(slots, room)
    count = len(slots) - 1
    while count and _need(slots[:count]) + max(map(_least, slots[count:])) > most:
        count -= 1
    standing = slots[:count]
    groups = _groups(slots[count:], most - _need(standing))
    fullest = [*standing, *max(groups, key=_need)]
    placed = all_placed(fullest, room)[:count]
    group, left = groups[turn % len(groups)], room - sum(each.height for each in placed)
    if _need(fullest) > room:
        left = _need(group) * room / _need(fullest)
    return placed + [each._replace(every=len(groups)) for each in all_placed(group, left)]


def _wanted(slot: Filled, lines: int) -> float:
    if slot.form == "prizes":
        return FACT_HEIGHT + LINE_HEIGHT * lines
    if slot.form == "list":
        return LIST_HEAD + GAP * 2 + LINE_HEIGHT * lines
    if slot.form == "text":
        return _text_height(slot, letters=18, line_height=50)
    return _HEIGHTS[slot.form]


def _text_height(slot: Filled, letters: int, line_height: int) -> float:
    return 60 + line_height * sum(ceil(len(line) / letters) for line in slot.value.splitlines())


def _least(slot: Filled) -> float:
    if slot.form == "text":
        return min(_text_height(slot, letters=22, line_height=46), TALLEST_TEXT)
    if slot.form == "prizes":
        return _wanted(slot, min(len(slot.lines), FEWEST_PRIZES))
    return _wanted(slot, min(len(slot.lines), FEWEST_LINES))


def _need(slots: Sequence[Filled]) -> float:
    return sum(map(_least, slots))


def _groups(slots: Sequence[Filled], most: float) -> list[list[Filled]]:
    groups: list[list[Filled]] = [[]]
    for slot in slots:
        if groups[-1] and _need([*groups[-1], slot]) > most:
            groups.append([])
        groups[-1].append(slot)
    return groups


def _heights(slots: Sequence[Filled], room: float) -> list[float]:
    """Each gets the least that it needs; the lists share what is left, the shortest first."""
    heights = [_least(slot) for slot in slots]
    spare = room - sum(heights)
    if spare < 0:
        return [height * room / sum(heights) for height in heights]
    wishes = sorted((_wanted(slot, len(slot.lines)) - heights[at], at) for at, slot in enumerate(slots))
    for served, (wish, at) in enumerate(wishes):
        more = min(wish, spare / (len(wishes) - served))
        heights[at] += more
        spare -= more
    return heights
