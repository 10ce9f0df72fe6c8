"""The rows of a structure with their cells named by role."""

import re
from dataclasses import dataclass, field

from tourney.formats.reading import NO_ROLE
from tourney.formats.structures import words
from tourney.formats.structures.cells import HANDS, LENGTH, PAIR, TIME, minute_of_day
from tourney.formats.structures.columns import Layout
from tourney.formats.structures.line_parts import labelled
from tourney.formats.structures.roles import AMOUNTS, is_header
from tourney.formats.structures.values import kind_of
from tourney.formats.tables import TextRow
from tourney.text import _
from tourney.text.names import search_key

_TIMES = re.compile(rf"(?P<start>{TIME.pattern})(?: ?[-–~] ?{TIME.pattern})?")


@dataclass(eq=False)
class Line:
    row: TextRow
    cells: dict[str, str] = field(default_factory=dict)
    headings: dict[str, str] = field(default_factory=dict)
    """Of the cells that were taken, as two columns may share a role."""
    fault: str = ""
    """A sentence to follow `Row 3:`."""
    is_text: bool = False
    """It is one cell of words, wherever that stands."""

    def __getitem__(self, role: str) -> str:
        return self.cells.get(role, "")

    @property
    def text(self) -> str:
        return " ".join(self.row.filled)


def lines_of(layout: Layout) -> list[Line]:
    lines = [_line(row, layout) for row in layout.body if not is_header(row.cells)]
    for line in _another_table(lines):
        line.cells, line.is_text, line.fault = dict.fromkeys(line.cells, ""), True, ""
    for above, line, below in zip(lines, lines[1:], lines[2:], strict=False):
        if line.is_text and not line["start"] and words.BREAK.search(search_key(line.text)):
            _take_start(line, above["start"], below["start"])
    return lines


def _take_start(line: Line, above: str, below: str) -> None:
    """In `Break 20:00`, the time is a start if it falls between those of the rows around."""
    times = [_TIMES.search(search_key(text)) for text in (above, line.text, below)]
    first, own, last = (time and minute_of_day(time["start"]) for time in times)
    if times[1] and first and own and last and 0 < (own - first) % 720 < (last - first) % 720:
        line.cells["start"] = times[1][0]


def _another_table(lines: list[Line]) -> list[Line]:
    """Below the last numbered level and a blank line, words over the blinds head something else."""
    last = max((n for n, line in enumerate(lines) if re.search(r"\d", line["level"])), default=len(lines))
    below = lines[last + 1 :]
    if not below or below[0].row.line == lines[last].row.line + 1:
        return []
    cells = [below[0][role] for role in ("level", "small_blind", "big_blind")]
    if all(kind_of(cell) == "words" for cell in cells) and not words.BREAK.search(search_key(below[0].text)):
        return below
    return []


def _line(row: TextRow, layout: Layout) -> Line:
    line = Line(row, fault=layout.faults.get(row.line, ""))
    for column, role in enumerate(layout.roles):
        if role != NO_ROLE and (role not in line.cells or (row[column] and _gives_way(line[role]))):
            line.cells[role], line.headings[role] = row[column], layout.headings[column]
    _settle_break(line, layout)
    text = search_key(line.text)
    is_stakes = line["blinds"] and PAIR.search(text)
    if (
        len(set(row.filled)) == 1
        and not is_stakes
        and (re.search(r"[^\W\d]{3}", text) or not any(line.cells.values()))
    ):
        line.is_text = not layout.table.has_keys
    if re.match("#|//", row[0]) and layout.roles[0] in (*AMOUNTS, "minutes") and not layout.is_loose:
        line.is_text = True  # commented out
    if line.is_text:
        line.cells = dict.fromkeys(line.cells, "")
        time = _TIMES.match(text.lstrip("-*•> "))
        if time and "start" in line.cells:
            line.cells["start"] = time[0]
    _unpack(line)
    headed = sum(map(bool, layout.headings))
    width = max((n + 1 for n, heading in enumerate(layout.headings) if heading), default=0)
    spilled = headed > 1 and any(cell.isdigit() for cell in row.cells[max(width, _used(layout)) :])
    if layout.table.separator == "," and (
        spilled or any(re.fullmatch(r"0\d\d", cell) for cell in row.cells[1:])
    ):
        line.fault = _("it has more cells than the header; put quotes round numbers that hold a comma.")
    return line


def _settle_break(line: Line, layout: Layout) -> None:
    """A flag says whether there is a break, though a length for one stands beside it in every row."""
    columns = [n for n, role in enumerate(layout.roles) if role == "break"]
    flags = [n for n in columns if words.FLAG.fullmatch(search_key(line.row[n]))]
    lengths = [n for n in columns if re.fullmatch(r"[2-9]|[1-9]\d+", line.row[n])]
    if not flags or not lengths:
        return
    flag, length = line.row[flags[0]], line.row[lengths[0]]
    is_set = words.YES.fullmatch(search_key(flag))
    marks_its_own_row = words.plain(layout.headings[flags[0]]).startswith("is")
    if is_set and not marks_its_own_row:
        line.cells["break"] = length
    elif not marks_its_own_row or all(row[lengths[0]] == length for row in layout.body[:10]):
        line.cells["break"], line.headings["break"] = flag, layout.headings[flags[0]]


def _used(layout: Layout) -> int:
    return max((n + 1 for n, role in enumerate(layout.roles) if role != NO_ROLE), default=0)


def _gives_way(cell: str) -> bool:
    return bool(words.NO.fullmatch(search_key(cell))) or cell == "other"


def _unpack(line: Line) -> None:
    """Some cells hold more than their column says: `1 (12 mins)`, `18 hands`, `Blinds 60-120 + 120 ante`."""
    length = LENGTH.search(search_key(line["level"]))
    if length and not line["minutes"] and not words.BREAK.search(search_key(line["level"])):
        line.cells["minutes"] = length[0]
    if HANDS.fullmatch(search_key(line["minutes"])):
        line.cells["hands"], line.cells["minutes"] = line["minutes"], ""
    if re.search(r"[^\W\d]{2}", line["blinds"]) and PAIR.search(search_key(line["blinds"])):
        parts = labelled(line.cells.pop("blinds"))
        line.cells |= {role: text for role, text in parts.items() if not line[role]}
