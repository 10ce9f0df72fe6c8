"""Tables of people whose columns are lined up with spaces, as in a printout or an e-mail."""

import re
from dataclasses import replace

from tourney.exchange.name_headings import NAME_ROLES, person_role
from tourney.formats.finding import Found
from tourney.formats.tables import TextTable, rows_from

_PIECE = re.compile(r"\S+(?: \S+)*")
_HEADER_WITHIN = 30
_LONGEST_LINE = 400

Spans = list[tuple[int, int]]


def with_aligned_columns(found: Found) -> Found:
    """As it was, unless it is text that only spaces cut into columns."""
    table = found.tables[0]
    if len(found.tables) > 1 or table.has_keys or table.separator not in ("", ",") or "<" in found.text[:5]:
        return found
    lines = found.text.lstrip("\ufeff").splitlines()
    columns: Spans = []
    if not any(map(_is_header, lines[:_HEADER_WITHIN])):
        if not _has_grouped_numbers(lines[:_HEADER_WITHIN]):
            return found
        columns = _spans(next(filter(str.strip, lines)))
    rows = []
    for number, line in enumerate(lines, 1):
        if _is_header(line):
            columns = _spans(line)
        if line.strip("-=_` "):
            rows.append((number, _cells(line, columns)))
    return replace(found, tables=(TextTable(rows_from(rows)),))


def _is_header(line: str) -> bool:
    if len(line) > _LONGEST_LINE or "  " not in line.strip() or re.search("[,:]", line):
        return False
    return any(person_role(piece) in NAME_ROLES for piece in _PIECE.findall(line))


def _has_grouped_numbers(lines: list[str]) -> bool:
    """The comma of `Ana    12,500` parts no cells."""
    written = [line for line in lines if line.strip()]
    if not any("," in line for line in written) or not all(line.lstrip()[0].isalpha() for line in written):
        return False
    return all("  " in line.strip() and "," not in re.sub(r"(?<=\d),\d{3}\b", "", line) for line in written)


def _spans(line: str) -> Spans:
    return [piece.span() for piece in _PIECE.finditer(line)]


def _cells(line: str, columns: Spans) -> list[str]:
    if not columns or len(line) > _LONGEST_LINE:
        return [line]
    spans = _spans(line)
    if len(spans) == len(columns):
        return [line[start:end] for start, end in spans]
    if len(spans) > 1:  # a long name may leave just one space before the next column
        for start, _end in columns:
            if line[start - 1 : start] == " ":
                line = f"{line[: start - 1]}\t{line[start:]}"
    cells = [""] * len(columns)
    for start, end in _spans(line):
        overlaps = [min(end, right) - max(start, left) for left, right in columns]
        column = next((n for n, overlap in enumerate(overlaps) if overlap > 0), overlaps.index(max(overlaps)))
        cells[column] += f" {line[start:end]}"
    return cells
