"""Reads the sheets of .xls and .ods, with their cells as Python values."""

import io
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any
from xml.etree.ElementTree import Element

from tourney.formats.limits import MOST_COLUMNS, MOST_ROWS
from tourney.formats.safe_xml import local_name, parse_xml

_STREAM = 2

Values = Iterator[tuple[int, list[object]]]


def xls_sheets(data: bytes) -> Iterator[tuple[str, Values]]:
    import xlrd

    _refuse_endless_chain(data)
    book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), ragged_rows=True, on_demand=True)

    def value(cell: Any) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE and cell.value < 10:
            return timedelta(days=cell.value)
        if cell.ctype == xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell.value, book.datemode)
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code.get(cell.value)
        return cell.value

    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        if not sheet.visibility:
            yield sheet.name, ((n, list(map(value, row))) for n, row in enumerate(sheet.get_rows(), 1))
        book.unload_sheet(index)


def _refuse_endless_chain(data: bytes) -> None:
    """xlrd fills the memory if the sectors of a small workbook, which each name the next, form a circle."""
    from xlrd.compdoc import CompDoc

    document = CompDoc(data, logfile=io.StringIO())
    following = document.SSAT
    ending: set[int] = set()
    for entry in document.dirlist:
        if entry.etype != _STREAM or not 0 < entry.tot_size < document.min_size_std_stream:
            continue
        sector = entry.first_SID
        chain: set[int] = set()
        while 0 <= sector < len(following) and sector not in ending:
            if sector in chain:
                raise ValueError("the sectors form a circle")
            chain.add(sector)
            sector = following[sector]
        ending |= chain


def ods_sheets(content: str) -> Iterator[tuple[str, Values]]:
    root = parse_xml(content)
    hidden = {
        _attribute(style, "name")
        for style in root.iter("style")
        if any(_attribute(part, "display") == "false" for part in style)
    }
    for table in root.iter("table"):
        if _attribute(table, "style-name") not in hidden:
            yield _attribute(table, "name"), _ods_rows(table)


def _ods_rows(table: Element) -> Values:
    """Empty cells and rows are written once with a count, which may be in the millions."""
    line = 1
    for row in table.iter("table-row"):
        values: list[object] = []
        column = 0
        for cell in row:
            value, times = _ods_value(cell), int(_attribute(cell, "number-columns-repeated") or 1)
            if value != "" and len(values) <= MOST_COLUMNS:
                values += [None] * min(column - len(values), MOST_COLUMNS)
                values += [value] * min(times, MOST_COLUMNS + 1)
            column += times
        times = int(_attribute(row, "number-rows-repeated") or 1)
        if values:
            for repeat in range(min(times, MOST_ROWS + 1)):
                yield line + repeat, values
        line += times


def _ods_value(cell: Element) -> object:
    if _attribute(cell, "value"):
        return float(_attribute(cell, "value"))
    if _attribute(cell, "date-value"):
        return datetime.fromisoformat(_attribute(cell, "date-value"))
    time = re.fullmatch(r"PT(\d+)H(\d+)M([\d.]+)S", _attribute(cell, "time-value"))
    if time:
        return timedelta(hours=int(time[1]), minutes=int(time[2]), seconds=float(time[3]))
    for space in cell.iter("s"):
        space.text = " "
    return " ".join("".join(paragraph.itertext()) for paragraph in cell.iterfind("p"))


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.attrib.items() if local_name(key) == name), "")
