"""Reads .xlsx, .xls and .ods, and writes .xlsx. It stands apart because openpyxl is slow to import."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time, timedelta
from decimal import Decimal
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Font

from tourney.errors import Refused
from tourney.formats.limits import MOST_CELLS, MOST_COLUMNS, TOO_MANY_CELLS
from tourney.formats.other_workbooks import Values, ods_sheets, xls_sheets
from tourney.text import _

MOST_UNPACKED_BYTES = 30 * 2**20
_MOST_SHEET_ROWS = 2**21
_MOST_CELLS = 2_000_000  # with the empty ones
_MOST_WORKBOOK_TAGS = 1_000_000
# openpyxl knows only the control characters among these, and writes the rest into a file that nothing opens.
_FORBIDDEN_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

Lines = list[tuple[int, list[str]]]


def sheets_in(data: bytes, name: str) -> list[tuple[str, Lines]]:
    """Each visible sheet's title and numbered rows. A formula gives the value that was saved with it."""
    sheets, cells, rows, filled, letters = [], 0, 0, 0, 0
    try:
        with warnings.catch_warnings(action="ignore"):
            for title, numbered in _sheets(data, name):
                lines: Lines = []
                for line, values in numbered:
                    rows += 1
                    cells += len(values)
                    if rows > _MOST_SHEET_ROWS or cells > _MOST_CELLS or filled > MOST_CELLS:
                        raise Refused(TOO_MANY_CELLS.format(most=MOST_CELLS))
                    if letters > MOST_UNPACKED_BYTES:  # a cell that is stored once may be used many times
                        raise _too_large(name)
                    texts = [_text(value) for value in values[: MOST_COLUMNS + 1]]
                    if any(texts):
                        lines.append((line, texts))
                        filled += len(texts) - texts.count("")
                        letters += sum(map(len, texts))
                sheets.append((title, lines))
    except Refused:
        raise
    except Exception as error:  # the libraries let the errors of zip, zlib and XML through as they come
        if data.startswith(b"PK"):
            raise Refused(
                _("{file} is a damaged workbook: save it again as .xlsx or .csv.", file=name)
            ) from error
        raise Refused(
            _("{file} is damaged, has a password or is no workbook: save it as .xlsx or .csv.", file=name)
        ) from error
    return sheets


def _sheets(data: bytes, name: str) -> Iterator[tuple[str, Values]]:
    if not data.startswith(b"PK"):
        yield from xls_sheets(data)
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        _check_archive(archive, name)
        if "content.xml" in archive.namelist():
            yield from ods_sheets(archive.read("content.xml").decode())
            return
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheets: list[Any] = book.worksheets
    for sheet in sheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs state a wrong size
            yield sheet.title, enumerate(sheet.iter_rows(values_only=True), 1)


def _check_archive(archive: zipfile.ZipFile, name: str) -> None:
    if not any(re.fullmatch(r"xl/workbook\w*\.xml|content\.xml", part) for part in archive.namelist()):
        raise Refused(_("{file} is not an Excel workbook: save it as .xlsx or .csv.", file=name))
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
        raise _too_large(name)
    tags = 0
    for part in archive.infolist():
        if not part.filename.startswith(("xl/media/", "Pictures/", "Thumbnails/")):
            with archive.open(part) as file:  # no further than the size that it states
                content = file.read(part.file_size).replace(b"\0", b"")
            if b"<!ENTITY" in content:
                raise Refused(_("{file} holds XML entities, which no spreadsheet writes.", file=name))
            tags += content.count(b"<")
    if tags > _MOST_WORKBOOK_TAGS:
        raise Refused(_("{file} has too many cells: copy the table to a workbook of its own.", file=name))


def _too_large(name: str) -> Refused:
    size = MOST_UNPACKED_BYTES // 2**20
    return Refused(_("{file} unpacks to more than {size} MB, which is too large.", file=name, size=size))


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, time):
        value = timedelta(
            hours=value.hour, minutes=value.minute, seconds=value.second + value.microsecond / 1e6
        )
    if isinstance(value, timedelta):
        seconds = round(value.total_seconds())
        return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
    return str(value)


def workbook_of(rows: Iterable[Sequence[str | int | Decimal | None]], title: str) -> bytes:
    book = Workbook()
    sheet: Any = book.active
    sheet.title = re.sub(r"[\\/*?:\[\]]", " ", _FORBIDDEN_IN_XML.sub(" ", title))[:31]
    sheet.freeze_panes = "A2"
    for line, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            _put(sheet.cell(line, column), value)
    for column in sheet.iter_cols():
        column[0].font = Font(bold=True)
        widest = max(len(str(cell.value or "")) for cell in column)
        sheet.column_dimensions[column[0].column_letter].width = min(widest + 3, 50)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _put(cell: Any, value: str | int | Decimal | None) -> None:
    if isinstance(value, str) and value:
        cell.value = _FORBIDDEN_IN_XML.sub(" ", value)
        cell.data_type = "s"
        cell.quotePrefix = value[0] in "=+-@"  # so that it stays text when edited, too
    elif value != "":
        cell.value = value
