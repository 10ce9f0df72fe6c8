"""What the page of one night says beside its results, as in "Event name: Harbour Cup"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tourney.exchange.days import written_in
from tourney.exchange.results import words
from tourney.formats.tables import TextTable

_MOST_ROWS = 40
_OTHER_DAY = re.compile("(?i)next|print|updat|generat|creat|export|as of|stand|since|until|©")


class Facts(NamedTuple):
    name: str
    date: str
    """As it is written."""


def facts_in(tables: Sequence[TextTable]) -> Facts:
    """A fact that the page gives twice, in two ways, is of no one night."""
    names, dates = set(), set()
    for label, value in _labelled(tables):
        role, written = words.role_of(label), written_in(value)
        if role == "date" and written:
            dates.add(written.text)
        elif role == "event" and not value.isdigit():
            names.add(value)
    return Facts(_only(names), _only(dates or _bare_dates(tables)))


def _bare_dates(tables: Sequence[TextTable]) -> set[str]:
    """Those that stand alone on a line, with at most a weekday or a time."""
    dates = set()
    for table in tables:
        for line in (*table.around, *(row.filled[0] for row in table.rows if len(row.filled) == 1)):
            written = written_in(line)
            if (
                written
                and written.year
                and not _OTHER_DAY.search(line)
                and len(line) < len(written.text) + 20
            ):
                dates.add(written.text)
    return dates


def _only(values: set[str]) -> str:
    if len(values) == 1:
        return values.pop()
    return ""


def _labelled(tables: Sequence[TextTable]) -> Iterator[tuple[str, str]]:
    for table in tables:
        for row in (*table.rows[:_MOST_ROWS], *table.rows[-_MOST_ROWS:]):
            cells = row.filled
            for cell, after in zip(cells, [*cells[1:], ""], strict=False):
                label, colon, value = cell.partition(": ")
                if colon:
                    yield label, value
                elif after and not words.role_of(after) and (cell.endswith(":") or len(cells) == 2):
                    yield cell.removesuffix(":"), after
