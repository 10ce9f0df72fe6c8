"""Tables of text: cut from CSV with any separator or from pasted text, and written as .csv or .xlsx."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from tourney.errors import Refused
from tourney.formats.limits import LONGEST_CELL, MOST_CELLS, MOST_COLUMNS, MOST_ROWS, TOO_MANY_CELLS
from tourney.formats.text_files import MOST_BYTES
from tourney.safe_write import write_whole
from tourney.text import Message, _
from tourney.text.names import tidy

_MOST_LINES = 2**20 + 1  # Excel can save a whole sheet of empty rows

Value = str | int | Decimal | None

_TOO_MANY_ROWS = Message("A table can have {most} rows at most.")
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_KEPT_COMMA = "\ufdd0"  # no text holds this character
_RULE = re.compile(r":?[-=_+─ ]{3,}:?")  # a line drawn under a header
_THOUSANDS_COMMA = re.compile(r"(?<=\d)(?<!\d{4}),(?=\d{3}(?!\d))")


@dataclass(frozen=True)
class TextRow:
    line: int
    """Its number in the file or sheet, from 1."""
    cells: tuple[str, ...]

    def __getitem__(self, column: int) -> str:
        if column < len(self.cells):
            return self.cells[column]
        return ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class TextTable:
    """Rows that hold something, each without its trailing empty cells. Cells are tidied text."""

    rows: tuple[TextRow, ...]
    separator: str = ""
    """Empty for a sheet, and for text with one cell a line."""
    sheet: str = ""
    title: str = ""
    """The heading above it, or its name or key in JSON or XML."""
    key: str = ""
    """Its key in JSON or XML, even where a name beside it is its title."""
    around: tuple[str, ...] = ()
    """Lines that stand near it but outside it; in JSON and XML, as `key: value`."""
    first_column: int = 0
    """How many of the file's columns lie to its left."""
    has_keys: bool = False
    """Its first row is made of the keys of JSON or XML."""
    is_prose: bool = False
    """It is the text outside the tables of a page."""
    gaps: tuple[int, ...] = ()
    """The rows for which a list holds `null` or an empty record."""

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)


