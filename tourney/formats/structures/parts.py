"""Cuts a table into the parts that may each be a structure, and lays each out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from tourney.formats.blocks import columns_of, on_its_side, sections, side_by_side
from tourney.formats.reading import NO_ROLE
from tourney.formats.structures.cells import written_out
from tourney.formats.structures.columns import Layout, header_of, is_level_row, layout_of, unclear
from tourney.formats.structures.lines import Line, lines_of
from tourney.formats.structures.loose_text import loose_layout
from tourney.formats.structures.mixed_sheets import in_columns
from tourney.formats.structures.roles import STAKES, is_header, role_of
from tourney.formats.structures.row_contents import has_blinds, size_of
from tourney.formats.structures.values import kind_of, number_in
from tourney.formats.tables import TextRow, TextTable
from tourney.text import _


def layouts_in(table: TextTable) -> Iterator[Layout]:
    rows = tuple(TextRow(row.line, tuple(map(_as_meant, row.cells))) for row in table.rows)
    table = replace(table, rows=rows)
    is_bare_list = table.width == 1 and all(row[0].isdigit() for row in rows)
    name = table.key or table.title
    if is_bare_list and role_of(name) in ("small_blind", "big_blind"):
        table = replace(table, rows=(TextRow(0, (name,)), *rows), has_keys=True)
    elif is_bare_list and len(rows) > 3 and "blind" in name.lower() and role_of(name) in ("blinds", "level"):
        yield Layout(table, (), rows, [""], ["small_blind"], doubts=[unclear(0)])  # or they are the big ones
        return
    turned = _turned(table)
    if turned:
        layout = layout_of(turned)
        layout.notes.append(_("The levels run across the page, so each column was read as a row."))
        yield layout
        return
    table = _without_settings_beside(table)
    for section in sections(table, lambda row: not table.has_keys and is_header(row.cells)):
        for block in _blocks(section):
            if _is_in_columns(block):
                yield from _cut_at_restarts(_in_order(layout_of(block)))
                continue
            mixed = in_columns(block)
            if mixed:
                yield layout_of(mixed)
            else:
                yield from _cut_at_restarts(loose_layout(block))


def _as_meant(cell: str) -> str:
    """`~~20~~ 18` is a number struck out and its correction."""
    return written_out(re.sub(r"^~~[^~]+~~ *(?=\d)", "", cell))


def _turned(table: TextTable) -> TextTable | None:
    """A structure laid on its side, with a level in each column."""
    named = [row for row in table.rows[:60] if len(row.cells) > 2 and role_of(row[0])]
    headings = [row[0] for row in named]
    if table.has_keys or not is_header(headings) or len(set(headings)) < len(named):
        return None
    if any(is_header(row.cells) for row in named):
        return None
    others = tuple(" ".join(row.filled) for row in table.rows if row not in named)
    return on_its_side(replace(table, rows=tuple(named), around=table.around + others))


def _without_settings_beside(table: TextTable) -> TextTable:
    """`Buy-in, 100` in the header's own row hides the header, until the blocks are looked at one by one."""
    if table.has_keys or any(is_header(row.cells) for row in table.rows[:80]):
        return table
    blocks = side_by_side(table)
    headed = [block for block in blocks if any(is_header(row.cells) for row in block.rows[:80])]
    if not headed:
        return table
    first, last = headed[0].first_column, headed[-1].first_column + headed[-1].width
    others = [block for block in blocks if not first <= block.first_column < last]
    settings = tuple(": ".join(row.filled) for block in others for row in block.rows)
    table = columns_of(table, first - table.first_column, last - table.first_column)
    return replace(table, around=table.around + settings)


def _blocks(table: TextTable) -> list[TextTable]:
    """Side by side: more of the same structure, another one, or something else such as the prizes."""
    start, _end, headings = header_of(table)
    roles = [role_of(heading) for heading in headings]
    stakes = max(map(roles.count, STAKES))
    if table.has_keys or not stakes:
        return [table]
    named = [n for n, role in enumerate(roles) if role]
    first = next((roles[n] for n in named if roles.count(roles[n]) == stakes), None)
    starts = [n for n in named if roles[n] == first]
    if stakes > 1 and any(b - a > 1 for a, b in pairwise(starts)):
        return [columns_of(table, a, b) for a, b in pairwise([0, *starts[1:], table.width])]
    titles = tuple(" ".join(row.filled) for row in table.rows[:start])
    blocks = side_by_side(replace(table, rows=table.rows[start:], around=table.around + titles))
    blocks = [block for block in blocks if block.rows]
    headed = [
        block
        for block in blocks
        if any(role_of(cell) in (*STAKES, "ante", "minutes") for cell in block.rows[0].cells)
    ]
    has_own_heading = all(
        block.rows[0].line <= table.rows[start].line + 1 and not block.rows[0][0].isdigit()
        for block in blocks
    )
    if len(blocks) > 1 and has_own_heading and len(headed) == 1 and is_header(headed[0].rows[0].cells):
        others = tuple(" ".join(row.filled) for block in blocks if block not in headed for row in block.rows)
        return [replace(headed[0], around=headed[0].around + others)]
    return [table]


