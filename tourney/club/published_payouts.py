"""Payouts as they are published: a list with its places, or a grid of places and field sizes.

Where the text has cells, they are tried first. But pasting loses a grid's empty cells and muddles its
separators, so the readings here use only the order of the numbers on each line. One counts only if its
places run on from first and every list of percentages totals 100.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from decimal import Decimal
from functools import partial
from itertools import chain, pairwise, product
from typing import NamedTuple

from tourney.club.payout_cells import plan_in_cells, plan_in_long_rows
from tourney.club.payout_doubts import check_against_the_rest
from tourney.club.payout_figures import (
    NO_PRIZE,
    PLAYERS,
    STYLES,
    Number,
    Prize,
    Style,
    are_fields,
    in_figures,
    is_total,
    numbers_in,
    plan_by_field,
    runs_on,
    shares_of,
)
from tourney.errors import Refused
from tourney.money.plans import PayoutPlan
from tourney.text import _, ordinal

_FIELD_WORD = re.compile(rf"\d\+? ?{PLAYERS}|{PLAYERS}:? \d")
_TITLES_WITHIN = 10
_MOST_LINES_TRIED = 25

Line = list[Number]


class _Text(NamedTuple):
    """The lines that hold numbers."""

    lines: list[Line]
    name_a_field: list[int]
    """Which of them speak of so many players."""


def published_plan(text: str) -> PayoutPlan | None:
    """None for text in no such shape, such as `50, 30, 20`."""
    refusals = []
    text = in_figures(text)
    readings = _readings(text)
    if "bubble" in text:
        readings = chain(readings, _readings(_with_bubble_placed(text)))
    for reading in readings:
        try:
            plan = reading()
        except Refused as refusal:
            refusals.append(refusal)
            continue
        if plan:
            check_against_the_rest(plan, text)
            return plan
    if refusals:
        raise refusals[0]
    return None


def _readings(text: str) -> Iterator[Callable[[], PayoutPlan | None]]:
    for style in STYLES[1:]:
        yield partial(plan_in_cells, text, style)
        yield partial(plan_in_long_rows, text, style)
    # A dash between spaces makes a range, or stands for an empty cell.
    for written, style in product((text, re.sub(" -(?= )", "", text)), STYLES):
        yield partial(_plan_in_order, _numbered(written, style))
    for style in STYLES[1:]:
        yield partial(_list_among_talk, text, style)
    yield partial(_shares_in_a_sentence, text)


def _with_bubble_placed(text: str) -> str:
    """The bubble is the place after the last that is listed."""
    lines, reached = text.splitlines(), 0
    for index, line in enumerate(lines):
        bubble = re.match(r"\W*(the )?bubble( boy| prize)?(?=\W*\d)", line)
        if bubble and reached:
            lines[index] = f"{reached + 1}th" + line[bubble.end() :]
        for place in numbers_in(line.replace(",", " "), STYLES[0])[:1]:
            if place.is_label and place.low == reached + 1:
                reached = int(place.high)
    return "\n".join(lines)


def line_not_understood(text: str) -> str:
    """The one line without which the rest can be read."""
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) > _MOST_LINES_TRIED or len(text) > 100 * _MOST_LINES_TRIED:
        return ""
    for index in reversed(range(len(lines))):
        with suppress(Refused):
            if published_plan("\n".join(lines[:index] + lines[index + 1 :])):
                return " ".join(lines[index].split())
    return ""


def _list_among_talk(text: str, style: Style) -> PayoutPlan | None:
    """The first figure after each line's place. Other amounts are passed over only if these make the pool."""
    placed: list[Line] = []
    others: Line = []
    later: Line = []
    reached = Decimal(0)
    for line in text.splitlines():
        numbers = numbers_in(line, style)
        if (
            len(numbers) > 1
            and re.match(r"\W*\d", line)
            and numbers[0].is_label
            and numbers[0].low == reached + 1
        ):
            placed.append(numbers[:2])
            reached = numbers[0].high
            later += numbers[2:]
        else:
            others += numbers
            if placed and (re.match(r"\W*\d", line) or not NO_PRIZE.search(line)):
                is_talk = re.match(r"\W*[^\W\d]", line) and not _FIELD_WORD.search(line)
                later += [each for each in numbers if each.mark in ("$", "%") or not is_talk]
    paid = sum((place.high - place.low + 1) * figure.low for place, figure in placed)
    if len(placed) < 2 or any(each.mark == "%" for each in later):
        return None
    if later and not any(each.low == paid != 100 for each in others):
        return None
    return _list(placed)


