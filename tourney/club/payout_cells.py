"""Payouts in a table that has kept its cells, so that columns of other things can be passed over."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import pairwise, takewhile
from typing import NamedTuple

from tourney.club.payout_figures import (
    NO_PRIZE,
    OPEN_ENDED,
    Number,
    Prize,
    Style,
    are_fields,
    is_total,
    numbers_in,
    plan_by_field,
    runs_on,
    shares_of,
)
from tourney.errors import Refused
from tourney.money.plans import PayoutPlan
from tourney.text import Message

SEVERAL = Message("It holds several different payouts: give just one.")
_UPPER_BOUND = re.compile(r"\b(max|up to|bis|hasta|até|jusqu)")
_LOWER_BOUND = re.compile(r"\b(min|from|ab\b|desde|at least)")

Cells = dict[int, Number]


class _Strip(NamedTuple):
    """A row or a column."""

    numbers: Cells
    """By their position along it."""
    heading: str


def plan_in_cells(text: str, style: Style) -> PayoutPlan | None:
    """One row or column holds the places. Each of those after it may hold a list of prizes."""
    from tourney.formats.tables import parse_table

    table = parse_table(text)
    lone = [row.filled[0] for row in table.rows if len(row.filled) == 1]
    if any(number.mark == "th" for line in lone for number in numbers_in(line, style)[:1]):
        return None  # a place that has lost its cells, or has no prize
    rows = [row for row in table.rows if len(row.filled) > 1 and not is_total(row.filled[0])]
    width = table.width
    texts = [[re.sub(r"(?<=\d) (?=\d{3}\b)", "", row[n]) for n in range(width)] for row in rows]
    if any(len(numbers_in(cell, style)) > 1 for row in texts for cell in row):
        return None  # these are not its cells, or not its style
    headings = " ".join(cell for row in table.rows[:5] for cell in row.filled)
    texts = _below_the_workings(texts)
    columns = [_strip(cells, style) for cells in zip(*texts, strict=True)]
    return _plan(columns, headings) or _plan([_strip(cells, style) for cells in texts], headings)


def _below_the_workings(rows: list[list[str]]) -> list[list[str]]:
    """A calculator works out the pool above its table, in the same columns."""
    top = next((n for n, row in enumerate(rows) if re.search(r"\d", row[0])), 0) - 1
    if top < 1 or re.search(r"\d", "".join(rows[top])):
        return rows
    headings = list(filter(None, rows[top]))
    has_pool = any(NO_PRIZE.search(row[0]) or re.search(r"pool|\bpot\b", row[0]) for row in rows[:top])
    return rows[top:] if has_pool and len(set(headings)) == len(headings) > 2 else rows


def plan_in_long_rows(text: str, style: Style) -> PayoutPlan | None:
    """A row for each size of field and place, as a database keeps them."""
    from tourney.formats.tables import parse_table

    rows = [[numbers_in(cell, style) for cell in row.cells] for row in parse_table(text).rows]
    headings = " ".join(text.splitlines()[:2])
    body = [row for row in rows if any(row)]
    are_whole = all(len(row) in (3, 4) and row[0] and row[-2] and row[-1] for row in body)
    if not (are_whole and 2 < len(body) < len(rows)):
        return None
    fields: dict[Number, list[Prize]] = {}
    for *bounds, (place, *_more), (paid, *_rest) in body:
        field = bounds[0][0]
        if len(bounds) == 2:
            field = Number(field.low, bounds[1][0].high if bounds[1] else Decimal(OPEN_ENDED), "-")
        elif _UPPER_BOUND.search(headings):
            field = field._replace(low=Decimal(0))
        fields.setdefault(field, []).append((place, paid))
    if not are_fields(list(fields)) or not all(
        runs_on([place for place, _paid in own]) for own in fields.values()
    ):
        return None
    sizes = list(fields)
    if _LOWER_BOUND.search(headings) and not _UPPER_BOUND.search(headings):
        sizes = _ranges(sizes, [field.low - 1 for field in sizes[1:]])
    return plan_by_field(sizes, list(fields.values()))


def _strip(cells: Sequence[str], style: Style) -> _Strip:
    numbers = {n: number for n, cell in enumerate(cells) for number in numbers_in(cell, style)}
    return _Strip(numbers, "".join(cells[: min(numbers, default=0)][-1:]))


def _plan(strips: Sequence[_Strip], headings: str) -> PayoutPlan | None:
    places, rest = _places_and_rest(strips)
    lists = [
        each.numbers for each in rest if each.numbers.keys() & places and not NO_PRIZE.search(each.heading)
    ]
    if not lists or not all(_holds_prizes(each, places) for each in lists):
        return None
    sums = [each.numbers for each in rest if is_total(each.heading)]
    lists = [each for each in lists if each not in sums] or lists  # with the bounties in it
    first = min(places)
    if not _fields(lists, first, headings):
        lists.reverse()  # the largest field may come first
    prizes = [[(place, each[n]) for n, place in places.items() if n in each] for each in lists]
    if _are_amounts(prizes, lists):
        is_grid = bool(_fields(lists, first, headings))
        prizes = [own if _are_percentages(own) and not is_grid else _as_money(own) for own in prizes]
    fields = _fields(lists, first, headings)
    if fields:
        counts = [sum(bool(paid.low) for _place, paid in own) for own in prizes]
        if counts != sorted(counts):
            return None  # empty cells were lost
        return plan_by_field(fields, prizes)
    if sum(min(each) < first for each in lists) > 1:
        return None  # headed by numbers that are not understood
    return PayoutPlan(shares=_only_list(prizes))


def _places_and_rest(strips: Sequence[_Strip]) -> tuple[Cells, Sequence[_Strip]]:
    """The places may also be given by their two ends, under "From" and "To"."""
    for index, (strip, following) in enumerate(pairwise(strips[:10])):
        starts, ends = strip.numbers, following.numbers
        if starts.keys() == ends.keys() and all(end.is_label for end in ends.values()):
            places = _places({n: start._replace(high=ends[n].high) for n, start in starts.items()})
            if places:
                return places, strips[index + 2 :]
        if _places(starts):
            return _places(starts), strips[index + 1 :]
    return {}, ()


def _places(strip: Cells) -> Cells:
    """From first place to the end of the strip, if they run on."""
    start = next((n for n, number in strip.items() if number.high == 1 and number.is_label), None)
    places = {n: number for n, number in strip.items() if start is not None and n >= start}
    if len(places) > 1 and runs_on(list(places.values())):
        return places
    return {}


def _holds_prizes(strip: Cells, places: Cells) -> bool:
    """From first place on without a gap. It is not more places, and nothing but a sum follows them."""
    prizes = [(place, strip[n]) for n, place in places.items() if n in strip]
    if not runs_on([place for place, _paid in prizes]) or prizes[0][1].mark in ("th", "-"):
        return False
    figures = [paid.low for _place, paid in prizes]
    if figures[0] == places[max(places)].high + 1 and figures == sorted(figures):
        return False
    after = {number.low for n, number in strip.items() if n > min(places) and n not in places}
    return after <= {_total(prizes)} or _are_percentages(prizes)


def _total(prizes: Sequence[Prize]) -> Decimal:
    return sum(((place.high - place.low + 1) * paid.low for place, paid in prizes), Decimal(0))


def _as_money(prizes: Sequence[Prize]) -> list[Prize]:
    return [(place, paid._replace(mark="$")) for place, paid in prizes]


def _are_percentages(prizes: Sequence[Prize]) -> bool:
    marks, total = {paid.mark for _place, paid in prizes}, _total(prizes)
    return "%" in marks or ("$" not in marks and (abs(total - 100) < 1 or total < 2))


def _are_amounts(prizes: Sequence[Sequence[Prize]], lists: Sequence[Cells]) -> bool:
    """A workbook's money has no sign. It is too much for a percentage, or stands beside its sum."""
    if 2 * sum(map(_are_percentages, prizes)) >= len(prizes):
        return False
    beside_sums = all(
        _total(own) in (number.low for number in each.values())
        for own, each in zip(prizes, lists, strict=True)
    )
    return beside_sums or any(own[0][1].low > 100 for own in prizes)


