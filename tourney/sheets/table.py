"""Tables of any length: columns sized to what they hold, long text wrapped, titles repeated on each page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate
from typing import Literal

from tourney.sheets.pen import HAIRLINE, LEADING, Align, Pen, Strip, anchor
from tourney.sheets.style import legible_on

_PADDING = 0.5
_MOST_AIR = 1
_NARROWEST_WRAP = 8
_WRITE_IN_HEIGHT = 2.6
# A row with more lines than this may continue on the next page.
_LINES_KEPT_TOGETHER = 8


@dataclass(frozen=True)
class Column:
    """Columns that `grow` share the spare width in that proportion, and wrap. Others are never wrapped."""

    title: str
    align: Align = "left"
    grow: float = 0
    bold: bool = False
    optional: bool = False
    """Left out when every cell is empty."""
    least: float = 0
    """The least width in ems, for a column to write in."""


@dataclass(frozen=True)
class SheetRow:
    """A row that stands out. With fewer cells than columns, the last cell runs on to the table's edge."""

    cells: Sequence[str]
    look: Literal["plain", "bold", "band", "total", "quiet"] = "plain"


@dataclass(frozen=True)
class SheetTable:
    """With `write_in`, rows are ruled and tall enough for a pen."""

    columns: Sequence[Column]
    rows: Sequence[Sequence[str] | SheetRow]
    size: float = 1
    write_in: bool = False
    empty: str = ""
    """Said under the titles when there are no rows."""

    def strips(self, pen: Pen, width: float, height: float) -> Iterator[Strip]:
        rows = [_as_row(row) for row in self.rows]
        if not rows:
            rows = [SheetRow([self.empty], "quiet")]
        grid = _Grid(self, rows, pen, width)
        header = grid.header()
        yield header
        for index, row in enumerate(rows):
            before_total = index + 1 < len(rows) and rows[index + 1].look == "total"
            for strip in grid.row(row, striped=index % 2 == 1):
                yield strip._replace(header=header, stays_with_next=before_total)
        yield Strip(0.8 * pen.size)


@dataclass(frozen=True)
class _Cell:
    lines: list[str]
    x: float
    align: Align
    bold: bool


