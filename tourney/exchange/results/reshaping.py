"""Brings tables of results that are laid out in other ways into a shape that the blocks can be cut from."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tourney.exchange.days import counted_day
from tourney.exchange.name_headings import heading_words, person_role
from tourney.exchange.results import words
from tourney.exchange.results.blocks import names_a_night
from tourney.exchange.results.columns import is_person, is_ranking, mostly
from tourney.formats.blocks import on_its_side
from tourney.formats.tables import TextRow, TextTable, rows_from

_ORDER = re.compile(r"results?|placings|ranking|standings|finish(ing)? order|final order")


def reshaped(table: TextTable) -> TextTable:
    table = _with_dates_written(_with_dates_joined(_without_rulers(table)))
    return _with_places_repeated(_upright(_with_orders_spread(table)))


def _without_rulers(table: TextTable) -> TextTable:
    """A sheet that is saved as a web page keeps the letters of its columns and the numbers of its rows."""
    letters = table.rows[0].cells[:5] if table.rows else ()
    if letters != ("", "A", "B", "C", "D") or not all(row[0].isdigit() for row in table.rows[1:]):
        return table
    return replace(table, rows=rows_from((row.line, row.cells[1:]) for row in table.rows[1:]))


def _with_orders_spread(table: TextTable) -> TextTable:
    """A night's whole finishing order may stand in one cell."""
    for column, heading in enumerate(table.rows[0].cells if len(table.rows) > 1 else ()):
        if not _ORDER.fullmatch(heading_words(heading)) or re.search("(?i)last|out", heading):
            continue
        header, *rows = table.rows
        orders = [re.split(" ?[,;>|] ?", row[column]) for row in rows]
        most = max(map(len, orders))
        if 2 < most < 100 and all(is_person(name) for order in orders for name in order if name):
            orders.insert(0, [f"Place {place}" for place in range(1, most + 1)])
            spread = []
            for row, order in zip([header, *rows], orders, strict=True):
                before, gap = [row[n] for n in range(column)], [""] * (most - len(order))
                spread.append((row.line, [*before, *order, *gap, *row.cells[column + 1 :]]))
            return replace(table, rows=rows_from(spread))
    return table


def _with_dates_joined(table: TextTable) -> TextTable:
    """Year, month and day may each have a column."""
    headings = [cell.lower() for row in table.rows[:1] for cell in row.cells]
    if not {"year", "month", "day"} <= set(headings):
        return table
    parts = [headings.index(part) for part in ("year", "month", "day")]
    rows: list[TextRow] = []
    for row in table.rows:
        year, month, day = (row[n] for n in parts)
        date = f"{year}-{month}-{day}" if month.isdigit() else f"{day} {month} {year}".strip()
        rest = [cell for n, cell in enumerate(row.cells) if n not in parts]
        rows.append(TextRow(row.line, (date if rows else "Date", *rest)))
    return replace(table, rows=tuple(rows))


def _with_dates_written(table: TextTable) -> TextTable:
    """Dates over the columns may have been saved as a spreadsheet's counts of days."""
    for index, row in enumerate(table.rows[:10]):
        counts = [cell for cell in row.cells if len(cell) == 5 and counted_day(cell)]
        is_header = not row[0] or any(words.role_of(cell) in ("name", "player") for cell in row.cells)
        if is_header and len(counts) > 1 and counts == sorted(counts):
            cells = tuple(str(counted_day(cell)) if cell in counts else cell for cell in row.cells)
            return replace(
                table, rows=(*table.rows[:index], TextRow(row.line, cells), *table.rows[index + 1 :])
            )
    return table


