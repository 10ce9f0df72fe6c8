"""Results in a program's data that are spread over several tables, which ids or nesting tie together."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, repeat

from tourney.exchange.name_headings import NAME_ROLES, heading_words, person_role
from tourney.exchange.results import words
from tourney.formats.tables import TextRow, TextTable, rows_from

_MOST_KEYS = 50
_PEOPLE = re.compile("players?|members?|users?|roster")
_REFERENCE = re.compile("(?:player|member|user) ?id")


def joined_up(tables: Sequence[TextTable]) -> list[TextTable]:
    return _with_histories_joined(_with_prizes_joined(_with_nights_for_ids(_with_names_for_ids(tables))))


def lent_cells(table: TextTable, known: set[str]) -> set[tuple[int, int]]:
    """Of a table of nights or people: the cells whose words are `known` from the results."""
    if not table.rows or not (table.has_keys or _nights_by_id(table)):
        return set()
    header, *rows = table.rows
    lent = ("date", "event", "prize", *NAME_ROLES)
    columns = [n for n, key in enumerate(header.cells) if key == "key" or words.role_of(key) in lent]
    cells = {(row.line, n) for row in rows for n in columns if row[n] and known.issuperset(row[n].split())}
    return cells and cells | {(header.line, n) for n in range(len(header.cells))}


def _with_names_for_ids(tables: Sequence[TextTable]) -> list[TextTable]:
    names: dict[str, str] = {}
    for table in tables:
        if table.rows and _PEOPLE.fullmatch(heading_words(table.sheet or table.title)):
            names |= _names_by_id(table)
    return [_named(table, names) for table in tables]


def _with_nights_for_ids(tables: Sequence[TextTable]) -> list[TextTable]:
    """Results that give only a night's id get its date and name from the table of nights."""
    nights = {key: night for table in tables for key, night in _nights_by_id(table).items()}
    # Each season counts its games from 1, so a plain number will do only for one table of one season.
    headed = [set(map(words.role_of, row.cells)) for table in tables for row in table.rows[:1]]
    undated = [roles for roles in headed if "event" in roles and "date" not in roles]
    by_number = len(undated) == 1 and "season" not in undated[0]
    return [_dated(table, nights, by_number) for table in tables]


def _nights_by_id(table: TextTable) -> dict[str, tuple[str, str]]:
    title = (table.key or table.sheet or table.title).removesuffix("s")
    if not table.rows or not (words.role_of(title) == "event" or title.lower() == "schedule"):
        return {}
    header, *rows = table.rows
    roles = [words.role_of(cell) for cell in header.cells]
    ids = [n for n, cell in enumerate(header.cells) if heading_words(cell) == "id" or _is_a_nights_id(cell)]
    ids = ids or [n for n, role in enumerate(roles) if role == "event"][:1]
    names = [n for n, role in enumerate(roles) if role in ("name", "event") and n not in ids]
    if not ids or "date" not in roles or len({row[ids[0]] for row in rows}) < len(rows):
        return {}
    return {row[ids[0]]: (row[roles.index("date")], "".join(row[n] for n in names[:1])) for row in rows}


def _is_a_nights_id(heading: str) -> bool:
    return words.role_of(heading) == "event" and heading_words(heading).endswith(" id")


def _dated(table: TextTable, nights: dict[str, tuple[str, str]], by_number: bool) -> TextTable:
    if not nights or len(table.rows) < 2 or "date" in map(words.role_of, table.rows[0].cells):
        return table
    header, *rows = table.rows
    for column, heading in enumerate(header.cells):
        is_key = _is_a_nights_id(heading) or (by_number and words.role_of(heading) == "event")
        if is_key and all(row[column] in nights for row in rows):
            dated = [TextRow(row.line, (*nights[row[column]], *row.cells)) for row in rows]
            return replace(table, rows=(TextRow(header.line, ("date", "event", *header.cells)), *dated))
    return table


def _with_prizes_joined(tables: Sequence[TextTable]) -> list[TextTable]:
    """A list of names in order, and beside it in the same record a list of payouts, as one table."""
    prizes = {
        table.around: table
        for table in tables
        if table.width == 1 and table.around and words.role_of(table.key) == "prize" and not table.has_keys
    }
    found, used = [], set()
    for table in tables:
        own = prizes.get(table.around)
        if own and table.has_keys and table.rows[0].cells == ("place", "name"):
            amounts = chain(["prize"], (row[0] for row in own.rows), repeat(""))
            rows = (
                (row.line, (*row.cells, amount)) for row, amount in zip(table.rows, amounts, strict=False)
            )
            table = replace(table, rows=rows_from(rows))
            used.add(id(own))
        found.append(table)
    return [table for table in found if id(table) not in used]


def _with_histories_joined(tables: Sequence[TextTable]) -> list[TextTable]:
    """The tables of each player's own nights as one, with a column for the name."""
    others, records = [], []
    for table in tables:
        name = _owner(table)
        if not name:
            others.append(table)
            continue
        header, *rows = table.rows
        records += [dict(zip(header.cells, row.cells, strict=False)) | {"player": name} for row in rows]
    if len({record["player"] for record in records}) < 2:
        return list(tables)
    keys = list(dict.fromkeys(key for record in records for key in record))[:_MOST_KEYS]
    lines = [keys, *([record.get(key, "") for key in keys] for record in records)]
    return [*others, TextTable(rows_from(enumerate(lines)), has_keys=True)]


def _owner(table: TextTable) -> str:
    """The player whose nights these are, if it names nobody itself."""
    if not table.has_keys:
        return ""
    roles = set(map(words.role_of, table.rows[0].cells))
    if roles & {"name", "player", "first", "finisher"} or not roles & {"date", "event"}:
        return ""
    if not roles & {"place", "position", "points"}:
        return ""
    facts = (fact.partition(": ") for fact in table.around)
    return next((value for key, _colon, value in facts if words.role_of(key) in ("name", "player")), "")


def _name_columns(header: TextRow) -> list[int]:
    roles = map(words.role_of, header.cells)
    named = [n for n, role in enumerate(roles) if role in ("name", "player")]
    return [n for n in named if not _REFERENCE.fullmatch(heading_words(header[n]))]


def _names_by_id(table: TextTable) -> dict[str, str]:
    header, *rows = table.rows
    headings = map(heading_words, header.cells)
    ids = [n for n, heading in enumerate(headings) if heading == "id" or _REFERENCE.fullmatch(heading)]
    kinds = list(map(person_role, header.cells))
    columns = _name_columns(header)[:1] or [kinds.index(part) for part in ("first", "last") if part in kinds]
    names = {row[n]: " ".join(row[part] for part in columns).strip() for n in ids[:1] for row in rows}
    return {key: name for key, name in names.items() if key and name}


def _named(table: TextTable, names: dict[str, str]) -> TextTable:
    if not names or len(table.rows) < 2:
        return table
    header, *rows = table.rows
    references = [n for n, cell in enumerate(header.cells) if _REFERENCE.fullmatch(heading_words(cell))]
    for column in (_name_columns(header) or references)[:1]:
        if all(row[column] in names for row in rows):
            named = [_with_cell(row, column, names[row[column]]) for row in rows]
            return replace(table, rows=(_with_cell(header, column, "name"), *named))
    return table


def _with_cell(row: TextRow, column: int, text: str) -> TextRow:
    return TextRow(row.line, (*row.cells[:column], text, *row.cells[column + 1 :]))