def _is_in_columns(table: TextTable) -> bool:
    """As against sentences, which commas or tabs may happen to cut."""
    _start, end, headings = header_of(table)
    rows = [row for row in table.rows[end:] if is_level_row(row)]
    if table.has_keys or (is_header(headings) and table.separator != "\t"):
        return True
    if not rows or table.width < 2:
        return is_header(headings)
    if 2 * sum(len(row.cells) == 1 and " " in row[0] for row in rows) > len(rows) and not headings:
        return False
    if headings:
        # Tabs may only line text up, or be dropped for an empty cell.
        return not _is_ragged(rows, headings, table.separator)
    plain = all(
        kind_of(cell) != "words" or not re.search(r"\d", cell) for row in rows[:3] for cell in row.cells
    )
    one_each = all(sum(kind_of(cell) == "blinds" for cell in row.cells) < 3 for row in rows)
    wordy_blinds = any(
        kind_of(cell) == "blinds" and re.search(r"[^\W\d_]{2}|, ", cell) for row in rows for cell in row.cells
    )
    return plain and one_each and not wordy_blinds and not _is_ragged(rows, rows[-1].cells, table.separator)


def _is_ragged(rows: list[TextRow], headings: tuple[str, ...] | list[str], separator: str) -> bool:
    if separator == "\t" and any(len(row.cells) > len(headings) and "" in row.cells for row in rows[:2]):
        return {len(row.filled) for row in rows} == {sum(map(bool, headings))}
    return False


def holds_several(table: TextTable) -> bool:
    """Each row is a whole run of blinds, as in a grid by the number of players."""
    runs = 0
    for row in table.rows:
        numbers = [number for number in map(number_in, row.cells[1:]) if number]
        runs += len(numbers) > 5 and all(a < b for a, b in pairwise(numbers))
    return runs > 1 and 2 * runs > len(table.rows)


def _in_order(layout: Layout) -> Layout:
    """A database gives its rows in any order. Their numbers put them right, if the blinds then rise."""
    sizes = {line.row: size_of(line) for line in lines_of(layout) if has_blinds(line)}

    def rise(rows: Sequence[TextRow]) -> bool:
        return all(a <= b for a, b in pairwise(sizes[row] for row in rows if row in sizes))

    for n, heading in enumerate(layout.headings):
        numbers = {int(row[n]): row for row in layout.body if re.fullmatch("[0-9]{1,3}", row[n])}
        if role_of(heading) != "level" or len(numbers) < len(layout.body) or rise(layout.body):
            continue
        rows = [numbers[number] for number in sorted(numbers)]
        if rise(rows):
            note = _("The rows were put in the order of their numbers.")
            return replace(layout, body=rows, notes=[*layout.notes, note])
    return layout


def _cut_at_restarts(layout: Layout) -> Iterator[Layout]:
    """Another structure begins where the blinds drop back, under a title, a new name or at level 1."""
    lines = lines_of(layout)
    starts, before = [0], None
    for index, line in enumerate(lines):
        if not has_blinds(line):
            continue
        if before is not None and 0 < 2 * size_of(line) <= size_of(lines[before]):
            titled = any(each.is_text for each in lines[before:index]) and not line["level"]
            is_first = re.fullmatch(r"\D*1\D*", line["level"]) and _has_a_first(lines[:index])
            is_first = is_first and line["level"] != lines[before]["level"]  # not its row for another game
            if titled or is_first or _is_renamed(layout, lines[starts[-1] : index], line):
                starts.append(before + 1)
        before = index
    if len(starts) == 1:
        yield layout
        return
    for start, end in pairwise([*starts, len(lines)]):
        rows = tuple(line.row for line in lines[start:end])
        above = layout.above
        if start:
            above = ()
        table = replace(layout.table, rows=(*above, *rows))
        yield replace(layout, table=table, above=above, body=rows, notes=list(layout.notes))


def _has_a_first(lines: list[Line]) -> bool:
    """Otherwise the rows are one structure, out of order."""
    return len(lines) > 3 or any(re.fullmatch(r"\D*[01]?\D*", line["level"]) for line in lines)


def _is_renamed(layout: Layout, above: list[Line], line: Line) -> bool:
    """A column names the structure that each row belongs to."""
    rows = [each.row for each in above if has_blinds(each)]
    for n, role in enumerate(layout.roles):
        names = {row[n] for row in rows}
        is_one = len(rows) > 2 and len(names) == 1 and "" not in names
        if role in (NO_ROLE, "note", "type") and is_one and line.row[n] not in ("", *names):
            return True
    return False
