"""Finds the payouts in a file: among its sheets or tables, or in a program's JSON."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice, takewhile
from operator import itemgetter
from pathlib import Path

from tourney.club.payout_cells import SEVERAL
from tourney.club.payout_tables import read_plan
from tourney.club.published_payouts import published_plan
from tourney.errors import Refused
from tourney.formats.blocks import columns_of, side_by_side
from tourney.formats.finding import Source, find_tables
from tourney.formats.source_code import data_in
from tourney.formats.tables import TextTable
from tourney.money.plans import PayoutPlan
from tourney.text import _

_PAYOUTS = re.compile(r"(?i)pay|pri[zx]|preis|auszahl|pr[eê]mi|gain|split|share|percent|pct|distrib")
_MARKED_UP = re.compile(r"\s*([<{]|\[(?![\d/.]+,? \d+:))")  # but not a chat's stamp
_AMOUNT = re.compile(r"(?i)(amount|prize)(_?(money|amount|cents))?")
_PLACE = re.compile(r"(?i)place|pos|rank|finish")
_PLACE_HEADING = re.compile(r"(?i)places?|pos(ition)?\.?|rank|finish|platz|lugar|puesto|posição|hạng")
_OF_PRIZES = re.compile(rf"{_PAYOUTS.pattern}|%|^1st")
_MOST_PARTS = 24
_LOWER = re.compile(r"(?i)min|from|low")
_UPPER = re.compile(r"(?i)max|to$|up.?to|high")
_FIELD = re.compile(r"(?i)player|entr|field|range|size")


def read_plan_file(path: Path, currency: str) -> PayoutPlan:
    found = find_tables(Source.of_file(path))
    tables = [table for table in found.tables if table.rows and not table.is_prose]
    with suppress(ValueError, RecursionError):
        plan = _plan_in_data(json.loads(found.text.lstrip("\ufeff")), currency)
        if plan:
            return plan
    data = None if _MARKED_UP.match(found.text) else data_in(found.text)
    plan = _plan_in_data(data, currency)
    if plan:
        return plan
    if not any(table.rows for table in found.tables):
        if found.text.strip():
            raise Refused(_("No payouts were found in {file}.", file=path.name))
        raise Refused(_("{file} is empty.", file=path.name))
    if any(table.has_keys for table in tables):
        return _only_plan(tables, currency)
    if not tables:
        return read_plan("\n".join(map(_as_text, found.tables)), currency)
    if len(found.tables) == 1 and found.text and not _MARKED_UP.match(found.text):
        return read_plan(found.text, currency)
    return _only_plan(tables, currency)


def with_parts(tables: Sequence[TextTable]) -> list[TextTable]:
    """The tables, and then what may be payouts beside or below other things, each named by its heading."""
    parts = []
    for part in islice(chain.from_iterable(map(_parts, tables)), _MOST_PARTS):
        headings = [cell for row in part.rows[:2] for cell in row.cells if _OF_PRIZES.search(cell)]
        if headings:
            parts.append(replace(part, sheet="", title=headings[0]))
    return [*tables, *parts]


def _parts(table: TextTable) -> Iterator[TextTable]:
    blocks = side_by_side(table)
    if len(blocks) > 1:
        yield from blocks
    for top, row in enumerate(table.rows):
        for left, cell in enumerate(row.cells[:-1]):
            if (top or left) and _PLACE_HEADING.fullmatch(cell):
                right = left + len(list(takewhile(bool, row.cells[left:])))
                rows = takewhile(itemgetter(left), table.rows[top:])
                yield columns_of(replace(table, rows=tuple(rows)), left, right)


def _plan_in_data(data: object, currency: str) -> PayoutPlan | None:
    fields = sorted(_field_lines(data), key=lambda line: [int(n) for n in re.findall(r"^\d{1,9}", line)])
    if len(fields) > 1:
        return published_plan("\n".join(fields)) or read_plan("\n".join(fields), currency)
    lists = list(_named_lists(data))
    if len(lists) == 1:
        with suppress(Refused):
            return published_plan(lists[0])
    return None


def _named_lists(value: object, key: str = "") -> Iterator[str]:
    """What is kept under a key such as "payouts", with a line for each place."""
    if _PAYOUTS.search(key) and isinstance(value, list | dict):
        if isinstance(value, list) and all(type(each) in (int, float) for each in value):
            value = dict(enumerate(value, 1))
        if isinstance(value, dict) and all(type(each) in (int, float) for each in value.values()):
            yield "\n".join(f"{place} {paid}" for place, paid in value.items())
    elif isinstance(value, dict):
        for name, own in value.items():
            yield from _named_lists(own, name)


def _only_plan(tables: Sequence[TextTable], currency: str) -> PayoutPlan:
    plans, named, refusals = set(), set(), []
    for table in sorted(tables, key=_is_called_payouts, reverse=True):
        try:
            plan = read_plan(_as_text(table), currency)
        except Refused as refusal:
            refusals.append(refusal)
            continue
        plans.add(plan)
        if _is_called_payouts(table):
            named.add(plan)
    if not plans:
        lists = [cell for table in tables if table.has_keys for row in table.rows for cell in row.cells]
        if len({cell for cell in lists if re.fullmatch(r"[\d.]+( / [\d.]+)+", cell)}) > 1:
            raise Refused(str(SEVERAL))
        raise refusals[0]
    titled = [table for table in tables if re.search(r"\d", table.sheet or table.title)]
    if len(titled) > 1:  # a table for each size of field
        with suppress(Refused):
            plan = read_plan("\n".join(f"{t.sheet or t.title}\n{_as_text(t)}" for t in titled), currency)
            if plan.tiers:
                return plan
    if len(named or plans) > 1:
        raise Refused(str(SEVERAL))
    return (named or plans).pop()


def _is_called_payouts(table: TextTable) -> bool:
    return bool(_PAYOUTS.search(table.sheet or table.title))


def _as_text(table: TextTable) -> str:
    """A program's "amount" has no sign, and is no percentage."""
    rows = [list(row.cells) for row in table.rows]
    for column, heading in enumerate(rows[0] if rows and table.has_keys else ()):
        figures = [row[column] for row in rows[1:] if column < len(row)]
        if _AMOUNT.fullmatch(heading) and all(map(str.isdecimal, figures)):
            for row in rows[1:]:
                row[column : column + 1] = [f"${cell}" for cell in row[column : column + 1]]
    return "\n".join(map("\t".join, rows))


