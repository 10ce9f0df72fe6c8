"""Which row of a table is the header over its people."""

import re
from collections.abc import Sequence

from tourney.exchange.line_marks import is_marked
from tourney.exchange.name_cells import could_be_name
from tourney.exchange.name_headings import NAME_ROLES, heads_guests, person_role
from tourney.exchange.prose import is_remark, is_title
from tourney.exchange.results import words
from tourney.formats.tables import TextRow
from tourney.text.names import search_key

_HEADER_WITHIN = 30
WIDEST = 200


def first_header(rows: Sequence[TextRow]) -> int | None:
    """The first row that heads a column of names. A title like "Players" may stand above it."""
    lone = None
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        columns = name_columns(row)
        if not columns or _is_among_people(rows[:index], row):
            continue
        if len(row.filled) > 1 and any(_heads_more_closely(each, columns) for each in rows[index + 1 :][:1]):
            continue
        below = [each[n] for each in rows[index + 1 : index + 4] for n in columns if each[n]]
        is_label = len(row.filled) == 2 and 2 * sum(map(is_known_heading, below)) > max(len(below), 2)
        if len(row.filled) == 1 and (lone is None or person_role(row.filled[0]) == "name"):
            lone = index
        elif len(row.filled) > 1 and not is_label and not _is_a_count(row, columns[0]):
            return index
    return lone


def _heads_more_closely(row: TextRow, columns: Sequence[int]) -> bool:
    """As "Name, Nickname" does under "Member"."""
    return any(person_role(row[n]) in ("name", "first", "last") for n in columns) and (
        sum(map(is_known_heading, row.filled[:WIDEST])) > 1
    )


def _is_a_count(row: TextRow, column: int) -> bool:
    """As in "Players, 12". After "Player" or "Name", numbers head the nights."""
    heads_people = re.fullmatch("(player )?name|player", search_key(row[column]))
    return row[column + 1].isdigit() and not heads_people and row.cells[column + 1 : column + 3] != ("1", "2")


def is_known_heading(cell: str) -> bool:
    return bool(person_role(cell) or words.role_of(cell))


def name_columns(row: TextRow) -> list[int]:
    """Not so "Player:" with the player beside it."""
    all_end_in_colon = all(cell.endswith(":") for cell in row.filled)
    return [
        n
        for n, cell in enumerate(row.cells[:WIDEST])
        if person_role(cell) in NAME_ROLES and (all_end_in_colon or not cell.endswith(":"))
    ]


def _is_among_people(above: Sequence[TextRow], row: TextRow) -> bool:
    """Then a word such as "Member" is a value, somebody, or a heading in the middle of a list."""
    if len(row.filled) == 1:
        text = row.filled[0]
        if above and search_key(text) in ("guest", "ten", "who", "nick"):
            return True
        people = [each for each in above if not is_title(each[0]) and not is_remark(each[0])]
        if any(is_marked(each[0]) for each in people) or heads_guests(text):
            return True
        return len(people) > 1 and person_role(text) != "name"
    is_value = any(
        cell and person_role(cell) == "player" and not could_be_name(cell) for cell in row.cells[1:]
    )
    return is_value and sum(map(is_known_heading, row.filled)) == 1


def is_another_header(row: TextRow) -> bool:
    texts = [cell for cell in row.filled[:WIDEST] if not cell.endswith(":")]
    known = [cell for cell in texts if could_be_name(cell) and is_known_heading(cell)]
    return len(known) > 1 and 3 * len(known) >= 2 * len(texts)


def is_strange_header(rows: Sequence[TextRow]) -> bool:
    """In words that are not known, it still shows by "Email", or by a word above a column of numbers."""
    if len(rows) < 2 or not all(_is_wording(cell) for cell in rows[0].cells[1:] if cell):
        return any(person_role(cell) == "contact" for row in rows[:1] for cell in row.cells)
    return any(
        person_role(cell) == "contact"
        or (
            cell.isalpha()
            and len(rows) > 2
            and all(re.search(r"^\W*\d[^A-Za-z]*$|.@", r[c]) for r in rows[1:20])
        )
        for c, cell in enumerate(rows[0].cells)
    )


def _is_wording(cell: str) -> bool:
    return could_be_name(cell) or cell.isalpha()
