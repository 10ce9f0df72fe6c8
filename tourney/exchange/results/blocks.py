"""Cuts a sheet of results into blocks, each with its titles, its rows of headings and its body."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import filterfalse, pairwise, takewhile

from tourney.exchange.days import is_month, written_in
from tourney.exchange.name_cells import could_be_name
from tourney.exchange.name_headings import NAME_ROLES
from tourney.exchange.results import words
from tourney.exchange.results.numbers import number_in
from tourney.exchange.results.table_feet import foot_lines
from tourney.formats.tables import TextRow, TextTable, rows_from

_MOST_HEADER_ROWS = 4
_MOST_MARGINS = 5
_ALSO_PEOPLE = ("nick", "guest", "ten", "who")
Rows = tuple[TextRow, ...]


@dataclass(frozen=True)
class Block:
    """Its rows are whole rows of the table, of which only `columns` belong to it."""

    above: tuple[TextRow, ...]
    header: tuple[TextRow, ...]
    body: tuple[TextRow, ...]
    columns: range

    def headings(self, column: int) -> list[str]:
        """From the top down."""
        return [row[column] for row in self.header if row[column]]

    def values(self, column: int) -> list[str]:
        if column not in self._values:
            self._values[column] = list(filterfalse(words.is_absence, [row[column] for row in self.body]))
        return self._values[column]

    @cached_property
    def _values(self) -> dict[int, list[str]]:
        return {}

    @property
    def titles(self) -> list[str]:
        """The nearest first."""
        lines = (
            " ".join(filter(None, row.cells[self.columns.start : self.columns.stop])) for row in self.above
        )
        return [line for line in lines if line][::-1]


def names_a_night(cell: str) -> bool:
    return bool(written_in(cell)) or words.is_numbered_night(cell)


def _is_header(row: TextRow, is_first: bool) -> bool:
    cells = [cell for cell in row.filled if not cell.endswith(":")]
    if len(cells) < 2:
        return False
    roles = [words.role_of(cell) for cell in cells if cell.lower() not in _ALSO_PEOPLE]
    known = sum(map(bool, roles))
    numbers = [cell for cell in cells if number_in(cell) is not None and not written_in(cell)]
    if numbers:
        counts_up = [words.place_in(cell) for cell in numbers] == list(range(1, len(numbers) + 1))
        has_name = any(role in NAME_ROLES for role in roles)
        if counts_up and len(numbers) > 1 and (has_name or (is_first and (known or not row[0]))):
            return True
        return known + sum(map(words.is_numbered_night, cells)) > 2 * len(numbers) and has_name
    dates = sum(bool(written_in(cell)) for cell in cells)
    nights = max(dates, sum(map(words.is_numbered_night, cells)))
    if nights > 1 and (is_first or 2 * nights > len(cells)) and not words.is_sum(row[0]):
        return True
    if is_first:
        return bool(known or nights > 1) and not (
            dates and known == 1 and roles[0] in ("date", "event", "season")
        )
    if dates and not any(role in NAME_ROLES for role in roles):
        return False
    return known > 1 and 2 * known >= len(cells)


def _is_night_row(row: TextRow) -> bool:
    """As under "Week 1, Week 2": their dates."""
    return sum(names_a_night(cell) or is_month(cell) for cell in row.filled) > max(1, len(row.filled) // 2)


def _is_title(row: TextRow) -> bool:
    return (
        len(row.filled) == 1 or (len(row.filled) <= 4 and words.is_sum(row.filled[0])) or row[0].endswith(":")
    )


def _is_caption(above: TextRow, row: TextRow, below: TextRow) -> bool:
    """Such as "Game 2, 14 March, at Sam's": set apart from the table above, or nothing but a night."""
    is_apart = row.line - above.line > below.line - row.line and len(row.filled) <= 4
    return all(map(names_a_night, row.filled)) or (is_apart and any(map(names_a_night, row.filled)))


def blocks_of(table: TextTable, whole: bool = False) -> list[Block]:
    """With `whole`, blocks that stand side by side are not parted."""
    if not (whole or table.has_keys):
        table = replace(table, rows=_without_facts(_without_margin(table.rows)))
    rows, spans = table.rows, _header_spans(table)
    if not spans:
        spans = [_unknown_header(rows)]
    tops = [0]
    for (_start, end), (start, _end) in pairwise(spans):
        top = start
        while top > end and (_is_title(rows[top - 1]) or _is_caption(*rows[top - 2 : top + 1])):
            top -= 1
        tops.append(top)
    blocks = []
    for (top, bottom), (start, end) in zip(pairwise([*tops, len(rows)]), spans, strict=True):
        width = max((len(row.cells) for row in rows[start:bottom]), default=0)
        for caption, own in _sections(rows[start:end], rows[end:bottom]):
            sums = foot_lines(own)
            body = tuple(row for row in own if row.line not in sums)
            block = Block(rows[top:start] + caption, rows[start:end], body, range(width))
            blocks += [block] if whole else _side_by_side(block)
    return [block for block in blocks if block.body]


def _sections(header: Rows, body: Rows) -> list[tuple[Rows, Rows]]:
    """One row of nights may serve several grids, each under a caption such as "Winnings"."""
    cuts = [n for n, row in enumerate(body[:-1]) if len(row.filled) == 1 and words.subject_of(row.filled[0])]
    times = Counter(filter(is_word, (cell for row in body for cell in row.filled[:2]))) if cuts else Counter()
    cuts = [
        n for n in cuts if any(times[cell] > 1 for cell in body[n + 1].filled[:2])
    ]  # the same people again
    if not cuts or not any(map(_is_night_row, header)):
        return [((), body)]
    sections = [(body[n : n + 1], body[n + 1 : end]) for n, end in pairwise([*cuts, len(body)])]
    return [((), body[: cuts[0]]), *sections]


def _without_facts(rows: Rows) -> Rows:
    """Rows such as "Host" and "Pot" may part the nights' dates from the headings below them."""
    for index, row in enumerate(rows[:10]):
        facts = list(takewhile(_is_a_fact, rows[index + 1 :]))
        rest = rows[index + 1 + len(facts) :]
        if facts and rest and _is_night_row(row) and _is_header(rest[0], is_first=False):
            return rows[: index + 1] + rest
    return rows


