"""The .xlsx side of `tables`. It stands apart because openpyxl is slow to import."""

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
from tourney.text import _

MOST_UNPACKED_BYTES = 30 * 2**20
_MOST_SHEET_ROWS = 2**20
_MOST_CELLS = 2_000_000
# openpyxl knows only the control characters among these, and writes the rest into a file that nothing opens.
_FORBIDDEN_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

Lines = list[tuple[int, list[str]]]


def sheets_in(data: bytes, name: str, most_columns: int) -> list[tuple[str, Lines]]:
    """Each visible sheet's title and numbered rows. A formula gives the value that was saved with it."""
    try:
        _check_archive(data, name)
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return [(sheet.title, list(_lines(sheet, name, most_columns))) for sheet in visible]
    except Refused:
        raise
    except Exception as error:  # openpyxl lets the errors of zip, zlib and XML through as they come
        raise Refused(
            _("{file} is a damaged workbook: save it again as .xlsx or .csv.", file=name)
        ) from error


def _check_archive(data: bytes, name: str) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if not any(re.fullmatch(r"xl/workbook\w*\.xml", part) for part in archive.namelist()):
            raise Refused(_("{file} is not an Excel workbook: save it as .xlsx or .csv.", file=name))
        parts = [part for part in archive.infolist() if not part.filename.startswith("xl/media/")]
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise Refused(
                _(
                    "{file} unpacks to more than {size} MB, which is too large.",
                    file=name,
                    size=MOST_UNPACKED_BYTES // 2**20,
                )
            )
        if any(b"<!ENTITY" in archive.read(part).replace(b"\0", b"") for part in parts):
            raise Refused(_("{file} holds XML entities, which no spreadsheet writes.", file=name))


def _lines(sheet: Any, name: str, most_columns: int) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # some programs state a wrong size
    cells = 0
    for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells += len(values)
        if line > _MOST_SHEET_ROWS or cells > _MOST_CELLS:
            raise Refused(
                _(
                    "{file} has a sheet of more than {most} cells, which is too large.",
                    file=name,
                    most=_MOST_CELLS,
                )
            )
        if any(value is not None for value in values):
            yield line, [_text(value) for value in values[: most_columns + 1]]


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
