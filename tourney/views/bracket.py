"""A shootout's rounds as pages of placed cells, which the TV, the browser and paper all draw alike."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from msgspec import Struct

from tourney.floor.actions.shootout_seats import tables_for
from tourney.floor.figures import shootout
from tourney.floor.model.state import State
from tourney.text import _, listed

Look = Literal["heading", "label", "open", "won", "lost", "line"]
ROWS_ON_TV = 16
_COLUMNS = 4
_HEADING = 0.07
_WIDTH = 0.86
"""Of a column; the rest is for the lines between rounds."""


class Cell(Struct, frozen=True):
    """In shares of the page, from its top left. A line has no width or no height."""

    x: float
    y: float
    width: float
    height: float
    look: Look
    text: str = ""


Page = tuple[Cell, ...]


class _Row(NamedTuple):
    look: Look
    text: str = ""


class _Round(NamedTuple):
    title: str
    tables: dict[int, list[_Row]]


def pages(state: State, rows: int, whole: bool = False) -> tuple[Page, ...]:
    """With at most `rows` names down a page. Unless `whole`, old rounds give way to save pages."""
    if not state.settings.is_shootout or not state.drawn or not state.seats:
        return ()
    rounds, first = _rounds(state), 0
    if _is_tree(state):
        _carry_forward(rounds, len(state.rounds))
        while not whole and first < len(state.rounds) and 2 * len(rounds[first].tables) > rows:
            first += 1
        return tuple(_tree_pages(rounds[first:], rows // 2, whole))
    while not whole and first < len(state.rounds) and len(_columns(rounds[first:], rows)) > _COLUMNS:
        first += 1
    columns = _columns(rounds[first:], rows)
    return tuple(_side_by_side(columns[at : at + _COLUMNS]) for at in range(0, len(columns), _COLUMNS))


def matches_now(state: State) -> tuple[tuple[str, str], ...]:
    """For a phone: who is left at each table of this round, and how it stands."""
    if not state.settings.is_shootout or state.finished:
        return ()
    lines = []
    for match in shootout.rounds(state)[-1]:
        where = state.tables[match.table].title
        if match.is_bye:
            where = _("Bye")
        elif match.winner:
            where = _("Won table {number}", number=str(match.table))
        if match.standing:
            lines.append((listed(map(state.name_of, match.standing), most=4), where))
    return tuple(lines)


def _rounds(state: State) -> list[_Round]:
    """Those to come have blank rows."""
    every = [
        {match.table: _rows(state, index, match) for match in matches if match.table}
        for index, matches in enumerate(shootout.rounds(state))
    ]
    while not state.finished and len(every[-1]) > 1:
        players = len(every[-1])
        count = tables_for(state, players)
        every.append(
            {table + 1: [_Row("open")] * len(range(table, players, count)) for table in range(count)}
        )
    return [_Round(_title(index, len(tables)), tables) for index, tables in enumerate(every)]


def _title(index: int, tables: int) -> str:
    if tables == 1:
        return _("Final table")
    return _("Round {number}", number=str(index + 1))


def _rows(state: State, index: int, match: shootout.Match) -> list[_Row]:
    came_from: dict[int, int] = {}
    if index:
        came_from = state.rounds[index - 1]
    rows = []
    for entry in sorted((*match.standing, *match.losers), key=lambda entry: (came_from.get(entry, 0), entry)):
        look: Look = "open"
        if entry in match.losers:
            look = "lost"
        elif entry == match.winner:
            look = "won"
        rows.append(_Row(look, state.name_of(entry)))
    if match.is_bye:
        rows.append(_Row("lost", _("Bye")))
    return rows


def _is_tree(state: State) -> bool:
    """Heads-up, and nobody's coming late or going home has upset who meets whom."""
    rounds = shootout.rounds(state)
    tables = len(rounds[0])
    if state.settings.seats != 2 or state.settings.final_table or tables.bit_count() != 1:
        return False
    for index, matches in enumerate(rounds):
        if [match.table for match in matches] != list(range(1, (tables >> index) + 1)):
            return False
        for match in matches:
            players = (*match.standing, *match.losers)
            if len(players) > 2:
                return False
            if index and any((state.rounds[index - 1].get(e, 0) + 1) // 2 != match.table for e in players):
                return False
    return True


def _carry_forward(rounds: list[_Round], now: int) -> None:
    """A winner stands in the next match as soon as theirs is over."""
    if now + 1 >= len(rounds):
        return
    for table, rows in rounds[now].tables.items():
        next_table, chair = divmod(table + 1, 2)
        for row in rows:
            if row.look == "won":
                rounds[now + 1].tables[next_table][chair] = _Row("open", row.text)


def _tree_pages(rounds: list[_Round], matches: int, whole: bool) -> Iterator[Page]:
    """A large bracket is cut into parts that each come down to one match."""
    depth = matches.bit_length()
    for part in range(max(len(rounds[0].tables) // matches, 1)):
        columns = []
        for step, each in enumerate(rounds[:depth]):
            count = matches >> step
            tables = list(each.tables.items())[part * count : (part + 1) * count]
            columns.append(_Round(each.title, dict(tables)))
        yield _tree(columns)
    if whole and len(rounds) > depth:
        yield from _tree_pages(rounds[depth - 1 :], matches, whole)


def _tree(rounds: list[_Round]) -> Page:
    cells, across = [], 1 / max(len(rounds), 2)
    height = min((1 - _HEADING) / len(rounds[0].tables) * 0.45, 0.11)
    middles = [
        [_HEADING + (1 - _HEADING) * (at + 0.5) / len(each.tables) for at in range(len(each.tables))]
        for each in rounds
    ]
    for column, each in enumerate(rounds):
        x, label = column * across, across * 0.1
        cells.append(Cell(x + label, 0, across * _WIDTH - label, _HEADING * 0.85, "heading", each.title))
        for middle, (table, rows) in zip(middles[column], each.tables.items(), strict=True):
            cells.append(Cell(x, middle - height / 2, label, height, "label", str(table)))
            for at, row in enumerate(rows):
                top = middle + (at - 1) * height
                cells.append(Cell(x + label, top, across * _WIDTH - label, height * 0.96, *row))
    for column, (feeders, fed) in enumerate(pairwise(middles)):
        right, half = (column + _WIDTH) * across, (1 - _WIDTH) * across / 2
        cells += [Cell(right, y, half, 0, "line") for y in feeders]
        for upper, lower, y in zip(feeders[::2], feeders[1::2], fed, strict=True):
            cells += [
                Cell(right + half, upper, 0, lower - upper, "line"),
                Cell(right + half, y, half, 0, "line"),
            ]
    return tuple(cells)


def _columns(rounds: list[_Round], most: int) -> list[tuple[str, list[_Row]]]:
    """Each round begins a column, and a table is never split unless it is longer than one."""
    columns = []
    for each in rounds:
        column: list[_Row] = []
        for table, rows in each.tables.items():
            if column and len(column) + len(rows) + 1 > most:
                columns.append((each.title, column))
                column = []
            column += [_Row("label", _("Table {number}", number=str(table))), *rows]
        columns.append((each.title, column))
    return columns


def _side_by_side(columns: list[tuple[str, list[_Row]]]) -> Page:
    cells, across = [], 1 / max(len(columns), 2)
    height = min((1 - _HEADING) / max(len(rows) for _title, rows in columns), 0.11)
    for column, (title, rows) in enumerate(columns):
        x, width = column * across, across * 0.95
        cells.append(Cell(x, 0, width, _HEADING * 0.85, "heading", title))
        cells += [Cell(x, _HEADING + at * height, width, height * 0.94, *row) for at, row in enumerate(rows)]
    return tuple(cells)