def _field_lines(value: object, key: str = "") -> Iterator[str]:
    """Each list that says which field it is for, as `5-8 players: 65 35`."""
    if isinstance(value, dict):
        field, lists = _field(value), [own for own in value.values() if isinstance(own, list | dict)]
        if field and len(lists) == 1 and not (isinstance(lists[0], list) and any(_field_lines(lists[0]))):
            yield f"{field} players: {_prizes(lists[0])}"
            return
    if re.fullmatch(r"\d+ ?(\+|- ?\d+)?( players)?", key) and isinstance(value, list | dict):
        yield f"{key} players: {_prizes(value)}"
    elif isinstance(value, dict):
        for name, own in value.items():
            yield from _field_lines(own, name)
    elif isinstance(value, list):
        for own in value:
            yield from _field_lines(own)


def _field(record: dict[str, object]) -> str:
    plain = {key: own for key, own in record.items() if isinstance(own, int | str)}
    low, high, size = ([plain[key] for key in plain if word.search(key)] for word in (_LOWER, _UPPER, _FIELD))
    if high:
        return f"{[*low, 0][0]}-{high[0]}"
    if low:
        return f"{low[0]}+"
    return "".join(map(str, size[:1]))


def _prizes(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(_prizes, value))
    if not isinstance(value, dict):
        return str(value)
    places = [own for key, own in value.items() if _PLACE.search(key)]
    if places:
        paid = [own for key, own in value.items() if not _PLACE.search(key)]
        return f"{places[0]}) {_prizes(paid)}"
    return " ".join(f"{place}) {_prizes(paid)}" for place, paid in value.items())