class _Grid:
    """One table measured for one width. If even wrapped columns do not fit, the type gets smaller."""

    def __init__(self, table: SheetTable, rows: list[SheetRow], pen: Pen, width: float) -> None:
        self.table, self.pen, self.width = table, pen, width
        whole = [row for row in rows if len(row.cells) == len(table.columns)]
        self.shown = [
            (index, column)
            for index, column in enumerate(table.columns)
            if not column.optional or any(row.cells[index] for row in whole)
        ]
        wanted = [self._ems(index, column, rows) for index, column in self.shown]
        least = [self._least(column, ems) for (_, column), ems in zip(self.shown, wanted, strict=True)]
        self.size = min(table.size * pen.size, width / sum(least))
        shares = [column.grow for _, column in self.shown]
        self.widths = [ems * self.size for ems in _shared_out(width / self.size, least, wanted, shares)]
        self.lefts = list(accumulate(self.widths, initial=0.0))

    def header(self) -> Strip:
        pen, size = self.pen, 0.85 * self.size
        cells = self._cells(SheetRow([column.title for column in self.table.columns], "bold"), size)
        height = (max(len(cell.lines) for cell in cells) * LEADING + 0.8) * size

        def draw(x: float, top: float) -> None:
            pen.fill(x, top, self.width, height, pen.style.accent)
            self._write(cells, x, top - height / 2, size, legible_on(pen.style.accent))

        return Strip(height, draw, stays_with_next=True)

    def row(self, row: SheetRow, striped: bool) -> Iterator[Strip]:
        cells = self._cells(row, self.size)
        lines = max(len(cell.lines) for cell in cells)
        for start in range(0, lines, _LINES_KEPT_TOGETHER):
            end = min(start + _LINES_KEPT_TOGETHER, lines)
            part = cells
            if lines > _LINES_KEPT_TOGETHER:
                part = [replace(cell, lines=cell.lines[start:end]) for cell in cells]
            ems = (end - start) * LEADING + 0.35
            if self.table.write_in:
                ems = max(ems, _WRITE_IN_HEIGHT)
            yield Strip(ems * self.size, partial(self._draw, part, row, striped, ems * self.size))

    def _draw(
        self, cells: list[_Cell], row: SheetRow, striped: bool, height: float, x: float, top: float
    ) -> None:
        pen, style = self.pen, self.pen.style
        if row.look in ("band", "total"):
            pen.fill(x, top, self.width, height, style.band)
            top_rule = HAIRLINE
            if row.look == "total":
                top_rule = style.ink
            pen.rule(x, top - 0.2, self.width, colour=top_rule)
            pen.rule(x, top - height + 0.2, self.width)
        elif self.table.write_in:
            pen.rule(x, top - height, self.width)
            for left in self.lefts:
                pen.fill(x + left - 0.2, top, 0.4, height, HAIRLINE)
        elif striped:
            pen.fill(x, top, self.width, height, style.stripe)
        ink = style.ink
        if row.look == "quiet":
            ink = style.quiet
        self._write(cells, x, top - height / 2, self.size, ink)

    def _write(self, cells: list[_Cell], x: float, middle: float, size: float, colour: str) -> None:
        for cell in cells:
            for index, line in enumerate(cell.lines):
                y = middle + ((len(cell.lines) - 1) / 2 - index) * LEADING * size
                self.pen.text(line, x + cell.x, y, size, bold=cell.bold, align=cell.align, colour=colour)

    def _cells(self, row: SheetRow, size: float) -> list[_Cell]:
        cells, padding = [], _PADDING * self.size
        for (index, column), left, width in zip(self.shown, self.lefts, self.widths, strict=False):
            bold = _is_bold(row, column)
            if self._runs_on(row, index):
                lines = self.pen.lettering.wrap(row.cells[-1], self.width - left - 2 * padding, size, bold)
                cells.append(_Cell(lines, left + padding, "left", bold))
                break
            indent = self._indent(index) * self.size
            inside = width - indent - 2 * padding
            lines = self.pen.lettering.wrap(row.cells[index], inside, size, bold)
            cells.append(
                _Cell(lines, anchor(left + indent + padding, inside, column.align), column.align, bold)
            )
        return cells

    def _runs_on(self, row: SheetRow, index: int) -> bool:
        return len(row.cells) < len(self.table.columns) and index >= len(row.cells) - 1

    def _ems(self, index: int, column: Column, rows: list[SheetRow]) -> float:
        """The width at which nothing in the column wraps."""
        texts = {(row.cells[index], _is_bold(row, column)) for row in rows if not self._runs_on(row, index)}
        width = self.pen.lettering.width
        widest = max((width(line, 1, bold) for text, bold in texts for line in text.split("\n")), default=0)
        title = max(width(line, 0.85, bold=True) for line in column.title.split("\n"))
        return max(widest, title, column.least) + 2 * _PADDING + self._indent(index)

    def _indent(self, index: int) -> float:
        """Words that follow figures would look like a part of them, where no line is ruled between."""
        before = [column.align for n, column in self.shown if n < index][-1:]
        meet = before == ["right"] and self.table.columns[index].align == "left"
        if meet and not self.table.write_in:
            return _PADDING
        return 0

    @staticmethod
    def _least(column: Column, wanted: float) -> float:
        if not column.grow:
            return wanted
        return min(wanted, max(_NARROWEST_WRAP, column.least) + 2 * _PADDING)


def _as_row(row: Sequence[str] | SheetRow) -> SheetRow:
    if isinstance(row, SheetRow):
        return row
    return SheetRow(row)


def _is_bold(row: SheetRow, column: Column) -> bool:
    return row.look in ("bold", "band", "total") or (column.bold and row.look == "plain")


def _shared_out(room: float, least: list[float], wanted: list[float], shares: list[float]) -> list[float]:
    """Spare width goes first to columns that would wrap, the least needy first; then a little to all."""
    widths = list(least)
    needy = sorted((n for n, share in enumerate(shares) if share), key=lambda n: wanted[n] - least[n])
    for served, n in enumerate(needy):
        fair = (room - sum(widths)) * shares[n] / sum(shares[other] for other in needy[served:])
        widths[n] = min(wanted[n], least[n] + fair)
    air = min((room - sum(widths)) / len(widths), _MOST_AIR)
    widths = [width + air for width in widths]
    spare = room - sum(widths)
    if not needy:
        shares = [1] * len(widths)
    return [width + spare * share / sum(shares) for width, share in zip(widths, shares, strict=True)]