def _shares_in_a_sentence(text: str) -> PayoutPlan | None:
    """`We pay the top 3: 50/30/20`."""
    found = re.fullmatch(r"[^\W\d]\D*(?:(?<=top )\d\d?\D+)?((?:\d\d?%? ?[/,-] ?)+\d\d?%?)\D*", text.strip())
    figures = [Decimal(figure) for figure in re.findall(r"\d+", found[1])] if found else []
    if sum(figures) != 100:
        return None
    return _list(
        [[Number(Decimal(n), Decimal(n), "th"), Number(each, each, "%")] for n, each in enumerate(figures, 1)]
    )


def _numbered(text: str, style: Style) -> _Text:
    found = _Text([], [])
    for line in text.splitlines():
        numbers = numbers_in(line, style)
        if numbers and not is_total(line):
            if _FIELD_WORD.search(line) and numbers[0].is_label and numbers[0].mark != "th":
                found.name_a_field.append(len(found.lines))
            elif _is_remark(line, numbers, found.lines):
                continue
            found.lines.append(numbers)
    return found


def _is_remark(line: str, numbers: Line, above: list[Line]) -> bool:
    """Such as "Page 2 of 2". A missed percentage shows in the total; a missed amount would not."""
    marks = {number.mark for number in numbers}
    if not re.match(r"\W*[^\W\d]", line) or not marks <= {"", "$"}:
        return False
    marks_above = {number.mark for each in above[-3:] for number in each}
    return "%" in marks_above or ("$" in marks_above and bool(NO_PRIZE.search(line)))


def _plan_in_order(text: _Text) -> PayoutPlan | None:
    lines = text.lines
    return _places_down(lines) or _places_across(lines) or _list_for_each_field(text) or _list(lines)


def _list(lines: list[Line]) -> PayoutPlan | None:
    start = next((n for n, line in enumerate(lines) if line[0].high == 1 and line[0].is_label), None)
    if start is None:
        return None
    while start and lines[start - 1][0].is_label and lines[start - 1][0].low == lines[start][0].high + 1:
        if len(lines[start - 1]) != len(lines[start]):
            break
        start -= 1  # the list counts down to the winner
    prizes = _placed(lines[start:])
    if not prizes or start >= _TITLES_WITHIN:
        return None
    if prizes[0][1].low > 100 and not any(paid.mark for _place, paid in prizes):  # too much for a percentage
        prizes = [(place, paid._replace(mark="$")) for place, paid in prizes]
    return PayoutPlan(shares=shares_of(prizes))


def _placed(lines: list[Line]) -> list[Prize]:
    """`1st 50% 2nd 30%`, on one line or several, or a line of places over a line of percentages."""
    if len(lines) == 2 and len(lines[0]) == len(lines[1]) > 1 and runs_on(lines[0]):
        return list(zip(lines[0], lines[1], strict=True))
    numbers = [number for line in lines for number in line]
    if any(number.mark == "%" for number in numbers):
        numbers = [number for number in numbers if number.mark != "$"]
    places, paid = numbers[::2], numbers[1::2]
    if len(places) != len(paid) or any(each.mark in ("-", "th") for each in paid):
        return []
    prizes = sorted(zip(places, paid, strict=True))  # a list may be printed in two columns
    if runs_on([place for place, _paid in prizes]):
        return prizes
    if all(place.mark == "th" for place in places):
        raise Refused(_("The places must run on from {first}, each once.", first=ordinal(1)))
    return []


