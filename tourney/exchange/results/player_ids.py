"""Results in a program's data that name nobody: they give a player's id, or stand inside the player."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tourney.exchange.name_cells import heading_words
from tourney.exchange.results import words
from tourney.formats.tables import TextRow, TextTable, rows_from

_MOST_KEYS = 50
_PEOPLE = re.compile("players?|members?|users?|roster")
_REFERENCE = re.compile("(?:player|member|user) ?id")


def with_names_for_ids(tables: Sequence[TextTable]) -> list[TextTable]:
    names: dict[str, str] = {}
    for table in tables:
        if table.rows and _PEOPLE.fullmatch(heading_words(table.sheet or table.title)):
            names |= _names_by_id(table)
    return [_named(table, names) for table in tables]


def with_histories_joined(tables: Sequence[TextTable]) -> list[TextTable]:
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
    names = _name_columns(header)
    if not ids or not names:
        return {}
    return {row[ids[0]]: row[names[0]] for row in rows if row[ids[0]] and row[names[0]]}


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
