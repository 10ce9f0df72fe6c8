"""Finds what each cell of a structure means, from its header."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from tourney.formats.structures.words import Role, role_of
from tourney.formats.tables import TextRow
from tourney.text import _

_HEADER_WITHIN = 60


@dataclass
class Line:
    """One row of the file with its cells named."""

    row: TextRow
    cells: dict[Role, str] = field(default_factory=dict)
    fault: str = ""
    """A sentence to follow `Row 3:`."""

    def __getitem__(self, role: Role) -> str:
        return self.cells.get(role, "")

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.row.cells))


@dataclass
class Layout:
    lines: list[Line]
    headings: dict[Role, str] = field(default_factory=dict)
    titles: str = ""
    """The text above the table."""
    notes: list[str] = field(default_factory=list)


def names_blinds(headings: Sequence[str]) -> bool:
    roles = {role_of(heading) for heading in headings}
    numbers = any(re.fullmatch(r"[\d\W]*\d[\d\Wk]*", heading) for heading in headings)
    return bool(roles & {"small", "big", "blinds"}) and len(roles - {None}) > 1 and not numbers


def by_header(rows: Sequence[TextRow], separator: str) -> Layout | None:
    """None if no row names the blinds' columns."""
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        if names_blinds(row.cells):
            headings, below = _whole_header(rows, index)
            body = [each for each in rows[below:] if not names_blinds(each.cells)]
            blocks = _blocks(headings, body)
            lines = [_line(each, block, len(headings), separator) for block in blocks for each in body]
            titles = ". ".join(" ".join(each.cells) for each in rows[:index])
            named = {role: headings[column] for role, column in blocks[0].items()}
            return Layout([line for line in lines if line.row.cells], named, titles)
    return _by_first_column(rows)


def _by_first_column(rows: Sequence[TextRow]) -> Layout | None:
    """A structure laid on its side, with a level in each column."""
    named = [row for row in rows[:_HEADER_WITHIN] if len(row.cells) > 2 and role_of(row[0])]
    if not names_blinds([row[0] for row in named]) or len({role_of(row[0]) for row in named}) < len(named):
        return None
    columns = range(max(len(row.cells) for row in named))
    layout = by_header([TextRow(n + 1, tuple(row[n] for row in named)) for n in columns], "")
    if layout:
        layout.notes.append(_("The levels run across the page, so each column was read as a row."))
    return layout


def _whole_header(rows: Sequence[TextRow], index: int) -> tuple[list[str], int]:
    """The headings, joined where they take two rows (`Blinds` over `Small` and `Big`), and the next row."""
    row = rows[index]
    for other in (index + 1, index - 1):
        if 0 <= other < len(rows) and _is_half_a_header(rows[other], row):
            upper, lower = (rows[each] for each in sorted((index, other)))
            width = max(len(upper.cells), len(lower.cells))
            return [f"{upper[n]} {lower[n]}".strip() for n in range(width)], max(index, other) + 1
    return list(row.cells), index + 1


def _is_half_a_header(row: TextRow, header: TextRow) -> bool:
    named = [n for n, cell in enumerate(row.cells) if role_of(cell)]
    return len(named) > 1 and not re.search(r"\d", "".join(row.cells)) and not all(header[n] for n in named)


def _blocks(headings: list[str], body: Sequence[TextRow]) -> list[dict[Role, int]]:
    """The column of each role. A long structure is often printed as two tables side by side."""
    roles = [role_of(heading) for heading in headings]
    first = next(n for n, role in enumerate(roles) if role)
    starts = [n for n, heading in enumerate(headings) if heading == headings[first]]
    if len(starts) != sum(role == "big" for role in roles) + sum(role == "blinds" for role in roles):
        starts = [first]
    return [
        _columns(roles, range(a, b), body) for a, b in zip(starts, [*starts[1:], len(roles)], strict=True)
    ]


def _columns(roles: list[Role | None], span: range, body: Sequence[TextRow]) -> dict[Role, int]:
    columns: dict[Role, int] = {}
    for n in span:
        role = roles[n]
        if role == "minutes" and role in columns:
            # `Time` beside `Minutes`: the one that never repeats is the time of day.
            pair = sorted((columns[role], n), key=lambda column: len({row[column] for row in body}))
            columns["minutes"], columns["start"] = pair
        elif role and (role not in columns or not _holds_numbers(columns[role], body)):
            columns[role] = n
    if "blinds" in columns and not columns.keys() & {"small", "big"}:
        n = columns["blinds"]
        if (
            n + 1 not in columns.values()
            and sum(row[n].isdigit() and row[n + 1].isdigit() for row in body) > 1
        ):
            columns["small"], columns["big"] = columns.pop("blinds"), n + 1  # one heading over two cells
    return columns


def _holds_numbers(column: int, body: Sequence[TextRow]) -> bool:
    return any(re.search("[1-9]", row[column]) for row in body)


def _line(row: TextRow, columns: dict[Role, int], width: int, separator: str) -> Line:
    first, last = min(columns.values()), max(columns.values())
    line = Line(row, {role: row[n] for role, n in columns.items()})
    if not any(line.cells.values()):
        if width - (last - first) < 4 and last + 1 < width:
            return Line(row)
        return Line(TextRow(row.line, ()))
    if first > last - first:  # the right-hand table of two
        line.row = TextRow(row.line, row.cells[first : last + 1])
    spilled = any(cell.isdigit() for cell in row.cells[width:])
    if separator == "," and (spilled or any(re.fullmatch(r"0\d\d", row[n]) for n in range(first, last + 1))):
        line.fault = _("it has more cells than the header; put quotes round numbers that hold a comma.")
    return line