def _list_for_each_field(text: _Text) -> PayoutPlan | None:
    """`5-7 players: 70 / 30`, or such a field over the lines of its list."""
    lines, starts = text
    if len(starts) < 2:
        starts = [n for n, line in enumerate(lines) if line[0].mark == "-"]
    if not starts or any(each.mark in ("%", "th") for line in lines[: starts[0]] for each in line):
        return None
    own: dict[Number, list[Line]] = {}  # a field may be repeated on each of its lines
    for start, end in pairwise([*starts, len(lines)]):
        own.setdefault(lines[start][0], []).extend(filter(None, [lines[start][1:], *lines[start + 1 : end]]))
    if not are_fields(list(own)):
        return None
    columns = [_prizes_of_a_field(each) for each in own.values()]
    if not all(columns):
        return None
    return plan_by_field(list(own), columns)


def _prizes_of_a_field(lines: list[Line]) -> list[Prize]:
    if lines and len(lines[0]) == 1 < len(lines) and lines[0][0].mark == "":
        lines = lines[1:]  # "3 places paid"
    figures = [number for line in lines for number in line]
    if not figures:
        return []
    if figures[0].mark == "th" or (figures[0].high == 1 and figures[0].is_label and len(figures) > 1):
        return _placed(lines)
    if len(lines) > 1 and figures[0].mark != "%":
        return []
    if figures[0].mark == "" and figures[0].low == len(figures) - 1 > 0:
        figures = figures[1:]  # "top 3"
    if len({each.mark for each in figures[:-1]}) > 1 or any(each.mark in ("-", "th") for each in figures):
        return []
    if (
        figures[0].mark == "$"
        and figures[0].low == sum(each.low for each in figures[1:])
        and len(figures) > 2
    ):
        return []  # the pool, or a first prize of half of it
    return [(Number(Decimal(n), Decimal(n), "th"), paid) for n, paid in enumerate(figures, 1)]


def _places_down(lines: list[Line]) -> PayoutPlan | None:
    """Field sizes head the columns. The cells that a line lacks are those of the smallest fields."""
    start = next((n for n in range(1, min(len(lines), _TITLES_WITHIN)) if lines[n][0].high == 1), None)
    if start is None:
        return None
    rows = lines[start:]
    heads = [line for line in lines[:start] if len(line) == len(rows[0]) - 1]
    ranges = [line for line in heads if any(each.mark == "-" for each in line)]
    if not heads or not runs_on([row[0] for row in rows]):
        return None
    fields = (ranges or heads)[0]
    if not ranges and len(heads) == 2 and all(low <= high for low, high in zip(*heads, strict=True)):
        fields = [Number(low.low, high.high, "-") for low, high in zip(*heads, strict=True)]
    if not are_fields(fields) or any(len(row) > len(fields) + 1 for row in rows):
        return None
    columns: list[list[Prize]] = [[] for _field in fields]
    for place, *cells in rows:
        for column, cell in zip(columns[::-1], cells[::-1], strict=False):
            column.append((place, cell))
    return plan_by_field(fields, columns)


def _places_across(lines: list[Line]) -> PayoutPlan | None:
    """A line for each size of field, under a line of places."""
    start = next(
        (n for n, line in enumerate(lines[:_TITLES_WITHIN]) if len(line) > 1 and runs_on(line)), None
    )
    if start is None:
        return None
    places, rows = lines[start], lines[start + 1 :]
    fields = [row[0] for row in rows]
    if not are_fields(fields):
        return None
    paid = [row[1:] for row in rows]
    if paid[0] and paid[0][0].low == len([cell for cell in paid[0][1:] if cell.low]):
        paid = [cells[1:] for cells in paid]  # a column that counts the places paid
    if any(len(cells) > len(places) for cells in paid):
        return None
    return plan_by_field(fields, [list(zip(places, cells, strict=False)) for cells in paid])
