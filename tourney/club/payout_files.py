"""Finds the payouts in a file: among its sheets or tables, or in a program's JSON."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from tourney.club.payout_cells import SEVERAL
from tourney.club.payout_tables import read_plan
from tourney.errors import Refused
from tourney.formats.finding import Source, find_tables
from tourney.formats.tables import TextTable
from tourney.money.plans import PayoutPlan
from tourney.text import _

_PAYOUTS = re.compile(r"(?i)pay|pri[zx]|preis|auszahl|pr[eê]mi|gain|split|share|percent|pct|distrib")
_MARKED_UP = re.compile(r"\s*([<{]|\[(?![\d/.]+,? \d+:))")  # but not a chat's stamp
_PLACE = re.compile(r"(?i)place|pos|rank|finish")
_LOWER = re.compile(r"(?i)min|from|low")
_UPPER = re.compile(r"(?i)max|to$|up.?to|high")
_FIELD = re.compile(r"(?i)player|entr|field|range|size")


def read_plan_file(path: Path, currency: str) -> PayoutPlan:
    found = find_tables(Source.of_file(path))
    tables = [table for table in found.tables if table.rows and not table.is_prose]
    if not any(table.rows for table in found.tables):
        raise Refused(_("{file} is empty.", file=path.name))
    if any(table.has_keys for table in tables):
        with suppress(ValueError, RecursionError):
            fields = list(_field_lines(json.loads(found.text)))
            if len(fields) > 1:
                return read_plan("\n".join(fields), currency)
    elif not tables:
        return read_plan("\n".join(map(_as_text, found.tables)), currency)
    elif len(found.tables) == 1 and found.text and not _MARKED_UP.match(found.text):
        return read_plan(found.text, currency)
    return _only_plan(tables, currency)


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
    return "\n".join("\t".join(row.cells) for row in table.rows)


def _field_lines(value: object, key: str = "") -> Iterator[str]:
    """Each list that says which field it is for, as `5-8 players: 65 35`."""
    if isinstance(value, dict):
        field, lists = _field(value), [own for own in value.values() if isinstance(own, list | dict)]
        if field and len(lists) == 1:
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