def _fields(lists: Sequence[Cells], first: int, headings: str) -> list[Number]:
    """Before its prizes each list has its size of field: in one cell, or as the two ends of a range."""
    heads = [[each.get(n) for each in lists] for n in range(first)]
    for head, following in zip(heads, [*heads[1:], []], strict=False):
        fields = _known(head)
        if len(fields) < len(lists) or not are_fields(fields):
            continue
        if any(field.low < field.high < OPEN_ENDED for field in fields):
            return fields
        ends = [end.high for end in _known(following)]
        if len(ends) >= len(fields) - 1 and all(
            a + 1 == b.low for a, b in zip(ends, fields[1:], strict=False)
        ):
            return _ranges(fields, ends)
        if _UPPER_BOUND.search(headings) and not _LOWER_BOUND.search(headings):
            return [field._replace(low=Decimal(0)) for field in fields]
        if _LOWER_BOUND.search(headings):
            return _ranges(fields, [field.low - 1 for field in fields[1:]])
        return fields
    return []


def _known(cells: Iterable[Number | None]) -> list[Number]:
    return [cell for cell in takewhile(bool, cells) if cell]


def _ranges(starts: Sequence[Number], ends: Sequence[Decimal]) -> list[Number]:
    return [
        Number(start.low, end, "-") for start, end in zip(starts, [*ends, Decimal(OPEN_ENDED)], strict=False)
    ]


def _only_list(prizes: Sequence[Sequence[Prize]]) -> tuple[int, ...]:
    """Percentages come before the amounts that are worked out from them, unless those were then rounded."""
    percentages = list(filter(_are_percentages, prizes))
    found = set(map(shares_of, percentages or prizes))
    if len(found) > 1:
        raise Refused(str(SEVERAL))
    amounts = [own for own in prizes if own not in percentages]
    if percentages and len(amounts) == 2 and _total(amounts[0]) == _total(amounts[1]):
        rounded = [own for own in amounts if not any(paid.low % 5 for _place, paid in own)]
        if len(rounded) == 1:
            return shares_of(_as_money(rounded[0]))
    return found.pop()