def _is_a_fact(row: TextRow) -> bool:
    return len(row.filled) > 2 and words.is_sum(row.filled[0]) and not _is_header(row, is_first=False)


def _without_margin(rows: Rows) -> Rows:
    """Past an empty column, labels with figures that keep rows of their own: the prizes, or a money list."""
    filled = {n for row in rows if len(row.filled) > 1 for n, cell in enumerate(row.cells) if cell}
    for start in sorted(n for n in filled if n > 2 and n - 1 not in filled)[:_MOST_MARGINS]:
        left = [row for row in rows if any(row.cells[:start])]
        beside = [row for row in rows if row[start] or row[start + 1]]
        pairs = [row for row in beside if row[start] and number_in(row[start]) is None]
        pairs = [row for row in pairs if number_in(row[start + 1]) is not None]
        if start + 3 in filled or not pairs or 2 * len(pairs) < len(beside):
            continue
        roles = {words.role_of(cell) for row in left[:10] for cell in row.cells[:start]}
        own = {words.role_of(row[start]) for row in beside[:2]} - {""}
        is_of_players = own & {*NAME_ROLES, "out_by"} or (own & {"place", "position"} and not own & roles)
        if not any(words.is_ordinal(row[start]) for row in pairs):  # "Paid?" and "Prize", for a few of them
            is_of_players = is_of_players or {words.role_of(beside[0][start + 1])} - {"", *roles}
        is_a_night = any(names_a_night(row[start]) for row in beside)
        keeps_step = len(beside) > 0.7 * len(left) and number_in(beside[0][start + 1]) is None
        if roles & set(NAME_ROLES) and not (is_of_players or is_a_night or keeps_step):
            rows = rows_from(
                (row.line, [*row.cells[:start], "", "", "", *row.cells[start + 3 :]]) for row in rows
            )
    return rows


def _header_spans(table: TextTable) -> list[tuple[int, int]]:
    if table.has_keys:
        return [(0, 1)]
    spans: list[tuple[int, int]] = []
    for index, row in enumerate(table.rows):
        follows = bool(spans) and spans[-1][1] == index
        if _is_header(row, not spans and index < 30) or (follows and _is_night_row(row)):
            if follows:
                spans[-1] = (max(spans[-1][0], index + 1 - _MOST_HEADER_ROWS), index + 1)
            else:
                spans.append((index, index + 1))
    return [_with_labels_above(table.rows, *span) for span in spans]


def _with_labels_above(rows: Sequence[TextRow], start: int, end: int) -> tuple[int, int]:
    """Names of nights, in whatever words, stand over headings that repeat, and dates over their numbers."""
    headings = rows[start].filled
    if start and (len(set(headings)) < len(headings) or all(map(_is_night_row, rows[start - 1 : start + 1]))):
        above = rows[start - 1]
        if not any(number_in(cell) is not None for cell in above.filled) and (
            len(above.filled) > 1 or not above[0]
        ):
            return start - 1, end
    return start, end


def _unknown_header(rows: Sequence[TextRow]) -> tuple[int, int]:
    """A row of words over one with numbers, or else no header at all."""
    start = next((index for index, row in enumerate(rows) if len(row.filled) > 1), 0)
    wordy = [all(map(is_word, row.filled)) for row in rows[start : start + 2]]
    if wordy == [True, False]:
        return start, start + 1
    return start, start


def is_word(cell: str) -> bool:
    return could_be_name(cell) and not words.is_ordinal(cell)


def _side_by_side(block: Block) -> list[Block]:
    """Each has a column of names: under the same heading, or past an empty column."""
    if not block.header:
        return [block]
    header = block.header[-1]
    names = [n for n, cell in enumerate(header.cells) if words.role_of(cell) in ("name", "player", "first")]
    starts = [0]
    for before, column in pairwise(names):
        gaps = [n for n in range(before, column) if not header[n] and not any(row[n] for row in block.body)]
        if gaps:
            starts.append(gaps[-1] + 1)
        elif header[column] == header[names[0]]:
            starts.append(max(column - names[0], before + 1))
    return [replace(block, columns=range(*span)) for span in pairwise([*starts, block.columns.stop])]