def refuse_long_text(text: str) -> None:
    if len(text) > MOST_BYTES:
        raise Refused(_("The text is too long: it can have {size} MB at most.", size=MOST_BYTES // 2**20))
    if text.count("\n") > _MOST_LINES:
        raise Refused(_TOO_MANY_ROWS.format(most=MOST_ROWS))


def parse_table(text: str) -> TextTable:
    text = re.sub("\r\n?|[\u2028\u2029\x85\x0c]", "\n", text.lstrip("\ufeff"))
    refuse_long_text(text)
    stated = re.match(r'"?sep=(.)"?[ ,;\t]*$', text, re.IGNORECASE | re.MULTILINE)
    if stated:
        text, separator = text[stated.end() :], stated[1]
    else:
        separator = _separator(text)
    if not separator or separator == '"':
        lines = enumerate(text.split("\n"), 1)
        return TextTable(rows_from((n, [_unquoted(line.strip())]) for n, line in lines if line))
    return TextTable(rows_from(_split(text, separator)), separator)


def rows_from(lines: Iterable[tuple[int, Sequence[str]]]) -> tuple[TextRow, ...]:
    rows, count = [], 0
    for line, texts in lines:
        if not any(texts):
            continue
        count += len(texts)
        if count > MOST_CELLS:
            raise Refused(TOO_MANY_CELLS.format(most=MOST_CELLS))
        if max(map(len, texts), default=0) > LONGEST_CELL:
            raise Refused(_("Row {row} has a cell of more than {most} letters.", row=line, most=LONGEST_CELL))
        cells = [_cell(text) for text in texts]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MOST_COLUMNS:
            raise Refused(_("Row {row} has more than {most} columns.", row=line, most=MOST_COLUMNS))
        if cells and not all(map(_RULE.fullmatch, filter(None, cells))):
            rows.append(TextRow(line, tuple(cells)))
        if len(rows) > MOST_ROWS:
            raise Refused(_TOO_MANY_ROWS.format(most=MOST_ROWS))
    return tuple(rows)


def _cell(text: str) -> str:
    if not text or (text.isascii() and text.isalnum()):
        return text
    return _unguarded(tidy(text))


def _separator(text: str) -> str:
    """The mark that splits most lines alike. A comma comes last, as names and numbers hold commas too."""
    unquoted = re.sub(r'"[^"]{0,2000}"', "x", text[:100_000])
    lines = [line.rstrip(" ") for line in unquoted.split("\n") if line.strip()]

    def lines_alike(mark: str) -> float:
        counts = Counter(line.count(mark) for line in lines if mark in line.lstrip("\t"))
        return (counts.total() + max(counts.values(), default=0)) / 2

    best = max("\t;|", key=lines_alike)
    commas = 0.0
    if _commas_separate(lines):
        commas = lines_alike(",")
    if lines_alike(best) >= max(0.7 * commas, 0.3 * len(lines), 1):
        return best
    if commas and 4 * sum("," in line for line in lines) >= len(lines):
        return ","
    return ""


def _commas_separate(lines: list[str]) -> bool:
    """Not so in `1,000 / 2,000`, where they only group digits; but so in `100,200`."""
    numeric = [line for line in lines if "," in line and len(re.findall(r"\d+", line)) > 1]
    others = sum("," in _THOUSANDS_COMMA.sub("", line) for line in numeric)
    tight = sum(bool(re.search(r"\S,\S", _THOUSANDS_COMMA.sub("", line))) for line in numeric)
    if max(2 * others, 5 * tight) >= len(numeric):
        return True
    return not any(re.search(r"\d,0\d\d", line) for line in numeric) and (
        all(re.fullmatch(r"[\d,]+", line) for line in numeric)
        or all(re.fullmatch(r"\d+ ?/ ?\d+(,\d+)+", line) for line in numeric)
    )


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    if separator == "," and ", " in text and not re.search(r",(?!\s|\d{3}(?!\d))", text):
        # In `Level 3, 600/1,200` only a comma with a space parts the cells.
        text = _THOUSANDS_COMMA.sub(_KEPT_COMMA, text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ")
    line = 1
    try:
        for cells in reader:
            if reader.line_num > line and text.count('"') % 2:
                raise Refused(_("Row {row} opens a quotation mark that is never closed.", row=line))
            if any(cells):
                yield line, [cell.replace(_KEPT_COMMA, ",") for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise Refused(
            _("Row {row} has a cell that is too long, or an open quotation mark.", row=line)
        ) from error


def _unquoted(line: str) -> str:
    if re.fullmatch(r'"(?:[^"]|"")*"', line):
        return line[1:-1].replace('""', '"')
    return line


def _unguarded(cell: str) -> str:
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    if cell.startswith("'") and _FORMULA.match(cell):
        return cell[1:]
    return cell


def write_table(rows: Iterable[Sequence[Value]], path: Path, sheet: str = "Sheet1") -> None:
    """As .csv or .xlsx, by the name. Text stays text: a spreadsheet never runs a name such as `=1+1`."""
    if path.suffix.lower() == ".xlsx":
        from tourney.formats.workbooks import workbook_of

        write_whole(path, workbook_of(rows, sheet))
    elif path.suffix.lower() == ".csv":
        text = io.StringIO()
        csv.writer(text).writerows([_guarded(value) for value in row] for row in rows)
        write_whole(path, text.getvalue().encode("utf-8-sig", "replace"))  # Excel needs the mark
    else:
        raise Refused(_("The name {file} must end in .csv or .xlsx.", file=path.name))


def _guarded(value: Value) -> Value:
    if isinstance(value, str) and _FORMULA.match(value):
        return f"'{value}"
    return value
