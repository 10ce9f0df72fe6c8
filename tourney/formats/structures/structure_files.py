"""Structures from anywhere: CSV, .xlsx, JSON or pasted text, and back out in a form that reads the same."""

import json
import re
from dataclasses import replace
from pathlib import Path

from tourney.cards.games import GAME_NAMES, LIMIT_NAMES
from tourney.errors import Refused
from tourney.floor.model.structure import MOST_LEVELS, Level, Structure, checked, level_numbers
from tourney.formats.structures.cells import written_out
from tourney.formats.structures.columns import by_header
from tourney.formats.structures.guessing import by_guess
from tourney.formats.structures.level_json import levels_json
from tourney.formats.structures.rows import ReadStructure, levels_from
from tourney.formats.tables import Row, Table, Value, parse_table, rows_from, tables_in, write_table
from tourney.formats.text_files import decoded, read_bytes
from tourney.safe_write import write_whole
from tourney.words import counted

__all__ = [
    "ReadStructure",
    "parse_structure",
    "preview_file",
    "preview_text",
    "read_structure",
    "write_structure",
]

_MOST_ROWS = 2 * MOST_LEVELS + 100
_MOST_LETTERS = 200_000
_HEADER = (
    "Level",
    "Type",
    "Minutes",
    "Small Blind",
    "Big Blind",
    "Ante",
    "Ante Kind",
    "Game",
    "Limit",
    "Note",
)
_NO_LEVELS = "No levels were found: each needs a row with its small and big blind, such as 100/200."


def read_structure(path: Path) -> ReadStructure:
    """Refuses the file if any row cannot be read, since a structure with a level missing looks fine."""
    return _whole(preview_file(path), f"{path.name}: ")


def parse_structure(text: str) -> ReadStructure:
    return _whole(preview_text(text), "")


def preview_file(path: Path) -> ReadStructure:
    """The levels that can be read, with a fault for each row that cannot."""
    data = read_bytes(path)
    if not data.startswith(b"PK\x03\x04"):
        return preview_text(decoded(data, path.name))
    sheets = [(table, _preview(table)) for table in tables_in(data, path.name)]
    table, read = max(
        sheets, key=lambda sheet: (len(sheet[1].levels) > len(sheet[1].faults), _is_headed(sheet[0]))
    )
    if len(sheets) == 1:
        return read
    return replace(read, notes=(f'The levels come from the sheet "{table.sheet}".', *read.notes))


def preview_text(text: str) -> ReadStructure:
    if re.match(r"\s*<(?:!doctype|html|table|\?xml)", text, re.IGNORECASE):
        raise Refused(
            "That is the source of a web page: open it in a browser, copy the table and paste that."
        )
    return _preview(_json_table(text) if re.match(r"\s*(?:\{|\[\s*[\[{\]])", text) else parse_table(text))


def _is_headed(table: Table) -> bool:
    return by_header(table.rows[:_MOST_ROWS], table.separator) is not None


def _preview(table: Table) -> ReadStructure:
    too_long = f"A structure can have {MOST_LEVELS} rows at most, and this has"
    if len(table.rows) > _MOST_ROWS:
        return ReadStructure((), faults=(f"{too_long} {len(table.rows):,}.",))
    if sum(len(cell) + 1 for row in table.rows for cell in row.cells) > _MOST_LETTERS:
        return ReadStructure((), faults=(f"A structure can have {_MOST_LETTERS:,} letters at most.",))
    rows = [Row(row.line, tuple(map(written_out, row.cells))) for row in table.rows]
    layout = by_header(rows, table.separator) or by_guess(rows)
    if len(layout.lines) > _MOST_ROWS:
        return ReadStructure((), faults=(f"{too_long} {len(layout.lines):,}.",))
    read = levels_from(layout)
    if len(read.levels) > MOST_LEVELS:
        return ReadStructure((), faults=(f"{too_long} {len(read.levels):,}.",))
    if all(level.is_break for level in read.levels):
        return ReadStructure((), faults=read.faults or (_NO_LEVELS,))
    return read


def _whole(read: ReadStructure, source: str) -> ReadStructure:
    if read.faults:
        first, more = read.faults[0], len(read.faults) - 1
        rest = f" ({counted(more, 'more row')} cannot be read either)" if more else ""
        raise Refused(f"{source}{first.removesuffix('.')}{rest}.")
    checked(read.levels)
    return read


def _json_table(text: str) -> Table:
    """Levels as `status --json` gives them, with the keys as a header. Rows count from the first level."""
    try:
        found = json.loads(text)
    except (ValueError, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else error
        raise Refused(f"That is not valid JSON: {cause}.") from error
    if isinstance(found, dict):
        lists = (found.get(key) for key in ("levels", "structure", "rounds", "blinds"))
        found = next((each for each in lists if isinstance(each, list)), [])
    rows = found[: _MOST_ROWS + 1]
    if all(isinstance(row, dict) for row in rows):
        keys = list(dict.fromkeys(key for row in rows for key in row))[:50]
        header = ["is break" if key == "break" else key for key in keys]
        rows = [header, *([row.get(key) for key in keys] for row in rows)]
    else:
        rows = [[], *(row if isinstance(row, list) else [row] for row in rows)]
    return Table(rows_from(enumerate([_json_cell(value) for value in row] for row in rows)))


def _json_cell(value: object) -> str:
    return "" if value is None or isinstance(value, list | dict) else str(value)


def write_structure(levels: Structure, path: Path) -> None:
    """As .csv, .xlsx or .json, by the name."""
    if path.suffix.lower() == ".json":
        write_whole(path, json.dumps({"levels": levels_json(levels)}, indent=2).encode() + b"\n")
    elif path.suffix.lower() in (".csv", ".xlsx"):
        write_table([_HEADER, *map(_cells, levels, level_numbers(levels))], path, "Structure")
    else:
        raise Refused(f"The name {path.name} must end in .csv, .xlsx or .json.")


def _cells(level: Level, number: int) -> tuple[Value, ...]:
    if level.is_break:
        return (None, "Break", level.minutes, *[None] * 6, level.note)
    stakes = (level.small_blind, level.big_blind, level.ante, level.ante_kind)
    return (
        number,
        "Play",
        level.minutes,
        *stakes,
        GAME_NAMES[level.game],
        LIMIT_NAMES[level.limit],
        level.note,
    )