def _upright(table: TextTable) -> TextTable:
    """Turned, if the players or the places run across and down the other way round."""
    start = next((n for n, row in enumerate(table.rows[:10]) if len(row.filled) > 2), None)
    if start is None or (table.has_keys and words.role_of(table.rows[0][0]) not in ("date", "event")):
        return table
    given, table = table, _with_dates_first(table, start)
    header, body = table.rows[start], table.rows[start + 1 : start + 30]
    unknown = [n for n, cell in enumerate(header.cells) if cell and not _is_of_the_night(cell)]
    cells = [row[n] for row in body for n in unknown if not words.is_absence(row[n])]
    names_inside = 2 * sum(map(is_person, cells)) > len(cells)
    wordy = [
        n for n in unknown if any(is_person(row[n]) and not words.is_absence(row[n]) for row in body[:2])
    ]
    people = [n for n in unknown if is_person(header[n]) and n not in wordy]
    is_plain = not wordy and 2 * len(people) > len(header.filled) - (table is not given)
    people_across = (
        (is_plain or _are_players(header, body, people, wordy))
        and not any(
            words.role_of(cell) in ("name", "player", "first", "place") and not words.is_sum(cell)
            for cell in header.cells[1:]
        )
        and (
            words.role_of(header[0]) in ("date", "event")
            or 2 * sum(names_a_night(row[0]) for row in body) > len(body)
        )
    )
    places = [words.place_in(row[0]) for row in body if words.place_in(row[0])]
    places_down = names_inside and places[:2] == [1, 2] and sum(names_a_night(header[n]) for n in unknown) > 1
    if any(words.role_of(cell) in ("name", "player") for row in body[:1] for cell in row.cells[1:]):
        return given  # these are nights side by side, each with its own headings
    if not (people_across or places_down) or len(table.rows) > 1000:
        return given
    keys = {header[n].partition(" ")[0] for n in unknown}
    if table.has_keys and len(keys) == 1 and all(" " in header[n] for n in unknown):
        # `"positions": {"Ana": 1}` gave the heading "positions Ana".
        key = keys.pop()
        if not re.match("(?i)pos|plac|rank|finish|result|point|score", key):
            return given
        names = TextRow(header.line, tuple(cell.removeprefix(f"{key} ") for cell in header.cells))
        table = replace(table, rows=(names, *table.rows[start + 1 :]), title=key)
    above = tuple(" ".join(row.filled) for row in table.rows[:start])
    turned = on_its_side(replace(table, rows=table.rows[start:], around=table.around + above, has_keys=False))
    corner = "Player"
    if places_down:
        corner = "Night"
    first = TextRow(turned.rows[0].line, (corner, *turned.rows[0].cells[1:]))
    rest = list(turned.rows[1:])
    for index, row in enumerate(rest):  # the nights' numbers and dates are headings, with nobody's name
        role = words.role_of(row[0])
        is_numbered = people_across and role in ("event", "number") and mostly(row.filled[1:], str.isdigit)
        if is_numbered or (index == 0 and role in ("date", "event")):
            rest[index] = TextRow(row.line, ("", *row.cells[1:]))
    return replace(turned, rows=(first, *rest))


def _are_players(header: TextRow, body: Sequence[TextRow], people: list[int], wordy: list[int]) -> bool:
    """Among other columns: each row ranks them, or the column of hosts names them."""
    places = ([words.place_in(row[n]) for n in people if not words.is_absence(row[n])] for row in body)
    rankings = sum(len(own) > 2 and is_ranking(own) and len(set(own)) >= len(own) - 1 for own in places)
    hosts = {row[n] for row in body for n in wordy} & {header[n] for n in people}
    return 2 * rankings > len(body) > 1 or len(hosts) > 1


def _is_of_the_night(heading: str) -> bool:
    return bool(words.role_of(heading)) or words.is_sum(heading) or person_role(heading) == "notes"


def _with_dates_first(table: TextTable, start: int) -> TextTable:
    """A count of the rows may stand before them."""
    header, body = table.rows[start], table.rows[start + 1 : start + 4]
    if words.role_of(header[1]) != "date" or not all(row[0].isdigit() for row in body):
        return table
    if not any(is_person(cell) and not _is_of_the_night(cell) for cell in header.cells[2:]):
        return table
    width = table.width
    rows = (
        TextRow(row.line, (row[1], *row.cells[2:], *[""] * (width - max(len(row.cells), 2)), row[0]))
        for row in table.rows[start:]
    )
    return replace(table, rows=(*table.rows[:start], *rows))


def _with_places_repeated(table: TextTable) -> TextTable:
    """One column of places may serve several nights that stand side by side: each is given its own."""
    for index, header in enumerate(table.rows[:10]):
        roles = [words.role_of(cell) for cell in header.cells]
        names = [n for n, role in enumerate(roles) if role in ("name", "player")]
        places = [n for n, role in enumerate(roles) if role in ("place", "position", "number")]
        if places == [0] and names[:1] == [1] and len(names) > 1 and len({header[n] for n in names}) == 1:
            rows = []
            for number, row in enumerate(table.rows):
                cells = list(row.cells)
                for column in reversed(names[1:]):
                    if number < index:  # a night's name stays over its first column
                        cells.insert(column + 1, "")
                    elif row[column]:
                        cells.insert(column, row[0])
                    else:
                        cells.insert(column, "")
                if number < index and row[1]:
                    cells[:2] = row[1], ""
                rows.append(TextRow(row.line, tuple(cells)))
            return replace(table, rows=tuple(rows))
    return table
